// Package lift fixes one binary digit of every cell at a time, lowest first.
//
// The equations leave a digit few patterns: an affine space modulo 2, of as many dimensions as there
// are free cells. Cells that agree in their lower digits form a class, and the levels say how many ones
// each class gets. So the more equations a problem has, the smaller is its tree.
//
// The top of the tree is made of [node]s, which use the symmetries and each class's exact sum. Below
// them a [sieve] takes over, which keeps a pattern in a word and tests 512 at once.
package lift

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/perm"
)

// maxSymmetricRank bounds the patterns among which orbits are traced. No tree with more could be finished.
const maxSymmetricRank = 22

// A tree has one leaf for each orbit of squares. Its cells are the open ones, numbered from 0.
type tree struct {
	*model.General
	model  *model.Model
	digits []digit
	// proof is a number of digits. Sums that agree in so many are equal, as no levels can miss by more.
	proof int
	// hasMirror means that taking each level from pairSum is a symmetry.
	hasMirror bool
	pairSum   int64
	// plain is the root if no symmetry is used, or nil if there is plainly no square.
	plain     *node
	symmetric func() *node
}

// A node is all the squares with some lowest digits.
type node struct {
	parent *node
	// pattern is of the last digit to be fixed, and depth the number of those.
	pattern cellSet
	depth   int
	// classes has the cells of each class of the next digit.
	classes []cellSet
	lattice
	// group has the symmetries that keep the fixed digits.
	group *perm.Group
	// mirror, unless nil, keeps them if each cell takes the complement of the one that it is moved to.
	mirror perm.Perm
	// weight is 2 if the node stands for its complement too, and else 1.
	weight uint64
}

func (n *node) isSymmetric() bool { return !n.group.IsTrivial() || n.mirror != nil }

// fixedIn returns the digits that a cell has so far.
func (n *node) fixedIn(cell int) (level int64) {
	for ; n.parent != nil; n = n.parent {
		level |= int64(n.pattern.bit(cell)) << n.parent.depth
	}
	return level
}

func newTree(m *model.Model) *tree {
	t := &tree{General: m.General(), model: m, symmetric: func() *node { return nil }}
	if t.General == nil {
		return t
	}
	root := &node{lattice: latticeOf(t.General), group: perm.Trivial(len(t.Cells)), classes: make([]cellSet, 1), weight: 1}
	for cell := range t.Cells {
		root.classes[0].add(cell)
	}
	var isPaired bool
	if t.pairSum, t.hasMirror = t.PairSum(); t.hasMirror {
		isPaired = root.isPaired(uint64(t.pairSum))
		// Swapping each cell with its partner is the same as complementing, and is one of the symmetries.
		t.hasMirror = !isPaired && t.KeepsComplement(t.pairSum)
	}
	t.digits = digitsOf(t.Levels, isPaired)
	t.proof = max(bits.Len64(uint64(m.WorstMiss())), len(t.digits)+1)
	t.plain, t.symmetric = root, sync.OnceValue(func() *node {
		symmetric := *root
		if root.rank() <= maxSymmetricRank {
			symmetric.group = t.Symmetries(nil)
		}
		return &symmetric
	})
	return t
}

// halved is the symmetric root for a count, in which a square may stand for its complement too.
func (t *tree) halved() *node {
	root := t.symmetric()
	if root == nil || !t.hasMirror || root.rank() > maxSymmetricRank {
		return root
	}
	half := *root
	half.mirror = perm.Identity(len(t.Cells))
	return &half
}

// child fixes one more digit, by a pattern that the classes admit. It returns nil if no square can follow.
// The child has no symmetries.
func (t *tree) child(n *node, pattern *cellSet) *node {
	above, fits := n.above(pattern)
	if !fits {
		return nil
	}
	c := &node{parent: n, pattern: *pattern, depth: n.depth + 1, lattice: above, group: t.plain.group, weight: n.weight}
	needed := t.proof - c.depth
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
		if class.isNew && !c.meet(&c.classes[i], class.sum, needed) {
			return nil
		}
	}
	return c
}

func (t *tree) isLeaf(n *node) bool { return n.depth == len(t.digits) }

// levelsAt returns those of the open cells, given the higher digits of a node's free cells.
func (t *tree) levelsAt(n *node, free []uint64) []int64 {
	high, levels := slices.Clone(n.origin), make([]int64, len(t.Cells))
	for i, x := range free {
		addTimes(high, x, n.steps[i])
	}
	for cell, x := range high {
		levels[cell] = int64(x<<n.depth%(1<<len(t.digits))) | n.fixedIn(cell)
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
