package lift

import (
	"iter"
	"math/bits"
)

// A patternSpace has the patterns that the equations allow for a node's next digit. A choice is a number that picks
// one of them: its bit i is the digit of free cell i.
type patternSpace struct {
	origin cellSet
	basis  []cellSet
}

func spaceOf(n *node) patternSpace {
	s := patternSpace{origin: oddIn(n.origin), basis: make([]cellSet, n.rank())}
	for i, vector := range n.basis {
		s.basis[i] = oddIn(vector)
	}
	return s
}

func (s patternSpace) at(choice uint64) cellSet {
	for ; choice != 0; choice &= choice - 1 {
		s.origin.toggle(&s.basis[bits.TrailingZeros64(choice)])
	}
	return s.origin
}

// all yields each choice and its pattern, in a Gray code. The pattern is overwritten by the next.
func (s patternSpace) all() iter.Seq2[uint64, *cellSet] {
	return func(yield func(uint64, *cellSet) bool) {
		pattern := s.origin
		for i := uint64(0); yield(i^i>>1, &pattern); i++ {
			changed := bits.TrailingZeros64(i + 1)
			if changed >= len(s.basis) {
				return
			}
			pattern.toggle(&s.basis[changed])
		}
	}
}

// block returns the part of the space that its first blockRank basis vectors span.
func (s patternSpace) block() patternSpace {
	return patternSpace{s.origin, s.basis[:min(len(s.basis), blockRank)]}
}
