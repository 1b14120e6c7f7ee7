package lift

import (
	"math/bits"
	"slices"
)

const (
	// Sums of steps are looked up, for so many steps at a time.
	chunkRank = 6
	// Below leastSievedRank, a node has too little under it to repay loading a sieve.
	leastSievedRank = 4
	// From symmetricDepth on, the few symmetries that are left are not worth tracing orbits for.
	symmetricDepth = 2
)

// A sieve walks all that is under a node, with a bit of a word for each cell that matters, and the free cells first.
// It holds numbers as planes: bit c of plane j is digit j of cell c, counting from the digit in hand.
type sieve struct {
	*walker
	top *node
	// stages has one for each depth, and sums has the planes of each sum of the steps of each chunk.
	stages []stage
	sums   []uint64
	// lowSums has the first two planes of those again.
	lowSums [][1 << chunkRank][2]uint64
	// planes is how many a sum has.
	planes, chunks int
	freeCells      uint64
	// The first stage begins with these.
	frame   frame
	parents [wordBits]uint64
	pattern uint64
}

// A stage has the one node at a depth that is being walked.
type stage struct {
	sifting
	depth      int
	last, next *stage
	tally      *tally
	// high has the planes of the lattice's origin, and chosen is the pattern that is being followed.
	high     []uint64
	isRaised bool
	chosen   uint64
	// tied has the orderings whose cells agree so far.
	tied []ascent
	// own is the node's frame, if the one that it inherits is too wide.
	own      frame
	perBlock nanoseconds
}

// An ascent has two cells. At the lowest digit in which they differ, low must have the 0.
type ascent struct {
	low, high uint64
}

// cellsToSieve returns those that are tested, free or in an ascent.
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
	if n.rank() < leastSievedRank || n.isSymmetric() && n.depth < symmetricDepth {
		return false
	}
	cells := cellsToSieve(n)
	return cells.shared(&cells) <= wordBits
}

func (s *sieve) run(n *node) {
	if n != s.top {
		s.load(n)
	}
	first := &s.stages[n.depth]
	s.visit(first, s.pattern, first.high[0], &s.frame)
}

// visit walks the node that a pattern has led to. lowest is the first plane of its origin.
func (s *sieve) visit(st *stage, pattern, lowest uint64, inherited *frame) {
	st.tally.nodes++
	f, origin := inherited, inherited.corrected(lowest, st.depth)
	if f.rank > blockRank {
		s.spend(st.tally, perFrameStep*nanoseconds(f.rank))
		var isPossible bool
		if origin, isPossible = st.narrow(inherited, pattern, origin); !isPossible {
			return
		}
		if f = &st.own; !st.digit.hasRuns {
			inherited = f
		}
	}
	if f.rank > blockRank || s.thinning != nil {
		s.visitBlocks(st, pattern, origin, f, inherited)
		return
	}
	s.spend(st.tally, st.perBlock)
	if words := sift(&st.sifting, f, pattern, origin); words != 0 {
		s.follow(st, words, origin, f, inherited, nil)
	}
}

func (s *sieve) visitBlocks(st *stage, pattern, origin uint64, f, inherited *frame) {
	others := f.steps[blockRank:max(f.rank, blockRank)]
	d := s.thinning.drawOf(st.depth, len(others), st.tally, st.perBlock)
	for visit := uint64(0); visit < d.visits && !s.isStopped; visit++ {
		if d.isRandom {
			for picked := d.random.Uint64() >> (wordBits - len(others)); picked != 0; picked &= picked - 1 {
				origin ^= others[bits.TrailingZeros64(picked)]
			}
		} else if visit > 0 {
			origin ^= others[bits.TrailingZeros64(visit)]
		}
		s.spend(st.tally, st.perBlock)
		s.follow(st, sift(&st.sifting, f, pattern, origin), origin, f, inherited, &d)
	}
}

// follow goes on from each pattern that was let through. Bit i of words is set if word i has any.
func (s *sieve) follow(st *stage, words uint, origin uint64, f, inherited *frame, d *draw) {
	if words != 0 && !st.isRaised {
		s.raise(st)
	}
	for ; words != 0; words &= words - 1 {
		word := bits.TrailingZeros(words) % truthWords
		for left := st.survivors[word]; left != 0 && !s.isStopped; left &= left - 1 {
			choice := bits.TrailingZeros64(left)
			pattern := origin ^ f.sums[2][word] ^ f.sums[1][choice>>3&7] ^ f.sums[0][choice&7]
			st.tally.work += perSurvivor
			if st.digit.isRough && !st.admits(pattern) || len(st.tied) > 0 && !st.tryOrderings(pattern) || d != nil && !d.keeps(st.tally, 0) {
				continue
			}
			st.chosen, st.next.isRaised = pattern, false
			if lowest := s.nextPlane(st, pattern); st.next.digit != nil {
				s.visit(st.next, pattern, lowest, inherited)
			} else if lowest == 0 {
				s.finish(st.next)
			}
		}
	}
}

func (st *stage) admits(pattern uint64) bool {
	for i := st.digit.ends[oneOfThree]; i < st.digit.ends[counted]; i++ {
		if bits.OnesCount64(st.classes[i]&pattern) != st.digit.classes[i].ones {
			return false
		}
	}
	return true
}

// tryOrderings reports whether a pattern keeps to them, and hands on those that are still tied.
func (st *stage) tryOrderings(pattern uint64) bool {
	tied := st.next.tied[:0]
	for _, a := range st.tied {
		switch pattern & (a.low | a.high) {
		case a.low:
			return false
		case a.high:
		default:
			tied = append(tied, a)
		}
	}
	st.next.tied = tied
	return true
}

// nextPlane is the first that raise would give the next stage. Most nodes have no children, and need no other.
func (s *sieve) nextPlane(st *stage, pattern uint64) uint64 {
	lowest, next, choice := st.high[0], st.high[1], pattern&s.freeCells
	for chunk := range s.lowSums {
		sum := &s.lowSums[chunk][choice%(1<<chunkRank)]
		lowest, next, choice = lowest^sum[0], next^sum[1]^lowest&sum[0], choice>>chunkRank
	}
	return next
}

// raise gives a stage its origin: the last one's, plus the steps that its pattern chose, less the lowest digit.
func (s *sieve) raise(st *stage) {
	last := st.last
	if st.isRaised = true; len(last.tied) == 0 {
		st.tied = st.tied[:0]
	}
	lowest, from, to := last.high[0], last.high[1:], st.high
	choice := last.chosen & s.freeCells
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

// finish takes a leaf if it has no digits beyond those of the levels.
func (s *sieve) finish(last *stage) {
	s.raise(last)
	if slices.ContainsFunc(last.high, func(plane uint64) bool { return plane != 0 }) {
		return
	}
	if s.leaves += s.top.weight; s.found == nil {
		return
	}
	free := make([]uint64, s.top.rank())
	for i := range free {
		for j := range last.depth - s.top.depth {
			free[i] |= s.stages[s.top.depth+j].chosen >> i & 1 << j
		}
	}
	s.isStopped = !s.found(s.levelsAt(s.top, free))
}
