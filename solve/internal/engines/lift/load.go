package lift

import (
	"math/bits"
	"slices"
)

// load restates a node in words.
func (s *sieve) load(n *node) {
	if s.stages == nil {
		s.makeStages()
	}
	s.top, s.planes, s.freeCells = n, s.proof-n.depth, 1<<n.rank()-1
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
	first := &s.stages[n.depth]
	first.parents, s.parents, s.pattern = &s.parents, [wordBits]uint64{}, 0
	for i, class := range first.digit.classes {
		for cell := range n.classes[i].each() {
			s.parents[class.parent] |= bitOf[cell]
			s.pattern |= bitOf[cell] &^ class.flip
		}
	}
	for st := first; st.next != nil; st = st.next {
		st.next.parents = &st.classes
	}
	first.tied, first.isRaised = first.tied[:0], true
	for low, high := range n.group.Orderings() {
		first.tied = append(first.tied, ascent{bitOf[low], bitOf[high]})
	}
	slice(first.high, n.origin, cells)
	s.loadSteps(n, cells)
	s.spend(first.tally, perNumber*nanoseconds(s.planes*(len(cells)*n.rank()/2+s.chunks<<chunkRank)))
}

func (s *sieve) makeStages() {
	s.stages = make([]stage, len(s.digits)+1)
	for depth := range s.stages {
		st := &s.stages[depth]
		st.depth, st.tally, st.high = depth, &s.tallies[depth], make([]uint64, s.proof-depth)
		if depth < len(s.digits) {
			st.digit, st.next = &s.digits[depth], &s.stages[depth+1]
			st.truths, st.next.last = tables(), st
			st.perBlock = perVisit + perCell*nanoseconds(st.digit.tested)
		}
	}
}

func (s *sieve) loadSteps(n *node, cells []int) {
	s.chunks = (n.rank() + chunkRank - 1) / chunkRank
	s.sums = slices.Grow(s.sums[:0], s.chunks<<chunkRank*s.planes)[:s.chunks<<chunkRank*s.planes]
	sum := func(chunk, choice int) []uint64 { return s.sums[(chunk<<chunkRank+choice)*s.planes:][:s.planes] }
	for i, step := range n.steps {
		chunk, own := i/chunkRank, 1<<(i%chunkRank)
		clear(sum(chunk, 0))
		slice(sum(chunk, own), step, cells)
		s.frame.steps[i] = sum(chunk, own)[0]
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
	s.frame.rank = n.rank()
	s.frame.tabulate()
}

// slice fills some planes with the digits that a vector has at some cells.
func slice(planes, vector []uint64, cells []int) {
	for j := range planes {
		plane := uint64(0)
		for _, cell := range cells {
			plane = plane>>1 | bits.RotateLeft64(vector[cell], -j-1)&(1<<(wordBits-1))
		}
		planes[j] = plane >> (wordBits - len(cells))
	}
}
