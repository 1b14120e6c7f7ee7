package lift

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A sampler walks random samples of the subtrees under some nodes of one depth. It does not trace orbits.
type sampler struct {
	*walker
	roots []*node
	// work estimates a full walk under one of the roots, in nanoseconds.
	work float64
	// deepest is the greatest depth that was reached.
	deepest int
}

// A pilotRun is the settings of the trial by which a sampler chooses its chances.
type pilotRun struct {
	// children is how many a node should keep, on average.
	children float64
	// Each depth is sampled until it has so many nodes, or the budget is spent.
	nodes  uint64
	budget nanoseconds
	// The run stops once its estimate of the work is past most.
	most float64
}

func quickPilot(children, most float64) pilotRun {
	return pilotRun{children: children, nodes: tuning.LiftQuickPilotNodes, budget: tuning.LiftQuickPilotWork, most: most}
}

// newSampler makes a pilot run, which sets the chances depth by depth. Until a depth has its chance, its nodes only
// count the children in one block, and follow none.
func (t *tree) newSampler(ctx context.Context, roots []*node, pilot pilotRun) *sampler {
	e := &sampler{walker: t.newWalker(ctx), roots: roots}
	e.subsampling = &subsampling{chances: make([]float64, len(t.digits)), random: rand.New(rand.NewPCG(1, 1))}
	for depth := roots[0].depth; depth < len(t.digits) && e.work <= pilot.most; depth++ {
		clear(e.stats)
		at, walks := &e.stats[depth], 0.0
		canAffordMore := func() bool { return e.spent() < pilot.budget && !e.isStopped }
		for ; walks == 0 || at.nodes < pilot.nodes && canAffordMore(); walks++ {
			e.walkSample()
		}
		e.work += (float64(at.work) + at.saved) / walks * e.weightAt(depth)
		e.subsampling.chances[depth] = 1
		if at.nodes > 0 {
			nodes, children := float64(at.nodes), pilot.children
			if depth == len(t.digits)-1 {
				children = tuning.LiftMaxSampledLeaves
			}
			e.subsampling.chances[depth], e.deepest = min(1, children*nodes/at.children, tuning.LiftMaxSampledBlocks*nodes/at.blocks), depth
		} else {
			e.keepAllFrom(depth)
			break
		}
	}
	return e
}

func (e *sampler) keepAllFrom(depth int) {
	for ; depth < len(e.digits); depth++ {
		e.subsampling.chances[depth] = 1
	}
}

// walkSample walks a random sample of the subtree under one of the roots.
func (e *sampler) walkSample() {
	e.spend(&e.stats[e.roots[0].depth], tuning.LiftBlockWork)
	e.walk(e.roots[e.subsampling.random.IntN(len(e.roots))])
}

// weightAt returns the number of nodes at a depth that each sampled one stands for.
func (e *sampler) weightAt(depth int) float64 {
	weight := 1.0
	for _, chance := range e.subsampling.chances[e.roots[0].depth:depth] {
		weight /= chance
	}
	return weight
}

// workUnder estimates the nanoseconds that a whole walk would take. Past most, it may stop short.
func (t *tree) workUnder(ctx context.Context, root *node, most float64) (work float64) {
	random := rand.New(rand.NewPCG(1, 1))
	nodes, weight := []*node{root}, 1.0
	// Nodes that have their orbits traced are sampled here, depth by depth. The rest are left to a pilot run.
	for len(nodes) > 0 && work <= most && ctx.Err() == nil {
		var (
			roots []*node
			next  []unit
			seen  float64
		)
		for _, n := range nodes {
			switch {
			case n == nil || t.isLeaf(n):
			case !n.isSymmetric() || suitsSieve(n):
				roots = append(roots, n)
			default:
				children := t.childOrbitsOf(n)
				work += weight * float64(children.work+workOf(n)*nanoseconds(len(children.orbits)))
				for _, o := range children.orbits {
					// This is reservoir sampling: each child is as likely as any other to be kept.
					if seen++; len(next) < tuning.LiftSampledSymmetricNodes {
						next = append(next, unit{children, o})
					} else if i := random.IntN(int(seen)); i < tuning.LiftSampledSymmetricNodes {
						next[i] = unit{children, o}
					}
				}
			}
		}
		if share := weight * float64(len(roots)); share > 0 {
			work += share * t.newSampler(ctx, roots, quickPilot(tuning.LiftCostChildren, most/share)).work
		}
		nodes, weight = nil, weight*math.Max(seen/tuning.LiftSampledSymmetricNodes, 1)
		for _, u := range next {
			nodes = append(nodes, t.childOf(u.siblings, u.orbit))
		}
	}
	return work
}
