package model

import (
	"iter"
	"slices"

	"github.com/magicsquare/magicsquare/internal/primes"
)

// A Quantity is something that equations add up. It gives each value an amount, which is a
// whole number from 0 to Top: its level, the square of that, or the exponent of one prime.
type Quantity struct {
	// Of takes the index of a value.
	Of  func(k int) int64
	Top int64
	// TellsApart means that no two values have the same amount.
	TellsApart bool
	// Prime is 0, unless the amounts are its exponents.
	Prime int64
	// Sums are the model's equations for the quantity, or nil if it has none.
	Sums iter.Seq[Equation]
	// Totals are the model's, but each Sum is of the amounts.
	Totals []Total

	cells int
	// An amount stands for base + step·amount in the Sums.
	base, step int64
}

// Quantities returns all that the equations speak of, with no rounding: the levels, and perhaps their squares. For
// products, they are the exponents of each prime. Those come after the values' indexes, which only tell the values apart.
func (m *Model) Quantities() []*Quantity {
	if m.Multiplies() {
		all := []*Quantity{{Of: func(k int) int64 { return int64(k) }, Top: int64(m.Values.Len() - 1), TellsApart: true}}
		for _, prime := range m.Primes() {
			all = append(all, m.exponentQuantity(prime))
		}
		return all
	}
	if m.SumsOfSquares != nil {
		return []*Quantity{m.LevelQuantity(), m.squareQuantity()}
	}
	return []*Quantity{m.LevelQuantity()}
}

// LevelQuantity returns the quantity whose amounts are the levels.
func (m *Model) LevelQuantity() *Quantity {
	return &Quantity{Of: m.Level, Top: m.Top(), TellsApart: true, Sums: m.Sums, Totals: m.Totals, cells: m.Cells, base: m.base, step: m.step}
}

func (m *Model) exponentQuantity(prime int64) *Quantity {
	q := &Quantity{Prime: prime, Sums: m.Sums, Totals: slices.Clone(m.Totals), cells: m.Cells, step: 1}
	q.Of = func(k int) int64 { return m.Exponent(k, prime) }
	for _, k := range m.MultiplesOf(prime) {
		q.Top = max(q.Top, q.Of(k))
	}
	for i, total := range m.Totals {
		if total.IsKnown {
			q.Totals[i].Sum, _ = primes.DivideOut(total.Product, prime)
		}
	}
	return q
}

// squareQuantity squares the levels, and not the values. Among lines of one length and one sum, the
// squares of the levels have one sum exactly if those of the values do.
func (m *Model) squareQuantity() *Quantity {
	total := Total{Cells: m.Totals[0].Cells}
	total.Sum, total.IsKnown = m.SumOfSquares()
	return &Quantity{
		Of: func(k int) int64 { return m.Level(k) * m.Level(k) }, Top: m.Top() * m.Top(),
		Sums: m.SumsOfSquares, Totals: []Total{total}, cells: m.Cells, step: 1,
	}
}

// SumOfSquares returns that of the levels in a line, if the values settle it. If it is
// not whole, it is rounded down, and then some line must miss it.
func (m *Model) SumOfSquares() (sum int64, isKnown bool) {
	if !m.UsesAllValues() {
		return 0, false
	}
	ofSquares := Model{Cells: m.Cells, Totals: m.Totals, Sums: m.SumsOfSquares}
	lines, rest := int64(ofSquares.Partition(m.Cells)), int64(0)
	if lines == 0 {
		return 0, false
	}
	for k := range m.Cells {
		square := m.Level(k) * m.Level(k)
		sum, rest = sum+square/lines, rest+square%lines
	}
	return sum + rest/lines, true
}

// SquaresIn adds up the squares of some cells' levels.
func SquaresIn(cells []int, levels []int64) (sum int64) {
	for _, cell := range cells {
		sum += levels[cell] * levels[cell]
	}
	return sum
}
