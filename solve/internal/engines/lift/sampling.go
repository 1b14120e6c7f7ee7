package lift

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// A run has as many probes as take about runWork.
const runWork nanoseconds = 1e7

// patience is a few minutes' worth of runs.
const patience = 12_000

// Sampling walks random parts of the whole tree, with no use of its symmetries.
func (s *solver) Sampling(ctx context.Context) (engine.Sampling, error) {
	t := s.tree()
	if t.plain == nil {
		return engine.Sampling{}, engine.OutOfReach("there is nothing to sample")
	}
	// More children put more of the work where squares are found, but make a probe long where the sieve cannot be used.
	p := pilot{children: 4, nodes: 2000, budget: 2e7, most: math.Inf(1)}
	if !suitsSieve(t.plain) {
		p.children = 2
	}
	first := t.newSurvey(ctx, []*node{t.plain}, p)
	if first.deepest < len(t.digits)-2 && ctx.Err() == nil {
		return engine.Sampling{}, engine.OutOfReach("a trial run came nowhere near a square")
	}
	probes := 0
	for clear(first.tallies); first.spent() < runWork && !first.isStopped; probes++ {
		first.probe()
	}
	weight := math.Log(first.weightAt(len(t.digits)) / float64(probes))
	return engine.Sampling{Patience: patience, NewRun: func(ctx context.Context) engine.Run {
		own, source := survey{walker: t.newWalker(ctx), tops: first.tops}, new(rand.PCG)
		own.thinning = &thinning{chances: first.thinning.chances, random: rand.New(source)}
		return func(seed, number uint64) (float64, error) {
			source.Seed(rand.NewPCG(seed, number).Uint64(), number)
			own.leaves = 0
			for i := 0; i < probes && !own.isStopped; i++ {
				own.probe()
			}
			return math.Log(float64(own.leaves)) + weight, ctx.Err()
		}
	}}, ctx.Err()
}
