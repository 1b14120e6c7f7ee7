package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A candidate is a part of a problem that may hold its least square: the problem with one total, and with some values.
type candidate struct {
	total  *big.Int
	values magicsquare.Values
	// tried is the work of the last search, which left it undecided.
	tried uint64
}

// errTooManyTotals ends the candidates if the rest cannot be listed.
var errTooManyTotals = fmt.Errorf("there are too many totals to list, as if %w", portfolio.ErrUndecided)

// errWholeIsRuledOut says that one search has ruled out every total at once.
var errWholeIsRuledOut = errors.New("the problem has no answer with any total")

// An attempt is what came of one search.
type attempt struct {
	// of is nil if the search was of the whole problem.
	of   *candidate
	race *portfolio.Race
	// cells are nil unless it found a square.
	cells []int64
	// isRuledOut means that there is none, and isHopeless that no budget would decide.
	isRuledOut, isHopeless bool
}

// A minimizer closes in on the least total from both ends. At the lower end it decides the lowest candidate that is
// still open, which raises the lower bound. At the upper end it sweeps the others with brief searches, since any
// square lowers the upper bound. A candidate is dropped only if it is ruled out, or is no lower than a square.
type minimizer struct {
	settings
	problem system.Problem
	// open has the candidates that have been listed and are undecided, in ascending order. next lists one more.
	open []*candidate
	next func() (*candidate, error, bool)
	// unlisted, unless nil, says why the list ended before the candidates did.
	unlisted error
	// best, unless nil, found the square with the least total so far.
	best *attempt
	// maySearchWhole means that the problem can be searched with its total left open, and has not been yet.
	maySearchWhole bool
	// lower, unless nil, is a total below which all are ruled out.
	lower *big.Int

	budget, spentBelow, spentAbove uint64
	// lowBudget is for the next search at the lower end.
	lowBudget uint64
	sweep     sweep
}

// A sweep goes up the open candidates in strides that grow, so that it tries those near the lower bound most closely.
type sweep struct {
	// place is the index of the next candidate to try.
	place, density int
	budget         uint64
}

func newMinimizer(s settings, problem system.Problem) *minimizer {
	return &minimizer{
		settings: s, problem: problem, budget: s.budgetOr(tuning.SmallestBudget), lowBudget: s.firstBudget(),
		sweep: sweep{place: 1, density: tuning.SmallestProbeDensity, budget: tuning.SmallestProbeBudget},
	}
}

// firstBudget is for the first of some searches whose budgets grow.
func (s settings) firstBudget() uint64 {
	if s.seeded {
		return 2 * tuning.ShortWait // a shorter race may settle for a constructed square
	}
	return tuning.SmallestLowBudget
}

// run takes the candidates in ascending order of their totals.
func (m *minimizer) run(ctx context.Context, candidates iter.Seq2[*candidate, error]) (completion, error) {
	var stop func()
	m.next, stop = iter.Pull2(candidates)
	defer stop()
	least, err := m.closeIn(ctx)
	switch {
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, portfolio.ErrUndecided):
		return completion{}, m.outOfReach(!m.force && !errors.Is(err, portfolio.ErrNoStrategy))
	case err != nil:
		return completion{}, err
	case least == nil:
		return m.none(), nil
	case least.of == nil:
		return completion{}, &CrossCheckError{fmt.Sprintf("the %s %s was ruled out, but a %s has it", totalsNoun(m.problem), m.problem.SpellTotal(m.upper()), m.problem.Board.Noun())}
	}
	c, err := completionOf(ctx, least.race, least.cells)
	c.Least = least.of.total
	return c, err
}

// closeIn returns the search that found the least square, or nil if every candidate is ruled out.
func (m *minimizer) closeIn(ctx context.Context) (*attempt, error) {
	for {
		lowest := m.at(0)
		if lowest == nil && m.unlisted != nil {
			return nil, cmp.Or(m.searchWhole(ctx), m.unlisted)
		} else if lowest == nil {
			return m.best, nil
		}
		m.lower = lowest.total
		if m.report(); m.left() == 0 {
			return nil, portfolio.ErrUndecided
		}
		budget, isProved := min(m.lowBudget, max(m.left(), tuning.SmallestLowBudget)), m.best != nil && lowest.total.Cmp(m.upper()) == 0
		if isProved && !m.seeded {
			budget = 0 // the bounds have met, so only a seed's own square is still worth a search
		}
		a, err := m.try(ctx, 0, budget, &m.spentBelow)
		switch {
		case err != nil:
			return nil, err
		case a.cells != nil:
			return a, nil
		case a.isRuledOut:
		case isProved:
			return m.bestInPlaceOf(a), nil
		case a.isHopeless:
			return nil, cmp.Or(m.searchWhole(ctx), portfolio.ErrNoStrategy)
		default:
			m.lowBudget = min(tuning.SmallestLowGrowth*m.lowBudget, tuning.LastRound)
		}
		if m.spentBelow < tuning.SmallestLowBudget {
			continue // most problems are done before an upper bound would be of any use
		}
		if err := m.searchWhole(ctx); err != nil {
			return nil, err
		}
		for m.isUpperEndsTurn() {
			if err := m.probe(ctx); err != nil {
				return nil, err
			}
		}
	}
}

// bestInPlaceOf takes an undecided search of the total that the best square has. Only a race with a fixed total can say
// whether another square has that too, so a square from the search of the whole problem is handed to this one.
func (m *minimizer) bestInPlaceOf(a *attempt) *attempt {
	if m.best.of != nil {
		return m.best
	}
	a.cells, a.race.Winner = m.best.cells, m.best.race.Winner
	return a
}

