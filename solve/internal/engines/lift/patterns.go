package lift

import (
	"iter"
	"math/bits"
)

// A space has the patterns that the equations allow a node's next digit. A choice
// picks one of them: its bit i is the digit of free cell i.
type space struct {
	origin cellSet
	steps  []cellSet
}

func spaceOf(n *node) space {
	s := space{origin: oddIn(n.origin), steps: make([]cellSet, n.rank())}
	for i, step := range n.steps {
		s.steps[i] = oddIn(step)
	}
	return s
}

func (s space) at(choice uint64) cellSet {
	for ; choice != 0; choice &= choice - 1 {
		s.origin.toggle(&s.steps[bits.TrailingZeros64(choice)])
	}
	return s.origin
}

// all yields each choice and its pattern, in a Gray code. The pattern is overwritten by the next.
func (s space) all() iter.Seq2[uint64, *cellSet] {
	return func(yield func(uint64, *cellSet) bool) {
		pattern := s.origin
		for i := uint64(0); yield(i^i>>1, &pattern); i++ {
			changed := bits.TrailingZeros64(i + 1)
			if changed >= len(s.steps) {
				return
			}
			pattern.toggle(&s.steps[changed])
		}
	}
}

// block returns the part of the space that its first few steps span.
func (s space) block() space { return space{s.origin, s.steps[:min(len(s.steps), blockRank)]} }
