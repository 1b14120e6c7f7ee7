package grid

import (
	"cmp"
	"iter"
	"slices"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/system"
)

// stateRules fills in the part of the model that depends on the kind and the groups alone.
func (s *System) stateRules() {
	if !s.HasLineSum() {
		s.stateUnequalLines()
		return
	}
	s.Sums = s.equationsOf(s.Families)
	if s.Squared != 0 {
		s.SumsOfSquares = s.equationsOf(s.Squared)
	}
	s.Hints = model.Hints{MayPairCells: s.Families&^kinds.Lines != 0, ListedFirst: rearrangements(s.Order)}
	for _, group := range s.ImpliedGroups() {
		s.Hints.Implied = append(s.Hints.Implied, s.equationOf(group))
	}
}

// stateTotal fills in the part of the model that depends on the values and the givens.
func (s *System) stateTotal() {
	if !s.HasLineSum() {
		return // the totals of such a kind are never known
	}
	s.deriveSum()
	s.Totals = []model.Total{{Cells: s.board.FirstLine(), IsKnown: s.SumKnown, Sum: s.Sum, Product: s.product}}
	s.Fault = cmp.Or(s.orderFault(), s.sumFault, s.MostPerfectFault())
}

// Requiring returns the system with further constraints. Their equations must be as [model.Model.Validate] asks.
// Engines that know only the kinds refuse such a system, and it is not taken to keep rotations and reflections.
//
// A new weighted sum or ordering needs no new code in any engine or format, but it must be stated twice. For
// the engines and the formulas, call Requiring at the end of [New]. This says that the first cell is twice the
// second, and is less than the last:
//
//	twice := model.Equation{Terms: []model.Term{{Variable: 0, Coef: 1}, {Variable: 1, Coef: -2}}}
//	s = s.Requiring([]model.Equation{twice}, []model.Ordering{{Low: 0, High: s.Cells - 1}})
//	return s, s.Validate()
//
// Then state it again in [magicsquare.Problem.Check], since the checker must not read the model. Where the
// lines multiply, so does the equation, and its coefficients are exponents. If users are to ask for the
// constraint by name, make it a kind instead, as [kinds.Table] describes.
//
// A constraint of a new sort needs a field in [model.Model], and a bit in [model.Features]. Every engine then
// refuses it until its Supports has that bit. [model.Model.Symmetries] and [model.Model.KeepsComplement] must
// allow for it, and package encode must state it.
func (s *System) Requiring(equations []model.Equation, orderings []model.Ordering) *System {
	stricter := *s
	stricter.hasFurtherRules, stricter.symmetric = true, false
	stricter.Orderings = slices.Concat(s.Orderings, orderings)
	stricter.Sums = system.Joined(s.Sums, equations)
	return &stricter
}

// sumVariable returns the model's variable for the line sum.
func (s *System) sumVariable() int { return s.Cells }

func (s *System) equationsOf(families kinds.Families) iter.Seq[model.Equation] {
	return func(yield func(model.Equation) bool) {
		for rule, group := range s.RulesOf(families) {
			e := s.equationOf(group)
			if rule.Number == 0 {
				e.Heading = rule.plural()
			}
			if !yield(e) {
				return
			}
		}
	}
}

// equationOf states that a group has the mean of a line. At order 6, a 2×2 block gives 3(a + b + c + d) − 2S = 0.
func (s *System) equationOf(group Group) model.Equation {
	groups, rows := s.Ratio(group)
	terms := make([]model.Term, 0, len(group)+1)
	for _, cell := range group {
		terms = append(terms, model.Term{Variable: cell, Coef: groups})
	}
	return model.Equation{Terms: append(terms, model.Term{Variable: s.sumVariable(), Coef: -rows})}
}
