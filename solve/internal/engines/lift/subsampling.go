package lift

import (
	"math"
	"math/rand/v2"
)

// A subsampling keeps each child of a node with a chance that depends on the depth alone. Every leaf is then
// equally likely to be reached: with chances of 1/10 and 1/5 at two depths, each that is reached stands for 50. A
// node with more children gets more of the sample, as it would by resampling.
type subsampling struct {
	chances []float64
	random  *rand.Rand
}

// A nodeSample says how much of one node to look at.
type nodeSample struct {
	// visits is the number of blocks to look at. They are drawn at random if isRandom, and otherwise all taken in turn.
	visits   uint64
	isRandom bool
	// A child in those blocks is kept with this chance. Before that, it stands for weight children of the node.
	chance, weight float64
	random         *rand.Rand
}

// sampleOf is for a node with 2^rank blocks. A nil subsampling keeps everything.
func (s *subsampling) sampleOf(depth, rank int, stats *depthStats, perBlock nanoseconds) nodeSample {
	if s == nil {
		return nodeSample{visits: 1 << min(rank, wordBits-1)}
	}
	blocks := math.Ldexp(1, rank)
	wanted := blocks * s.chances[depth]
	visits := max(math.Ceil(wanted), 1)
	stats.blocks, stats.saved = stats.blocks+blocks, stats.saved+(blocks-visits)*float64(perBlock)
	return nodeSample{visits: uint64(min(visits, 1<<62)), isRandom: visits < blocks, chance: wanted / visits, weight: blocks / visits, random: s.random}
}

// keeps decides whether to follow a child, and records the work of making it as saved if not.
func (sample *nodeSample) keeps(stats *depthStats, work nanoseconds) bool {
	if sample.random == nil {
		return true
	}
	stats.children, stats.saved = stats.children+sample.weight, stats.saved+(sample.weight-sample.chance)*float64(work)
	return sample.chance >= 1 || sample.random.Float64() < sample.chance
}
