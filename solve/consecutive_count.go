package solve

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// countConsecutive adds up the counts of the windows. A rotation keeps a square's values, so the classes add up too.
func (s settings) countConsecutive(ctx context.Context, problem system.Problem) (Tally, error) {
	w, err := s.windowed(problem, false)
	if err != nil {
		return Tally{}, err
	}
	distinct := w
	distinct.Windows = w.UpToShift()
	if err := distinct.checkReach(ctx); err != nil {
		return Tally{}, err
	}
	var all Tally
	err = distinct.inTurn(ctx, func(window system.Problem, s settings) error {
		tally, err := count(ctx, window, s)
		if err == nil {
			all = addTallies(all, tally)
			s.progress(Progress{Engine: tally.Engine, Done: 1, Total: 1})
		}
		return err
	})
	switch {
	case err != nil:
		return Tally{}, err
	case all.Total == nil:
		return w.emptyTally()
	case w.AreShifts:
		times := big.NewInt(int64(w.Len()))
		if all.Total = new(big.Int).Mul(all.Total, times); all.UpToSymmetry != nil {
			all.UpToSymmetry = new(big.Int).Mul(all.UpToSymmetry, times)
		}
	}
	return all, nil
}

// addTallies names the engines of the first. It keeps only the statistics that mean the same for every engine.
func addTallies(a, b Tally) Tally {
	if a.Total == nil {
		return b
	}
	sum := Tally{Total: new(big.Int).Add(a.Total, b.Total), Engine: a.Engine, ConfirmedBy: a.ConfirmedBy}
	sum.Stats = Stats{Units: a.Stats.Units + b.Stats.Units, Solves: a.Stats.Solves + b.Stats.Solves, Conflicts: a.Stats.Conflicts + b.Stats.Conflicts}
	if a.UpToSymmetry != nil && b.UpToSymmetry != nil {
		sum.UpToSymmetry = new(big.Int).Add(a.UpToSymmetry, b.UpToSymmetry)
	}
	return sum
}

func (w windowed) emptyTally() (Tally, error) {
	tally := Tally{Total: new(big.Int), Engine: Search, Reason: w.whyNoWindow()}
	if _, r := w.refuteWhole(); r != nil {
		tally.Reason = r.Reason
	}
	// The values have no bearing on the symmetry, and a long list of them may be more than can be stated.
	plain := system.Problem{Board: w.whole.Board}
	sys, err := plain.State()
	if err == nil && sys.Asymmetry() == nil && len(w.whole.Givens) == 0 {
		tally.UpToSymmetry = new(big.Int)
	}
	return tally, err
}

// checkReach refuses windows that would take over a day between them. One that would take that long alone refuses for itself.
func (w windowed) checkReach(ctx context.Context) error {
	if w.force || w.Len() <= 1 {
		return nil
	}
	typical, windows, err := w.sample(ctx)
	if windows <= 1 {
		return err
	}
	share := day / engine.Seconds(windows)
	each := w.costOf(typical, engine.Range{Least: share, Most: day})
	if each <= share || each >= day {
		return nil
	}
	days := float64(each / share)
	return &OutOfReachError{Days: days, Reason: fmt.Sprintf(
		"counting the %ss of %d runs of consecutive values is out of reach: by sampling, it would take one core %s", w.whole.Board.Noun(), w.Len(), lengthOf(days))}
}

func (s settings) listConsecutive(ctx context.Context, problem system.Problem, put func(cells []int64) error) error {
	w, err := s.windowed(problem, false)
	if err != nil {
		return err
	}
	listed := false
	err = w.inTurn(ctx, func(window system.Problem, s settings) error {
		err := list(ctx, window, s, func(cells []int64) error {
			listed = true
			return put(cells)
		})
		if err == nil && w.AreShifts && !listed {
			return errNoShiftHasAny
		}
		return err
	})
	if errors.Is(err, errNoShiftHasAny) {
		return nil
	}
	return err
}

var errNoShiftHasAny = errors.New("the first window has no answer, and the rest are shifts of it")
