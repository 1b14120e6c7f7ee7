package lift

import (
	"math"
	"math/rand/v2"
)

// A thinning keeps each child of a node with a chance that depends on the depth alone. A leaf that is reached then
// stands for a fixed number of leaves, and a node with more children gets more of the sample, as by resampling.
type thinning struct {
	chances []float64
	random  *rand.Rand
}

// A draw says how much of one node to look at.
type draw struct {
	// visits is a number of blocks: any at random if isRandom, and else all in turn.
	visits   uint64
	isRandom bool
	// Each child in them is kept by chance, and stands for weight children.
	chance, weight float64
	random         *rand.Rand
}

// drawOf is for a node with two to the power of rank blocks, each of which takes some work. A nil thinning keeps all.
func (th *thinning) drawOf(depth, rank int, t *tally, perBlock nanoseconds) draw {
	if th == nil {
		return draw{visits: 1 << min(rank, wordBits-1)}
	}
	blocks := math.Ldexp(1, rank)
	wanted := blocks * th.chances[depth]
	visits := max(math.Ceil(wanted), 1)
	t.blocks, t.spared = t.blocks+blocks, t.spared+(blocks-visits)*float64(perBlock)
	return draw{visits: uint64(min(visits, 1<<62)), isRandom: visits < blocks, chance: wanted / visits, weight: blocks / visits, random: th.random}
}

// keeps decides on a child, which would take some work to make.
func (d *draw) keeps(t *tally, work nanoseconds) bool {
	if d.random == nil {
		return true
	}
	t.children, t.spared = t.children+d.weight, t.spared+(d.weight-d.chance)*float64(work)
	return d.chance >= 1 || d.random.Float64() < d.chance
}
