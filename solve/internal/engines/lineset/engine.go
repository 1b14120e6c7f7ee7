package lineset

import (
	"context"
	"math/bits"
	"strconv"
	"strings"
	"sync"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Name is what users call the engine.
const Name engine.Name = "lineset"

type solver struct {
	*grid.System
	query *engine.Query
	plan  func() *Plan
}

// New returns the engine, which counts and splits.
func New(q *engine.Query, sys *grid.System) engine.Engine {
	return &solver{sys, q, sync.OnceValue(func() *Plan { return NewPlan(sys) })}
}

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	support := engine.Support{Limit: s.WhyNotAmong(kinds.Lines), Features: model.HasGivens}
	if s.Order != order {
		support.Limit = "it counts order 5 only"
	}
	return support
}

func (*solver) StartCost() engine.Seconds { return tuning.LinesetStartSeconds }

// Cost counts a few units that are evenly spread, and scales up the work that they took.
func (s *solver) Cost(matters engine.Range) (engine.Seconds, error) {
	if matters.Least >= tuning.LinesetMostSeconds {
		return tuning.LinesetMostSeconds, nil
	}
	plan := s.plan()
	perGrid := tuning.LinesetGridSeconds
	if plan.semi {
		perGrid = tuning.LinesetSemiGridSeconds
	} else if !plan.kernelSuffices() {
		perGrid = tuning.LinesetExactGridSeconds
	}
	counter, stride := plan.NewCounter(), max(plan.Units()/tuning.LinesetSampledUnits, tuning.LinesetMinStride)
	costSoFar := func() engine.Seconds {
		return engine.Seconds(tuning.LinesetCrossSeconds*float64(plan.Units()) + perGrid*float64(counter.gridsSeen*stride))
	}
	for unit := 0; unit < plan.Units() && costSoFar() <= matters.Most; unit += stride {
		counter.Count(unit)
	}
	return costSoFar(), nil
}

func (s *solver) Count(ctx context.Context) (engine.Count, error) {
	plan := s.plan()
	total, err := s.query.AddUp(ctx, Name, s.query.Threads, plan.Units(), func() func(int) (uint64, error) {
		counter := plan.NewCounter()
		return func(unit int) (uint64, error) { return counter.Count(unit), nil }
	})
	return engine.Count{Total: total, Units: plan.Units()}, err
}

// Method says that a unit is all the crosses that have one row, which is named by its values, as in "1+2+13+24+25".
func (*solver) Method() string { return "pivot-row-1" }

func (s *solver) Split(context.Context, engine.Seconds) (d engine.Division, _ error) {
	rows, _ := s.plan().Rows()
	for _, row := range rows {
		d.Units = append(d.Units, engine.Unit{Name: s.nameOf(row), Weight: 1})
	}
	d.Cost = tuning.LinesetUnitSeconds * engine.Seconds(len(rows))
	return d, nil
}

func (s *solver) nameOf(row uint32) string {
	var values []string
	for ; row != 0; row &= row - 1 {
		values = append(values, strconv.FormatInt(s.Values.At(bits.TrailingZeros32(row)), 10))
	}
	return strings.Join(values, "+")
}

func (s *solver) Resume(engine.Branching) (func(context.Context) engine.UnitCounter, error) {
	plan, byName := s.plan(), map[string][]int{}
	_, units := plan.Rows()
	for row, crosses := range units {
		byName[s.nameOf(row)] = crosses
	}
	return func(ctx context.Context) engine.UnitCounter {
		counter := plan.NewCounter()
		return func(name string) (squares uint64, err error) {
			if byName[name] == nil {
				return 0, engine.Misfit(name)
			}
			for _, cross := range byName[name] {
				if err := ctx.Err(); err != nil {
					return 0, err
				}
				squares += counter.Count(cross)
			}
			return squares, nil
		}
	}, nil
}
