package portfolio

import (
	"context"
	"errors"
	"iter"
	"math/big"

	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A totalsRace divides the race for a square whose total is open, and runs a race for each sum or product that it may have.
// Every total gets a short one first. Those that are left undecided then take turns, with budgets that double.
type totalsRace struct {
	next      func() (*big.Int, bool)
	stop      func()
	undecided []openTotal
}

// An openTotal has the budget of its next race.
type openTotal struct {
	total  *big.Int
	budget uint64
}

func (t *totalsRace) close() {
	if t.stop != nil {
		t.stop()
	}
}

// turn spends about what is allowed. If it has decided and has no cells or error, every total is ruled out.
func (t *totalsRace) turn(ctx context.Context, whole *Race, allowed uint64) (cells []int64, decided bool, _ error) {
	for spent := uint64(0); spent < allowed; {
		if t.next == nil {
			t.next, t.stop = iter.Pull(system.PossibleTotals(whole.System))
		}
		open := openTotal{budget: tuning.FirstRound}
		switch total, isNew := t.next(); {
		case isNew && total == nil:
			t.next = func() (*big.Int, bool) { return nil, true } // the rest cannot be listed, so they can never be ruled out
			return nil, false, nil
		case isNew:
			open.total = total
		case len(t.undecided) == 0:
			return nil, true, nil
		default:
			open, t.undecided = t.undecided[0], t.undecided[1:]
		}
		part, err := NewRace(NewRequest(whole.Square.WithTotal(open.total).AsSystem(), engine.Finding), whole.Seed, whole.Seeded)
		if err != nil {
			return nil, true, err
		}
		part.MaxBudget = open.budget
		switch cells, err = part.Find(ctx, open.budget); {
		case errors.Is(err, ErrUndecided):
			t.undecided = append(t.undecided, openTotal{open.total, min(2*open.budget, tuning.LastRound)})
		case err != nil || cells != nil:
			whole.Winner = part.Winner
			return cells, true, err
		}
		spent += tuning.SmallestOverhead + part.Spent
	}
	return nil, false, nil
}
