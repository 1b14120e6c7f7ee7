package lift

import (
	"math/bits"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// chunkRank is the number of basis vectors whose sums share a table.
const chunkRank = tuning.LiftChunkRank

// A sieve walks the subtree under a node, when the cells that matter fit in a machine word. Each gets one bit, and
// the free cells come first.
//
// It holds numbers as bit planes: bit c of plane j is digit j of cell c, counting from the current digit. If cells
// 0, 1 and 2 hold 1, 2 and 3, the planes are 0b101 and 0b110. Adding two vectors then takes a few word operations
// for each plane.
type sieve struct {
	*walker
	root  *node
	nodes []sieveNode
	// sums has the planes of every sum of the basis vectors in each chunk.
	sums []uint64
	// lowSums has a copy of the first two planes of each of those, close together for nextPlane.
	lowSums [][1 << chunkRank][2]uint64
	// planes is the number of planes in a sum.
	planes, chunks int
	freeCells      uint64
	// These are what the root would have been handed by its parent.
	subspace subspace
	parents  [wordBits]uint64
	pattern  uint64
}

// A sieveNode is the node that is being walked at one depth. It is reused for each node of that depth.
type sieveNode struct {
	blockTest
	depth         int
	parent, child *sieveNode
	stats         *depthStats
	// origin has the planes of the lattice's origin. It is worked out only if the node has children, as hasOrigin says.
	origin    []uint64
	hasOrigin bool
	// chosen is the pattern that is being followed.
	chosen uint64
	// tied has the orderings whose two cells have agreed in every digit so far.
	tied []ordering
	// own is the node's subspace, if the one that it inherits is larger than a block.
	own      subspace
	perBlock nanoseconds
}

// An ordering is a constraint that breaks a symmetry. It has the bits of two cells: at the lowest digit in which
// they differ, low must have the 0.
type ordering struct {
	low, high uint64
}

// cellsToSieve returns the cells that matter to a sieve: those that are in a class, free, or in an ordering.
func cellsToSieve(n *node) (cells cellSet) {
	for i := range n.classes {
		cells.addAll(&n.classes[i])
	}
	for _, cell := range n.free {
		cells.add(cell)
	}
	for low, high := range n.group.Orderings() {
		cells.add(low)
		cells.add(high)
	}
	return cells
}

func suitsSieve(n *node) bool {
	isWorthTracingOrbits := n.isSymmetric() && n.depth < tuning.LiftSievedDepth
	if n.rank() < tuning.LiftMinSievedRank || isWorthTracingOrbits {
		return false
	}
	cells := cellsToSieve(n)
	return cells.countShared(&cells) <= wordBits
}

func (s *sieve) run(n *node) {
	if n != s.root {
		s.load(n)
	}
	first := &s.nodes[n.depth]
	s.visit(first, s.pattern, first.origin[0], &s.subspace)
}

// visit walks the node that its parent's pattern has led to. lowest is the first plane of its origin.
func (s *sieve) visit(n *sieveNode, pattern, lowest uint64, inherited *subspace) {
	n.stats.nodes++
	sub, origin := inherited, inherited.corrected(lowest, n.depth)
	if sub.rank > blockRank {
		s.spend(n.stats, tuning.LiftRestrictWork*nanoseconds(sub.rank))
		var isPossible bool
		if origin, isPossible = n.restrict(inherited, pattern, origin); !isPossible {
			return
		}
		if sub = &n.own; !n.digit.hasUniformClass {
			inherited = sub
		}
	}
	if sub.rank > blockRank || s.subsampling != nil {
		s.visitBlocks(n, pattern, origin, sub, inherited)
		return
	}
	s.spend(n.stats, n.perBlock)
	if words := testBlock(&n.blockTest, sub, pattern, origin); words != 0 {
		s.follow(n, words, origin, sub, inherited, nil)
	}
}

// visitBlocks is the rest of visit, for a node that has several blocks or is being sampled.
func (s *sieve) visitBlocks(n *sieveNode, pattern, origin uint64, sub, inherited *subspace) {
	others := sub.basis[blockRank:max(sub.rank, blockRank)]
	sample := s.subsampling.sampleOf(n.depth, len(others), n.stats, n.perBlock)
	for visit := uint64(0); visit < sample.visits && !s.isStopped; visit++ {
		if sample.isRandom {
			for picked := sample.random.Uint64() >> (wordBits - len(others)); picked != 0; picked &= picked - 1 {
				origin ^= others[bits.TrailingZeros64(picked)]
			}
		} else if visit > 0 {
			origin ^= others[bits.TrailingZeros64(visit)]
		}
		s.spend(n.stats, n.perBlock)
		s.follow(n, testBlock(&n.blockTest, sub, pattern, origin), origin, sub, inherited, &sample)
	}
}

// follow goes on from each pattern that survived testBlock. Bit i of words is set if word i of the survivors has any.
func (s *sieve) follow(n *sieveNode, words uint, origin uint64, sub, inherited *subspace, sample *nodeSample) {
	if words != 0 && !n.hasOrigin {
		s.computeOrigin(n)
	}
	for ; words != 0; words &= words - 1 {
		word := bits.TrailingZeros(words) % tableWords
		for left := n.survivors[word]; left != 0 && !s.isStopped; left &= left - 1 {
			choice := bits.TrailingZeros64(left)
			pattern := origin ^ sub.sums[2][word] ^ sub.sums[1][choice>>3&7] ^ sub.sums[0][choice&7]
			n.stats.work += tuning.LiftSurvivorWork
			if n.digit.needsRecount && !n.admits(pattern) {
				continue
			}
			if len(n.tied) > 0 && !n.tryOrderings(pattern) {
				continue
			}
			if sample != nil && !sample.keeps(n.stats, 0) {
				continue
			}
			n.chosen, n.child.hasOrigin = pattern, false
			if lowest := s.nextPlane(n, pattern); n.child.digit != nil {
				s.visit(n.child, pattern, lowest, inherited)
			} else if lowest == 0 {
				s.visitLeaf(n.child)
			}
		}
	}
}

// admits counts exactly the ones that testBlock counted modulo 4.
func (n *sieveNode) admits(pattern uint64) bool {
	for i := n.digit.ends[oneOfThree]; i < n.digit.ends[counted]; i++ {
		if bits.OnesCount64(n.classes[i]&pattern) != n.digit.classes[i].ones {
			return false
		}
	}
	return true
}

// tryOrderings reports whether a pattern keeps to the orderings, and hands the child those that are still tied.
func (n *sieveNode) tryOrderings(pattern uint64) bool {
	tied := n.child.tied[:0]
	for _, o := range n.tied {
		switch pattern & (o.low | o.high) {
		case o.low:
			return false
		case o.high:
		default:
			tied = append(tied, o)
		}
	}
	n.child.tied = tied
	return true
}

// nextPlane returns the first plane of a child's origin. Most nodes have no children of their own, and so need no
// other plane.
func (s *sieve) nextPlane(n *sieveNode, pattern uint64) uint64 {
	lowest, next, choice := n.origin[0], n.origin[1], pattern&s.freeCells
	for chunk := range s.lowSums {
		sum := &s.lowSums[chunk][choice%(1<<chunkRank)]
		lowest, next, choice = lowest^sum[0], next^sum[1]^lowest&sum[0], choice>>chunkRank
	}
	return next
}

// computeOrigin takes the parent's origin, adds the basis vectors that the parent's pattern chose, and drops the
// lowest digit.
func (s *sieve) computeOrigin(n *sieveNode) {
	parent := n.parent
	if n.hasOrigin = true; len(parent.tied) == 0 {
		n.tied = n.tied[:0]
	}
	lowest, from, to := parent.origin[0], parent.origin[1:], n.origin
	choice := parent.chosen & s.freeCells
	for chunk := range s.chunks {
		sum := s.sums[(chunk<<chunkRank+int(choice%(1<<chunkRank)))*s.planes:][:len(to)+1]
		carry := lowest & sum[0]
		lowest ^= sum[0]
		from = from[:len(to)]
		for j, b := range sum[1:] {
			a := from[j]
			to[j], carry = a^b^carry, a&b|carry&(a^b)
		}
		from, choice = to, choice>>chunkRank
	}
}

// visitLeaf takes a leaf as a solution if all its higher digits are 0, as those of the levels are.
func (s *sieve) visitLeaf(leaf *sieveNode) {
	s.computeOrigin(leaf)
	if slices.ContainsFunc(leaf.origin, func(plane uint64) bool { return plane != 0 }) {
		return
	}
	if s.leaves += s.root.weight; s.found == nil {
		return
	}
	free := make([]uint64, s.root.rank())
	for i := range free {
		for j := range leaf.depth - s.root.depth {
			free[i] |= s.nodes[s.root.depth+j].chosen >> i & 1 << j
		}
	}
	s.isStopped = !s.found(s.levelsAt(s.root, free))
}
