// Package race finds single squares. The finders take turns, in rounds that double
// their budgets, so the winner does not depend on the clock.
package race

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/roster"
)

const (
	// Patience is a few minutes' worth of tries.
	Patience  = 1 << 32
	lastRound = 1 << 40
)

var (
	// ErrUndecided reports a race that neither found a square nor ruled one out.
	ErrUndecided = errors.New("the budget ran out")
	// ErrNoRacer is an ErrUndecided that no budget would mend.
	ErrNoRacer = fmt.Errorf("no engine can take the problem, as if %w", ErrUndecided)
)

// A Race looks for the squares of one query.
type Race struct {
	*engine.Query
	engine.Hunt
	finders []engine.Finder
	// Winner came to the last result. At first it is the most general of the finders.
	Winner engine.Engine
}

// New enters the finders that can take a query, whose task must be Finding.
func New(q *engine.Query, seed uint64, seeded bool) (*Race, error) {
	able, err := roster.Able(q)
	if err != nil {
		return nil, err
	}
	r := &Race{Query: q, Hunt: engine.Hunt{Random: rand.New(rand.NewPCG(seed, 0)), Seeded: seeded, MaxBudget: math.MaxUint64}}
	for _, r.Winner = range roster.WithoutReference(able) {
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

// FirstOf returns a way for a listing to find its first square, however long that takes.
func FirstOf(listing *engine.Query, seed uint64, seeded bool) func(context.Context) ([]int64, error) {
	return func(ctx context.Context) ([]int64, error) {
		q := *listing
		q.Task, q.Asked = engine.Finding, ""
		r, err := New(&q, seed, seeded)
		if err != nil {
			return nil, err
		}
		return r.Find(ctx, math.MaxUint64)
	}
}

// FindAnother returns a square other than the given one, or nil if there is none. It
// may spend a short wait, or twice that if the first square took as long.
func (r *Race) FindAnother(ctx context.Context, known []int64) ([]int64, error) {
	return r.run(ctx, min(max(r.Spent, engine.ShortWait), 2*engine.ShortWait), known)
}

type entrant struct {
	engine.Racer
	of engine.Finder
}

func (r *Race) run(ctx context.Context, budget uint64, known []int64) ([]int64, error) {
	var regular, once []entrant
	r.Known = known
	for _, f := range r.finders {
		for _, racer := range f.Racers(ctx, &r.Hunt) {
			if racer.Once {
				once = append(once, entrant{racer, f})
			} else {
				regular = append(regular, entrant{racer, f})
			}
		}
	}
	counter := counter{isDone: known != nil || r.Asked != "" || r.Order > maxCountedOrder}
	for round, spent := uint64(engine.FirstRound), uint64(0); ; round = min(2*round, lastRound) {
		over := spent >= min(budget, r.MaxBudget) || len(regular) == 0
		for ; len(once) > 0 && (over || spent >= once[0].After); once = once[1:] {
			if cells, decided, err := r.turn(ctx, once[0], 0); decided {
				return cells, err
			}
		}
		switch {
		case len(regular) == 0:
			return nil, cmp.Or(ctx.Err(), ErrNoRacer)
		case over:
			return nil, ErrUndecided
		}
		for _, e := range regular {
			cells, decided, err := r.turn(ctx, e, round)
			if decided {
				return cells, err
			}
			if !errors.Is(err, engine.ErrIdle) {
				spent += round
			}
		}
		if spent == 0 && round == lastRound {
			regular = nil
		}
		if none, err := counter.tryCounting(ctx, r.Query, round); none || err != nil {
			r.Winner = counter.chosen
			return nil, err
		}
	}
}

func (r *Race) turn(ctx context.Context, e entrant, budget uint64) (cells []int64, decided bool, err error) {
	cells, exhausted, err := e.Run(budget)
	if errors.Is(err, engine.ErrIdle) {
		return nil, false, err
	}
	if r.Spent += budget; cmp.Or(err, ctx.Err()) != nil {
		return nil, true, cmp.Or(err, ctx.Err())
	}
	if !exhausted && (cells == nil || slices.Equal(cells, r.Known)) {
		return nil, false, nil
	}
	r.Winner = e.of
	return cells, true, nil
}
