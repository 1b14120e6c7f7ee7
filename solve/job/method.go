package job

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/bits"
	"strconv"
	"strings"

	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/internal/lineset"
	"github.com/magicsquare/magicsquare/solve/internal/search"
)

// A method's name fixes what its units mean, and so must change if that ever does.
const (
	byCells = "cells-1"
	byRows  = "pivot-row-1"
)

var methods = map[string]solve.Engine{byCells: solve.Search, byRows: solve.Lineset}

const (
	maxSeconds = MaxDays * 86400
	// A short count has fewUnits. A long one has units of usualSeconds, and only
	// longer ones if there would be more than manyUnits.
	fewUnits, manyUnits         = 200, 50_000
	usualSeconds, mostSeconds   = 10, 300
	leastSeconds, secondsPerRow = 1e-5, 0.01
)

func divide(ctx context.Context, sys *system.System, asked solve.Engine) (plan, error) {
	engine, err := solve.EngineFor(sys.Problem, cmp.Or(asked, solve.Auto))
	p := plan{definition: definition{Problem: storedProblemOf(sys), Method: byCells}}
	switch {
	case err != nil:
		return plan{}, err
	case asked == solve.SAT:
		return plan{}, &solve.EngineError{Engine: solve.SAT, Reason: "a job takes the search or lineset engine"}
	case engine == solve.Lineset:
		p.Method = byRows
		rows, _ := lineset.NewPlan(sys).Rows()
		for _, row := range rows {
			p.units = append(p.units, unit{nameOfRow(sys, row), 1})
		}
		p.Seconds = math.Ceil(secondsPerRow * float64(len(rows)))
		return p, nil
	case sys.Refute() != nil:
		return p, nil
	default:
		return p, p.divideSearch(ctx, sys)
	}
}

func (p *plan) divideSearch(ctx context.Context, sys *system.System) error {
	tooLong := &solve.OutOfReachError{Reason: "the job is out of reach: a job may take ten core years, and this would take more"}
	if search.Supports(sys) != nil {
		return tooLong
	}
	tree, err := search.NewPlan(sys, search.Orbits, search.FullEffort)
	if err != nil {
		return &solve.EngineError{Engine: solve.Search, Reason: err.Error()}
	}
	perTry := tree.TimePerTry().Seconds()
	work := tree.Work(maxSeconds / perTry)
	total := work * perTry
	if total > maxSeconds {
		return tooLong
	}
	each := max(min(total/fewUnits, usualSeconds), min(total/manyUnits, mostSeconds), leastSeconds)
	parts, err := tree.Slices(ctx, work, each/perTry)
	recipe := tree.Recipe()
	for _, cell := range recipe.Cells {
		p.Cells = append(p.Cells, [2]int{cell/sys.Order + 1, cell%sys.Order + 1})
	}
	for _, a := range recipe.Ascents {
		p.Less = append(p.Less, [4]int{a.Low/sys.Order + 1, a.Low%sys.Order + 1, a.High/sys.Order + 1, a.High%sys.Order + 1})
	}
	for _, part := range parts {
		p.units = append(p.units, unit{nameOfSlice(sys, part), recipe.Weight})
	}
	p.Seconds = math.Ceil(total)
	return err
}

func nameOfRow(sys *system.System, row uint32) string {
	var values []string
	for ; row != 0; row &= row - 1 {
		values = append(values, strconv.FormatInt(sys.Values.At(bits.TrailingZeros32(row)), 10))
	}
	return strings.Join(values, "+")
}

func nameOfSlice(sys *system.System, s search.Slice) string {
	var name []byte
	for _, level := range s.Unit {
		name = append(strconv.AppendInt(name, sys.Value(level), 10), ',')
	}
	return string(fmt.Appendf(name, "%d..%d", sys.Value(s.Low), sys.Value(s.High)))
}

// levelsOf reads the values in a unit's name.
func levelsOf(sys *system.System, name string) (levels []int64, err error) {
	for word := range strings.FieldsFuncSeq(name, func(c rune) bool { return c == ',' || c == '.' }) {
		value, err := strconv.ParseInt(word, 10, 64)
		if _, listed := sys.Values.Index(value); err != nil || !listed {
			return nil, misfit(name)
		}
		levels = append(levels, sys.LevelOf(value))
	}
	if len(levels) < 2 {
		return nil, misfit(name)
	}
	return levels, nil
}

func misfit(name string) error {
	return fmt.Errorf("the unit %.60q does not fit the plan's problem", name)
}

// A counter counts the unit with a name. Each thread needs its own.
type counter func(name string) (uint64, error)

func (j *Job) counters() (func(context.Context) counter, error) {
	if j.Method == byRows {
		return j.rowCounters()
	}
	number := func(row, col int) int { return (row-1)*j.sys.Order + col - 1 }
	var recipe search.Recipe
	for _, c := range j.Cells {
		recipe.Cells = append(recipe.Cells, number(c[0], c[1]))
	}
	for _, l := range j.Less {
		recipe.Ascents = append(recipe.Ascents, system.Ascent{Low: number(l[0], l[1]), High: number(l[2], l[3])})
	}
	if j.sys.Refute() != nil {
		return func(context.Context) counter { return func(string) (uint64, error) { return 0, nil } }, nil
	}
	if err := search.Supports(j.sys); err != nil {
		return nil, err
	}
	tree, err := search.Follow(j.sys, recipe)
	return func(ctx context.Context) counter {
		walker := tree.NewWalker(ctx)
		return func(name string) (uint64, error) {
			levels, err := levelsOf(j.sys, name)
			if err != nil {
				return 0, err
			}
			last := len(levels) - 1
			return walker.CountSlice(search.Slice{Unit: levels[:last-1], Low: levels[last-1], High: levels[last]})
		}
	}, err
}

func (j *Job) rowCounters() (func(context.Context) counter, error) {
	if err := lineset.Supports(j.sys); err != nil {
		return nil, err
	}
	crosses, byName := lineset.NewPlan(j.sys), map[string][]int{}
	_, units := crosses.Rows()
	for row, list := range units {
		byName[nameOfRow(j.sys, row)] = list
	}
	return func(ctx context.Context) counter {
		c := crosses.NewCounter()
		return func(name string) (squares uint64, err error) {
			if byName[name] == nil {
				return 0, misfit(name)
			}
			for _, cross := range byName[name] {
				if err := ctx.Err(); err != nil {
					return 0, err
				}
				squares += c.Count(cross)
			}
			return squares, nil
		}
	}, nil
}
