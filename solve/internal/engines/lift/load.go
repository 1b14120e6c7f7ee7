package lift

import (
	"math/bits"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// load restates a node for the sieve: it numbers the cells that matter, and turns their numbers into bit planes.
func (s *sieve) load(n *node) {
	if s.nodes == nil {
		s.makeNodes()
	}
	s.root, s.planes, s.freeCells = n, s.exactDigits-n.depth, 1<<n.rank()-1
	cells, all := slices.Clone(n.free), cellsToSieve(n)
	for cell := range all.each() {
		if !slices.Contains(n.free, cell) {
			cells = append(cells, cell)
		}
	}
	var bitOf [maxCells]uint64
	for i, cell := range cells {
		bitOf[cell] = 1 << i
	}
	first := &s.nodes[n.depth]
	first.parents, s.parents, s.pattern = &s.parents, [wordBits]uint64{}, 0
	for i, class := range first.digit.classes {
		for cell := range n.classes[i].each() {
			s.parents[class.parent] |= bitOf[cell]
			s.pattern |= bitOf[cell] &^ class.flip
		}
	}
	for n := first; n.child != nil; n = n.child {
		n.child.parents = &n.classes
	}
	first.tied, first.hasOrigin = first.tied[:0], true
	for low, high := range n.group.Orderings() {
		first.tied = append(first.tied, ordering{bitOf[low], bitOf[high]})
	}
	toPlanes(first.origin, n.origin, cells)
	s.loadBasis(n, cells)
	s.spend(first.stats, tuning.LiftNumberWork*nanoseconds(s.planes*(len(cells)*n.rank()/2+s.chunks<<chunkRank)))
}

func (s *sieve) makeNodes() {
	s.nodes = make([]sieveNode, len(s.digits)+1)
	for depth := range s.nodes {
		n := &s.nodes[depth]
		n.depth, n.stats, n.origin = depth, &s.stats[depth], make([]uint64, s.exactDigits-depth)
		if depth < len(s.digits) {
			n.digit, n.child = &s.digits[depth], &s.nodes[depth+1]
			n.tables, n.child.parent = tables(), n
			n.perBlock = tuning.LiftBlockWork + tuning.LiftCellWork*nanoseconds(n.digit.testedCells)
		}
	}
}

// loadBasis tabulates every sum of the basis vectors in each chunk.
func (s *sieve) loadBasis(n *node, cells []int) {
	s.chunks = (n.rank() + chunkRank - 1) / chunkRank
	s.sums = slices.Grow(s.sums[:0], s.chunks<<chunkRank*s.planes)[:s.chunks<<chunkRank*s.planes]
	sum := func(chunk, choice int) []uint64 { return s.sums[(chunk<<chunkRank+choice)*s.planes:][:s.planes] }
	for i, vector := range n.basis {
		chunk, own := i/chunkRank, 1<<(i%chunkRank)
		clear(sum(chunk, 0))
		toPlanes(sum(chunk, own), vector, cells)
		s.subspace.basis[i] = sum(chunk, own)[0]
		for earlier := 1; earlier < own; earlier++ {
			carry, total, others := uint64(0), sum(chunk, own+earlier), sum(chunk, earlier)
			for j, a := range sum(chunk, own) {
				b := others[j]
				total[j], carry = a^b^carry, a&b|carry&(a^b)
			}
		}
	}
	s.lowSums = slices.Grow(s.lowSums[:0], s.chunks)[:s.chunks]
	for chunk := range s.lowSums {
		for choice := range s.lowSums[chunk] {
			s.lowSums[chunk][choice] = [2]uint64(sum(chunk, choice))
		}
	}
	s.subspace.rank = n.rank()
	s.subspace.tabulate()
}

// toPlanes fills some planes with the digits that a vector has at some cells.
func toPlanes(planes, vector []uint64, cells []int) {
	for j := range planes {
		plane := uint64(0)
		for _, cell := range cells {
			plane = plane>>1 | bits.RotateLeft64(vector[cell], -j-1)&(1<<(wordBits-1))
		}
		planes[j] = plane >> (wordBits - len(cells))
	}
}
