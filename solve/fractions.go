package solve

import (
	"context"
	"errors"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// takesAnyFraction reports whether a cell may hold a number that the problem's denominator cannot write.
func takesAnyFraction(p magicsquare.Problem) bool { return p.Values.IsAny() && !p.Notation.IsWhole() }

// completeFractions finds a square in which a cell may hold any fraction. Where the givens leave a choice, it
// tries larger and larger denominators, until a square has only positive values.
func (s settings) completeFractions(ctx context.Context, problem magicsquare.Problem) (best Completion, _ error) {
	if err := problem.Validate(); err != nil {
		return best, err
	}
	freedom, factors := grid.FreedomOf(problem), tuning.FractionFactors
	if problem.Notation.Decimal {
		factors = tuning.DecimalFactors
	}
	// With linear rules, no square over the first denominator means no square at all. Sums of squares,
	// and products that leave a choice, may need a denominator that is never tried.
	isLinear := !problem.Kind.Includes(magicsquare.Bimagic) && !problem.Multiplies()
	noneIsFinal := isLinear || freedom.Settled
	for i, factor := range factors {
		finer, err := freedom.Refine(problem, factor)
		c := Completion{}
		if err == nil {
			c, err = complete(ctx, finer, s)
		}
		c.Notation = finer.Notation
		switch _, isTooFine := errors.AsType[*magicsquare.ProblemError](err); {
		case isTooFine && i > 0:
			// This denominator takes the numbers past their limit, which is no fault of the problem.
		case err != nil:
			return c, err
		case c.Status == None && noneIsFinal:
			c.Conflict = nil // some of the givens may conflict over this denominator, and yet not over another
			return c, nil
		case c.Status != None && (best.Status == "" || isPositive(c.Square)):
			best = c
		}
		if best.Status == "" {
			continue
		}
		mayImprove := !freedom.Settled && !isPositive(best.Square) && mayBePositive(problem)
		if !mayImprove {
			break
		}
	}
	if best.Status == "" {
		return best, &OutOfReachError{Reason: "gave up: no square is made of simple fractions, and there may or may not be another"}
	}
	if best.Status == Unique && !freedom.Settled {
		best.Status = Found
	}
	return best, nil
}

func isPositive(square magicsquare.Square) bool { return slices.Min(square.Cells()) > 0 }

func mayBePositive(p magicsquare.Problem) bool {
	return (p.Sum == nil || *p.Sum > 0) && !slices.ContainsFunc(p.Givens, func(g magicsquare.Given) bool { return g.Value <= 0 })
}
