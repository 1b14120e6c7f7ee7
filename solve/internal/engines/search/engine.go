package search

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"sync"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/parallel"
)

// Name is what users call the engine.
const Name engine.Name = "search"

// From slowlyPlannedOrder on, a plan for a square with no givens takes all the effort that it is allowed.
const slowlyPlannedOrder, fullEffortSeconds = 7, 0.2

type solver struct {
	*engine.Query
	// plan must not be asked for if there is a refutation.
	plan   func() (*Plan, error)
	hunter *hunter
}

// New returns the engine, which counts, lists, finds and splits.
func New(q *engine.Query) engine.Engine {
	return &solver{Query: q, plan: sync.OnceValues(func() (*Plan, error) {
		if q.Sorted() {
			return planOf(q.System, Sorted, FullEffort)
		}
		plan, err := planOf(q.System, Orbits, FullEffort)
		if err == nil && q.Task != engine.Listing {
			plan.countLastStepAtOnce()
		}
		return plan, err
	})}
}

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	support := engine.Support{Families: kinds.Any, Features: system.HasGivens | system.HasPool | system.HasRepeats | system.HasProducts | system.HasSquares | system.HasTies}
	if s.Order >= slowlyPlannedOrder && len(s.Givens) == 0 {
		support.Start = fullEffortSeconds
	}
	return support
}

func isTooOpen(sys *system.System) bool { return sys.Cells-len(sys.Givens) > system.MaxOpenCells }

func planOf(sys *system.System, style Style, effort float64) (*Plan, error) {
	if isTooOpen(sys) {
		return nil, errTooOpen(sys)
	}
	plan, err := NewPlan(sys, style, effort)
	if err != nil {
		return nil, &engine.Refusal{Engine: Name, Reason: err.Error()}
	}
	return plan, nil
}

func errTooOpen(sys *system.System) error {
	return &engine.Refusal{Engine: Name, Reason: fmt.Sprintf("it takes up to %d open cells, and there are %d", system.MaxOpenCells, sys.Cells-len(sys.Givens))}
}

func (s *solver) Cost(matters engine.Range) (engine.Seconds, error) {
	switch {
	case s.Refutation != nil:
		return 0, nil
	case isTooOpen(s.System):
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
	if err == nil && s.Confirming && plan.isWithin(1e6) && !plan.closes {
		plan, err = planOf(s.System, Plain, FullEffort)
	}
	if err != nil {
		return engine.Count{}, err
	}
	var (
		mu      sync.Mutex
		walkers []*Walker
	)
	units, above := plan.slicesToCount(ctx)
	count := engine.Count{Units: len(units), Symmetries: len(plan.symmetries)}
	count.Total, err = s.AddUp(ctx, Name, s.Threads, len(units), func() func(int) (uint64, error) {
		walker := plan.NewWalker(ctx)
		mu.Lock()
		defer mu.Unlock()
		walkers = append(walkers, walker)
		return func(unit int) (uint64, error) { return walker.countWithin(units[unit]) }
	})
	for depth, filled := range plan.Filled() {
		d := engine.Depth{Filled: filled}
		for _, walker := range walkers {
			d.Squares += walker.nodes[depth]
		}
		if depth < len(above) {
			d.Squares = above[depth]
		}
		count.Depths = append(count.Depths, d)
	}
	return count, err
}

func (s *solver) List(ctx context.Context, out engine.Output) error {
	plan, err := s.plan()
	if err != nil {
		return err
	}
	// A vast tree has vast barren parts, so its listing begins at a known square.
	if s.Order == 5 && !plan.isWithin(1e11) || s.Order > 5 && !plan.isWithin(1e8) {
		first, err := s.First(ctx)
		if first != nil {
			plan.NewWalker(ctx).SquaresFrom(first, plan.offerOrbits(out, &err))
		}
		return err
	}
	units, _ := plan.Units(ctx)
	return parallel.Ordered[magicsquare.Square]{
		Threads: s.Threads, Tasks: len(units), Take: out.Put,
		Done: func(done int) { s.Progress(Name, done, len(units)) },
		NewWorker: func(ctx context.Context) parallel.Worker[magicsquare.Square] {
			walker := plan.NewWalker(ctx)
			return func(unit int, emit func(magicsquare.Square) error) (err error) {
				walker.AllSquares(units[unit], plan.offerOrbits(engine.Output{Admit: out.Admit, Put: emit}, &err))
				return cmp.Or(err, ctx.Err())
			}
		},
	}.Run(ctx)
}

// offerOrbits returns a function that offers all the images of a square, until it has set an error.
func (p *Plan) offerOrbits(out engine.Output, err *error) func(cells []int64) bool {
	return func(cells []int64) bool {
		for _, symmetry := range p.symmetries {
			if *err = out.Offer(symmetry.Apply(cells)); *err != nil {
				return false
			}
		}
		return true
	}
}
