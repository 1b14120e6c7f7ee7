package system

import (
	"fmt"
	"iter"

	"github.com/magicsquare/magicsquare"
)

// A Group is a list of cells whose mean is that of a row. All that a kind
// demands can be said this way: a line of n cells sums to S, an opposite pair
// to 2S/n and a 2×2 block to 4S/n.
type Group []int

// Groups yields the groups that define the kind, beginning with the rows.
func (s *System) Groups() iter.Seq[Group] {
	return func(yield func(Group) bool) {
		n, kind := s.Order, s.Problem.Kind
		at := func(r, c int) int { return r%n*n + c%n }
		// each yields count groups of the given size.
		each := func(count, size int, cell func(group, i int) int) bool {
			for g := range count {
				group := make(Group, size)
				for i := range group {
					group[i] = cell(g, i)
				}
				if !yield(group) {
					return false
				}
			}
			return true
		}
		var diagonals, opposites, blocks int
		if kind.Includes(magicsquare.Magic) {
			diagonals = 1
		}
		if kind.Includes(magicsquare.Pandiagonal) {
			diagonals = n
		}
		if kind.Includes(magicsquare.Associative) {
			opposites = (s.Cells + 1) / 2
		}
		if kind.Includes(magicsquare.MostPerfect) {
			blocks = s.Cells
		}
		_ = each(n, n, at) &&
			each(n, n, func(c, r int) int { return at(r, c) }) &&
			each(diagonals, n, func(d, r int) int { return at(r, r+d) }) &&
			each(diagonals, n, func(d, r int) int { return at(r, n-1-r+d) }) &&
			each(opposites, 2, func(cell, i int) int { return cell + i*(s.Cells-1-2*cell) }) &&
			each(blocks, 4, func(cell, i int) int { return at(cell/n+i/2, cell%n+i%2) }) &&
			each(blocks/2, 2, func(cell, i int) int { return at(cell/n+i*n/2, cell%n+i*n/2) })
	}
}

// ImpliedGroups returns short groups that follow from rows, columns and both
// diagonals. A SAT solver is much faster when it is told them.
func (s *System) ImpliedGroups() []Group {
	switch {
	case !s.Problem.Kind.Includes(magicsquare.Magic):
		return nil
	case s.Order == 3:
		return []Group{{4}}
	case s.Order == 4:
		return []Group{{0, 3, 12, 15}, {5, 6, 9, 10}, {1, 2, 13, 14}, {4, 7, 8, 11}}
	default:
		return nil
	}
}

// Share returns what the group's levels must add up to. The sum must be known, and
// not refuted by ByTheorem.
func (s *System) Share(group Group) int64 {
	groups, rows := s.ratio(group)
	return s.Sum / groups * rows
}

// name describes a group, as Groups yields it, for a person.
func (s *System) name(group Group) string {
	first, n := s.Position(group[0]), s.Order
	if n == 1 {
		return "the one cell"
	}
	second, last := s.Position(group[1]), s.Position(group[len(group)-1])
	switch {
	case len(group) == 2:
		return fmt.Sprintf("the pair of %v and %v", first, second)
	case first.Row == last.Row:
		return fmt.Sprintf("row %d", first.Row+1)
	case first.Row == second.Row:
		return magicsquare.Line{Shape: magicsquare.Block, Start: first}.String()
	case first.Col == last.Col:
		return fmt.Sprintf("column %d", first.Col+1)
	}
	shape, mainAt := magicsquare.Diagonal, 0
	if second.Col != (first.Col+1)%n {
		shape, mainAt = magicsquare.AntiDiagonal, n-1
	}
	if first.Col != mainAt {
		shape += magicsquare.BrokenDiagonal - magicsquare.Diagonal
	}
	return magicsquare.Line{Shape: shape, Start: first}.String()
}

// AsksMoreThanMagic reports whether the kind has groups beyond rows, columns and the main diagonals.
func (s *System) AsksMoreThanMagic() bool {
	return s.Problem.Kind != magicsquare.Magic && s.Problem.Kind != magicsquare.Semi
}
