package solve

import (
	"cmp"
	"context"
	"errors"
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

const nameOneRun = "each run of consecutive values is a problem of its own: name the values of one run"

var (
	errConsecutive        = &magicsquare.ProblemError{Field: "values", Reason: "this takes one problem, and " + nameOneRun}
	errConsecutiveAlgebra = &magicsquare.ProblemError{Field: "values", Reason: "the unknowns are worked out for one problem, and " + nameOneRun}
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

// whyNone is the reason where every window has been ruled out.
func (w windowed) whyNone() string {
	switch cells := w.whole.Board.Len(); {
	case w.Len() > 0:
		return fmt.Sprintf("each run of %d neighbours among the values has been ruled out", cells)
	case len(w.whole.Givens) > 0:
		return fmt.Sprintf("no run of %d neighbours among the values suits the givens", cells)
	default:
		return fmt.Sprintf("no run of %d neighbours among the values can make the %s", cells, totalsNoun(w.whole))
	}
}

func (w windowed) none() completion {
	return completion{Status: None, Engine: Search, Reason: fmt.Sprintf("no %s of consecutive values meets the problem: %s", w.whole.Board.Title(w.whole), w.whyNone())}
}

func (s settings) completeConsecutive(ctx context.Context, problem system.Problem) (c completion, _ error) {
	budget := s.budgetOr(tuning.Patience)
	w, err := s.metered(budget).windowed(problem, false)
	if err != nil {
		return c, err
	}
	switch found, err := w.findAny(ctx, w.Different(), budget); {
	case err != nil:
		return c, err
	case found == nil:
		c = w.none()
	default:
		if c, err = completionOf(ctx, found.race, found.cells); err == nil && c.Status != Multiple {
			c.Status, err = w.statusAmongWindows(ctx, c)
		}
		if err != nil {
			return c, err
		}
	}
	c.Notation = problem.Notation
	return c, nil
}

// findAny returns the search that found a square, or nil if no window has one. Some windows are far harder than
// others, so it makes passes over them, each of which takes twice as many as the last and gives each twice as long.
func (w windowed) findAny(ctx context.Context, windows iter.Seq[int], budget uint64) (*attempt, error) {
	next, stop := iter.Pull2(w.unrefuted(ctx, windows))
	defer stop()
	var undecided []system.Problem
	for width, each := 1, w.firstBudget(); ; width, each = 2*width, min(2*each, tuning.LastRound) {
		for place := 0; place < width; {
			if place == len(undecided) {
				window, err, isListed := next()
				if err != nil {
					return nil, err
				} else if !isListed {
					break
				}
				undecided = append(undecided, window.Problem())
			}
			if budget == 0 {
				return nil, portfolio.ErrUndecided
			}
			r, cells, err := w.find(ctx, undecided[place], min(each, budget))
			if r != nil {
				budget -= min(budget, r.Spent)
			}
			switch {
			case errors.Is(err, portfolio.ErrUndecided) && !errors.Is(err, portfolio.ErrNoStrategy):
				place++
			case err != nil:
				return nil, err
			case cells != nil:
				return &attempt{race: r, cells: cells}, nil
			default:
				undecided = slices.Delete(undecided, place, place+1)
			}
		}
		if len(undecided) == 0 {
			return nil, nil
		}
	}
}

// statusAmongWindows takes a square whose status is that within its own window, and looks for another in the rest.
func (w windowed) statusAmongWindows(ctx context.Context, c completion) (Status, error) {
	if w.AreAlike && w.Len() > 1 {
		return Multiple, nil
	}
	others := func(yield func(int) bool) {
		for window := range w.All() {
			if w.Problem(window).Values.At(0) != slices.Min(c.Cells) && !yield(window) {
				return
			}
		}
	}
	switch other, err := w.findAny(ctx, others, tuning.ShortWait); {
	case errors.Is(err, portfolio.ErrUndecided), errors.Is(err, context.DeadlineExceeded):
		return Found, nil
	case err != nil:
		return "", err
	case other == nil:
		return c.Status, nil
	default:
		return Multiple, other.race.Distrust(other.race.Winner.Name(), other.cells)
	}
}

func (s settings) minimizeConsecutive(ctx context.Context, problem system.Problem) (completion, error) {
	w, err := s.windowed(problem, true)
	if err != nil {
		return completion{}, err
	}
	c, err := newMinimizer(w.settings, problem).run(ctx, w.candidates(ctx))
	switch {
	case err != nil || c.Status == Multiple:
		return c, err
	case c.Status == None:
		return w.none(), nil
	}
	if w, err = s.windowed(problem.WithTotal(c.Least), true); err == nil {
		c.Status, err = w.statusAmongWindows(ctx, c)
	}
	return c, err
}

// candidates yields each total of each window, in ascending order of the totals. A window of a square has only one, but
// those of a triangle overlap the next window's. So a candidate waits until no later window can have a lower total.
func (w windowed) candidates(ctx context.Context) iter.Seq2[*candidate, error] {
	return func(yield func(*candidate, error) bool) {
		var waiting []*candidate
		for window, err := range w.unrefuted(ctx, w.Different()) {
			if err != nil {
				yield(nil, err)
				return
			}
			for least := w.LeastTotal(window.index); len(waiting) > 0 && waiting[0].total.Cmp(least) < 0; waiting = waiting[1:] {
				if !yield(waiting[0], nil) {
					return
				}
			}
			for total := range system.PossibleTotals(window.System) {
				if total == nil || len(waiting) > tuning.SmallestMaxWaiting {
					yield(nil, errTooManyTotals)
					return
				}
				waiting = append(waiting, &candidate{total: total, values: window.Problem().Values})
			}
			slices.SortStableFunc(waiting, func(a, b *candidate) int { return a.total.Cmp(b.total) })
		}
		for _, c := range waiting {
			if !yield(c, nil) {
				return
			}
		}
	}
}
