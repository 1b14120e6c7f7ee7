package encode

import (
	"fmt"
	"iter"
	"math/bits"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
)

// digits numbers the variables that spell each cell's level in binary.
type digits struct {
	first Lit
	width int
}

func newDigits(e *emitter, cells int, top int64) digits {
	width := bits.Len64(uint64(top))
	return digits{e.fresh(cells * width), width}
}

// of returns the cell's digit worth 2^place.
func (d digits) of(cell, place int) Lit { return d.first + Lit(cell*d.width+place) }

// spelling returns that digit as it is when the cell is at the given level.
func (d digits) spelling(cell, place int, level int64) Lit {
	if level>>place&1 == 0 {
		return -d.of(cell, place)
	}
	return d.of(cell, place)
}

func (f *Formula) sumsOnDigits(e *emitter) {
	d, levels := newDigits(e, f.system.Cells, f.system.Top()), f.system.Levels()
	for cell := 0; cell < f.system.Cells && !e.stopped; cell++ {
		f.linkDigits(e, d, cell, levels)
	}
	for equation := range f.system.Equations() {
		if d.state(e, equation); e.stopped {
			return
		}
	}
	for _, equation := range f.system.Implied() {
		d.state(e, equation)
	}
}

// linkDigits ties a cell's digits to its value in three ways. The first would
// be enough; the others let a solver reason from the digits back to the value,
// which makes it many times faster.
func (f *Formula) linkDigits(e *emitter, d digits, cell int, levels []int64) {
	for k, level := range levels {
		for place := range d.width {
			e.clause(-f.holds(cell, k), d.spelling(cell, place, level))
		}
	}
	for place := range d.width {
		for _, pattern := range [2]int64{0, -1} {
			digit := d.spelling(cell, place, pattern)
			for k, level := range levels {
				if d.spelling(cell, place, level) == digit {
					e.add(1, f.holds(cell, k))
				}
			}
			e.clause(-digit)
		}
	}
	for k, level := range levels {
		for place := range d.width {
			e.add(1, -d.spelling(cell, place, level))
		}
		e.clause(f.holds(cell, k))
	}
}

// state emits an equation between levels as one between their digits.
func (d digits) state(e *emitter, equation system.Equation) {
	terms, total := make([]Term, 0, len(equation.Terms)*d.width), equation.Total
	for _, t := range equation.Terms {
		for place := range d.width {
			if weight, digit := t.Coef<<place, d.of(t.Cell, place); weight > 0 {
				terms = append(terms, Term{weight, digit})
			} else {
				terms = append(terms, Term{-weight, -digit})
				total -= weight
			}
		}
	}
	equality(e, terms, total)
}

// SumsOf yields a small formula for each sum that the problem demands of the
// square: the digits of the cells concerned, asserted, and the same equation
// that a [Formula] puts on them. All are satisfiable exactly when all the sums
// hold. They leave out that the values differ, and so grow as n² log n in all,
// where a Formula grows as n⁴.
func SumsOf(problem magicsquare.Problem, square magicsquare.Square) (iter.Seq[iter.Seq[Constraint]], error) {
	sys, err := system.New(problem)
	if err != nil {
		return nil, err
	}
	if square.Order() != sys.Order {
		return nil, fmt.Errorf("the square has order %d, not %d", square.Order(), sys.Order)
	}
	levels := square.Cells()
	for cell, value := range levels {
		if _, ok := sys.Values.Index(value); !ok {
			return nil, fmt.Errorf("%d is not among the values %.60s", value, sys.Values)
		}
		levels[cell] = sys.LevelOf(value)
	}
	return func(yield func(iter.Seq[Constraint]) bool) {
		for equation := range sys.Equations() {
			if !yield(asserted(equation, levels, sys.Top())) {
				return
			}
		}
	}, nil
}

// asserted states an equation over variables of its own, fixed to the levels.
func asserted(equation system.Equation, levels []int64, top int64) iter.Seq[Constraint] {
	return func(yield func(Constraint) bool) {
		e := &emitter{yield: yield}
		d := newDigits(e, len(equation.Terms), top)
		local := system.Equation{Total: equation.Total}
		for i, t := range equation.Terms {
			local.Terms = append(local.Terms, system.Term{Cell: i, Coef: t.Coef})
			for place := range d.width {
				e.clause(d.spelling(i, place, levels[t.Cell]))
			}
		}
		d.state(e, local)
	}
}
