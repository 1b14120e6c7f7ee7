// Package encode states a magic-square problem as pseudo-Boolean constraints.
//
// With V values, cell (r, c) holding the k-th smallest, all counted from 0, is
// variable (r·n + c)·V + k + 1. Helper variables come after these, and each is
// a function of them, so models and squares are one to one.
package encode

import (
	"fmt"
	"iter"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
)

// maxCellVariables leaves room for the helper variables in a Lit.
const maxCellVariables = 1 << 26

// Options add to what a [Formula] demands.
type Options struct {
	// Ascending lists pairs of cells of which the first must hold the smaller
	// value. They are how symmetries are broken.
	Ascending [][2]magicsquare.Cell
}

// A Formula is a problem stated as pseudo-Boolean constraints. It does not
// store them, and is safe for concurrent use.
type Formula struct {
	system  *system.System
	values  int
	ascents []system.Ascent
}

// New states the problem. One that no square answers gives an unsatisfiable
// formula, not an error.
func New(problem magicsquare.Problem, options Options) (*Formula, error) {
	sys, err := system.New(problem)
	if err != nil {
		return nil, err
	}
	f := &Formula{system: sys, values: sys.Values.Len()}
	if size := int64(sys.Cells) * int64(f.values); size > maxCellVariables {
		return nil, &magicsquare.ProblemError{Field: "order", Reason: fmt.Sprintf(
			"the formula would have %d cell variables, which is past the limit of %d", size, maxCellVariables)}
	}
	for _, pair := range options.Ascending {
		low, high := f.cellNumber(pair[0]), f.cellNumber(pair[1])
		if low < 0 || high < 0 || low == high {
			return nil, &magicsquare.ProblemError{Field: "cells", Reason: fmt.Sprintf(
				"%v and %v are not two cells of a square of order %d", pair[0], pair[1], sys.Order)}
		}
		f.ascents = append(f.ascents, system.Ascent{Low: low, High: high})
	}
	return f, nil
}

// cellNumber returns -1 for a cell outside the square.
func (f *Formula) cellNumber(cell magicsquare.Cell) int {
	if min(cell.Row, cell.Col) < 0 || max(cell.Row, cell.Col) >= f.system.Order {
		return -1
	}
	return cell.Row*f.system.Order + cell.Col
}

// Holds returns the variable that says that the cell holds the value, or 0 if
// the problem has no such cell or value.
func (f *Formula) Holds(cell magicsquare.Cell, value int64) Lit {
	number := f.cellNumber(cell)
	k, ok := f.system.Values.Index(value)
	if number < 0 || !ok {
		return 0
	}
	return f.holds(number, k)
}

func (f *Formula) holds(cell, k int) Lit { return Lit(cell*f.values + k + 1) }

// Constraints yields the constraints, the same ones on every call. The Terms
// of each are overwritten by the next: copy them to keep them.
func (f *Formula) Constraints() iter.Seq[Constraint] {
	return func(yield func(Constraint) bool) {
		e := &emitter{yield: yield}
		e.fresh(f.system.Cells * f.values)
		f.eachCellHoldsAValue(e)
		f.eachValueOnce(e)
		for _, g := range f.system.Givens {
			e.clause(f.holds(g.Cell, g.Index))
		}
		for _, a := range f.ascents {
			f.ascend(e, a)
		}
		f.sumsOnDigits(e)
	}
}

// eachCellHoldsAValue says "at least one". "At most one" follows from the
// variables that spell the cell's value.
func (f *Formula) eachCellHoldsAValue(e *emitter) {
	for cell := 0; cell < f.system.Cells && !e.stopped; cell++ {
		for k := range f.values {
			e.add(1, f.holds(cell, k))
		}
		e.clause()
	}
}

func (f *Formula) eachValueOnce(e *emitter) {
	relation := AtMost
	if f.system.UsesAllValues() {
		relation = Exactly
	}
	for k := 0; k < f.values && !e.stopped; k++ {
		for cell := range f.system.Cells {
			e.add(1, f.holds(cell, k))
		}
		e.finish(relation, 1)
	}
}

// ascend says that whatever the low cell holds, the high one holds more.
func (f *Formula) ascend(e *emitter, a system.Ascent) {
	for k := 0; k < f.values && !e.stopped; k++ {
		for more := k + 1; more < f.values; more++ {
			e.add(1, f.holds(a.High, more))
		}
		e.clause(-f.holds(a.Low, k))
	}
}

// Square reads the square off a model, in which model[v-1] is the value of
// variable v. It returns an error unless the square answers the problem and
// meets the options, which it checks without using the constraints.
func (f *Formula) Square(model []bool) (magicsquare.Square, error) {
	if want := f.system.Cells * f.values; len(model) < want {
		return magicsquare.Square{}, fmt.Errorf("the model has %d variables, but the cells alone need %d", len(model), want)
	}
	cells := make([]int64, f.system.Cells)
	for cell := range cells {
		held := 0
		for k, holds := range model[cell*f.values:][:f.values] {
			if holds {
				cells[cell] = f.system.Values.At(k)
				held++
			}
		}
		if held != 1 {
			return magicsquare.Square{}, fmt.Errorf("%v holds %d values, not one", f.system.Position(cell), held)
		}
	}
	for _, a := range f.ascents {
		if cells[a.Low] >= cells[a.High] {
			return magicsquare.Square{}, fmt.Errorf("%v does not hold less than %v", f.system.Position(a.Low), f.system.Position(a.High))
		}
	}
	square, err := magicsquare.NewSquare(f.system.Order, cells)
	if err == nil {
		err = f.system.Problem.Check(square)
	}
	if err != nil {
		return magicsquare.Square{}, err
	}
	return square, nil
}
