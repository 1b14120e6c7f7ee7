package portfolio

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

var (
	// ErrUndecided reports a race that neither found a square nor ruled one out.
	ErrUndecided = errors.New("the budget ran out")
	// ErrNoStrategy is an ErrUndecided that no budget would mend.
	ErrNoStrategy = fmt.Errorf("no engine can take the problem, as if %w", ErrUndecided)
	// ErrNoMethod is an ErrNoStrategy where a search could begin, but would have no hope.
	ErrNoMethod = fmt.Errorf("the squares are too rare to search for, as if %w", ErrNoStrategy)
)

// A Race looks for the squares of one request. The strategies take turns, and
// their budgets count work and not time, so the winner does not depend on the clock.
type Race struct {
	*Request
	engine.RaceState
	finders []engine.Finder
	// Winner came to the last result. At first it is the most general of the finders.
	Winner             engine.Engine
	linewiseHasPlanned bool
}

// An entrant is a strategy in a race, with the engine that it belongs to.
type entrant struct {
	engine.Strategy
	finder engine.Finder
}

// NewRace enters the finders that can take a request, whose task must be Finding.
func NewRace(request *Request, seed uint64, seeded bool) (*Race, error) {
	able, err := request.able()
	if err != nil {
		return nil, err
	}
	r := &Race{Request: request, RaceState: engine.RaceState{Random: rand.New(rand.NewPCG(seed, 0)), Seed: seed, Seeded: seeded, MaxBudget: math.MaxUint64}}
	for _, r.Winner = range withSATAsLastResort(able) {
		r.finders = append(r.finders, r.Winner.(engine.Finder))
	}
	return r, nil
}

// Find returns the cells of a square, or nil if there is none.
func (r *Race) Find(ctx context.Context, budget uint64) ([]int64, error) {
	if r.IsSettledFor(r.Winner) {
		return nil, ctx.Err()
	}
	return r.run(ctx, budget, nil)
}

// FirstOf returns a way for a listing to find its first square.
func FirstOf(listing *Request, seed uint64, seeded bool, budget uint64) func(context.Context) ([]int64, error) {
	return func(ctx context.Context) ([]int64, error) {
		finding := *listing
		finding.Task, finding.Asked = engine.Finding, ""
		r, err := NewRace(&finding, seed, seeded)
		if err != nil {
			return nil, err
		}
		return r.Find(ctx, budget)
	}
}

// FindAnother returns a square other than the given one, or nil if there is none.
func (r *Race) FindAnother(ctx context.Context, known []int64) ([]int64, error) {
	return r.run(ctx, r.secondRaceBudget(), known)
}

// entrants returns the strategies that take a turn in every round, and those that run once.
func (r *Race) entrants(ctx context.Context) (regular, once []entrant) {
	for _, finder := range r.finders {
		for _, strategy := range finder.Strategies(ctx, &r.RaceState) {
			switch e := (entrant{strategy, finder}); {
			case !r.enters(e):
			case e.RunsOnce:
				once = append(once, e)
			default:
				regular = append(regular, e)
			}
		}
	}
	return regular, once
}

func (r *Race) run(ctx context.Context, budget uint64, known []int64) ([]int64, error) {
	r.Known = known
	regular, once := r.entrants(ctx)
	var counter raceCounter
	var byTotal totalsRace
	defer byTotal.close()
	hasNoMethod := sync.OnceValue(r.hasNoMethod)
	for round, spent := uint64(tuning.FirstRound), uint64(0); ; round = min(2*round, tuning.LastRound) {
		isOver := spent >= min(budget, r.MaxBudget) || len(regular) == 0
		for ; len(once) > 0 && (isOver || spent >= r.waitOf(once[0])); once = once[1:] {
			if cells, decided, err := r.turn(ctx, once[0], 0); decided {
				return cells, err
			}
		}
		switch {
		case len(regular) == 0:
			return nil, cmp.Or(ctx.Err(), ErrNoStrategy)
		case len(once) == 0 && spent >= tuning.HopeWait && hasNoMethod():
			return nil, ErrNoMethod
		case isOver:
			return nil, ErrUndecided
		}
		for _, e := range regular {
			if r.sitsOut(e, round) {
				continue
			}
			cells, decided, err := r.turn(ctx, e, round)
			if decided {
				return cells, err
			}
			if !errors.Is(err, engine.ErrIdle) {
				spent += round
			}
		}
		if spent == 0 && round == tuning.LastRound {
			regular = nil // they have all been idle in every round
		}
		if none, err := counter.tryCounting(ctx, r.Request, r.countAllowance(round)); none || err != nil {
			r.Winner = counter.chosen
			return nil, err
		}
		if cells, decided, err := byTotal.turn(ctx, r, r.totalsAllowance(round)); decided {
			return cells, err
		}
	}
}

func (r *Race) turn(ctx context.Context, e entrant, round uint64) (cells []int64, decided bool, err error) {
	cells, exhausted, err := e.Run(r.budgetOf(e, round))
	if errors.Is(err, engine.ErrIdle) {
		return nil, false, err
	}
	r.Spent += round
	r.Meter.Spend(round)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, true, err
	}
	if foundNew := cells != nil && !slices.Equal(cells, r.Known); !foundNew && !exhausted {
		return nil, false, nil
	}
	r.Winner = e.finder
	return cells, true, nil
}
