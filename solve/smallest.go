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

const (
	// smallestBudget is for all the totals together, each of which costs perTotal besides its search.
	smallestBudget = tuning.Patience / 4
	perTotal       = 1 << 11
	// When one total cannot be settled, up to laterTotals more are tried briefly, for a closer bound.
	laterTotals = 8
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
	r, cells, err := s.find(ctx, problem, tuning.ShortWait/16)
	var totals iter.Seq[*big.Int]
	switch endless, isEndless := errors.AsType[*grid.Endless](err); {
	case isEndless && s.engine == SAT:
		return Completion{}, &EngineError{SAT, endless.Error()}
	case isEndless:
		totals = positiveTotals(problem, endless)
	case err != nil && !errors.Is(err, portfolio.ErrUndecided):
		return Completion{}, err
	case err == nil && cells == nil:
		return complete(ctx, problem, s)
	default:
		totals = r.Narrowed().PossibleTotals()
	}
	p := prover{settings: s, problem: problem, left: s.patience(smallestBudget)}
	if cells != nil && (!problem.Values.IsAny() || slices.Min(cells) > 0) {
		p.most = totalOf(problem, cells)
	}
	return p.run(ctx, totals)
}

// positiveTotals yields those that any positive values may have.
func positiveTotals(p magicsquare.Problem, endless *grid.Endless) iter.Seq[*big.Int] {
	return func(yield func(*big.Int) bool) {
		if endless.Sum != nil {
			yield(big.NewInt(*endless.Sum))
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

// A prover rules totals out, from the least up.
type prover struct {
	settings
	problem magicsquare.Problem
	left    uint64
	// least is the first total that is not ruled out, and most is the least that a square was found with.
	least, most *big.Int
}

func (p *prover) run(ctx context.Context, totals iter.Seq[*big.Int]) (Completion, error) {
	unsettled := 0
	for total := range totals {
		if unsettled == 0 && total != nil {
			p.least = total
		}
		if total == nil || unsettled > laterTotals || p.left == 0 && unsettled == 0 || unsettled > 0 && p.most != nil && total.Cmp(p.most) >= 0 {
			return Completion{}, p.outOfReach()
		}
		r, cells, err := p.tryTotal(ctx, total)
		switch {
		case errors.Is(err, context.DeadlineExceeded):
			return Completion{}, p.outOfReach()
		case errors.Is(err, portfolio.ErrUndecided), unsettled > 0 && err == nil && cells == nil && r != nil && r.Refutation == nil:
			unsettled++
		case err != nil:
			return Completion{}, err
		case cells != nil && unsettled > 0:
			p.most = total
		case cells != nil:
			c, err := completionOf(ctx, r, cells)
			c.Least = total
			return c, err
		}
	}
	if unsettled > 0 {
		return Completion{}, p.outOfReach()
	}
	values := "these values"
	if p.problem.Values.IsAny() {
		values = "positive numbers"
	}
	return Completion{Status: None, Engine: Search, Reason: fmt.Sprintf(
		"no %d×%[1]d %s square of %s meets the problem: each %s that it allows has been ruled out", p.problem.Order, p.problem.Adjective(), values, p.noun())}, nil
}

func (p *prover) tryTotal(ctx context.Context, total *big.Int) (*portfolio.Race, []int64, error) {
	p.left -= min(p.left, perTotal)
	fixed := withTotal(p.problem, total)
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
	r, cells, err := p.find(ctx, fixed, max(p.left, tuning.ShortWait))
	if r != nil {
		p.left -= min(p.left, r.Spent)
	}
	return r, cells, err
}

func (p *prover) noun() string {
	if p.problem.Multiplies() {
		return "product"
	}
	return "sum"
}

func (p *prover) outOfReach() error {
	reason := "the least " + p.noun() + " could not be proved"
	if p.least != nil {
		reason += fmt.Sprintf(": it is at least %v", p.problem.SpellTotal(p.least))
	}
	if p.most == nil {
		return &OutOfReachError{Reason: reason + ", and no square was found", Forcible: !p.force}
	}
	return &OutOfReachError{Reason: fmt.Sprintf("%s, and at most %v", reason, p.problem.SpellTotal(p.most)), Forcible: !p.force}
}
