package system

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/perm"
)

const (
	// maxSymmetries admits the 28,800 symmetries of semi-magic order 5.
	maxSymmetries = 30_000
	// Givens leave few of a large group's members, and make a short count.
	maxSymmetriesWithGivens = 1_200
	// maxSymmetricOrder lets a cell's number fit in a byte.
	maxSymmetricOrder = 16
)

// A Permutation moves cells: cell i of the image is cell p[i] of the square.
type Permutation []uint8

// Symmetries is a group of permutations, each of which turns answers into
// answers. The identity comes first, and is nil.
//
// The cells of an answer all differ, so no permutation but the identity keeps
// it: every orbit has as many squares as the group has members. That fails with repeats,
// and so such a problem is given no symmetries.
type Symmetries []Permutation

// NoSymmetries is the group that holds the identity alone.
func NoSymmetries() Symmetries { return Symmetries{nil} }

// Apply returns the image of a square's cells.
func (p Permutation) Apply(cells []int64) []int64 {
	if len(p) == 0 {
		return slices.Clone(cells)
	}
	image := make([]int64, len(p))
	for i, from := range p {
		image[i] = cells[from]
	}
	return image
}

// Symmetries returns symmetries of the problem, though perhaps not all of
// them. None is assumed: each is shown to keep the equations and the givens.
func (s *System) Symmetries() Symmetries {
	if s.Order > maxSymmetricOrder || s.Repeats {
		return NoSymmetries()
	}
	keeps := s.keeping(s.Families)
	if sums, squares := keeps, s.Squared; squares != 0 {
		ofSquares := s.keeping(squares)
		keeps = func(p Permutation) bool { return sums(p) && ofSquares(p) }
	}
	group := newClosure(s.permutation(func(r, c int) (int, int) { return r, c }))
	limit := maxSymmetries
	if len(s.Givens) > 0 {
		limit = maxSymmetriesWithGivens
	}
	for _, move := range s.moves() {
		p := s.permutation(move)
		if p != nil && !group.known[string(p)] && keeps(p) && !group.add(p, limit) {
			break
		}
	}
	kept := NoSymmetries()
	for _, p := range group.members[1:] {
		if !slices.ContainsFunc(s.Givens, func(g Given) bool { return int(p[g.Cell]) != g.Cell }) {
			kept = append(kept, p)
		}
	}
	return kept
}

type move func(r, c int) (int, int)

// moves returns the rearrangements that are worth trying. Each keeps some kind.
func (s *System) moves() []move {
	n := s.Order
	swap := func(a, b int) func(int) int {
		return func(i int) int {
			if i == a || i == b {
				return a + b - i
			}
			return i
		}
	}
	reorderings := []func(int) int{func(i int) int { return n - 1 - i }}
	for k := range n / 2 {
		reorderings = append(reorderings, swap(k, n-1-k))
		if k > 0 {
			reorderings = append(reorderings, func(i int) int { return swap(k-1, k)(swap(n-k, n-1-k)(i)) })
		}
	}
	reorderings = append(reorderings, func(i int) int { return i + 1 }, swap(0, 1))
	for k := 2; k < n-1; k++ {
		reorderings = append(reorderings, func(i int) int { return i * k })
	}
	moves := []move{func(r, c int) (int, int) { return c, r }}
	for _, f := range reorderings {
		moves = append(moves,
			func(r, c int) (int, int) { return f(r), c },
			func(r, c int) (int, int) { return f(r), f(c) })
	}
	// Rows and columns trade places with the broken diagonals, round the centre.
	return append(moves, func(r, c int) (int, int) { return r + c + n - n/2, r - c + n + n/2 })
}

// permutation returns the move as a Permutation, or nil if it is not one.
func (s *System) permutation(m move) Permutation {
	p, hit := make(Permutation, s.Cells), make([]bool, s.Cells)
	for cell := range p {
		r, c := m(cell/s.Order, cell%s.Order)
		from := r%s.Order*s.Order + c%s.Order
		if hit[from] {
			return nil
		}
		p[cell], hit[from] = uint8(from), true
	}
	return p
}

// implication returns a test of whether some families alone give a group a row's mean.
func (s *System) implication(families kinds.Families) func(Group) bool {
	bare := System{Order: s.Order, Cells: s.Cells, drawn: s.drawn, Rules: kinds.Rules{Families: families}}
	e, forced := bare.Eliminate()
	return func(group Group) bool {
		coefs := e.state(&bare, group, nil).coefs
		return len(forced) == 0 && !e.overflow && e.firstOpen(coefs, -1) < 0
	}
}

// keeping returns a test of whether a permutation keeps the equations of some families.
func (s *System) keeping(families kinds.Families) func(Permutation) bool {
	implies := s.implication(families)
	return func(p Permutation) bool {
		for _, group := range s.RulesOf(families) {
			for i, cell := range group {
				group[i] = int(p[cell])
			}
			if !implies(group) {
				return false
			}
		}
		return true
	}
}

// A closure is the group that some permutations generate.
type closure struct {
	generators []Permutation
	members    []Permutation
	known      map[string]bool
}

func newClosure(identity Permutation) *closure {
	return &closure{members: []Permutation{identity}, known: map[string]bool{string(identity): true}}
}

// add takes in one more generator, a whole coset of the old group at a time. If
// the group would outgrow the limit, it leaves members as they were and reports
// false, and must not be called again.
func (c *closure) add(generator Permutation, limit int) bool {
	c.generators = append(c.generators, generator)
	old, members := c.members, c.members
	for leader := 0; leader < len(members); leader += len(old) {
		for _, g := range c.generators {
			next := members[leader].then(g)
			if c.known[string(next)] {
				continue
			}
			if len(members)+len(old) > limit {
				return false
			}
			for _, p := range old {
				product := p.then(next)
				c.known[string(product)], members = true, append(members, product)
			}
		}
	}
	c.members = members
	return true
}

func (p Permutation) then(q Permutation) Permutation {
	return Permutation(perm.Perm(p).Then(perm.Perm(q)))
}

// An Ascent demands that one cell hold a smaller value than another.
type Ascent struct {
	Low, High int
}

// Ascents returns demands that exactly one square of each orbit meets. The
// first cell must be the smallest of all that the group can bring there; the
// members that leave it in place then do the same for the second, and so on.
// cells must list every cell that the group moves.
func (g Symmetries) Ascents(cells []int) []Ascent {
	var ascents []Ascent
	moving := slices.Clone(g[1:])
	for _, cell := range cells {
		var seen [maxSymmetricOrder * maxSymmetricOrder]bool
		moving = slices.DeleteFunc(moving, func(p Permutation) bool {
			other := int(p[cell])
			if other != cell && !seen[other] {
				seen[other] = true
				ascents = append(ascents, Ascent{cell, other})
			}
			return other != cell
		})
	}
	return ascents
}
