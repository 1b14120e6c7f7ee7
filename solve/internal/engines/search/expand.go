package search

import (
	"encoding/binary"
	"math/bits"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A childBuffer has room for a child of every node in a batch, and one spare place.
type childBuffer = [tuning.SearchBatchSize + 1]packedNode

// A packedNode is a partial solution as a batch search holds it. The assembly relies on its layout.
type packedNode struct {
	lanes [maxLanes]uint8
	// sets has the unused levels, and then the same set backwards. With up to 64 levels, only the first word of each is
	// needed, and the first of the candidates.
	sets [2][2]uint64
	// candidates are the levels that the next step has yet to try.
	candidates [2]uint64
}

// An expander tries the lowest candidate of each parent. It moves the parents that have more candidates to the
// front of their list, and kept counts them. consistent counts the children that break no constraint. Of those, it
// stores the ones that have candidates of their own, and made counts them. It may overwrite one more place in
// children than that.
//
// In a depth-first search, nearly every node costs a branch that the processor cannot predict. Here every child is
// written out, and is kept or dropped by adding 1 or 0 to an index.
type expander func(step, next *batchStep, parents []packedNode, children *childBuffer) (kept, made int, consistent uint64)

func expandPlainly(step, next *batchStep, parents []packedNode, children *childBuffer) (kept, made int, consistent uint64) {
	for i := range parents {
		parent, child := &parents[i], &children[made]
		x := uint(bits.TrailingZeros64(parent.candidates[0])) % 64
		child.setLanes(parent, &step.add[x])
		unused, reversed, ok := parent.sets[0][0]&^(1<<x), parent.sets[1][0]&^(1<<63>>x), uint64(1)
		rest := parent.candidates[0] & (parent.candidates[0] - 1)
		parents[kept] = *parent
		parents[kept].candidates[0] = rest
		kept += int(isNonZero(rest))

		for _, d := range step.forced {
			level := d.of(child) % 64
			ok &= unused >> level
			unused, reversed = unused&^(1<<level), reversed&^(1<<63>>level)
		}
		for _, o := range step.orderings {
			ok &= (uint64(o[0].of(child)) - uint64(o[1].of(child))) >> 63
		}
		consistent += ok
		child.sets[0][0], child.sets[1][0] = unused, reversed
		made += int(ok & next.setCandidates(child))
	}
	return kept, made, consistent
}

func (d decoder) of(node *packedNode) uint8 { return d.levels[node.lanes[d.lane%maxLanes]] }

// setCandidates works out a node's candidates for this step. It returns 0 if the node is a dead end, and otherwise 1.
func (step *batchStep) setCandidates(node *packedNode) uint64 {
	set, ok := node.sets[0][0], uint64(1)
	for _, f := range step.filters {
		set &= bits.RotateLeft64(node.sets[f.reversed&1][0], -int(node.lanes[f.lane%maxLanes]*f.factor+f.offset))
		ok &= isNonZero(set)
		set |= node.sets[0][0] & uint64(f.restart)
	}
	node.candidates[0] = set
	return ok
}

func isNonZero(set uint64) uint64 { return (set | -set) >> 63 }

func (node *packedNode) setLanes(parent *packedNode, add *[maxLanes]uint8) {
	for lane := 0; lane < maxLanes; lane += 8 {
		sum := addBytes(binary.LittleEndian.Uint64(parent.lanes[lane:]), binary.LittleEndian.Uint64(add[lane:]))
		binary.LittleEndian.PutUint64(node.lanes[lane:], sum)
	}
}

// addBytes adds eight lanes, with no carry from one to the next.
func addBytes(a, b uint64) uint64 {
	const high = 0x8080808080808080
	return (a&^high + b&^high) ^ (a^b)&high
}
