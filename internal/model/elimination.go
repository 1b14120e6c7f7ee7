package model

import (
	"errors"
	"iter"
	"math/big"
	"slices"
)

const (
	// MaxOpenCells is as many as elimination takes in about a second.
	MaxOpenCells = 400
	// maxCoef keeps the products of one elimination step inside an int64.
	maxCoef = 1 << 30
)

// ErrOverflow reports coefficients too large to eliminate exactly.
var ErrOverflow = errors.New("its equations outgrow 64 bits")

// An Elimination holds a model's equations in reduced form, and says which cells are forced as others
// are fixed. Its variables are the cells that are not given and the totals that are not known.
//
// Invariant: each row has a pivot, an open variable that no other row
// mentions, and mentions at least one more open variable.
type Elimination struct {
	// variables lists them by column, and column is its inverse.
	variables []int
	column    []int16
	// given has the level of each cell that has no column.
	given    []int64
	rows     []row
	open     []bool
	overflow bool
	// impossible means that no whole numbers solve the equations.
	impossible bool
}

// A row says that the variables times coefs add up to right. In a sketch, right is nil.
type row struct {
	pivot int
	coefs []int64
	right *big.Int
}

// Forced says how the equations settle a variable: Divisor × Variable is Constant plus the
// terms, which mention only cells that were fixed. Divisor is positive.
type Forced struct {
	Variable int
	Divisor  int64
	Constant *big.Int
	Terms    []Term
}

// Eliminate reduces the equations, and returns what they force from the start.
// The model must have at most MaxOpenCells.
func (m *Model) Eliminate() (*Elimination, []Forced) {
	e := m.eliminate(m.Equations())
	return e, e.takeForced()
}

// eliminate reduces some equations between levels, and keeps the rows of forced variables too.
func (m *Model) eliminate(equations iter.Seq[Equation]) *Elimination {
	e := &Elimination{variables: m.OpenCells(), column: slices.Repeat([]int16{-1}, m.Cells+len(m.Totals)), given: m.GivenLevels()}
	for i, total := range m.Totals {
		if !total.IsKnown {
			e.variables = append(e.variables, m.Cells+i)
		}
	}
	for i, variable := range e.variables {
		e.column[variable], e.open = int16(i), append(e.open, true)
	}
	for equation := range equations {
		e.add(e.rowOf(equation))
	}
	return e
}

// Implication returns a test of whether an equation follows from some others, all between so many variables.
func Implication(variables int, equations iter.Seq[Equation]) func(Equation) bool {
	e := (&Model{Cells: variables}).eliminate(equations)
	return func(equation Equation) bool {
		r := e.rowOf(equation)
		return !e.overflow && e.firstOpen(r.coefs, -1) < 0 && r.right.Sign() == 0
	}
}

// add takes a row that has been reduced.
func (e *Elimination) add(r row) {
	if r.pivot = e.firstOpen(r.coefs, -1); r.pivot >= 0 {
		e.rows = append(e.rows, r)
		e.isolate(len(e.rows) - 1)
	} else if r.right.Sign() != 0 {
		e.impossible = true
	}
}

// rowOf returns an equation's row, with the givens on the right and every pivot taken out.
func (e *Elimination) rowOf(equation Equation) row {
	r := row{coefs: make([]int64, len(e.open)), right: big.NewInt(equation.Right)}
	// Nearly every coefficient is 1, and those terms are added up without big numbers.
	var plain int64
	var level, coef big.Int
	for _, t := range equation.Terms {
		switch i := e.column[t.Variable]; {
		case i >= 0:
			r.coefs[i] += t.Coef
		case t.Coef == 1:
			plain += e.given[t.Variable]
		default:
			r.right.Sub(r.right, level.Mul(level.SetInt64(e.given[t.Variable]), coef.SetInt64(t.Coef)))
		}
	}
	r.right.Sub(r.right, level.SetInt64(plain))
	for _, other := range e.rows {
		e.cancel(&r, other)
	}
	e.toLowestTerms(&r)
	return r
}

// Clone returns a copy that can be changed on its own.
func (e *Elimination) Clone() *Elimination {
	clone := *e
	clone.rows, clone.open = slices.Clone(e.rows), slices.Clone(e.open)
	all := make([]int64, 0, len(e.rows)*len(e.open))
	for i, r := range e.rows {
		all = append(all, r.coefs...)
		clone.rows[i].coefs = all[i*len(e.open):]
	}
	return &clone
}

