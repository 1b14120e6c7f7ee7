package search

import (
	"math/rand/v2"
	"slices"
	"time"
)

const (
	sampleBoards = 200
	sampleLevels = 100
)

// MostWork returns a bound on the number of levels that the whole search can try.
func (p *Plan) MostWork() float64 {
	total, boards := 0.0, 1.0
	for _, filled := range p.Filled()[:len(p.steps)] {
		boards *= float64(p.sys.Values.Len() - filled)
		total += boards
	}
	return total
}

// TimePerTry returns about what each level costs a count. It is fixed, so that
// nothing decided by it depends on the machine.
func (p *Plan) TimePerTry() time.Duration {
	if p.sweep() != nil {
		return 10 * time.Nanosecond
	}
	return 60 * time.Nanosecond
}

// A sample is a board that stands for weight of those at its depth.
type sample struct {
	unit   Unit
	weight float64
}

// Work estimates the number of levels that the search of a unit tries, or gives
// up at some number past enough. It follows a few boards down the tree, and at
// each depth keeps a fair sample of their children. The same unit always gets
// the same estimate.
func (p *Plan) Work(unit Unit, enough float64) (work float64) {
	b, random := newBoard(p), rand.New(rand.NewPCG(1, 1))
	boards := []sample{{unit, 1}}
	for depth := len(unit); depth < len(p.steps) && work <= enough; depth++ {
		var children []sample
		for _, parent := range boards {
			b.goTo(parent.unit)
			before, weight := len(b.used), parent.weight
			try := func(x int64) bool {
				if work += weight; b.take(depth, x) {
					children = append(children, sample{append(slices.Clip(parent.unit), x), weight})
					b.undo(before)
				}
				return true
			}
			low, high := b.enter(depth)
			first, end := b.indexes(low, high)
			if end-first <= sampleLevels {
				b.candidates(depth, low, high, try)
				continue
			}
			weight *= float64(end-first) / sampleLevels
			for range sampleLevels {
				x := b.levelAt(first + random.Int64N(end-first))
				b.candidates(depth, x, x, try)
			}
		}
		boards = thin(children, random)
	}
	return work
}

// thin keeps about sampleBoards, with weights that add up to the same on average.
func thin(all []sample, random *rand.Rand) (kept []sample) {
	if len(all) <= sampleBoards {
		return all
	}
	share := 0.0
	for _, s := range all {
		share += s.weight / sampleBoards
	}
	for _, s := range all {
		if random.Float64()*share < s.weight {
			kept = append(kept, sample{s.unit, max(s.weight, share)})
		}
	}
	return kept
}
