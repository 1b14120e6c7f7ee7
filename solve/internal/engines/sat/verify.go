package sat

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat/gophersat"
)

// VerifyWhole has gophersat solve the query's whole formula with some cells asserted.
func VerifyWhole(ctx context.Context, q *engine.Query, cells []int64) error {
	e, err := newEnumeration(q, model.NoSymmetries())
	if err != nil {
		return err
	}
	lits := e.literalsOf(cells)
	if cell := slices.Index(lits, 0); cell >= 0 {
		return engine.Disagreement(fmt.Sprintf("%d is not among the values %.60s", cells[cell], q.Values))
	}
	return mustBeSatisfiable(ctx, e.collected.With(lits...), "the formula")
}

// VerifySums has gophersat check each of the formulas of [encode.SumsOf].
func VerifySums(ctx context.Context, sums iter.Seq[iter.Seq[encode.Constraint]], progress func(done int)) error {
	done := 0
	for sum := range sums {
		formula, err := gophersat.Collect(sum)
		if err != nil {
			return err
		}
		if err := mustBeSatisfiable(ctx, formula, "one of the sums"); err != nil {
			return err
		}
		done++
		progress(done)
	}
	return nil
}

func mustBeSatisfiable(ctx context.Context, formula gophersat.Formula, what string) error {
	answer, err := gophersat.New(formula).Solve(ctx)
	if err == nil && !answer.Satisfiable {
		return engine.Disagreement("with the square's cells asserted, gophersat finds " + what + " unsatisfiable")
	}
	return err
}
