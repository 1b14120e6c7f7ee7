package solve

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/pools"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Consecutive asks for squares whose values are neighbours among those of the problem, with none skipped, such as 16
// consecutive primes. [Complete], [Smallest], [Count], [CountBy] and [All] take each run of neighbours in turn, from the
// lowest, and so All sorts only the squares of one run. The calls that cannot do so refuse it.
func Consecutive() Option { return func(s *settings) { s.consecutive = true } }

var (
	errConsecutive        = &magicsquare.ProblemError{Field: "values", Reason: "this takes one problem, so give it a single run of the consecutive values"}
	errConsecutiveAlgebra = &magicsquare.ProblemError{Field: "values", Reason: "the unknowns are worked out for one problem, so give it a single run of the consecutive values"}
)

// A windowed problem is one with consecutive values. Its settings are for the problem of one window.
type windowed struct {
	settings
	*pools.Windows
	whole system.Problem
}

func (s settings) windowed(problem system.Problem, onlyPositive bool) (w windowed, err error) {
	s.consecutive = false
	if err = portfolio.Known(s.asked()); err == nil {
		w.Windows, err = pools.NewWindows(problem, onlyPositive)
	}
	w.settings, w.whole = s, problem
	return w, err
}

// unrefuted yields the system of each of some windows, unless that plainly has no answer. An error comes last.
func (w windowed) unrefuted(ctx context.Context, windows iter.Seq[int]) iter.Seq2[statedWindow, error] {
	return func(yield func(statedWindow, error) bool) {
		for window := range windows {
			sys, err := w.Problem(window).State()
			if err = cmp.Or(err, ctx.Err()); err != nil {
				yield(statedWindow{}, err)
				return
			}
			w.meter.Spend(tuning.WindowTriesPerCell * uint64(w.whole.Board.Len()))
			if sys.Refute() == nil && !yield(statedWindow{window, sys}, nil) {
				return
			}
		}
	}
}

// A statedWindow is a window, with its system.
type statedWindow struct {
	index int
	system.System
}

// openOf returns the problems of the unrefuted windows of a batch.
func (w windowed) openOf(ctx context.Context, batch *pools.Windows) (open []system.Problem, _ error) {
	for window, err := range w.unrefuted(ctx, batch.All()) {
		if err != nil {
			return nil, err
		}
		open = append(open, window.Problem())
	}
	return open, nil
}

// inTurn does some work on each unrefuted window, from the lowest, and reports on it all as one piece of work. It
// refutes a batch at a time, so that the first report comes soon, and yet only the windows that need work have a share of it.
func (w windowed) inTurn(ctx context.Context, work func(system.Problem, settings) error) error {
	progress, windows := &tableProgress{report: w.progress}, float64(w.Len())
	for before := 0; before < w.Len(); before += tuning.WindowsPerBatch {
		batch := w.Batch(before, tuning.WindowsPerBatch)
		open, err := w.openOf(ctx, batch)
		if err != nil || len(open) == 0 && w.AreShifts {
			return err
		}
		from, share := float64(before)/windows, float64(batch.Len())/windows/float64(max(len(open), 1))
		for i, problem := range open {
			s := w.settings
			if w.Len() > 1 {
				s.progress = progress.between(from+share*float64(i), from+share*float64(i+1))
			}
			if err := cmp.Or(work(problem, s), ctx.Err()); err != nil {
				return err
			}
		}
		if w.Len() > 1 {
			progress.reach(float64(before+batch.Len()) / windows)
		}
	}
	return nil
}

// sample returns an unrefuted window from the middle, and about how many such there are in all. That is 0 if it meets none.
func (w windowed) sample(ctx context.Context) (typical system.Problem, count float64, _ error) {
	batch := w.Batch(max(w.Len()-tuning.WindowsPerBatch, 0)/2, tuning.WindowsPerBatch)
	open, err := w.openOf(ctx, batch)
	if len(open) == 0 {
		return typical, 0, err
	}
	return open[len(open)/2], float64(len(open)) * float64(w.Len()) / float64(batch.Len()), nil
}

// refuteWhole looks for a reason that holds whether or not the values are consecutive, such as two equal givens.
func (w windowed) refuteWhole() (system.System, *system.Refutation) {
	sys, err := w.whole.State()
	if err != nil {
		return nil, nil // the values may be too many to state at once
	}
	return sys, sys.Refute()
}

// whyNoWindow is the reason where every window has been ruled out.
func (w windowed) whyNoWindow() string {
	switch cells := w.whole.Board.Len(); {
	case w.Len() > 0:
		return fmt.Sprintf("each run of %d neighbours among the values has been ruled out", cells)
	case len(w.whole.Givens) > 0:
		return fmt.Sprintf("no run of %d neighbours among the values suits the givens", cells)
	default:
		return fmt.Sprintf("no run of %d neighbours among the values can make the %s", cells, system.TotalsName(w.whole.Multiplies()))
	}
}

func (w windowed) none() completion {
	c := completion{Status: None, Engine: Search}
	sys, r := w.refuteWhole()
	if r == nil {
		c.Reason = fmt.Sprintf("no %s of consecutive values meets the problem: %s", w.whole.Board.Title(w.whole), w.whyNoWindow())
		return c
	}
	c.Reason = sys.NoAnswer(r.Reason).Error()
	for _, g := range system.GivensOf(sys.AsModel(), sys.AsModel().Givens) {
		if slices.Contains(r.Cells, g.Cell) {
			c.Conflict = append(c.Conflict, g)
		}
	}
	return c
}
