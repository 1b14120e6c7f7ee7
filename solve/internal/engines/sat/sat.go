// Package sat is the defining engine. It hands the formula of package encode to
// gophersat again and again, with a clause that blocks each solution found, until none is left.
//
// Each solution is read off the solver's model, and is checked by adding up its lines. The solver finds only one solution
// of each orbit under the model's symmetries. Where complementing the values keeps the problem, a solution stands for its
// complement too.
//
// A solver slows as its blocking clauses grow, so an [enumeration] has a fresh one for each value of the first open cell.
// A long count is divided by the values of the next few cells as well. A [Proof] does the same work, and writes down what
// the solvers learn, so that others can check that no solution was missed.
package sat

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat/gophersat"
	"github.com/magicsquare/magicsquare/solve/internal/engines/search"
	"github.com/magicsquare/magicsquare/solve/internal/engines/unequal"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Name is what users call the engine.
const Name engine.Name = "sat"

// maxVariables is the documented limit on cells × values, which keeps the solver's memory to about 300 MB.
const maxVariables = 1 << 16

type solver struct {
	*engine.Query
}

// New returns the engine, which counts, lists and finds.
func New(q *engine.Query) engine.Engine { return &solver{q} }

func (*solver) Name() engine.Name { return Name }

func (*solver) Supports() engine.Support {
	return engine.Support{Features: model.AllFeatures | model.HasTotalRule}
}

// symmetries returns those that a count or a listing uses.
func (s *solver) symmetries() model.Symmetries {
	if s.HasOnlyTotalRule() {
		return s.SymmetriesOfTotals()
	}
	return s.Symmetries()
}

// Fits reports whether a model's whole formula is small enough for gophersat.
func Fits(m *model.Model) bool { return checkSize(m) == nil }

func checkSize(m *model.Model) error {
	if variables := int64(m.Cells) * int64(m.Values.Len()); variables > maxVariables {
		return &engine.Refusal{Engine: Name, Reason: fmt.Sprintf("cells times values is %d, past its limit of %d", variables, maxVariables)}
	}
	return nil
}

// Cost goes by the size of a search's tree, since gophersat gives no estimate of its own.
func (s *solver) Cost(matters engine.Range) (engine.Seconds, error) {
	if err := checkSize(s.Model); err != nil || s.IsRefuted {
		return 0, err
	}
	if s.HasOnlyTotalRule() {
		return engine.Seconds(unequal.Tries(s.Model) * tuning.UnequalSATSecondsPerTry), nil
	}
	plan, _ := search.NewPlan(s.Model, s.Symmetries(), tuning.SearchFullEffort)
	if plan == nil {
		return 0, nil // there is no tree to go by, so gophersat may as well try
	}
	return plan.Cost(tuning.SATSecondsPerTry, matters), nil
}

func (s *solver) Count(ctx context.Context) (engine.Count, error) {
	e, err := newEnumeration(s.Query, s.symmetries())
	if err != nil {
		return engine.Count{}, err
	}
	cells, parts := s.dividingCells(e.cubes())
	// Only one gophersat solver can run at a time, so more threads would not help.
	total, err := s.AddUp(ctx, Name, 1, e.cubes()*parts, func() func(int) (uint64, error) {
		return func(unit int) (solutions uint64, err error) {
			err = e.run(ctx, unit/parts, e.part(cells, unit%parts), func([]int64) bool {
				solutions += uint64(len(e.symmetries))
				return true
			})
			return solutions, err
		}
	})
	return engine.Count{Total: total, Units: e.cubes() * parts, Symmetries: len(e.symmetries), Solves: e.solves, Conflicts: e.conflicts}, err
}

// dividingCells returns the further cells whose values divide each cube of a long count, and into how many parts. The blocking
// clauses then stay few, and the first parts are done soon enough to tell the pace.
func (s *solver) dividingCells(cubes int) (cells []int, parts int) {
	cost, _ := s.Cost(engine.Range{Least: tuning.SATLongCount, Most: math.MaxFloat64}) // the size has been checked
	shortest := engine.Seconds(s.Cells*s.Values.Len()) * tuning.SATUnitSecondsPerVariable
	wanted, open := min(float64(cost/shortest), tuning.SATMaxUnits), s.OpenCells()
	for parts = 1; cost > tuning.SATLongCount && len(cells)+1 < len(open) && float64(cubes*parts*s.Values.Len()) <= wanted; parts *= s.Values.Len() {
		cells = open[1 : len(cells)+2]
	}
	return cells, parts
}

// List holds solutions back only if the listing must be sorted, and then not all of them. Once cube k is done,
// every solution with the k-th value or less in the first open cell is known, and can be released.
func (s *solver) List(ctx context.Context, out engine.Output) error {
	e, err := newEnumeration(s.Query, s.symmetries())
	if err != nil {
		return err
	}
	var (
		waiting [][]int64
		stopped error
	)
	release := func(upTo int64) {
		for stopped == nil && len(waiting) > 0 && waiting[0][e.first] <= upTo {
			stopped, waiting = out.Offer(waiting[0]), waiting[1:]
		}
	}
	for k := 0; k < e.cubes() && stopped == nil; k++ {
		err := e.run(ctx, k, nil, func(cells []int64) bool {
			for _, symmetry := range e.symmetries {
				waiting = append(waiting, model.Image(symmetry, cells))
			}
			if !s.Sorted {
				release(e.fromTop(0))
			}
			return stopped == nil
		})
		if err != nil {
			return err
		}
		slices.SortFunc(waiting, slices.Compare)
		release(s.Values.At(k))
		s.Progress(Name, k+1, e.cubes())
	}
	release(e.fromTop(0))
	return stopped
}

// Solving is the engine's one strategy. It takes no budget, since a solve cannot be given one.
const Solving engine.StrategyName = "sat"

func (s *solver) Strategies(ctx context.Context, race *engine.RaceState) []engine.Strategy {
	return []engine.Strategy{{Name: Solving, RunsOnce: true, Run: func(engine.Budget) ([]int64, bool, error) {
		if race.Seeded {
			return nil, false, &engine.Refusal{Engine: Name, Reason: "gophersat takes no seed, and always finds the same square"}
		}
		cells, err := s.find(ctx, race.Known)
		return cells, cells == nil, err
	}}}
}

func (s *solver) ProveOnly(ctx context.Context, cells []int64, _ uint64) (proved bool, spent uint64, err error) {
	other, err := s.find(ctx, cells)
	return other == nil && err == nil, 0, err
}

// find returns a solution other than the known one, or nil if there is none.
func (s *solver) find(ctx context.Context, known []int64) (found []int64, _ error) {
	e, err := newEnumeration(s.Query, model.NoSymmetries())
	if err != nil {
		return nil, err
	}
	solver := gophersat.New(e.collected)
	if known != nil {
		solver.Block(e.literalsOf(known))
	}
	err = e.exhaust(ctx, solver, func(cells []int64) (bool, error) {
		if slices.Equal(cells, known) {
			return false, engine.Disagreement("gophersat gave a model in which the square had been ruled out")
		}
		found = cells
		return false, nil
	})
	return found, err
}
