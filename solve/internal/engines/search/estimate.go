package search

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// MostTries returns a bound on the number of levels that the whole search can try.
func (p *Plan) MostTries() float64 {
	total, nodes := 0.0, 1.0
	for _, filled := range p.Filled()[:p.stepsMade()] {
		nodes *= float64(p.model.Choices(filled))
		total += nodes
	}
	return total
}

func (p *Plan) stepsMade() int {
	if p.countsLastStep {
		return len(p.steps) - 1
	}
	return len(p.steps)
}

// TimePerTry returns about what each level costs a count. It is fixed, so that
// nothing decided by it depends on the machine.
func (p *Plan) TimePerTry() time.Duration {
	// Most tries are at the last few steps, and cost by the cells that those fill.
	filled := p.Filled()
	last := min(tuning.SearchCostlySteps, len(p.steps))
	cells := time.Duration(filled[len(p.steps)]-filled[len(p.steps)-last]) / time.Duration(max(last, 1))
	if p.exactBatches() != nil {
		return (tuning.SearchBatchTryNanoseconds + tuning.SearchBatchCellNanoseconds*cells) * time.Nanosecond
	}
	return (tuning.SearchTryNanoseconds + tuning.SearchCellNanoseconds*cells) * time.Nanosecond
}

// A weightedNode is a member of a sample, and stands for weight nodes at its depth.
type weightedNode struct {
	prefix Prefix
	weight float64
}

// EstimateTries estimates the number of levels that the whole search tries, or gives up at
// some number past enough. The estimate is the same on every run.
func (p *Plan) EstimateTries(enough float64) float64 {
	if known := p.sampledTries.Load(); known != nil {
		return *known
	}
	work := newAssignment(p).estimateTries(p.allUnder(nil), tuning.SearchSampledNodes, enough)
	if work <= enough {
		p.sampledTries.Store(&work)
	}
	return work
}

// estimateTries follows some nodes down from the top of a part, and at each depth keeps an unbiased sample of their
// children. Each try that it makes counts for as many as its node stands for.
func (a *assignment) estimateTries(from Part, kept int, enough float64) float64 {
	return a.estimateTriesTo(a.plan.stepsMade(), from, kept, enough)
}

func (a *assignment) estimateTriesTo(end int, from Part, kept int, enough float64) (work float64) {
	random, nodes := rand.New(rand.NewPCG(1, 1)), []weightedNode{{from.Prefix, 1}}
	for depth := len(from.Prefix); depth < end && work <= enough; depth++ {
		var children []weightedNode
		for _, parent := range nodes {
			a.goTo(parent.prefix)
			before, weight := len(a.used), parent.weight
			try := func(x int64) bool {
				if work += weight; a.tryStep(depth, x) {
					children = append(children, weightedNode{append(slices.Clip(parent.prefix), x), weight})
					a.undo(before)
				}
				return true
			}
			low, high := a.enter(depth)
			if depth == len(from.Prefix) {
				low, high = max(low, from.Low), min(high, from.High)
			}
			first, end := a.indexes(low, high)
			if end-first <= tuning.SearchSampledLevels {
				a.candidates(depth, low, high, try)
				continue
			}
			weight *= float64(end-first) / tuning.SearchSampledLevels
			for range tuning.SearchSampledLevels {
				x := a.levelAt(first + random.Int64N(end-first))
				a.candidates(depth, x, x, try)
			}
		}
		nodes = resample(children, kept, random)
	}
	return work
}

// resample keeps about count nodes. It raises the weights of those that it keeps, so that the expected total is unchanged.
func resample(all []weightedNode, count int, random *rand.Rand) (kept []weightedNode) {
	if len(all) <= count {
		return all
	}
	share := 0.0
	for _, s := range all {
		share += s.weight / float64(count)
	}
	for _, s := range all {
		if random.Float64()*share < s.weight {
			kept = append(kept, weightedNode{s.prefix, max(s.weight, share)})
		}
	}
	return kept
}
