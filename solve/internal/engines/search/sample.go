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
	for _, filled := range p.Filled()[:p.stepsMade()] {
		boards *= float64(p.model.Choices(filled))
		total += boards
	}
	return total
}

func (p *Plan) stepsMade() int {
	if p.closes {
		return len(p.steps) - 1
	}
	return len(p.steps)
}

// TimePerTry returns about what each level costs a count. It is fixed, so that
// nothing decided by it depends on the machine.
func (p *Plan) TimePerTry() time.Duration {
	// Most tries are at the last few steps, and cost by the cells that those fill.
	filled := p.Filled()
	last := min(3, len(p.steps))
	cells := time.Duration(filled[len(p.steps)]-filled[len(p.steps)-last]) / time.Duration(max(last, 1))
	if p.sweep() != nil {
		return (4 + 3*cells) * time.Nanosecond
	}
	return (30 + 15*cells) * time.Nanosecond
}

// A sample is a board that stands for weight of those at its depth.
type sample struct {
	unit   Unit
	weight float64
}

// Work estimates the number of levels that the whole search tries, or gives up at
// some number past enough. The estimate is the same on every run.
func (p *Plan) Work(enough float64) float64 {
	if known := p.work.Load(); known != nil {
		return *known
	}
	work := newBoard(p).sample(p.whole(nil), sampleBoards, enough)
	if work <= enough {
		p.work.Store(&work)
	}
	return work
}

// sample follows some boards down from a slice, and at each depth keeps a fair
// sample of their children.
func (b *board) sample(from Slice, kept int, enough float64) float64 {
	return b.sampleTo(b.plan.stepsMade(), from, kept, enough)
}

func (b *board) sampleTo(end int, from Slice, kept int, enough float64) (work float64) {
	random, boards := rand.New(rand.NewPCG(1, 1)), []sample{{from.Unit, 1}}
	for depth := len(from.Unit); depth < end && work <= enough; depth++ {
		var children []sample
		for _, parent := range boards {
			b.goTo(parent.unit)
			before, weight := len(b.used), parent.weight
			try := func(x int64) bool {
				if work += weight; b.tryStep(depth, x) {
					children = append(children, sample{append(slices.Clip(parent.unit), x), weight})
					b.undo(before)
				}
				return true
			}
			low, high := b.enter(depth)
			if depth == len(from.Unit) {
				low, high = max(low, from.Low), min(high, from.High)
			}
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
		boards = thin(children, kept, random)
	}
	return work
}

// thin keeps about so many, with weights that add up to the same on average.
func thin(all []sample, count int, random *rand.Rand) (kept []sample) {
	if len(all) <= count {
		return all
	}
	share := 0.0
	for _, s := range all {
		share += s.weight / float64(count)
	}
	for _, s := range all {
		if random.Float64()*share < s.weight {
			kept = append(kept, sample{s.unit, max(s.weight, share)})
		}
	}
	return kept
}
