package system

import (
	"maps"
	"slices"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

// A Measure gives each value a whole number from 0 to Top. Every rule says that the
// measures of some cells add up to their share of a line's.
type Measure struct {
	// Of takes the index of a value.
	Of  func(k int) int64
	Top int64
	// TellsApart means that no two values have the same.
	TellsApart bool
	// Prime is 0, unless the measure is its exponent.
	Prime int64
	// Families have rules for it, and Sum is a line's, if SumKnown.
	Families kinds.Families
	Sum      int64
	SumKnown bool
}

// Measures returns all that the rules speak of: the levels, and perhaps their squares. For
// products, they are the exponents of each prime, after the values' indexes, which have no rules.
func (s *System) Measures() []Measure {
	if s.Multiplies() {
		all := []Measure{{Of: func(k int) int64 { return int64(k) }, Top: int64(s.Values.Len() - 1), TellsApart: true}}
		for _, prime := range slices.Sorted(maps.Keys(s.logs.multiples)) {
			all = append(all, s.exponentsOf(prime))
		}
		return all
	}
	all := []Measure{{Of: s.Level, Top: s.Top(), TellsApart: true, Families: s.Families, Sum: s.Sum, SumKnown: s.SumKnown}}
	if s.Squared != 0 {
		// Where the levels have one sum, their squares have one just if those of the values do.
		m := Measure{Of: func(k int) int64 { return s.Level(k) * s.Level(k) }, Top: s.Top() * s.Top(), Families: s.Squared}
		m.Sum, m.SumKnown = s.SumOfSquares()
		all = append(all, m)
	}
	return all
}

func (s *System) exponentsOf(prime int64) Measure {
	m := Measure{Prime: prime, Families: s.Families, SumKnown: s.SumKnown, Of: func(k int) int64 { return s.logs.exponent(k, prime) }}
	for _, k := range s.logs.multiples[prime] {
		m.Top = max(m.Top, m.Of(k))
	}
	if s.SumKnown {
		m.Sum, _ = divideOut(s.product, prime)
	}
	return m
}

// SumOfSquares returns that of the levels in a line, if the values settle it. If it is
// not whole, it is rounded down, and then some line must miss it.
func (s *System) SumOfSquares() (sum int64, known bool) {
	if !s.UsesAllValues() {
		return 0, false
	}
	n, rest := int64(s.Order), int64(0)
	for k := range s.Cells {
		square := s.Level(k) * s.Level(k)
		sum, rest = sum+square/n, rest+square%n
	}
	return sum + rest/n, true
}

// SquaresIn adds up the squares of a group's levels.
func SquaresIn(group Group, levels []int64) (sum int64) {
	for _, cell := range group {
		sum += levels[cell] * levels[cell]
	}
	return sum
}
