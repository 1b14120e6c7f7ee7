package solve

import (
	"context"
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
	var windows []int
	for window, err := range w.unrefuted(ctx, w.Different()) {
		if err != nil {
			return Tally{}, err
		}
		windows = append(windows, window.index)
	}
	if len(windows) == 0 {
		return w.emptyTally()
	}
	if err := w.checkReach(windows); err != nil {
		return Tally{}, err
	}
	var all Tally
	progress, parts := &tableProgress{report: s.progress}, float64(len(windows))
	for i, window := range windows {
		if len(windows) > 1 {
			w.progress = progress.between(float64(i)/parts, float64(i+1)/parts)
		}
		tally, err := count(ctx, w.Problem(window), w.settings)
		if err != nil {
			return Tally{}, err
		}
		w.progress(Progress{Engine: tally.Engine, Done: 1, Total: 1})
		all = addTallies(all, tally)
	}
	if w.AreAlike {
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
	tally := Tally{Total: new(big.Int), Engine: Search, Reason: w.whyNone()}
	// The values have no bearing on the symmetry, and a long list of them may be more than can be stated.
	plain := system.Problem{Board: w.whole.Board}
	sys, err := plain.State()
	if err == nil && sys.Asymmetry() == nil && len(w.whole.Givens) == 0 {
		tally.UpToSymmetry = new(big.Int)
	}
	return tally, err
}

// checkReach refuses windows that would take over a day between them. One that would take that long alone refuses for itself.
func (w windowed) checkReach(windows []int) error {
	if w.force || len(windows) == 1 {
		return nil
	}
	share := day / engine.Seconds(len(windows))
	each := w.costOf(w.Problem(windows[len(windows)/2]), engine.Range{Least: share, Most: day})
	if each <= share || each >= day {
		return nil
	}
	days := float64(each / share)
	return &OutOfReachError{Days: days, Reason: fmt.Sprintf(
		"counting the %ss of %d runs of consecutive values is out of reach: by sampling, it would take one core %s", w.whole.Board.Noun(), len(windows), lengthOf(days))}
}

func (s settings) listConsecutive(ctx context.Context, problem system.Problem, put func(cells []int64) error) error {
	w, err := s.windowed(problem, false)
	if err != nil {
		return err
	}
	progress, listed := &tableProgress{report: s.progress}, false
	note := func(cells []int64) error {
		listed = true
		return put(cells)
	}
	for window := range w.All() {
		w.progress = progress.between(w.ShareBefore(window), w.ShareBefore(window+1))
		if err := list(ctx, w.Problem(window), w.settings, note); err != nil {
			return err
		}
		if ctx.Err() != nil || w.AreAlike && !listed {
			break
		}
	}
	return ctx.Err()
}
