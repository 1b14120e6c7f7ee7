package solve

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/gophersat"
)

// maxSATVariables limits cells × values, and so the solver's memory to about
// 300 MB. With the usual values, it admits order 16.
const maxSATVariables = 1 << 16

// An enumeration finds one square of each orbit of the problem's symmetries, by
// solving the formula, blocking the square found, and solving again until the
// formula is unsatisfiable.
//
// The work is divided into cubes, one for each value of the first open cell,
// each with a fresh solver, so that the blocking clauses stay few. The ascents
// make that cell the smallest that a symmetry can bring there.
type enumeration struct {
	sys        *system.System
	symmetries system.Symmetries
	ascents    []system.Ascent
	formula    *encode.Formula
	collected  gophersat.Formula
	first      int
}

func newEnumeration(sys *system.System, symmetries system.Symmetries) (*enumeration, error) {
	if size := int64(sys.Cells) * int64(sys.Values.Len()); size > maxSATVariables {
		return nil, &EngineError{SAT, fmt.Sprintf("cells times values is %d, past its limit of %d", size, maxSATVariables)}
	}
	open := sys.OpenCells()
	e := &enumeration{sys: sys, symmetries: symmetries, ascents: symmetries.Ascents(open)}
	if len(open) > 0 {
		e.first = open[0]
	}
	var options encode.Options
	for _, a := range e.ascents {
		options.Ascending = append(options.Ascending, [2]magicsquare.Cell{sys.Position(a.Low), sys.Position(a.High)})
	}
	var err error
	if e.formula, err = encode.New(sys.Problem, options); err != nil {
		return nil, err
	}
	e.collected, err = gophersat.Collect(e.formula.Constraints())
	return e, err
}

func (e *enumeration) holds(cell int, value int64) encode.Lit {
	return e.formula.Holds(e.sys.Position(cell), value)
}

// cube returns the formula with the first open cell fixed to the k-th value.
func (e *enumeration) cube(k int) gophersat.Formula {
	units := []encode.Lit{e.holds(e.first, e.sys.Values.At(k))}
	for _, a := range e.ascents {
		for smaller := 0; smaller < k && a.Low == e.first; smaller++ {
			units = append(units, -e.holds(a.High, e.sys.Values.At(smaller)))
		}
	}
	return e.collected.With(units...)
}

// run calls found on each square of cube k, until it returns false.
func (e *enumeration) run(ctx context.Context, k int, found func(magicsquare.Square) bool) error {
	solver := gophersat.New(e.cube(k))
	seen := map[string]bool{}
	for {
		answer, err := solver.Solve(ctx)
		if err != nil || !answer.Satisfiable {
			return err
		}
		square, err := e.formula.Square(answer.Model)
		if err != nil {
			return &CrossCheckError{"gophersat gave a model in which " + err.Error()}
		}
		cells := square.Cells()
		key := fmt.Sprint(cells)
		if seen[key] || cells[e.first] != e.sys.Values.At(k) {
			return &CrossCheckError{"gophersat gave a model that had been ruled out: " + key}
		}
		seen[key] = true
		if !found(square) {
			return nil
		}
		lits := make([]encode.Lit, len(cells))
		for cell, value := range cells {
			lits[cell] = e.holds(cell, value)
		}
		solver.Block(lits)
	}
}

func countBySAT(ctx context.Context, sys *system.System, s settings) (*big.Int, error) {
	e, err := newEnumeration(sys, sys.Symmetries())
	if err != nil {
		return nil, err
	}
	s.threads = 1 // solvers take turns in any case
	return addUp(ctx, SAT, sys.Values.Len(), s, func() unitCounter {
		return func(k int) (squares uint64, err error) {
			err = e.run(ctx, k, func(magicsquare.Square) bool {
				squares += uint64(len(e.symmetries))
				return true
			})
			return squares, err
		}
	})
}

// listBySAT calls yield on the cells of every answer, until it returns false.
// Sorting need hold back only part of them: once cube k is done, so is every
// square with the k-th value or less in the first open cell.
func listBySAT(ctx context.Context, sys *system.System, sorted bool, s settings, yield func([]int64) bool) error {
	e, err := newEnumeration(sys, sys.Symmetries())
	if err != nil {
		return err
	}
	var waiting [][]int64
	wanted := true
	release := func(upTo int64) {
		for wanted && len(waiting) > 0 && waiting[0][e.first] <= upTo {
			wanted, waiting = yield(waiting[0]), waiting[1:]
		}
	}
	for k := 0; k < sys.Values.Len() && wanted; k++ {
		err := e.run(ctx, k, func(square magicsquare.Square) bool {
			cells := square.Cells()
			for _, symmetry := range e.symmetries {
				waiting = append(waiting, symmetry.Apply(cells))
			}
			if !sorted {
				release(sys.Value(sys.Top()))
			}
			return wanted
		})
		if err != nil {
			return err
		}
		slices.SortFunc(waiting, slices.Compare)
		release(sys.Values.At(k))
		s.progress(Progress{SAT, k + 1, sys.Values.Len()})
	}
	return nil
}
