package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/solve/internal/search"
)

// Budgets count the levels that a search tries, each of about timePerTry seconds.
const (
	timePerTry = 60e-9
	firstRound = 1 << 14
	lastRound  = 1 << 40
	// uniquenessBudget is what a second square may cost, or twice that if the first cost as much.
	uniquenessBudget = 1 << 24
)

var (
	errUndecided = errors.New("the budget ran out")
	errNoRacer   = fmt.Errorf("no engine can take the problem, as if %w", errUndecided)
)

// A finder looks for single squares. It races several ways to one, in rounds that
// double their budgets, so the winner does not depend on the clock.
type finder struct {
	*question
	settings settings
	random   *rand.Rand
	// engine is the one that came to the last result, and spent is the work so far.
	engine   Engine
	spent    uint64
	searcher *searcher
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
	if f.settings.engine != Auto || f.Order <= maxSATOrder {
		return f.race(ctx, budget, nil)
	}
	built, err := construct.Build(f.Problem, construct.Auto)
	if err != nil {
		return f.race(ctx, budget, nil)
	}
	if f.settings.seeded {
		// A square that is found is more random than one that is rearranged, but large pandiagonal ones are not found.
		if f.Order < minAnnealedOrder || !f.Problem.Kind.Includes(magicsquare.Pandiagonal) {
			if cells, err := f.race(ctx, min(budget, uniquenessBudget), nil); !errors.Is(err, errUndecided) {
				return cells, err
			}
		}
		built = rearrangedAtRandom(built, f.Problem.Kind, f.random)
	}
	f.engine = Construct
	return built.Cells(), nil
}

// race returns a square other than the given one, or nil if there is none.
func (f *finder) race(ctx context.Context, budget uint64, known []int64) ([]int64, error) {
	if f.settings.engine == Auto && f.suitsFitting() {
		if cells := f.fitOther(ctx, known); cells != nil {
			f.engine = Construct
			return cells, nil
		}
	}
	racers := f.racers(ctx, known)
	if len(racers) == 0 {
		return nil, cmp.Or(ctx.Err(), errNoRacer)
	}
	for round, spent := uint64(firstRound), uint64(0); spent < budget; round = min(2*round, lastRound) {
		for _, r := range racers {
			cells, exhausted, err := r.run(round)
			if spent, f.spent = spent+round, f.spent+round; cmp.Or(err, ctx.Err()) != nil {
				return nil, cmp.Or(err, ctx.Err())
			}
			if exhausted || cells != nil && !slices.Equal(cells, known) {
				f.engine = r.engine
				return cells, nil
			}
		}
	}
	return nil, errUndecided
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
		other, err = f.race(ctx, min(max(f.spent, uniquenessBudget), 2*uniquenessBudget), cells)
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
