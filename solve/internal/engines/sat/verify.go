package sat

import (
	"context"
	"fmt"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat/gophersat"
)

// Fits reports whether the whole formula is small enough for gophersat.
func Fits(sys *system.System) bool { return checkSize(sys) == nil }

// VerifyWhole has gophersat solve the whole formula with the square's cells asserted.
func VerifyWhole(ctx context.Context, sys *system.System, square magicsquare.Square) error {
	e, err := newEnumeration(sys, system.NoSymmetries())
	if err != nil {
		return err
	}
	lits := make([]encode.Lit, sys.Cells)
	for cell, value := range square.Cells() {
		if lits[cell] = e.holds(cell, value); lits[cell] == 0 {
			return engine.Disagreement(fmt.Sprintf("%d is not among the values %.60s", value, sys.Values))
		}
	}
	return mustBeSatisfiable(ctx, e.collected.With(lits...), "the formula")
}

// VerifySums has it check each sum alone.
func VerifySums(ctx context.Context, problem magicsquare.Problem, square magicsquare.Square, progress func(done int)) error {
	sums, err := encode.SumsOf(problem, square)
	if err != nil {
		return engine.Disagreement(err.Error())
	}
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
