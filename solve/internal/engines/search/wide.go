package search

import "math/bits"

// levelBits has, for each level, its bit in a wide state's sets.
var levelBits = func() (table [wideLevels][2][2]uint64) {
	for level := range table {
		mirrored := wideLevels - 1 - level
		table[level][0][level/64], table[level][1][mirrored/64] = 1<<(level%64), 1<<(mirrored%64)
	}
	return table
}()

// expandWidePlainly is expandPlainly for sets of two words.
func expandWidePlainly(g, next *stage, parents []state, children *[batch + 1]state) (kept, made int, sound uint64) {
	for i := range parents {
		parent, child := &parents[i], &children[made]
		word := isNonZero(parent.candidates[0]) ^ 1
		x := word*64 + uint64(bits.TrailingZeros64(parent.candidates[word&1]))
		child.setLanes(parent, &g.add[x%wideLevels])
		child.sets = parent.sets
		ok := child.take(uint8(x))
		parent.candidates[word&1] &= parent.candidates[word&1] - 1
		parents[kept] = *parent
		kept += int(isNonZero(parent.candidates[0] | parent.candidates[1]))

		for _, r := range g.forced {
			ok &= child.take(r.of(child))
		}
		for _, a := range g.orderings {
			ok &= (uint64(a[0].of(child)) - uint64(a[1].of(child))) >> 63
		}
		sound += ok
		made += int(ok & next.setWideCandidates(child))
	}
	return kept, made, sound
}

// take removes a level from a wide state, and returns 1 if it was free, or else 0.
func (s *state) take(level uint8) uint64 {
	bit := &levelBits[level%wideLevels]
	was := s.sets[0][0]&bit[0][0] | s.sets[0][1]&bit[0][1]
	s.sets = [2][2]uint64{{s.sets[0][0] &^ bit[0][0], s.sets[0][1] &^ bit[0][1]}, {s.sets[1][0] &^ bit[1][0], s.sets[1][1] &^ bit[1][1]}}
	return isNonZero(was)
}

// setWideCandidates is setCandidates for sets of two words.
func (g *stage) setWideCandidates(s *state) uint64 {
	low, high, ok := s.sets[0][0], s.sets[0][1], uint64(1)
	for _, f := range g.filters {
		turn, set := s.lanes[f.lane%maxLanes]*f.factor+f.offset, &s.sets[f.mirrored&1]
		first, second, shift := set[turn/64&1], set[turn/64&1^1], turn%64
		low &= first>>shift | second<<1<<(63-shift)
		high &= second>>shift | first<<1<<(63-shift)
		ok &= isNonZero(low | high)
		low, high = low|s.sets[0][0]&uint64(f.restart), high|s.sets[0][1]&uint64(f.restart)
	}
	s.candidates = [2]uint64{low, high}
	return ok
}
