package solve

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Smallest is [Complete], for a square with the least sum or product that the problem
// allows. It proves that by ruling out each smaller one. Any values are positive here. The status
// says whether another square has that same total.
//
// If the proof is out of reach, the error is an [*OutOfReachError] that gives the bounds.
func Smallest(ctx context.Context, problem magicsquare.Problem, options ...Option) (Completion, error) {
	c, err := smallest(ctx, problem, newSettings(options))
	if err != nil {
		return Completion{}, public(err)
	}
	c.Notation = problem.Notation
	return c, nil
}

func smallest(ctx context.Context, problem magicsquare.Problem, s settings) (Completion, error) {
	if takesAnyFraction(problem) {
		return Completion{}, &magicsquare.ProblemError{Field: "values", Reason: "fractions have no least, so there is no smallest square of any: say which values are allowed"}
	}
	if i := slices.IndexFunc(problem.Givens, func(g magicsquare.Given) bool { return g.Value <= 0 }); i >= 0 && problem.Values.IsAny() {
		return Completion{}, &magicsquare.ProblemError{Field: "givens", Reason: fmt.Sprintf("the given %v is not positive, as any values must be for there to be a least sum", problem.Givens[i])}
	}
	// Any one square bounds the total from above.
	r, cells, err := s.find(ctx, problem, tuning.SmallestFirstBudget)
	var totals iter.Seq[*big.Int]
	switch unbounded, isUnbounded := errors.AsType[*grid.Unbounded](err); {
	case isUnbounded && s.engine == SAT:
		return Completion{}, &EngineError{SAT, unbounded.Error()}
	case isUnbounded:
		totals = positiveTotals(problem, unbounded)
	case err != nil && !errors.Is(err, portfolio.ErrUndecided):
		return Completion{}, err
	case err == nil && cells == nil:
		return complete(ctx, problem, s)
	default:
		totals = r.Narrowed().PossibleTotals()
	}
	m := minimizer{settings: s, problem: problem, left: s.budgetOr(tuning.SmallestBudget)}
	if cells != nil && (!problem.Values.IsAny() || slices.Min(cells) > 0) {
		m.upper = totalOf(problem, cells)
	}
	return m.run(ctx, totals)
}

// positiveTotals yields, in ascending order, the totals that a square of any positive values may have. A product
// must be a multiple of every given. If the totals pass 64 bits, it ends with nil.
func positiveTotals(p magicsquare.Problem, unbounded *grid.Unbounded) iter.Seq[*big.Int] {
	return func(yield func(*big.Int) bool) {
		if unbounded.Sum != nil {
			yield(big.NewInt(*unbounded.Sum))
			return
		}
		n, step := int64(p.Order), big.NewInt(1)
		total := big.NewInt(n * (n*n + 1) / 2)
		if p.AllowRepeats {
			total.SetInt64(n)
		}
		for _, g := range p.Givens {
			value := big.NewInt(g.Value)
			if p.Multiplies() {
				step.Mul(step, value.Quo(value, new(big.Int).GCD(nil, nil, step, value)))
			} else if value.Cmp(total) > 0 {
				total = value
			}
		}
		if p.Multiplies() {
			total.Set(step)
		}
		for total.IsInt64() && yield(total) {
			total = new(big.Int).Add(total, step)
		}
		if !total.IsInt64() {
			yield(nil)
		}
	}
}

func totalOf(p magicsquare.Problem, cells []int64) *big.Int {
	total := big.NewInt(cells[0])
	for _, value := range cells[1:p.Order] {
		if p.Multiplies() {
			total.Mul(total, big.NewInt(value))
		} else {
			total.Add(total, big.NewInt(value))
		}
	}
	return total
}

// withTotal returns the problem with its sum or product fixed.
func withTotal(p magicsquare.Problem, total *big.Int) magicsquare.Problem {
	if p.Multiplies() {
		p.Product = total
	} else {
		p.Sum = new(total.Int64())
	}
	return p
}