// Sketch is like Clone, but faster to work with: what it forces has no constant.
func (e *Elimination) Sketch() *Elimination {
	sketch := e.Clone()
	for i := range sketch.rows {
		sketch.rows[i].right = nil
	}
	return sketch
}

// Size returns the number of coefficients, which is what a Fix or a Clone costs.
func (e *Elimination) Size() int { return (len(e.rows) + 1) * len(e.open) }

// Err returns ErrOverflow if the results so far cannot be trusted.
func (e *Elimination) Err() error {
	if e.overflow {
		return ErrOverflow
	}
	return nil
}

// IsOpen reports whether a cell is neither given, fixed nor forced.
func (e *Elimination) IsOpen(cell int) bool { return e.column[cell] >= 0 && e.open[e.column[cell]] }

// Fix closes an open cell, and returns the variables that this forces.
func (e *Elimination) Fix(cell int) []Forced {
	column := int(e.column[cell])
	e.open[column] = false
	if i := slices.IndexFunc(e.rows, func(r row) bool { return r.pivot == column }); i >= 0 && !e.overflow {
		e.rows[i].pivot = e.firstOpen(e.rows[i].coefs, -1)
		e.isolate(i)
	}
	return e.takeForced()
}

func (e *Elimination) takeForced() (forced []Forced) {
	e.rows = slices.DeleteFunc(e.rows, func(r row) bool {
		if e.overflow || e.firstOpen(r.coefs, r.pivot) >= 0 {
			return false
		}
		e.open[r.pivot] = false
		forced = append(forced, e.solved(r))
		return true
	})
	return forced
}

func (e *Elimination) solved(r row) Forced {
	sign := min(max(r.coefs[r.pivot], -1), 1)
	f := Forced{Variable: e.variables[r.pivot], Divisor: sign * r.coefs[r.pivot]}
	if r.right != nil {
		f.Constant = new(big.Int).Mul(r.right, big.NewInt(sign))
	}
	for i, coef := range r.coefs {
		if coef != 0 && i != r.pivot {
			f.Terms = append(f.Terms, Term{e.variables[i], -sign * coef})
		}
	}
	return f
}

func (e *Elimination) firstOpen(coefs []int64, except int) int {
	for i, coef := range coefs {
		if coef != 0 && e.open[i] && i != except {
			return i
		}
	}
	return -1
}

// isolate takes the pivot of row i out of the other rows.
func (e *Elimination) isolate(i int) {
	for j := range e.rows {
		if j != i {
			e.cancel(&e.rows[j], e.rows[i])
		}
	}
}

// cancel takes the other row's pivot out of r. Clones share right-hand sides, so it makes a new one.
func (e *Elimination) cancel(r *row, other row) {
	mine, theirs := r.coefs[other.pivot], other.coefs[other.pivot]
	if mine == 0 || e.overflow {
		return
	}
	for i, coef := range other.coefs {
		r.coefs[i] = r.coefs[i]*theirs - coef*mine
	}
	if r.right != nil && r.right.Sign()|other.right.Sign() != 0 {
		right := new(big.Int).Mul(r.right, big.NewInt(theirs))
		r.right = right.Sub(right, new(big.Int).Mul(other.right, big.NewInt(mine)))
	}
	e.toLowestTerms(r)
}

func (e *Elimination) toLowestTerms(r *row) {
	common, largest := int64(0), int64(0)
	for _, coef := range r.coefs {
		if largest = max(largest, coef, -coef); common != 1 && coef != 0 {
			common = GCD(common, coef)
		}
	}
	if common > 1 && r.right != nil && r.right.Sign() != 0 {
		shared := GCD(common, new(big.Int).Rem(r.right, big.NewInt(common)).Int64())
		e.impossible = e.impossible || shared != common
		common, r.right = shared, new(big.Int).Quo(r.right, big.NewInt(shared))
	}
	if common > 1 {
		for i := range r.coefs {
			r.coefs[i] /= common
		}
		largest /= common
	}
	e.overflow = e.overflow || largest > maxCoef
}

// Key returns a string that two eliminations of one model share exactly when
// the same variables are open in both.
func (e *Elimination) Key() string {
	key := make([]byte, (len(e.open)+7)/8)
	for i, open := range e.open {
		if open {
			key[i/8] |= 1 << (i % 8)
		}
	}
	return string(key)
}
