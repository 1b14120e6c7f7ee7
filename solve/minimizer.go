package solve

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A minimizer finds the least total, and proves it. Every square belongs to some candidate, and a candidate is dropped
// for only two reasons: a search has ruled it out, or its total is no lower than that of a square in hand. So once no
// candidate is open, the best square in hand is the least, and if there is none in hand there is none at all.
//
// It works from both ends. Deciding the lowest open candidate raises the lower bound. Finding any square lowers the
// upper bound. That end only saves time, and is in minimizer_upper.go.
type minimizer struct {
	// settings have no seed, since a random search is slower and proves the same. caller has them as they were given.
	settings
	caller  settings
	problem system.Problem

	open candidateQueue
	// lower, unless nil, is a total below which all are ruled out.
	lower *big.Int
	// best, unless nil, found the square with the least total so far.
	best *attempt

	// Both ends spend from one budget. lowBudget is for the next search at the lower end.
	budget, spentBelow, spentAbove, lowBudget uint64
	upperEnd
}

// An attempt is what came of one search.
type attempt struct {
	// of is nil if the search left the total open.
	of   *candidate
	race *portfolio.Race
	// cells are nil unless it found a square.
	cells []int64
	// undecided is a [portfolio.ErrUndecided] if it neither found a square nor ruled one out.
	undecided error
}

func (a *attempt) isUndecided() bool { return a.undecided != nil }

func (a *attempt) isRuledOut() bool { return a.cells == nil && !a.isUndecided() }

func newMinimizer(s settings, problem system.Problem) *minimizer {
	m := &minimizer{settings: s.withoutSeed(), caller: s, problem: problem, budget: s.budgetOr(tuning.SmallestBudget), upperEnd: newUpperEnd()}
	m.lowBudget = m.firstLowBudget()
	return m
}

// firstLowBudget leaves some of a small budget for the upper end.
func (m *minimizer) firstLowBudget() uint64 {
	return min(max(m.budget/tuning.SmallestLowGrowth, tuning.SmallestFirstBudget), tuning.SmallestLowBudget)
}

// run takes the candidates in ascending order of their totals.
func (m *minimizer) run(ctx context.Context, candidates iter.Seq2[*candidate, error]) (completion, error) {
	next, stop := iter.Pull2(candidates)
	defer stop()
	m.open.next = next
	err := m.closeIn(ctx)
	if errors.Is(err, portfolio.ErrUndecided) {
		// The proof may have stopped before the upper end had a turn.
		if wholeErr := m.searchWhole(ctx); wholeErr != nil {
			err = wholeErr
		}
	}
	switch {
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, portfolio.ErrUndecided):
		return completion{}, m.outOfReach(err)
	case err != nil:
		return completion{}, err
	case m.best == nil:
		return m.none(), nil
	default:
		return m.answer(ctx)
	}
}

// closeIn returns nil only if no candidate is left open.
func (m *minimizer) closeIn(ctx context.Context) error {
	for m.open.at(0) != nil {
		if err := m.workAtLowerEnd(ctx); err != nil {
			return err
		}
		if err := m.workAtUpperEnd(ctx); err != nil {
			return err
		}
	}
	return m.open.unlisted
}

// workAtLowerEnd searches the lowest open candidate once. It fails if there is no point in going on.
func (m *minimizer) workAtLowerEnd(ctx context.Context) error {
	m.lower = m.open.at(0).total
	m.report()
	if m.left() == 0 {
		return portfolio.ErrUndecided
	}
	budget := min(m.lowBudget, max(m.left(), m.firstLowBudget()))
	a, err := m.try(ctx, 0, budget)
	if err != nil {
		return err
	}
	m.spentBelow += a.cost()
	switch {
	case !a.isUndecided():
		return nil
	case errors.Is(a.undecided, portfolio.ErrNoStrategy):
		return a.undecided
	case m.squaresAreTooRare && !m.force && budget >= tuning.SmallestRareBudget:
		return errTooRareToGoOn
	default:
		m.lowBudget = min(tuning.SmallestLowGrowth*m.lowBudget, tuning.LastRound)
		return nil
	}
}

// try searches the open candidate at a place, and drops the candidates that the result settles.
func (m *minimizer) try(ctx context.Context, place int, budget uint64) (*attempt, error) {
	c := m.open.at(place)
	a, err := m.search(ctx, c.of(m.problem), budget)
	if err != nil {
		return nil, err
	}
	a.of = c
	m.meter.Spend(tuning.SmallestOverhead)
	switch {
	case a.cells != nil:
		err = m.takeAsBest(a)
	case a.isRuledOut():
		m.open.drop(place)
	default:
		c.tried = max(budget, a.race.Spent)
	}
	return a, err
}

