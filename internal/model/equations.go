package model

import (
	"iter"
	"slices"
)

// A Term is a multiple of a variable.
type Term struct {
	Variable int
	Coef     int64
}

// An Equation says that its terms add up to its right-hand side. A variable may be in several of them.
type Equation struct {
	Terms []Term
	Right int64
	// Heading, unless empty, names this equation and those that follow it, for a file that people read.
	Heading string
}

// contradiction is 0 = 1.
var contradiction = Equation{Right: 1}

// Line returns the equation that says that some cells add up to a total, which is given as a variable.
func Line(cells []int, total int) Equation {
	terms := make([]Term, 0, len(cells)+1)
	for _, cell := range cells {
		terms = append(terms, Term{cell, 1})
	}
	return Equation{Terms: append(terms, Term{total, -1})}
}

// IsPlainSum reports whether every coefficient is 1.
func (e Equation) IsPlainSum() bool {
	return !slices.ContainsFunc(e.Terms, func(t Term) bool { return t.Coef != 1 })
}

// CellsOf returns the cells of an equation's terms, in their order.
func (m *Model) CellsOf(e Equation) []int {
	cells := make([]int, 0, len(e.Terms))
	for _, t := range e.Terms {
		if m.IsCell(t.Variable) {
			cells = append(cells, t.Variable)
		}
	}
	return cells
}

// Equations yields the Sums as equations between levels. Their only totals are those that are not known.
func (m *Model) Equations() iter.Seq[Equation] {
	return func(yield func(Equation) bool) {
		levels := m.LevelQuantity()
		for e := range m.Sums {
			if !yield(levels.Restate(e)) {
				return
			}
		}
	}
}

// Shift returns the right-hand side that an equation between values has as one between their amounts.
// It reports false if that is not a whole number.
//
// A value is base + step·amount, so each cell on the left takes one base off the right. Five cells of 1..19 that sum to
// 38 have levels that sum to 33, and three such cells have levels that sum to 35.
func (q *Quantity) Shift(e Equation) (right int64, isWhole bool) {
	cells := int64(0)
	for _, t := range e.Terms {
		if t.Variable < q.cells {
			cells += t.Coef
		} else {
			cells += t.Coef * int64(len(q.Totals[t.Variable-q.cells].Cells))
		}
	}
	right = e.Right - cells*q.base
	return right / q.step, right%q.step == 0
}

// Restate turns an equation between values into one between their amounts, in lowest terms.
// Each total that is known moves to the right-hand side.
func (q *Quantity) Restate(e Equation) Equation {
	right, isWhole := q.Shift(e)
	isKnown := func(t Term) bool { return t.Variable >= q.cells && q.Totals[t.Variable-q.cells].IsKnown }
	terms, common := make([]Term, 0, len(e.Terms)), int64(0)
	for _, t := range e.Terms {
		if isKnown(t) {
			continue
		}
		terms = append(terms, t)
		if common != 1 {
			common = GCD(common, t.Coef)
		}
	}
	common = max(common, 1)
	// Each part is divided before it is multiplied, since a multiple of a total may not fit in 64 bits.
	quotient, remainder := right/common, right%common
	for _, t := range e.Terms {
		if isKnown(t) {
			sum := q.Totals[t.Variable-q.cells].Sum
			quotient -= t.Coef * (sum / common)
			remainder -= t.Coef * (sum % common)
		}
	}
	if !isWhole || remainder%common != 0 {
		return contradiction
	}
	for i := 0; i < len(terms) && common > 1; i++ {
		terms[i].Coef /= common
	}
	return Equation{Terms: terms, Right: quotient + remainder/common}
}

// OnCells is like Restate, but leaves only cells, each in one term. A total that is not known gives way to its own cells.
func (q *Quantity) OnCells(e Equation) Equation {
	e = q.Restate(e)
	for i := range len(e.Terms) {
		if t := e.Terms[i]; t.Variable >= q.cells {
			e.Terms[i].Coef = 0
			for _, cell := range q.Totals[t.Variable-q.cells].Cells {
				e.Terms = append(e.Terms, Term{cell, t.Coef})
			}
		}
	}
	e.Terms = merge(e.Terms)
	return e
}

// merge adds up the terms of each variable, in place, and drops those that cancel.
func merge(terms []Term) []Term {
	slices.SortFunc(terms, func(a, b Term) int { return a.Variable - b.Variable })
	merged := terms[:0]
	for _, t := range terms {
		if last := len(merged) - 1; last >= 0 && merged[last].Variable == t.Variable {
			merged[last].Coef += t.Coef
		} else {
			merged = append(merged, t)
		}
	}
	return slices.DeleteFunc(merged, func(t Term) bool { return t.Coef == 0 })
}

// CellEquations yields equations between the amounts of the cells alone, which hold exactly when the quantity's Sums do.
func (m *Model) CellEquations(q *Quantity) iter.Seq[Equation] {
	return func(yield func(Equation) bool) {
		if m.Fault != "" {
			yield(contradiction)
			return
		}
		if q.Sums == nil {
			return
		}
		for e := range q.Sums {
			e = q.OnCells(e)
			isTrivial := len(e.Terms) == 0 && e.Right == 0
			if !isTrivial && !yield(e) {
				return
			}
		}
	}
}

// Partition returns a number of equally long lines that share a total and hold every cell just once, as the rows of a
// square do. All the cells then add up to so many times the total, in levels too. It returns 0 if it finds no such lines.
func (m *Model) Partition(total int) (lines int) {
	isCovered, covered := make([]bool, m.Cells), 0
	for e := range m.Sums {
		cells := m.CellsOf(e)
		isLine := e.Right == 0 && slices.Equal(e.Terms, Line(cells, total).Terms)
		if !isLine || len(cells) != len(m.TotalAt(total).Cells) {
			continue
		}
		if slices.ContainsFunc(cells, func(cell int) bool { return isCovered[cell] }) {
			continue
		}
		for _, cell := range cells {
			if isCovered[cell] {
				return 0 // the line has a cell twice
			}
			isCovered[cell] = true
		}
		lines++
		if covered += len(cells); covered == m.Cells {
			return lines
		}
	}
	return 0
}
