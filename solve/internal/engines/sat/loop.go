package sat

import (
	"context"

	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat/gophersat"
)

// A loop enumerates solutions by blocking each one that it finds, and counts the work that it has done.
type loop struct {
	*engine.Query
	solves, conflicts int
}

// exhaust solves, blocks the solution found and solves again, until none is left or found wants no more.
func (l *loop) exhaust(ctx context.Context, solver *gophersat.Solver, found func(cells []int64) (more bool, _ error)) error {
	for {
		answer, err := solver.Solve(ctx)
		if l.solves, l.conflicts = l.solves+1, l.conflicts+answer.Conflicts; err != nil || !answer.Satisfiable {
			return err
		}
		cells, err := l.FromOneHot(answer.Assignment)
		if err == nil {
			err = l.Check(cells)
		}
		if err != nil {
			return engine.Disagreement("gophersat gave a model in which " + err.Error())
		}
		if more, err := found(cells); !more || err != nil {
			return err
		}
		solver.Block(l.literalsOf(cells))
	}
}

// holds returns the literal that says that a cell holds a value, or 0 if that is not one of the values.
func (l *loop) holds(cell int, value int64) encode.Lit {
	k, found := l.Values.Index(value)
	if !found {
		return 0
	}
	return encode.Lit(l.OneHot(cell, k))
}

// literalsOf returns the literals that say that the cells hold the values.
func (l *loop) literalsOf(cells []int64) []encode.Lit {
	lits := make([]encode.Lit, len(cells))
	for cell, value := range cells {
		lits[cell] = l.holds(cell, value)
	}
	return lits
}
