package grid

import (
	"iter"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/model"
)

// A Group is a list of cells whose mean is that of a row. All that a kind
// demands can be said this way: a line of n cells sums to S, an opposite pair
// to 2S/n and a 2×2 block to 4S/n.
type Group []int

// A Rule says which group of which family a [Group] is. Family is nil for a drawn one.
type Rule struct {
	Family *kinds.Family
	Number int
}

func (r Rule) plural() string {
	if r.Family == nil {
		return kinds.Drawn.String()
	}
	return r.Family.Plural
}

// RulesOf yields the groups of some families.
func (s *System) RulesOf(families kinds.Families) iter.Seq2[Rule, Group] {
	return func(yield func(Rule, Group) bool) {
		for f := range families.Each() {
			for number := range f.Count(s.Order) {
				group := make(Group, f.Size(s.Order))
				for i := range group {
					group[i] = f.Cell(s.Order, number, i)
				}
				if !yield(Rule{f, number}, group) {
					return
				}
			}
		}
		for number := 0; number < len(s.drawn) && families.Has(kinds.Drawn); number++ {
			if !yield(Rule{nil, number}, slices.Clone(s.drawn[number])) {
				return
			}
		}
	}
}

func (s *System) addDrawnGroups(groups []magicsquare.Group) {
	for _, g := range groups {
		var cells Group
		for _, cell := range g.Cells {
			cells = append(cells, cell.Row*s.Order+cell.Col)
		}
		s.drawn, s.Families = append(s.drawn, cells), s.Families|kinds.Drawn
	}
	s.symmetric = len(groups) == 0 || s.keepsDrawn()
}

func (s *System) largestGroup() int {
	largest := max(s.Order, 4)
	for _, g := range s.drawn {
		largest = max(largest, len(g))
	}
	return largest
}

// Groups yields the groups that define the problem, beginning with the rows.
func (s *System) Groups() iter.Seq[Group] {
	return func(yield func(Group) bool) {
		for _, group := range s.RulesOf(s.Families) {
			if !yield(group) {
				return
			}
		}
	}
}

// GroupCount returns the number of groups that define the problem.
func (s *System) GroupCount() int {
	count := len(s.drawn)
	for f := range s.Families.Each() {
		count += f.Count(s.Order)
	}
	return count
}

// ImpliedGroups returns short groups that follow from rows, columns and both
// diagonals. A SAT solver is much faster when it is told them.
func (s *System) ImpliedGroups() []Group {
	switch {
	case !s.Implied.Has(kinds.Diagonals):
		return nil
	case s.Order == 3:
		return []Group{{4}}
	case s.Order == 4:
		return []Group{{0, 3, 12, 15}, {5, 6, 9, 10}, {1, 2, 13, 14}, {4, 7, 8, 11}}
	default:
		return nil
	}
}

// Ratio returns the least whole numbers such that groups × the group's sum = rows × the line sum.
func (s *System) Ratio(group Group) (groups, rows int64) {
	common := model.GCD(int64(s.Order), int64(len(group)))
	return int64(s.Order) / common, int64(len(group)) / common
}

// Share returns what the group's levels must add up to. The sum must be known, and
// not refuted by ByTheorem.
func (s *System) Share(group Group) int64 {
	groups, rows := s.Ratio(group)
	return s.Sum / groups * rows
}

// Name describes a rule's group for a person.
func (s *System) Name(r Rule) string {
	switch {
	case r.Family == nil:
		return s.Problem.Groups[r.Number].String()
	case s.Order == 1:
		return "the one cell"
	default:
		return r.Family.Name(s.Order, r.Number)
	}
}
