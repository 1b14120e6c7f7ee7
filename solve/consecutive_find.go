package solve

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

func (s settings) completeConsecutive(ctx context.Context, problem system.Problem) (c completion, _ error) {
	budget := s.budgetOr(tuning.Patience)
	w, err := s.metered(budget).windowed(problem, false)
	if err != nil {
		return c, err
	}
	switch found, err := w.findAny(ctx, w.UpToShift().All(), budget); {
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
	if w.AreShifts && w.Len() > 1 {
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
