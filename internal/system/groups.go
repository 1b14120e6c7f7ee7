package system

import (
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

// impliedGroups returns short groups that follow from rows, columns and both
// diagonals. A SAT solver is much faster when it is told them.
func (s *System) impliedGroups() []Group {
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
