package lift

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Sampling walks random parts of the whole tree, with no use of its symmetries.
func (s *solver) Sampling(ctx context.Context) (engine.Sampling, error) {
	t := s.tree()
	if t.plainRoot == nil {
		return engine.Sampling{}, engine.OutOfReach("there is nothing to sample")
	}
	pilot := pilotRun{children: tuning.LiftEstimateChildren, nodes: tuning.LiftEstimatePilotNodes, budget: tuning.LiftEstimatePilotWork, most: math.Inf(1)}
	if !suitsSieve(t.plainRoot) {
		pilot.children = tuning.LiftUnsievedChildren
	}
	first := t.newSampler(ctx, []*node{t.plainRoot}, pilot)
	if first.deepest < len(t.digits)-tuning.LiftEstimateNearDigits && ctx.Err() == nil {
		return engine.Sampling{}, engine.OutOfReach("a trial run came nowhere near a square")
	}
	walks := 0
	for clear(first.stats); first.spent() < tuning.LiftRunWork && !first.isStopped; walks++ {
		first.walkSample()
	}
	weight := math.Log(first.weightAt(len(t.digits)) / float64(walks))
	return engine.Sampling{Patience: tuning.LiftPatience, NewRun: func(ctx context.Context) engine.Run {
		own, source := sampler{walker: t.newWalker(ctx), roots: first.roots}, new(rand.PCG)
		own.subsampling = &subsampling{chances: first.subsampling.chances, random: rand.New(source)}
		return func(seed, number uint64) (float64, error) {
			source.Seed(rand.NewPCG(seed, number).Uint64(), number)
			own.leaves = 0
			for i := 0; i < walks && !own.isStopped; i++ {
				own.walkSample()
			}
			return math.Log(float64(own.leaves)) + weight, ctx.Err()
		}
	}}, ctx.Err()
}
