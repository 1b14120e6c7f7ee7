package search

import "math/bits"

// levelBits has, for each level, its bit in a node's unused set and in its reversed set, when those have two words.
var levelBits = func() (table [wideLevels][2][2]uint64) {
	for level := range table {
		reversed := wideLevels - 1 - level
		table[level][0][level/64], table[level][1][reversed/64] = 1<<(level%64), 1<<(reversed%64)
	}
	return table
}()

// expandWidePlainly is expandPlainly for sets of two words.
func expandWidePlainly(step, next *batchStep, parents []packedNode, children *childBuffer) (kept, made int, consistent uint64) {
	for i := range parents {
		parent, child := &parents[i], &children[made]
		word := isNonZero(parent.candidates[0]) ^ 1
		x := word*64 + uint64(bits.TrailingZeros64(parent.candidates[word&1]))
		child.setLanes(parent, &step.add[x%wideLevels])
		child.sets = parent.sets
		ok := child.take(uint8(x))
		parent.candidates[word&1] &= parent.candidates[word&1] - 1
		parents[kept] = *parent
		kept += int(isNonZero(parent.candidates[0] | parent.candidates[1]))

		for _, d := range step.forced {
			ok &= child.take(d.of(child))
		}
		for _, o := range step.orderings {
			ok &= (uint64(o[0].of(child)) - uint64(o[1].of(child))) >> 63
		}
		consistent += ok
		made += int(ok & next.setWideCandidates(child))
	}
	return kept, made, consistent
}

// take removes a level from a node's sets of two words. It returns 1 if the level was unused, or else 0.
func (node *packedNode) take(level uint8) uint64 {
	bit := &levelBits[level%wideLevels]
	was := node.sets[0][0]&bit[0][0] | node.sets[0][1]&bit[0][1]
	node.sets = [2][2]uint64{{node.sets[0][0] &^ bit[0][0], node.sets[0][1] &^ bit[0][1]}, {node.sets[1][0] &^ bit[1][0], node.sets[1][1] &^ bit[1][1]}}
	return isNonZero(was)
}

// setWideCandidates is setCandidates for sets of two words.
func (step *batchStep) setWideCandidates(node *packedNode) uint64 {
	low, high, ok := node.sets[0][0], node.sets[0][1], uint64(1)
	for _, f := range step.filters {
		rotation, set := node.lanes[f.lane%maxLanes]*f.factor+f.offset, &node.sets[f.reversed&1]
		first, second, shift := set[rotation/64&1], set[rotation/64&1^1], rotation%64
		low &= first>>shift | second<<1<<(63-shift)
		high &= second>>shift | first<<1<<(63-shift)
		ok &= isNonZero(low | high)
		low, high = low|node.sets[0][0]&uint64(f.restart), high|node.sets[0][1]&uint64(f.restart)
	}
	node.candidates = [2]uint64{low, high}
	return ok
}
