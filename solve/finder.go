package solve

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/search"
)

// Budgets count the levels that a search tries, each of about timePerTry seconds.
const (
	timePerTry = 60e-9
	firstRound = 1 << 14
	// uniquenessBudget is what a second square may cost, if the first cost less.
	uniquenessBudget = 1 << 24
)

var errUndecided = errors.New("the budget ran out")

// A finder looks for single squares. It races several ways to one, in rounds that
// double their budgets, so the winner does not depend on the clock.
type finder struct {
	*question
	settings settings
	random   *rand.Rand
	// engine is the one that came to the last result, and spent is the work so far.
	engine Engine
	spent  uint64
}

// A racer looks for a square within a budget. With none, exhausted says that there is none.
type racer struct {
	engine Engine
	run    func(budget uint64) (cells []int64, exhausted bool)
}

func newFinder(problem magicsquare.Problem, s settings) (*finder, error) {
	q, err := newQuestion(problem, search.Plain)
	if err != nil {
		return nil, err
	}
	f := &finder{question: q, settings: s, random: rand.New(rand.NewPCG(s.seed, 0))}
	f.engine, err = q.chooseEngine(finding, s.engine, "")
	return f, err
}

// first returns the cells of a square, or nil if there is none.
func (f *finder) first(ctx context.Context, budget uint64) ([]int64, error) {
	if f.isSettledFor(f.engine) {
		return nil, ctx.Err()
	}
	if f.engine == SAT {
		return findBySAT(ctx, f.System, nil)
	}
	if f.settings.engine == Auto && !f.settings.seeded && f.Order > maxSATOrder {
		if square, err := construct.Build(f.Problem, construct.Auto); err == nil {
			f.engine = Construct
			return square.Cells(), nil
		}
	}
	return f.race(ctx, budget, nil)
}

// race returns a square other than the given one, or nil if there is none.
func (f *finder) race(ctx context.Context, budget uint64, known []int64) ([]int64, error) {
	racers, err := f.racers(ctx, known)
	if err != nil {
		return nil, err
	}
	for round, spent := uint64(firstRound), uint64(0); spent < budget; round *= 2 {
		for _, r := range racers {
			cells, exhausted := r.run(round)
			if spent, f.spent = spent+round, f.spent+round; ctx.Err() != nil {
				return nil, ctx.Err()
			}
			if exhausted || cells != nil && !slices.Equal(cells, known) {
				f.engine = r.engine
				return cells, nil
			}
		}
	}
	return nil, errUndecided
}

func (f *finder) racers(ctx context.Context, known []int64) ([]racer, error) {
	plan, err := f.plan()
	if err != nil {
		return nil, err
	}
	walker := plan.NewWalker(ctx)
	var found []int64
	keep := func(cells []int64) bool {
		if !slices.Equal(cells, known) {
			found = cells
		}
		return found == nil
	}
	long := racer{Search, func(budget uint64) ([]int64, bool) {
		if known != nil {
			exhausted := walker.SquaresFrom(known, budget, keep)
			return found, exhausted
		}
		exhausted := walker.SquaresAtRandom(f.random, budget, keep)
		return found, exhausted
	}}
	// Many short walks do not get stuck in a barren part, as one long one can.
	restarts := racer{Search, func(budget uint64) ([]int64, bool) {
		for range budget / (firstRound / 4) {
			if walker.SquaresAtRandom(f.random, firstRound/4, keep) || found != nil || ctx.Err() != nil {
				break
			}
		}
		return found, false
	}}
	return []racer{long, restarts, f.sweeping(ctx, keep, &found)}, nil
}

// sweeping goes through the whole tree by the fastest means, once the budget is
// near to what that should cost.
func (f *finder) sweeping(ctx context.Context, keep func([]int64) bool, found *[]int64) racer {
	var (
		plan *search.Plan
		cost float64
	)
	return racer{Search, func(budget uint64) ([]int64, bool) {
		if plan == nil && budget >= 4*firstRound {
			if plan, _ = planOf(f.System, search.Orbits); plan != nil {
				cost = plan.Work(1e15) * plan.TimePerTry().Seconds() / timePerTry
			}
		}
		if plan == nil || cost > 8*float64(budget) {
			return nil, false
		}
		f.spent += uint64(cost)
		plan.NewWalker(ctx).AllSquares(nil, func(cells []int64) bool {
			return !slices.ContainsFunc(plan.Symmetries(), func(p system.Permutation) bool { return !keep(p.Apply(cells)) })
		})
		return *found, true
	}}
}

// uniqueness says whether there is a square other than the given one.
func (f *finder) uniqueness(ctx context.Context, cells []int64) (Status, error) {
	var (
		other []int64
		err   error
	)
	switch {
	case len(f.Givens) == f.Cells:
	case f.Order > 1 && f.KeepsRotations():
		return Multiple, nil
	case f.engine == SAT:
		other, err = findBySAT(ctx, f.System, cells)
	default:
		other, err = f.race(ctx, max(uniquenessBudget, 2*f.spent), cells)
	}
	switch {
	case errors.Is(err, context.Canceled):
		return "", err
	case errors.Is(err, errUndecided), errors.Is(err, context.DeadlineExceeded):
		return Found, nil
	case err != nil:
		return "", err
	case other == nil:
		return Unique, nil
	default:
		_, err = f.checked(f.engine, other)
		return Multiple, err
	}
}
