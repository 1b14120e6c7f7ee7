package sat

import (
	"context"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat/gophersat"
)

// A loop is the blocking loop, with the work that it has done.
type loop struct {
	solves, conflicts int
}

// exhaust solves, blocks the square found and solves again, until none is left or found wants no more.
func (l *loop) exhaust(ctx context.Context, solver *gophersat.Solver, formula *encode.Formula, found func(magicsquare.Square) (more bool, _ error)) error {
	for {
		answer, err := solver.Solve(ctx)
		if l.solves, l.conflicts = l.solves+1, l.conflicts+answer.Conflicts; err != nil || !answer.Satisfiable {
			return err
		}
		square, err := formula.Square(answer.Model)
		if err != nil {
			return engine.Disagreement("gophersat gave a model in which " + err.Error())
		}
		if more, err := found(square); !more || err != nil {
			return err
		}
		solver.Block(spell(formula, square.Cells(), square.Order()))
	}
}

// spell returns the literals that say that the cells hold the values.
func spell(formula *encode.Formula, cells []int64, order int) []encode.Lit {
	lits := make([]encode.Lit, len(cells))
	for cell, value := range cells {
		lits[cell] = formula.Holds(magicsquare.Cell{Row: cell / order, Col: cell % order}, value)
	}
	return lits
}