// A minimizer searches each total in turn, from the least up, until one has a square.
type minimizer struct {
	settings
	problem magicsquare.Problem
	// left is what remains of the budget.
	left uint64
	// lower is the first total that is not ruled out, and upper is the least that a square was found with. Either may be nil.
	lower, upper *big.Int
}

// run takes the totals in ascending order, where nil means that no more can be listed. Once one is left undecided,
// the least can no longer be proved, and a few more are searched only to lower the upper bound.
func (m *minimizer) run(ctx context.Context, totals iter.Seq[*big.Int]) (Completion, error) {
	failures := 0
	for total := range totals {
		if failures == 0 && total != nil {
			m.lower = total
		}
		if total == nil || !m.isWorthTrying(total, failures) {
			return Completion{}, m.outOfReach()
		}
		r, cells, err := m.tryTotal(ctx, total)
		isRuledOutBySearch := err == nil && cells == nil && r != nil && r.Refutation == nil
		switch {
		case errors.Is(err, context.DeadlineExceeded):
			return Completion{}, m.outOfReach()
		case errors.Is(err, portfolio.ErrUndecided), failures > 0 && isRuledOutBySearch:
			failures++
		case err != nil:
			return Completion{}, err
		case cells != nil && failures > 0:
			m.upper = total
		case cells != nil:
			c, err := completionOf(ctx, r, cells)
			c.Least = total
			return c, err
		}
	}
	if failures > 0 {
		return Completion{}, m.outOfReach()
	}
	values := "these values"
	if m.problem.Values.IsAny() {
		values = "positive numbers"
	}
	return Completion{Status: None, Engine: Search, Reason: fmt.Sprintf(
		"no %d×%[1]d %s square of %s meets the problem: each %s that it allows has been ruled out", m.problem.Order, m.problem.Adjective(), values, m.noun())}, nil
}

// isWorthTrying takes the number of searches that have failed, counting from the first that was left undecided.
func (m *minimizer) isWorthTrying(total *big.Int, failures int) bool {
	if failures == 0 {
		return m.left > 0
	}
	mayLowerTheBound := m.upper == nil || total.Cmp(m.upper) < 0
	return mayLowerTheBound && failures <= tuning.SmallestLaterTotals
}

// tryTotal looks for a square with one total, and charges the work to the budget.
func (m *minimizer) tryTotal(ctx context.Context, total *big.Int) (*portfolio.Race, []int64, error) {
	m.left -= min(m.left, tuning.SmallestOverhead)
	fixed := withTotal(m.problem, total)
	if fixed.Values.IsAny() && !fixed.Multiplies() {
		most := max(total.Int64(), int64(fixed.Order*fixed.Order))
		for _, g := range fixed.Givens {
			most = max(most, g.Value)
		}
		var err error
		if fixed.Values, err = magicsquare.Range(1, most, 1); err != nil {
			return nil, nil, portfolio.ErrUndecided
		}
	}
	r, cells, err := m.find(ctx, fixed, max(m.left, tuning.SmallestMinBudget))
	if r != nil {
		m.left -= min(m.left, r.Spent)
	}
	return r, cells, err
}

func (m *minimizer) noun() string {
	if m.problem.Multiplies() {
		return "product"
	}
	return "sum"
}

func (m *minimizer) outOfReach() error {
	reason := "the least " + m.noun() + " could not be proved"
	if m.lower != nil {
		reason += fmt.Sprintf(": it is at least %v", m.problem.SpellTotal(m.lower))
	}
	if m.upper == nil {
		return &OutOfReachError{Reason: reason + ", and no square was found", Forcible: !m.force}
	}
	return &OutOfReachError{Reason: fmt.Sprintf("%s, and at most %v", reason, m.problem.SpellTotal(m.upper)), Forcible: !m.force}
}
