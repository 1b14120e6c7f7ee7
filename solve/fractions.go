package solve

import (
	"context"
	"errors"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
)

// Where the givens leave a choice, finer fractions are tried in turn, until a square has only positive ones.
var finerFractions, finerDecimals = []int64{1, 2, 4, 12, 60, 720}, []int64{1, 10, 100, 1000}

// takesAnyFraction reports whether a cell may hold a number that the problem's denominator cannot write.
func takesAnyFraction(p magicsquare.Problem) bool { return p.Values.IsAny() && !p.Notation.IsWhole() }

func (s settings) completeFractions(ctx context.Context, problem magicsquare.Problem) (best Completion, _ error) {
	if err := problem.Validate(); err != nil {
		return best, err
	}
	freedom, factors := grid.FreedomOf(problem), finerFractions
	if problem.Notation.Decimal {
		factors = finerDecimals
	}
	// Sums of squares, and products that leave a choice, may call for a denominator that is not tried.
	isProof := !problem.Kind.Includes(magicsquare.Bimagic) && !problem.Multiplies() || freedom.Settled
	for i, factor := range factors {
		finer, err := freedom.Refine(problem, factor)
		c := Completion{}
		if err == nil {
			c, err = complete(ctx, finer, s)
		}
		c.Notation = finer.Notation
		switch _, isPast := errors.AsType[*magicsquare.ProblemError](err); {
		case isPast && i > 0:
		case err != nil:
			return c, err
		case c.Status == None && isProof:
			c.Conflict = nil // one among these fractions need not be one among all
			return c, nil
		case c.Status != None && (best.Status == "" || isPositive(c.Square)):
			best = c
		}
		if best.Status != "" && (freedom.Settled || isPositive(best.Square) || !mayBePositive(problem)) {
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
