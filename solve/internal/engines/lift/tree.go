// Package lift solves a model one binary digit at a time: it fixes the lowest digit of every cell, then the next,
// and so on. This is Hensel lifting, with backtracking. It needs a model that uses each of its values once, and
// works in levels, which are the values shifted and scaled down to begin at 0.
//
// One digit of all the cells is a pattern of bits. Two things limit the patterns. The equations must hold modulo 2,
// which leaves an affine space with one dimension for each free cell. And the cells that agree in all their lower
// digits, a class, must share out the levels that have those digits, which says how many ones the class gets. So
// the more equations a model has, the smaller is its tree.
//
// For example, take four cells with the levels 0 to 3, where a + b = 3 and c + d = 3.
//
//	digit 0: a + b and c + d are odd, and two levels are odd, which leaves 4 patterns.
//	         Take abcd = 0101. The classes are now {a, c} and {b, d}.
//	digit 1: the higher digits must meet a + b = 1 and c + d = 1, and each class gets a single 1.
//	         That leaves 0110 and 1001, which give the solutions 0 3 2 1 and 2 1 0 3.
//
// The top of the tree is made of [node]s, which use the symmetries and each class's exact sum. Below them a [sieve]
// takes over, which keeps a pattern in a machine word and tests 512 at once. To count the solutions of a small
// model, a [finisher] does the last three digits.
//
// A class's levels also have a known sum, which is one more equation. Only one pattern of each orbit is followed, under
// the symmetries that keep the lower digits, and in a count a pattern may stand for its complement too. In a sieve, any
// symmetry that is left is broken by ordering cells. Where cells go in complementary pairs, half of the classes mirror
// the rest, and are left out. The digits go on past those of the levels, until sums that agree in them must be equal.
//
// To find one solution, it first tries the patterns that are most even along every line. Constructed squares have those,
// so a puzzle that was cut from one is solved long before its tree could be finished.
//
// To estimate a count, a [sampler] keeps each pattern only with a chance that a pilot run has fixed for its digit. Every
// solution is then equally likely to be reached, so the number reached, divided by that chance, is unbiased. That fails
// where solutions are very rare among the patterns, as large Franklin, compact and most-perfect squares are.
package lift

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/perm"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A tree has one leaf for each orbit of solutions. Its cells are the open ones, which the equations and givens do
// not settle, numbered from 0.
type tree struct {
	*model.General
	model  *model.Model
	digits []digit
	// Two sides of an equation that agree in their lowest exactDigits are equal, since no levels can make them differ
	// by so much.
	exactDigits int
	// canComplement means that replacing each level by its complement, pairSum less the level, turns solutions into
	// solutions, and is not already one of the permutations.
	canComplement bool
	pairSum       int64
	// isPaired means that the equations give each cell a partner with the complementary level.
	isPaired bool
	// plainRoot uses no symmetry, and symmetricRoot uses all that it can. Both are nil if the equations alone have no solution.
	plainRoot     *node
	symmetricRoot func() *node
}

// A node is all the solutions that have certain lowest digits.
type node struct {
	parent *node
	// depth is the number of digits that are fixed, and pattern is the last of them.
	pattern cellSet
	depth   int
	// classes has the cells of each class of the next digit.
	classes []cellSet
	lattice
	// group has the symmetries that keep the fixed digits.
	group *perm.Group
	// complementer, unless nil, is a permutation that keeps the fixed digits if every level is also complemented.
	complementer perm.Perm
	// weight is 2 if the node stands for its complement too, and else 1.
	weight uint64
}

func (n *node) isSymmetric() bool { return !n.group.IsTrivial() || n.complementer != nil }

// fixedDigits returns the part of a cell's level that is fixed so far.
func (n *node) fixedDigits(cell int) (level int64) {
	for ; n.parent != nil; n = n.parent {
		level |= int64(n.pattern.bit(cell)) << n.parent.depth
	}
	return level
}

func newTree(m *model.Model) *tree {
	t := &tree{General: m.General(), model: m, symmetricRoot: func() *node { return nil }}
	if t.General == nil {
		return t
	}
	root := &node{lattice: latticeOf(t.General), group: perm.Trivial(len(t.Cells)), classes: make([]cellSet, 1), weight: 1}
	for cell := range t.Cells {
		root.classes[0].add(cell)
	}
	if t.pairSum, t.canComplement = t.PairSum(); t.canComplement {
		t.isPaired = root.isPaired(uint64(t.pairSum))
		// Swapping each cell with its partner is the same as complementing, and is one of the symmetries.
		t.canComplement = !t.isPaired && t.KeepsComplement(t.pairSum)
	}
	t.digits = digitsOf(t.Levels, t.isPaired)
	t.exactDigits = max(bits.Len64(uint64(m.WorstMiss())), len(t.digits)+1)
	t.plainRoot, t.symmetricRoot = root, sync.OnceValue(func() *node {
		symmetric := *root
		if root.rank() <= tuning.LiftMaxSymmetricRank {
			symmetric.group = t.Symmetries(nil)
		}
		return &symmetric
	})
	return t
}

// countingRoot is the symmetric root, but lets a solution stand for its complement too.
func (t *tree) countingRoot() *node {
	root := t.symmetricRoot()
	if tracesOrbits := root != nil && root.rank() <= tuning.LiftMaxSymmetricRank; !tracesOrbits || !t.canComplement {
		return root
	}
	half := *root
	half.complementer = perm.Identity(len(t.Cells))
	return &half
}

// child fixes one more digit, by a pattern that the classes admit. It returns nil if no solution can follow. The
// child has no symmetries.
func (t *tree) child(n *node, pattern *cellSet) *node { return t.childIn(lattice{}, n, pattern) }

// childIn is child, and takes over the memory of a lattice that is no longer wanted.
func (t *tree) childIn(spare lattice, n *node, pattern *cellSet) *node {
	above, fits := n.higherDigits(pattern, spare)
	if !fits {
		return nil
	}
	c := &node{parent: n, pattern: *pattern, depth: n.depth + 1, lattice: above, group: t.plainRoot.group, weight: n.weight}
	needed := t.exactDigits - c.depth
	if t.isLeaf(c) {
		if slices.ContainsFunc(c.origin, func(high uint64) bool { return bits.TrailingZeros64(high) < needed }) {
			return nil
		}
		return c
	}
	c.classes = make([]cellSet, len(t.digits[c.depth].classes))
	for i, class := range t.digits[c.depth].classes {
		for w, cells := range n.classes[class.parent] {
			c.classes[i][w] = cells & (pattern[w] ^ class.flip)
		}
		if class.isIndependent && !c.imposeSum(&c.classes[i], class.sum, needed) {
			return nil
		}
	}
	return c
}

func (t *tree) isLeaf(n *node) bool { return n.depth == len(t.digits) }

// levelsAt returns the levels of the open cells, given the higher digits of a node's free cells.
func (t *tree) levelsAt(n *node, free []uint64) []int64 {
	high, levels := slices.Clone(n.origin), make([]int64, len(t.Cells))
	for i, x := range free {
		addTimes(high, x, n.basis[i])
	}
	for cell, x := range high {
		levels[cell] = int64(x<<n.depth%(1<<len(t.digits))) | n.fixedDigits(cell)
	}
	return levels
}

// solution returns the values of all the cells, with the open ones moved by a symmetry.
func (t *tree) solution(levels []int64, p perm.Perm) []int64 {
	all := slices.Clone(t.Settled)
	for i, level := range levels {
		all[t.Cells[p[i]]] = level
	}
	return t.model.ToValues(all)
}
