// Package unequal is the engine for lines whose sums must all differ, as in heterosquares and antimagic
// squares. It reads only the model, whose totals are the lines.
//
// It counts and lists by backtracking, a line at a time. Where the sums must be consecutive, it keeps the range in which
// their run may start. If every value is used, adding up all the lines of a square shows that the diagonals settle that
// start, so it may fill them first. It counts one solution of each orbit under the permutations that take lines to lines.
//
// To find one solution, a [swapper] also swaps values until the sums come right. It measures how far the sorted sums are
// from a run, so no line has to aim at a sum of its own.
package unequal

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"sync"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Name is what users call the engine.
const Name engine.Name = "unequal"

// maxValues is the documented limit, as the engine keeps a table of them.
const maxValues = 1 << 22

type solver struct {
	*engine.Query
	// plan must not be asked for if the model has too many open cells.
	plan func() *plan
}

// New returns the engine, which counts, lists, finds, splits and estimates.
func New(q *engine.Query) engine.Engine {
	return &solver{q, sync.OnceValue(func() *plan { return planFor(q) })}
}

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	support := engine.Support{Features: model.HasGivens | model.HasPool | model.HasRepeats | model.HasTotalRule}
	switch {
	case !s.HasOnlyTotalRule():
		support.Limit = "it handles only lines whose sums must differ"
	case s.Values.Len() > maxValues:
		support.Limit = fmt.Sprintf("it takes up to %d values, and there are %d", maxValues, s.Values.Len())
	}
	return support
}

func (s *solver) isTooOpenToWalk() bool { return s.OpenCount() > model.MaxOpenCells }

func (s *solver) Cost(engine.Range) (engine.Seconds, error) {
	switch {
	case s.IsRefuted:
		return 0, nil
	case s.isTooOpenToWalk():
		return engine.Seconds(math.Inf(1)), nil
	default:
		return engine.Seconds(s.plan().tries() * tuning.UnequalSecondsPerTry), nil
	}
}

// Tries estimates how many values a count of a model would try. The model must have a rule for its totals, and must not be refuted.
func Tries(m *model.Model) float64 {
	if m.OpenCount() > model.MaxOpenCells {
		return math.Inf(1)
	}
	return planFor(&engine.Query{Model: m}).tries()
}

func (s *solver) Count(ctx context.Context) (engine.Count, error) {
	if s.isTooOpenToWalk() {
		return engine.Count{}, &engine.Refusal{Engine: Name, Reason: fmt.Sprintf("it counts with up to %d open cells, and there are %d", model.MaxOpenCells, s.OpenCount())}
	}
	p := s.plan()
	tree := p.tree(ctx, p.unitsOfWork())
	total, err := s.CountTree(ctx, tree, nil)
	if err != nil {
		return engine.Count{}, err
	}
	return engine.Count{Total: total.Mul(total, big.NewInt(int64(p.weight()))), Units: tree.Units, Symmetries: p.weight()}, nil
}

// unitsOfWork returns into about how many units the tree should be divided.
func (p *plan) unitsOfWork() int {
	return int(min(p.tries()/tuning.UnequalTriesPerUnit, tuning.UnequalMaxUnits))
}

func (s *solver) List(ctx context.Context, out engine.Output) error {
	if cost, _ := s.Cost(engine.Range{}); cost > tuning.UnequalLongestListing && !s.Sorted {
		return s.listBySwapping(ctx, out)
	}
	p := s.plan()
	return s.ListTree(ctx, p.tree(ctx, p.unitsOfWork()), out)
}
