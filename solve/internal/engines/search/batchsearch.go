package search

import (
	"context"
	"math/bits"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A batchSearch goes through the last steps of a plan breadth first, a batch of nodes at a time.
type batchSearch struct {
	*batchPlan
	ctx           context.Context
	expand        expander
	setCandidates func(*batchStep, *packedNode) uint64
	nodes         []uint64
	// waiting has, for each depth, the nodes that still have candidates.
	waiting []queue
	// onLeaf, if set, is called on each leaf, and returns false to stop.
	onLeaf func(*packedNode) bool
	// isOverBudget, if set, is asked now and then whether to stop.
	isOverBudget func() bool
	batches      uint
	// tries counts the candidates that it has tried.
	tries   uint64
	stopped bool
}

// A queue holds less than one batch whenever children are to be added, so there is room for a batch of those.
type queue struct {
	nodes *[2 * tuning.SearchBatchSize]packedNode
	count int
}

func (b *batchPlan) newSearch(ctx context.Context, nodes []uint64) *batchSearch {
	waiting := make([]queue, len(b.steps))
	for depth := b.from; depth < len(waiting); depth++ {
		waiting[depth].nodes = new([2 * tuning.SearchBatchSize]packedNode)
	}
	narrow, wide := fastestExpanders()
	if b.span == wideLevels {
		return &batchSearch{batchPlan: b, ctx: ctx, expand: wide, setCandidates: (*batchStep).setWideCandidates, nodes: nodes, waiting: waiting}
	}
	return &batchSearch{batchPlan: b, ctx: ctx, expand: narrow, setCandidates: (*batchStep).setCandidates, nodes: nodes, waiting: waiting}
}

// feed takes over a node from a walker, and reports whether to go on.
func (b *batchSearch) feed(depth int, a *assignment) bool {
	q := &b.waiting[depth]
	node := &q.nodes[q.count]
	*node = packedNode{sets: [2][2]uint64{{a.unused[0], a.unused[1]}, {bits.Reverse64(a.unused[b.span/64-1]), bits.Reverse64(a.unused[0])}}}
	for earlier, step := range b.plan.steps[:depth] {
		node.setLanes(node, &b.steps[earlier].add[a.levels[step.cell]])
	}
	q.count += int(b.setCandidates(&b.steps[depth], node))
	b.advance(depth, tuning.SearchBatchSize)
	return !b.stopped
}

// finish searches under every node that is still waiting.
func (b *batchSearch) finish() {
	for depth := b.from; depth < len(b.steps)-1; depth++ {
		b.advance(depth, 1)
	}
}

// advance makes children at a depth until fewer than least nodes wait there.
func (b *batchSearch) advance(depth, least int) {
	in, out := &b.waiting[depth], &b.waiting[depth+1]
	for in.count >= least && !b.stopped {
		first := max(in.count-tuning.SearchBatchSize, 0)
		kept, made, consistent := b.expand(&b.steps[depth], &b.steps[depth+1], in.nodes[first:in.count], (*childBuffer)(out.nodes[out.count:]))
		b.tries += uint64(in.count - first)
		in.count, b.nodes[depth+1] = first+kept, b.nodes[depth+1]+consistent
		if b.batches++; b.batches%tuning.SearchPollBatches == 0 {
			b.stopped = b.ctx.Err() != nil || b.isOverBudget != nil && b.isOverBudget()
		}
		if depth+2 < len(b.steps) {
			out.count += made
			b.advance(depth+1, tuning.SearchBatchSize)
			continue
		}
		for i := 0; b.onLeaf != nil && i < made && !b.stopped; i++ {
			b.stopped = !b.onLeaf(&out.nodes[i])
		}
	}
}
