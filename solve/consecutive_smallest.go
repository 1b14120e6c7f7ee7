package solve

import (
	"context"
	"iter"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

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

// candidates yields each total of each window, in ascending order of the totals. The totals of a triangle's window overlap
// the next window's, so a candidate waits until no later window can have a lower total. That of a square need not wait.
func (w windowed) candidates(ctx context.Context) iter.Seq2[*candidate, error] {
	return func(yield func(*candidate, error) bool) {
		var waiting []*candidate
		isNext := func(c *candidate, least *big.Int) bool { return w.TotalsAscend || c.total.Cmp(least) < 0 }
		for window, err := range w.unrefuted(ctx, w.UpToShift().All()) {
			if err != nil {
				yield(nil, err)
				return
			}
			for least := w.LeastTotal(window.index); len(waiting) > 0 && isNext(waiting[0], least); waiting = waiting[1:] {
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
