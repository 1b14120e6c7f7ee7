package search

import (
	"context"
	"fmt"
	"math"
	"sync"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Name is what users call the engine.
const Name engine.Name = "search"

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
		if q.Task == engine.Listing {
			return NewPlan(q.Model, q.Symmetries(), tuning.SearchFullEffort)
		}
		return newCountingPlan(q.Model)
	})}
}

func newCountingPlan(m *model.Model) (*Plan, error) {
	listed, unlisted := m.SymmetriesOfCount()
	plan, err := NewPlan(m, listed, tuning.SearchFullEffort)
	if err != nil {
		return nil, err
	}
	if unlisted != nil {
		plan.breakSymmetries(unlisted)
	}
	plan.countLastStepAtOnce()
	return plan, nil
}

func (*solver) Name() engine.Name { return Name }

func (*solver) Supports() engine.Support { return engine.Support{Features: model.AllFeatures} }

func (s *solver) StartCost() engine.Seconds {
	switch {
	case s.Cells < tuning.SearchSlowlyPlannedCells:
		return 0
	case len(s.Givens) == 0:
		return tuning.SearchPlanningSeconds
	case s.OpenCount() >= tuning.SearchManyOpenCells:
		return tuning.SearchPlanningSecondsWithGivens
	default:
		return 0
	}
}

func hasTooManyOpenCells(m *model.Model) bool { return m.OpenCount() > model.MaxOpenCells }

func errTooManyOpenCells(m *model.Model) error {
	return &engine.Refusal{Engine: Name, Reason: fmt.Sprintf("it takes up to %d open cells, and there are %d", model.MaxOpenCells, m.OpenCount())}
}

func (s *solver) Cost(matters engine.Range) (engine.Seconds, error) {
	switch {
	case s.IsRefuted:
		return 0, nil
	case hasTooManyOpenCells(s.Model):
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
	if most := perTry * engine.Seconds(p.MostTries()); most <= matters.Least {
		return most
	}
	return perTry * engine.Seconds(p.EstimateTries(float64(matters.Most/perTry)))
}

// isWithin reports whether the whole search should try no more than so many levels.
func (p *Plan) isWithin(tries engine.Seconds) bool {
	return p.Cost(1, engine.Range{Least: tries, Most: tries}) <= tries
}

func (p *Plan) canAffordToDropSymmetry() bool {
	unlisted, _ := p.unlistedOrbit.Float64()
	return !p.countsLastStep && p.isWithin(engine.Seconds(tuning.SearchMaxTriesToDropSymmetry/unlisted))
}

func (s *solver) Count(ctx context.Context) (engine.Count, error) {
	plan, err := s.plan()
	if err != nil {
		return engine.Count{}, err
	}
	if s.Confirming && plan.canAffordToDropSymmetry() {
		if plan, err = NewPlan(s.Model, model.NoSymmetries(), tuning.SearchFullEffort); err != nil {
			return engine.Count{}, err
		}
	}
	parts, above := plan.partsToCount(ctx)
	nodes := make([]uint64, len(plan.steps)+1)
	total, err := s.CountTree(ctx, plan.treeOf(parts), nodes)
	if err != nil {
		return engine.Count{}, err
	}
	copy(nodes, above)
	count := engine.Count{Total: total.Mul(total, plan.unlistedOrbit), Units: len(parts), Symmetries: engine.AsSymmetries(plan.wholeOrbit())}
	for depth, filled := range plan.Filled() {
		count.Depths = append(count.Depths, engine.Depth{Filled: filled, Nodes: nodes[depth]})
	}
	return count, nil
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
	// A sorted plan is a slow way to learn that there is no solution at all.
	if s.First != nil && plan.mayListNothingForLong() {
		if first, err := s.First(ctx); first == nil && err == nil {
			return nil
		}
	}
	prefixes, _ := plan.prefixes(ctx)
	whole := make([]Part, len(prefixes))
	for i, prefix := range prefixes {
		whole[i] = plan.allUnder(prefix)
	}
	return s.ListTree(ctx, plan.treeOf(whole), out)
}

// mayListNothingForLong reports whether the plan is sorted, is long to walk, and is of a problem that may well have no solution.
func (p *Plan) mayListNothingForLong() bool {
	hasManySolutions := p.model.HasEveryLevel() && p.model.SumsOfSquares == nil
	return p.sorted && !hasManySolutions && !p.isWithin(tuning.ShortWait)
}

// isVast reports whether a listing that began at the start of the tree might wait long for its first solution.
func (p *Plan) isVast() bool {
	switch {
	case p.model.Cells <= engine.MaxSortedCells:
		return false
	case p.model.Cells <= tuning.SearchFewCells:
		return !p.isWithin(tuning.SearchVastTriesOfFewCells)
	default:
		return !p.isWithin(tuning.SearchVastTries)
	}
}

// withImages returns a function that yields the whole orbit of a solution, and reports whether yield wants more.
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

func (p *Plan) treeOf(parts []Part) engine.Tree {
	return engine.Tree{Engine: Name, Units: len(parts), NewWalker: func(ctx context.Context) engine.TreeWalker {
		return partWalker{p.NewWalker(ctx), parts}
	}}
}

// A partWalker takes numbered parts as its units of work. To be listed, a part must be all that is under its prefix.
type partWalker struct {
	*Walker
	parts []Part
}

func (w partWalker) CountUnit(unit int) (uint64, error) { return w.countWithin(w.parts[unit]) }

func (w partWalker) ListUnit(unit int, yield func(cells []int64) bool) {
	w.AllSolutions(w.parts[unit].Prefix, w.current.plan.withImages(yield))
}

func (w partWalker) Nodes() []uint64 { return w.nodes }
