package search

import (
	"encoding/binary"
	"math/bits"
)

// batch is how many boards a sweeper takes through a step at a time.
const batch = 128

// A state is a board as a sweeper holds it.
type state struct {
	lanes [maxLanes]uint8
	// sets has the free levels, and then their mirror image. A narrow sweep needs only
	// the first word of each, and of the candidates.
	sets [2][2]uint64
	// candidates are the levels that the next step has yet to try.
	candidates [2]uint64
}

// An expander tries the lowest candidate of each parent. It moves those that have
// more to the front of parents, and writes the children that have candidates of
// their own, which may take one more place than it counts. sound counts the
// children with no fault of their own.
//
// Depth first, nearly every board would cost a branch that the processor cannot
// foresee. Here each is written out, and is then kept or not by arithmetic.
type expander func(g, next *stage, parents []state, children *[batch + 1]state) (kept, made int, sound uint64)

func expandPlainly(g, next *stage, parents []state, children *[batch + 1]state) (kept, made int, sound uint64) {
	for i := range parents {
		parent, child := &parents[i], &children[made]
		x := uint(bits.TrailingZeros64(parent.candidates[0])) % 64
		child.setLanes(parent, &g.add[x])
		free, mirror, ok := parent.sets[0][0]&^(1<<x), parent.sets[1][0]&^(1<<63>>x), uint64(1)
		rest := parent.candidates[0] & (parent.candidates[0] - 1)
		parents[kept] = *parent
		parents[kept].candidates[0] = rest
		kept += int(isNonZero(rest))

		for _, r := range g.forced {
			level := r.of(child) % 64
			ok &= free >> level
			free, mirror = free&^(1<<level), mirror&^(1<<63>>level)
		}
		for _, a := range g.orderings {
			ok &= (uint64(a[0].of(child)) - uint64(a[1].of(child))) >> 63
		}
		sound += ok
		child.sets[0][0], child.sets[1][0] = free, mirror
		made += int(ok & next.setCandidates(child))
	}
	return kept, made, sound
}

func (r reading) of(s *state) uint8 { return r.levels[s.lanes[r.lane%maxLanes]] }

// setCandidates sets a board's candidates, and returns 1 if it is worth going on with, or else 0.
func (g *stage) setCandidates(s *state) uint64 {
	set, ok := s.sets[0][0], uint64(1)
	for _, f := range g.filters {
		set &= bits.RotateLeft64(s.sets[f.mirrored&1][0], -int(s.lanes[f.lane%maxLanes]*f.factor+f.offset))
		ok &= isNonZero(set)
		set |= s.sets[0][0] & uint64(f.restart)
	}
	s.candidates[0] = set
	return ok
}

func isNonZero(set uint64) uint64 { return (set | -set) >> 63 }

func (s *state) setLanes(parent *state, add *[maxLanes]uint8) {
	for lane := 0; lane < maxLanes; lane += 8 {
		sum := addBytes(binary.LittleEndian.Uint64(parent.lanes[lane:]), binary.LittleEndian.Uint64(add[lane:]))
		binary.LittleEndian.PutUint64(s.lanes[lane:], sum)
	}
}

// addBytes adds eight lanes, with no carry from one to the next.
func addBytes(a, b uint64) uint64 {
	const high = 0x8080808080808080
	return (a&^high + b&^high) ^ (a^b)&high
}
