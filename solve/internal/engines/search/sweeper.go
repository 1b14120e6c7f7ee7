package search

import (
	"context"
	"math/bits"
)

// A sweeper goes through the last steps breadth first, a batch at a time.
type sweeper struct {
	*sweep
	ctx           context.Context
	expand        expander
	setCandidates func(*stage, *state) uint64
	nodes         []uint64
	// waiting has, for each depth, the boards that still have candidates.
	waiting []queue
	// arrive, if set, is called on each full board, and returns false to stop.
	arrive func(*state) bool
	// isSpent, if set, is asked now and then whether to stop.
	isSpent func() bool
	rounds  uint
	// tries counts the candidates that it has tried.
	tries   uint64
	stopped bool
}

// A queue has under a batch of boards between rounds, so there is room for another.
type queue struct {
	states *[2 * batch]state
	count  int
}

func (s *sweep) newSweeper(ctx context.Context, nodes []uint64) *sweeper {
	waiting := make([]queue, len(s.stages))
	for depth := s.from; depth < len(waiting); depth++ {
		waiting[depth].states = new([2 * batch]state)
	}
	narrow, wide := fastestExpanders()
	if s.span == wideLevels {
		return &sweeper{sweep: s, ctx: ctx, expand: wide, setCandidates: (*stage).setWideCandidates, nodes: nodes, waiting: waiting}
	}
	return &sweeper{sweep: s, ctx: ctx, expand: narrow, setCandidates: (*stage).setCandidates, nodes: nodes, waiting: waiting}
}

// feed takes over a board from a walker, and reports whether to go on.
func (s *sweeper) feed(depth int, b *board) bool {
	q := &s.waiting[depth]
	st := &q.states[q.count]
	*st = state{sets: [2][2]uint64{{b.free[0], b.free[1]}, {bits.Reverse64(b.free[s.span/64-1]), bits.Reverse64(b.free[0])}}}
	for d, step := range s.plan.steps[:depth] {
		st.setLanes(st, &s.stages[d].add[b.levels[step.cell]])
	}
	q.count += int(s.setCandidates(&s.stages[depth], st))
	s.advance(depth, batch)
	return !s.stopped
}

// finish works off every board that is waiting.
func (s *sweeper) finish() {
	for depth := s.from; depth < len(s.stages)-1; depth++ {
		s.advance(depth, 1)
	}
}

// advance makes children at a depth until fewer than least boards wait there.
func (s *sweeper) advance(depth, least int) {
	in, out := &s.waiting[depth], &s.waiting[depth+1]
	for in.count >= least && !s.stopped {
		first := max(in.count-batch, 0)
		kept, made, sound := s.expand(&s.stages[depth], &s.stages[depth+1], in.states[first:in.count], (*[batch + 1]state)(out.states[out.count:]))
		s.tries += uint64(in.count - first)
		in.count, s.nodes[depth+1] = first+kept, s.nodes[depth+1]+sound
		if s.rounds++; s.rounds%1024 == 0 {
			s.stopped = s.ctx.Err() != nil || s.isSpent != nil && s.isSpent()
		}
		if depth+2 < len(s.stages) {
			out.count += made
			s.advance(depth+1, batch)
			continue
		}
		for i := 0; s.arrive != nil && i < made && !s.stopped; i++ {
			s.stopped = !s.arrive(&out.states[i])
		}
	}
}
