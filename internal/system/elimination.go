package system

import (
	"errors"
	"slices"
)

// maxCoef keeps the products of one elimination step inside an int64.
const maxCoef = 1 << 30

// ErrOverflow reports coefficients too large to eliminate exactly.
var ErrOverflow = errors.New("its equations outgrow 64 bits")

// An Elimination holds the kind's equations in reduced form, and says which
// variables are forced as others are fixed. The variables are the cells and,
// numbered after them, the line sum, so that every equation is homogeneous and
// its coefficients do not depend on the values.
//
// Invariant: each row has a pivot, an open variable that no other row
// mentions, and mentions at least one more open variable.
type Elimination struct {
	rows     []row
	open     []bool
	overflow bool
}

type row struct {
	pivot int
	coefs []int64
}

// A Formula gives a forced variable: Divisor × Cell is the sum of the terms,
// which mention only variables that were fixed. Divisor is positive.
type Formula struct {
	Cell    int
	Divisor int64
	Terms   []Term
}

// SumVariable returns the number that stands for the line sum in an Elimination.
func (s *System) SumVariable() int { return s.Cells }

// Eliminate reduces the equations of the kind. It takes time cubic in their number.
func (s *System) Eliminate() *Elimination {
	e := &Elimination{open: slices.Repeat([]bool{true}, s.Cells+1)}
	for group := range s.Groups() {
		coefs := s.coefficients(group)
		e.reduce(coefs)
		if pivot := e.firstOpen(coefs, -1); pivot >= 0 {
			e.rows = append(e.rows, row{pivot, coefs})
			e.isolate(len(e.rows) - 1)
		}
	}
	return e
}

func (s *System) coefficients(group Group) []int64 {
	coefs := make([]int64, s.Cells+1)
	groups, rows := s.ratio(group)
	for _, cell := range group {
		coefs[cell] += groups
	}
	coefs[s.SumVariable()] = -rows
	return coefs
}

// Clone returns a copy that can be changed on its own.
func (e *Elimination) Clone() *Elimination {
	clone := &Elimination{rows: slices.Clone(e.rows), open: slices.Clone(e.open), overflow: e.overflow}
	all := make([]int64, 0, len(e.rows)*len(e.open))
	for i, r := range e.rows {
		all = append(all, r.coefs...)
		clone.rows[i].coefs = all[i*len(e.open):]
	}
	return clone
}

// Err returns ErrOverflow if the results so far cannot be trusted.
func (e *Elimination) Err() error {
	if e.overflow {
		return ErrOverflow
	}
	return nil
}

// IsOpen reports whether a variable is neither fixed nor forced.
func (e *Elimination) IsOpen(variable int) bool { return e.open[variable] }

// Fix closes an open variable, and returns the variables that this forces.
func (e *Elimination) Fix(variable int) []Formula {
	e.open[variable] = false
	if i := slices.IndexFunc(e.rows, func(r row) bool { return r.pivot == variable }); i >= 0 && !e.overflow {
		e.rows[i].pivot = e.firstOpen(e.rows[i].coefs, -1)
		e.isolate(i)
	}
	var forced []Formula
	e.rows = slices.DeleteFunc(e.rows, func(r row) bool {
		if e.firstOpen(r.coefs, r.pivot) >= 0 {
			return false
		}
		e.open[r.pivot] = false
		forced = append(forced, r.formula())
		return true
	})
	return forced
}

func (r row) formula() Formula {
	sign := int64(1)
	if r.coefs[r.pivot] < 0 {
		sign = -1
	}
	f := Formula{Cell: r.pivot, Divisor: sign * r.coefs[r.pivot]}
	for variable, coef := range r.coefs {
		if coef != 0 && variable != r.pivot {
			f.Terms = append(f.Terms, Term{variable, -sign * coef})
		}
	}
	return f
}

// implies reports whether the equations say that the group has a row's mean.
// Nothing may have been fixed.
func (e *Elimination) implies(s *System, group Group) bool {
	coefs := s.coefficients(group)
	e.reduce(coefs)
	return !e.overflow && e.firstOpen(coefs, -1) < 0
}

func (e *Elimination) firstOpen(coefs []int64, except int) int {
	for variable, coef := range coefs {
		if coef != 0 && e.open[variable] && variable != except {
			return variable
		}
	}
	return -1
}

// reduce takes every pivot out of coefs.
func (e *Elimination) reduce(coefs []int64) {
	for _, r := range e.rows {
		e.cancel(coefs, r)
	}
}

// isolate takes the pivot of row i out of the other rows.
func (e *Elimination) isolate(i int) {
	for j, other := range e.rows {
		if j != i {
			e.cancel(other.coefs, e.rows[i])
		}
	}
}

// cancel takes r's pivot out of coefs, and leaves them in lowest terms.
func (e *Elimination) cancel(coefs []int64, r row) {
	mine, theirs := coefs[r.pivot], r.coefs[r.pivot]
	if mine == 0 || e.overflow {
		return
	}
	common, largest := int64(0), int64(0)
	for v, coef := range r.coefs {
		c := coefs[v]*theirs - coef*mine
		coefs[v], largest = c, max(largest, c, -c)
		if common != 1 && c != 0 {
			common = GCD(common, c)
		}
	}
	if common > 1 {
		for v := range coefs {
			coefs[v] /= common
		}
		largest /= common
	}
	e.overflow = largest > maxCoef
}

// Key returns a string that two eliminations of one system share exactly when
// the same variables are open in both.
func (e *Elimination) Key() string {
	key := make([]byte, (len(e.open)+7)/8)
	for variable, open := range e.open {
		if open {
			key[variable/8] |= 1 << (variable % 8)
		}
	}
	return string(key)
}