// search is find, but running out of budget is a result and not an error.
func (s settings) search(ctx context.Context, problem system.Problem, budget uint64) (*attempt, error) {
	r, cells, err := s.find(ctx, problem, budget)
	if errors.Is(err, portfolio.ErrUndecided) {
		return &attempt{race: r, undecided: err}, nil
	}
	return &attempt{race: r, cells: cells}, err
}

// takeAsBest checks a square that is better than any before it, and drops the candidates that cannot improve on it.
func (m *minimizer) takeAsBest(a *attempt) error {
	if err := a.race.Distrust(a.race.Winner.Name(), a.cells); err != nil {
		return err
	}
	m.best = a
	if m.lower != nil && m.upper().Cmp(m.lower) < 0 {
		return m.contradiction()
	}
	m.open.dropFrom(m.upper())
	m.report()
	return nil
}

// answer returns a square with the least total, once that is proved. The best square will not do as it is if the caller
// gave a seed, or if its search left the total open: the status must be about the squares with this total alone.
func (m *minimizer) answer(ctx context.Context) (completion, error) {
	least := m.best
	m.lower = m.upper()
	m.report()
	if m.caller.seeded || least.of == nil {
		var err error
		if least, err = m.searchLeastAgain(ctx); err != nil {
			return completion{}, err
		}
	}
	c, err := completionOf(ctx, least.race, least.cells)
	c.Least = m.upper()
	return c, err
}

// searchLeastAgain searches the least total with the caller's own settings. If that finds no square, it is given the best one.
func (m *minimizer) searchLeastAgain(ctx context.Context) (a *attempt, err error) {
	c := m.best.of
	if c == nil {
		if c, err = candidateOf(m.problem, m.upper()); err != nil {
			return nil, err
		}
	}
	var budget uint64 // without a seed, any square will do, and one is in hand
	if m.caller.seeded {
		budget = m.budget
	}
	a, err = m.caller.search(ctx, c.of(m.problem), budget)
	switch {
	case errors.Is(err, context.DeadlineExceeded), a.isUndecided():
		a.cells, a.race.Winner = m.best.cells, m.best.race.Winner
	case err != nil:
		return nil, err
	case a.isRuledOut():
		return nil, m.contradiction()
	}
	return a, nil
}

func (a *attempt) cost() uint64 { return a.race.Spent + tuning.SmallestOverhead }

func (m *minimizer) left() uint64 { return m.budget - min(m.budget, m.spentBelow+m.spentAbove) }

func (m *minimizer) upper() *big.Int { return m.problem.TotalOf(m.best.cells) }

func (m *minimizer) totalsName() string { return system.TotalsName(m.problem.Multiplies()) }

func (m *minimizer) report() {
	if m.bounds != nil && m.lower != nil {
		m.bounds(m.boundsSoFar())
	}
}

func (m *minimizer) boundsSoFar() Bounds {
	if m.best == nil {
		return Bounds{Lower: m.lower}
	}
	return Bounds{Lower: m.lower, Upper: m.upper(), Cells: slices.Clone(m.best.cells), TotalWasOpen: m.best.of == nil}
}

func (m *minimizer) contradiction() error {
	return &CrossCheckError{fmt.Sprintf("the %s %s was ruled out, but a %s has it", m.totalsName(), m.problem.SpellTotal(m.upper()), m.problem.Board.Noun())}
}

func (m *minimizer) none() completion {
	values := "these values"
	if m.problem.Values.IsAny() {
		values = "positive numbers"
	}
	return completion{Status: None, Engine: Search, Reason: fmt.Sprintf(
		"no %s of %s meets the problem: each %s that it allows has been ruled out", m.problem.Board.Title(m.problem), values, m.totalsName())}
}

func (m *minimizer) outOfReach(cause error) error {
	b := m.boundsSoFar()
	reason := "the least " + m.totalsName() + " could not be proved"
	if b.Lower != nil {
		reason += ": it is at least " + m.problem.SpellTotal(b.Lower)
	}
	if b.Upper == nil {
		reason += ", and no " + m.problem.Board.Noun() + " was found"
	} else {
		reason += ", and at most " + m.problem.SpellTotal(b.Upper)
	}
	switch {
	case errors.Is(cause, errTooManyTotals):
		reason += ". There are too many " + m.totalsName() + "s to go through"
	case errors.Is(cause, portfolio.ErrNoMethod), errors.Is(cause, errTooRareToGoOn):
		reason += ". Bimagic squares are too rare for a search to find with so many open cells"
	}
	return &OutOfReachError{Reason: reason, Forcible: !m.force && !errors.Is(cause, portfolio.ErrNoStrategy), Bounds: &b}
}