func (m *minimizer) left() uint64 { return m.budget - min(m.budget, m.spentBelow+m.spentAbove) }

func (m *minimizer) isUpperEndsTurn() bool {
	share := max(min(m.spentBelow, tuning.SmallestEvenShare), m.spentBelow/tuning.SmallestHighDivisor)
	return m.left() > 0 && m.spentAbove < share && m.isSearchable(1)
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
	r, cells, err := m.find(ctx, m.problem, budget)
	switch {
	case errors.Is(err, portfolio.ErrUndecided):
		return nil
	case err == nil && cells == nil:
		return errWholeIsRuledOut
	}
	m.consider(r, cells)
	m.report()
	return err
}

// consider takes what a search of the whole problem found, if anything, as the first upper bound.
func (m *minimizer) consider(r *portfolio.Race, cells []int64) {
	if cells != nil && (!m.problem.Values.IsAny() || slices.Min(cells) > 0) {
		m.best = &attempt{race: r, cells: cells}
		m.open = slices.DeleteFunc(m.open, m.isBeyondTheBest)
	}
}

// probe takes one step of the sweep, or begins the next sweep.
func (m *minimizer) probe(ctx context.Context) error {
	s := &m.sweep
	if !m.isSearchable(s.place) {
		*s = sweep{place: 1, density: min(2*s.density, tuning.SmallestLookahead), budget: min(2*s.budget, tuning.LastRound)}
		return nil
	}
	if m.open[s.place].tried < s.budget {
		a, err := m.try(ctx, s.place, s.budget, &m.spentAbove)
		if err != nil || a.isRuledOut {
			return err // the next candidate has moved into its place
		}
		if a.cells != nil {
			s.budget = max(s.budget/2, 1) // that was enough, so the next sweep gets the same
		}
	}
	s.place += 1 + s.place/s.density
	return nil
}

func (m *minimizer) isSearchable(place int) bool {
	return place < tuning.SmallestLookahead && m.at(place) != nil
}

// at returns an open candidate, or nil if there are not so many that could improve on the best square.
func (m *minimizer) at(place int) *candidate {
	for place >= len(m.open) {
		c, err, isListed := m.next()
		if err != nil {
			m.unlisted = err
		}
		if err != nil || !isListed || m.isBeyondTheBest(c) {
			m.stopListing()
			return nil
		}
		m.open = append(m.open, c)
	}
	return m.open[place]
}

func (m *minimizer) isBeyondTheBest(c *candidate) bool {
	return m.best != nil && c.total.Cmp(m.upper()) > 0
}

func (m *minimizer) stopListing() {
	m.next = func() (*candidate, error, bool) { return nil, nil, false }
}

// try searches an open candidate, charges the work to one end, and drops the candidates that the result settles.
func (m *minimizer) try(ctx context.Context, place int, budget uint64, spent *uint64) (*attempt, error) {
	c := m.open[place]
	part := m.problem.WithTotal(c.total)
	part.Values = c.values
	r, cells, err := m.find(ctx, part, budget)
	m.meter.Spend(tuning.SmallestOverhead)
	if *spent += tuning.SmallestOverhead; r != nil {
		*spent += r.Spent
	}
	a := &attempt{of: c, race: r, cells: cells}
	switch {
	case errors.Is(err, portfolio.ErrUndecided):
		c.tried, a.isHopeless = max(budget, r.Spent), errors.Is(err, portfolio.ErrNoStrategy)
	case err != nil:
		return nil, err
	case cells != nil:
		m.best, m.open, m.unlisted = a, m.open[:place], nil
		m.stopListing()
		m.report()
		return a, r.Distrust(r.Winner.Name(), cells)
	default:
		a.isRuledOut, m.open = true, slices.Delete(m.open, place, place+1)
	}
	return a, nil
}

func (m *minimizer) upper() *big.Int { return m.problem.TotalOf(m.best.cells) }

func (m *minimizer) report() {
	if m.bounds != nil && m.lower != nil {
		m.bounds(m.boundsSoFar())
	}
}

func (m *minimizer) boundsSoFar() Bounds {
	b := Bounds{Lower: m.lower}
	if m.best == nil {
		return b
	}
	b.Upper, b.Cells, b.WithoutTotal = m.upper(), slices.Clone(m.best.cells), m.best.of == nil
	if hasOwnValues := m.hasLongList() || m.problem.Values.IsAny(); hasOwnValues && !b.WithoutTotal && m.best.of.values.Len() != m.problem.Values.Len() {
		b.Values = m.best.of.values
	}
	return b
}

func totalsNoun(problem system.Problem) string {
	if problem.Multiplies() {
		return "product"
	}
	return "sum"
}

func (m *minimizer) none() completion {
	values := "these values"
	if m.problem.Values.IsAny() {
		values = "positive numbers"
	}
	return completion{Status: None, Engine: Search, Reason: fmt.Sprintf(
		"no %s of %s meets the problem: each %s that it allows has been ruled out", m.problem.Board.Title(m.problem), values, totalsNoun(m.problem))}
}

func (m *minimizer) outOfReach(isForcible bool) error {
	b := m.boundsSoFar()
	reason := "the least " + totalsNoun(m.problem) + " could not be proved"
	if b.Lower != nil {
		reason += ": it is at least " + m.problem.SpellTotal(b.Lower)
	}
	if b.Upper == nil {
		reason += ", and no " + m.problem.Board.Noun() + " was found"
	} else {
		reason += ", and at most " + m.problem.SpellTotal(b.Upper)
	}
	return &OutOfReachError{Reason: reason, Forcible: isForcible, Bounds: &b}
}
