package lift

import (
	"context"
	"math"
	"math/rand/v2"
)

// A survey samples the trees under some nodes of one depth, each of which is walked with no tracing of orbits.
type survey struct {
	*walker
	tops []*node
	// work estimates all that is under one of the tops, in nanoseconds.
	work float64
	// deepest is the greatest depth that was reached.
	deepest int
}

// A pilot says how the chances of a thinning are chosen.
type pilot struct {
	// Chances are set so that a node keeps so many children, going by so many nodes, or as many as the budget allows.
	children float64
	nodes    uint64
	budget   nanoseconds
	// most is work past which nothing more need be known.
	most float64
}

const (
	// maxBlocks is as many as a node looks through for its children, when those are rare.
	maxBlocks = 256
	// A node at the last digit keeps up to maxLeaves children, as they cost next to nothing.
	maxLeaves = 64
)

// newSurvey sets the chances depth by depth. Until a depth has one, its nodes only count the children in one block.
func (t *tree) newSurvey(ctx context.Context, tops []*node, p pilot) *survey {
	s := &survey{walker: t.newWalker(ctx), tops: tops}
	s.thinning = &thinning{chances: make([]float64, len(t.digits)), random: rand.New(rand.NewPCG(1, 1))}
	for depth := tops[0].depth; depth < len(t.digits) && s.work <= p.most; depth++ {
		clear(s.tallies)
		at, probes := &s.tallies[depth], 0.0
		for ; probes == 0 || at.nodes < p.nodes && s.spent() < p.budget && !s.isStopped; probes++ {
			s.probe()
		}
		s.work += (float64(at.work) + at.spared) / probes * s.weightAt(depth)
		s.thinning.chances[depth] = 1
		if at.nodes > 0 {
			nodes, children := float64(at.nodes), p.children
			if depth == len(t.digits)-1 {
				children = maxLeaves
			}
			s.thinning.chances[depth], s.deepest = min(1, children*nodes/at.children, maxBlocks*nodes/at.blocks), depth
		} else {
			s.keepAllFrom(depth)
			break
		}
	}
	return s
}

func (s *survey) keepAllFrom(depth int) {
	for ; depth < len(s.digits); depth++ {
		s.thinning.chances[depth] = 1
	}
}

// probe walks a sample of what is under one of the tops.
func (s *survey) probe() {
	s.spend(&s.tallies[s.tops[0].depth], perVisit)
	s.walk(s.tops[s.thinning.random.IntN(len(s.tops))])
}

// weightAt returns how many nodes at a depth are stood for by one that is reached.
func (s *survey) weightAt(depth int) float64 {
	weight := 1.0
	for _, chance := range s.thinning.chances[s.tops[0].depth:depth] {
		weight /= chance
	}
	return weight
}

// sampledNodes is how many are followed down the part of the tree that has symmetries.
const sampledNodes = 16

// workUnder estimates the nanoseconds that a whole walk would take. Past most, it may stop short.
func (t *tree) workUnder(ctx context.Context, root *node, most float64) (work float64) {
	random := rand.New(rand.NewPCG(1, 1))
	nodes, weight := []*node{root}, 1.0
	for len(nodes) > 0 && work <= most && ctx.Err() == nil {
		var (
			tops []*node
			next []unit
			seen float64
		)
		for _, n := range nodes {
			switch {
			case n == nil || t.isLeaf(n):
			case !n.isSymmetric() || suitsSieve(n):
				tops = append(tops, n)
			default:
				b := t.broodOf(n)
				work += weight * float64(b.work+workOf(n)*nanoseconds(len(b.orbits)))
				for _, o := range b.orbits {
					// Each is as likely as any other to be among those that are kept.
					if seen++; len(next) < sampledNodes {
						next = append(next, unit{b, o})
					} else if i := random.IntN(int(seen)); i < sampledNodes {
						next[i] = unit{b, o}
					}
				}
			}
		}
		if share := weight * float64(len(tops)); share > 0 {
			work += share * t.newSurvey(ctx, tops, pilot{children: 2, nodes: 100, budget: 5e5, most: most / share}).work
		}
		nodes, weight = nil, weight*math.Max(seen/sampledNodes, 1)
		for _, u := range next {
			nodes = append(nodes, t.childOf(u.brood, u.orbit))
		}
	}
	return work
}
