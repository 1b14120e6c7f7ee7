package solve

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

var (
	// errWholeIsRuledOut says that one search has ruled out every total at once.
	errWholeIsRuledOut = errors.New("the problem has no answer with any total")
	// errTooRareToGoOn says that the problem as a whole has no method, and that its lowest total is slow to decide.
	errTooRareToGoOn = fmt.Errorf("%w: such squares are too rare to be worth more", portfolio.ErrUndecided)
)

// The upperEnd of a minimizer looks for any square better than the best so far. It first searches the whole problem,
// with the total left open, and then sweeps the open candidates with brief searches.
type upperEnd struct {
	// maySearchWhole means that the whole problem can be searched, and has not been yet.
	maySearchWhole bool
	// squaresAreTooRare means that there was no method for that search.
	squaresAreTooRare bool
	sweep             sweep
}

// A sweep goes up the open candidates in strides that grow, so that it tries those near the lower bound most closely.
type sweep struct {
	// place is the index of the next candidate to try. The stride grows by one for every density places.
	place, density int
	budget         uint64
}

func newUpperEnd() upperEnd {
	return upperEnd{sweep: sweep{place: 1, density: tuning.SmallestProbeDensity, budget: tuning.SmallestProbeBudget}}
}

// workAtUpperEnd goes on until the upper end has had its share of the work so far.
func (m *minimizer) workAtUpperEnd(ctx context.Context) error {
	if m.spentBelow < m.firstLowBudget() {
		return nil // most problems are done before an upper bound would be of any use
	}
	err := m.searchWhole(ctx)
	for err == nil && m.isUpperEndsTurn() {
		err = m.probe(ctx)
	}
	return err
}

func (m *minimizer) isUpperEndsTurn() bool {
	share := max(min(m.spentBelow, tuning.SmallestEvenShare), m.spentBelow/tuning.SmallestHighDivisor)
	return m.left() > 0 && m.spentAbove < share && m.isSearchable(1)
}

func (m *minimizer) isSearchable(place int) bool {
	return place < tuning.SmallestLookahead && m.open.at(place) != nil
}

// searchWhole looks once for a square with any total, which is often far quicker than with a fixed one.
func (m *minimizer) searchWhole(ctx context.Context) error {
	if !m.maySearchWhole || m.best != nil {
		return nil
	}
	m.maySearchWhole = false
	budget := uint64(tuning.SmallestFirstBudget)
	if m.problem.Multiplies() {
		budget = tuning.SmallestFirstProductBudget
	}
	a, err := m.search(ctx, m.problem, budget)
	if err != nil {
		return err
	}
	return m.learnFromWhole(a)
}

// learnFromWhole takes the result of a search of the whole problem.
func (m *minimizer) learnFromWhole(a *attempt) error {
	switch {
	case a.isRuledOut():
		return errWholeIsRuledOut
	case a.isUndecided():
		m.squaresAreTooRare = errors.Is(a.undecided, portfolio.ErrNoMethod)
		return nil
	case m.problem.Values.IsAny() && slices.Min(a.cells) <= 0:
		return nil // only positive values count
	default:
		return m.takeAsBest(a)
	}
}

// probe takes one step of the sweep, or begins the next sweep.
func (m *minimizer) probe(ctx context.Context) error {
	s := &m.sweep
	if !m.isSearchable(s.place) {
		*s = sweep{place: 1, density: min(2*s.density, tuning.SmallestLookahead), budget: min(2*s.budget, tuning.LastRound)}
		return nil
	}
	if m.open.at(s.place).tried < s.budget {
		a, err := m.try(ctx, s.place, s.budget)
		if err != nil {
			return err
		}
		m.spentAbove += a.cost()
		if a.isRuledOut() {
			return nil // the next candidate has moved into its place
		}
		if a.cells != nil {
			s.budget = max(s.budget/2, 1) // that was enough, so the next sweep gets the same
		}
	}
	s.place += 1 + s.place/s.density
	return nil
}
