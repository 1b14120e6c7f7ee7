package search

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

const (
	// A short count has fewUnits. A long one has units of usualSeconds, and only
	// longer ones if there would be more than manyUnits.
	fewUnits, manyUnits                     = 200, 50_000
	leastSeconds, usualSeconds, mostSeconds = 1e-5, 10, 300
)

func (*solver) Method() string { return "cells-1" }

func (s *solver) Split(ctx context.Context, most engine.Seconds) (d engine.Division, _ error) {
	switch {
	case s.IsRefuted:
		return d, nil
	case isTooOpen(s.Model):
		return d, engine.ErrTooLong
	}
	plan, err := s.plan()
	if err != nil {
		return d, err
	}
	perTry := plan.TimePerTry().Seconds()
	work := plan.Work(float64(most) / perTry)
	total := work * perTry
	if d.Cost = engine.Seconds(total); d.Cost > most {
		return d, engine.ErrTooLong
	}
	each := max(min(total/fewUnits, usualSeconds), min(total/manyUnits, mostSeconds), leastSeconds)
	parts, err := plan.Slices(ctx, work, each/perTry)
	for _, step := range plan.steps {
		d.Cells, d.Orderings = append(d.Cells, step.cell), append(d.Orderings, step.orderings...)
	}
	for _, part := range parts {
		d.Units = append(d.Units, engine.Unit{Name: s.nameOf(part), Weight: plan.weight})
	}
	return d, err
}

func (s *solver) nameOf(part Slice) string {
	var name []byte
	for _, level := range part.Unit {
		name = append(strconv.AppendInt(name, s.Value(level), 10), ',')
	}
	return string(fmt.Appendf(name, "%d..%d", s.Value(part.Low), s.Value(part.High)))
}

func (s *solver) sliceNamed(name string) (Slice, error) {
	var levels []int64
	for word := range strings.FieldsFuncSeq(name, func(c rune) bool { return c == ',' || c == '.' }) {
		value, err := strconv.ParseInt(word, 10, 64)
		if _, listed := s.Values.Index(value); err != nil || !listed {
			return Slice{}, engine.Misfit(name)
		}
		levels = append(levels, s.LevelOf(value))
	}
	last := len(levels) - 1
	if last < 1 {
		return Slice{}, engine.Misfit(name)
	}
	return Slice{Unit: levels[:last-1], Low: levels[last-1], High: levels[last]}, nil
}

func (s *solver) Resume(branching engine.Branching) (func(context.Context) engine.UnitCounter, error) {
	if s.IsRefuted {
		return engine.CountNothing, nil
	}
	plan, err := follow(s.Model, branching)
	return func(ctx context.Context) engine.UnitCounter {
		walker := plan.NewWalker(ctx)
		return func(name string) (uint64, error) {
			part, err := s.sliceNamed(name)
			if err != nil {
				return 0, err
			}
			return walker.CountSlice(part)
		}
	}, err
}
