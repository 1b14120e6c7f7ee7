package search

import (
	"context"
	"fmt"
	"math"
	"sync"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// Name is what users call the engine.
const Name engine.Name = "search"

const (
	// With slowlyPlannedCells or more, and no givens, a plan takes all the effort that it is allowed.
	slowlyPlannedCells, fullEffortSeconds = 49, 0.2
	// Up to fewCells, a tree's parts with no solution are soon passed, unless it has more than vastTriesOfFewCells. Above that they are not, past vastTries.
	fewCells, vastTriesOfFewCells, vastTries = 25, 1e11, 1e8
	// A tree of up to affordableTries can be walked with no symmetry in a moment.
	affordableTries = 1e6
)

type solver struct {
	*engine.Query
	// plan must not be asked for if the model is refuted.
	plan   func() (*Plan, error)
	finder *finder
}

// New returns the engine, which counts, lists, finds and splits.
func New(q *engine.Query) engine.Engine {
	return &solver{Query: q, plan: sync.OnceValues(func() (*Plan, error) {
		if q.Sorted {
			return NewSortedPlan(q.Model, q.Presolve)
		}
		plan, err := NewPlan(q.Model, q.Symmetries(), FullEffort)
		if err == nil && q.Task != engine.Listing {
			plan.countLastStepAtOnce()
		}
		return plan, err
	})}
}

func (*solver) Name() engine.Name { return Name }

func (*solver) Supports() engine.Support { return engine.Support{Features: model.AllFeatures} }

func (s *solver) StartCost() engine.Seconds {
	if s.Cells >= slowlyPlannedCells && len(s.Givens) == 0 {
		return fullEffortSeconds
	}
	return 0
}

func isTooOpen(m *model.Model) bool { return m.OpenCount() > model.MaxOpenCells }

func errTooOpen(m *model.Model) error {
	return &engine.Refusal{Engine: Name, Reason: fmt.Sprintf("it takes up to %d open cells, and there are %d", model.MaxOpenCells, m.OpenCount())}
}

func (s *solver) Cost(matters engine.Range) (engine.Seconds, error) {
	switch {
	case s.IsRefuted:
		return 0, nil
	case isTooOpen(s.Model):
		return engine.Seconds(math.Inf(1)), nil
	}
	plan, err := s.plan()
	if err != nil {
		return 0, err
	}
	return plan.Cost(engine.Seconds(plan.TimePerTry().Seconds()), matters), nil
}

// Cost estimates the whole tree, at so much for each try.
func (p *Plan) Cost(perTry engine.Seconds, matters engine.Range) engine.Seconds {
	if most := perTry * engine.Seconds(p.MostWork()); most <= matters.Least {
		return most
	}
	return perTry * engine.Seconds(p.Work(float64(matters.Most/perTry)))
}

// isWithin reports whether the whole search should try no more than so many levels.
func (p *Plan) isWithin(tries engine.Seconds) bool {
	return p.Cost(1, engine.Range{Least: tries, Most: tries}) <= tries
}

func (s *solver) Count(ctx context.Context) (engine.Count, error) {
	plan, err := s.plan()
	if err != nil {
		return engine.Count{}, err
	}
	if s.Confirming && !plan.closes && plan.isWithin(affordableTries) {
		if plan, err = NewPlan(s.Model, model.NoSymmetries(), FullEffort); err != nil {
			return engine.Count{}, err
		}
	}
	units, above := plan.slicesToCount(ctx)
	nodes := make([]uint64, len(plan.steps)+1)
	total, err := s.CountTree(ctx, plan.treeOf(units), nodes)
	copy(nodes, above)
	count := engine.Count{Total: total, Units: len(units), Symmetries: len(plan.symmetries)}
	for depth, filled := range plan.Filled() {
		count.Depths = append(count.Depths, engine.Depth{Filled: filled, Nodes: nodes[depth]})
	}
	return count, err
}

func (s *solver) List(ctx context.Context, out engine.Output) error {
	plan, err := s.plan()
	if err != nil {
		return err
	}
	// A vast tree has vast parts with no solution, so its listing begins at a known one.
	if s.First != nil && plan.isVast() {
		first, err := s.First(ctx)
		if first != nil {
			plan.NewWalker(ctx).SolutionsFrom(first, plan.withImages(func(cells []int64) bool {
				err = out.Offer(cells)
				return err == nil
			}))
		}
		return err
	}
	units, _ := plan.Units(ctx)
	whole := make([]Slice, len(units))
	for i, unit := range units {
		whole[i] = plan.whole(unit)
	}
	return s.ListTree(ctx, plan.treeOf(whole), out)
}

func (p *Plan) isVast() bool {
	switch {
	case p.model.Cells <= engine.MaxSortedCells:
		return false
	case p.model.Cells <= fewCells:
		return !p.isWithin(vastTriesOfFewCells)
	default:
		return !p.isWithin(vastTries)
	}
}

// withImages returns a function that yields all the images of a solution, and reports whether yield wants more.
func (p *Plan) withImages(yield func(cells []int64) bool) func(cells []int64) bool {
	return func(cells []int64) bool {
		for _, symmetry := range p.symmetries {
			if !yield(model.Image(symmetry, cells)) {
				return false
			}
		}
		return true
	}
}

func (p *Plan) treeOf(units []Slice) engine.Tree {
	return engine.Tree{Engine: Name, Units: len(units), NewWalker: func(ctx context.Context) engine.TreeWalker {
		return sliceWalker{p.NewWalker(ctx), units}
	}}
}

// A sliceWalker goes through numbered slices. Those that it lists must be whole units.
type sliceWalker struct {
	*Walker
	units []Slice
}

func (w sliceWalker) CountUnit(unit int) (uint64, error) { return w.countWithin(w.units[unit]) }

func (w sliceWalker) ListUnit(unit int, yield func(cells []int64) bool) {
	w.AllSolutions(w.units[unit].Unit, w.board.plan.withImages(yield))
}

func (w sliceWalker) Nodes() []uint64 { return w.nodes }
