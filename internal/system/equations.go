package system

import (
	"cmp"
	"iter"
	"slices"
)

// A Term is a multiple of a cell's level, or of some other measure of it.
type Term struct {
	Cell int
	Coef int64
}

// An Equation says that its terms, each on a different cell, add up to Total.
type Equation struct {
	Terms []Term
	Total int64
}

// contradiction is 0 = 1.
var contradiction = Equation{Total: 1}

// Fault says why the order, the values or the sum leave no equations to state, or is empty.
func (s *System) Fault() string { return cmp.Or(s.orderFault(), s.sumFault, s.MostPerfectFault()) }

// Equations yields equations that hold exactly when the rules of a measure do.
func (s *System) Equations(m Measure) iter.Seq[Equation] {
	return func(yield func(Equation) bool) {
		if s.Fault() != "" {
			yield(contradiction)
			return
		}
		for _, group := range s.RulesOf(m.Families) {
			if e := s.equation(m, group); (len(e.Terms) > 0 || e.Total != 0) && !yield(e) {
				return
			}
		}
	}
}

// ImpliedEquations returns a few short equations that follow from Equations.
func (s *System) ImpliedEquations(m Measure) (implied []Equation) {
	if m.Families == 0 {
		return nil
	}
	for _, group := range s.ImpliedGroups() {
		implied = append(implied, s.equation(m, group))
	}
	return implied
}

// equation states that the group's mean is that of a line or, if the sum is open, of the top row.
func (s *System) equation(m Measure, group Group) Equation {
	cells, rows := s.Ratio(group)
	terms := make([]Term, 0, len(group))
	if m.SumKnown {
		if m.Sum%cells != 0 {
			return contradiction
		}
		for _, cell := range group {
			terms = append(terms, Term{cell, 1})
		}
		return Equation{merge(terms), m.Sum / cells * rows}
	}
	for _, cell := range group {
		terms = append(terms, Term{cell, cells})
	}
	for cell := range s.Order {
		terms = append(terms, Term{cell, -rows})
	}
	return Equation{Terms: merge(terms)}
}

// Ratio returns the least numbers for which groups × the group's sum is
// rows × the line sum.
func (s *System) Ratio(group Group) (groups, rows int64) {
	common := GCD(int64(s.Order), int64(len(group)))
	return int64(s.Order) / common, int64(len(group)) / common
}

// merge adds up the terms of each cell and drops those that cancel.
func merge(terms []Term) []Term {
	slices.SortFunc(terms, func(a, b Term) int { return a.Cell - b.Cell })
	merged := terms[:0]
	for _, t := range terms {
		if last := len(merged) - 1; last >= 0 && merged[last].Cell == t.Cell {
			merged[last].Coef += t.Coef
		} else {
			merged = append(merged, t)
		}
	}
	return slices.DeleteFunc(merged, func(t Term) bool { return t.Coef == 0 })
}
