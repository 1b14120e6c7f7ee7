package grid

import (
	"cmp"
	"fmt"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/system"
)

// Refute returns a refutation if one can be found without search, or else nil.
func (s *System) Refute() *system.Refutation {
	if !s.HasLineSum() {
		return s.refuteUnequal()
	}
	if r := s.refuteAsItIs(); r != nil {
		return r
	}
	narrow, why := s.narrowed()
	switch narrow {
	case nil:
		return &system.Refutation{Reason: why}
	case s:
		return s.byChoiceOfValues()
	}
	r := narrow.refuteAsItIs()
	if r == nil {
		r = narrow.byChoiceOfValues()
	}
	if r != nil {
		return &system.Refutation{Reason: why + "; and without those, " + r.Reason}
	}
	return nil
}

// byChoiceOfValues has the reasons that cost the most, and gain the most from narrowing.
func (s *System) byChoiceOfValues() *system.Refutation {
	if r := s.byTheTotal(); r != nil {
		return r
	}
	// The theorems have what residues say of the ordinary squares of each kind.
	if isOrdinary := s.usesEvenlySpacedValues() && len(s.drawn) == 0; isOrdinary {
		return nil
	}
	if r := s.refuter().ByResidues(s.groupNames); r != nil {
		return r
	}
	return cmp.Or(s.byValuesLeft(), s.byAdditionTable())
}

// byValuesLeft goes by the rows, since they hold each cell once.
func (s *System) byValuesLeft() *system.Refutation {
	if !s.SumKnown || s.UsesAllValues() {
		return nil
	}
	return s.refuter().ByValuesLeft(func(yield func(figure.Line, int64) bool) {
		for rule, group := range s.RulesOf(kinds.Rows) {
			if !yield(figure.Line{Name: s.Name(rule), Cells: group}, s.Sum) {
				return
			}
		}
	})
}

func (s *System) groupNames(yield func(system.GroupName) bool) {
	for rule := range s.RulesOf(s.Families) {
		if !yield(system.GroupName{Name: s.Name(rule), Plural: rule.plural()}) {
			return
		}
	}
}

func (s *System) refuteAsItIs() *system.Refutation {
	if reason := s.byKindAndOrder(); reason != "" {
		return &system.Refutation{Reason: reason}
	}
	// Equal givens come before all that follows from them, as they are what the user must mend.
	holder, conflict := s.Holders()
	if conflict != nil {
		return s.refuter().ByEqualGivens(conflict)
	}
	if reason := s.byValues(); reason != "" {
		return &system.Refutation{Reason: reason}
	}
	if r := s.byOneGroup(holder); r != nil {
		return r
	}
	if !s.isWorthEliminating() {
		return nil
	}
	return s.byElimination(holder)
}

// With no givens or drawn groups, the theorems leave elimination little to find, and above maxEliminatedOrder it is not worth its time.
const maxEliminatedOrder = 8

func (s *System) isWorthEliminating() bool {
	hasOnlyItsKind := len(s.Givens) == 0 && len(s.drawn) == 0 && !s.hasFurtherRules
	if hasOnlyItsKind {
		return s.Order <= maxEliminatedOrder
	}
	return s.OpenCount() <= model.MaxOpenCells
}

func (s *System) refuter() system.Refuter {
	return system.Refuter{Model: &s.Model, Board: s.board, Notation: s.Problem.Notation}
}

// byOneGroup looks for a group whose givens leave a sum that no values can make up.
func (s *System) byOneGroup(holder map[int64]int) *system.Refutation {
	if !s.SumKnown || len(s.Givens) == 0 {
		return nil
	}
	judge := s.refuter().NewLineJudge(holder, s.largestGroup())
	for rule, group := range s.RulesOf(s.Families) {
		if r := judge.Refute(group, s.Share(group), func() string { return s.Name(rule) }); r != nil {
			if !s.TellsSum() {
				r.Cells = nil // other givens set the sum
			}
			return r
		}
	}
	return nil
}

func (s *System) byElimination(holder map[int64]int) *system.Refutation {
	switch levels, conflict := s.Propagate(holder); {
	case conflict != nil:
		return s.refuter().ByConflict(conflict, s.groupNames)
	case levels == nil:
		return nil
	default:
		return s.bySquares(levels)
	}
}

// bySquares refutes a bimagic problem if the squares of the values in some full line have the wrong sum.
func (s *System) bySquares(levels []int64) *system.Refutation {
	wrong, against := s.UnequalSquares(levels)
	if wrong < 0 {
		return nil
	}
	var names []string
	for rule := range s.RulesOf(s.Squared) {
		names = append(names, s.Name(rule))
	}
	want := "its share of all the values'"
	if against >= 0 {
		want = "that in " + names[against]
	}
	return &system.Refutation{Reason: fmt.Sprintf("the sum of the squares in %s is not %s", names[wrong], want)}
}

// NoAnswer makes an error of a reason why no square answers the problem.
func (s *System) NoAnswer(reason string) error {
	what := "no " + s.board.Title(system.Problem{Multiply: s.Problem.Multiplies()})
	switch {
	case len(s.Givens) > 0:
		what += " has these givens"
	case s.Problem.Sum != nil:
		what += " has sum " + s.spell(*s.Problem.Sum)
	case s.Problem.Product != nil:
		what += " has product " + s.Problem.SpellTotal(s.Problem.Product)
	case len(s.drawn) > 0:
		what += " has these groups"
	case s.Problem.Values.Len() > 0 || s.Multiplies():
		what += " has these values"
	case s.Problem.Values.IsAny() || s.ByTheorem() != "": // a theorem says which values it holds for
		what += " exists"
	default:
		what += fmt.Sprintf(" of 1..%d exists", s.Cells)
	}
	return &magicsquare.NoSquareError{Reason: what + ": " + reason}
}
