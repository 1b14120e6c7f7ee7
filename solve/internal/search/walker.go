package search

import "context"

// pollEvery is how many nodes pass between looks at the context.
const pollEvery = 1 << 14

// A walker explores the tree below a board.
type walker struct {
	*board
	ctx context.Context
	// nodes[d] counts the boards that were reached with d steps made.
	nodes []uint64
	// visit, if set, is called on each full board, and returns false to stop.
	visit   func() bool
	stopped bool
	tries   uint64
}

func (p *Plan) newWalker(ctx context.Context) *walker {
	return &walker{board: newBoard(p), ctx: ctx, nodes: make([]uint64, len(p.steps)+1)}
}

// walk explores from the given depth, which the board has reached.
func (w *walker) walk(depth int) {
	if w.top < narrowSpan {
		w.walkNarrow(depth, w.freeSet())
	} else {
		w.walkWide(depth)
	}
}

// arrive counts a node, and reports whether there is more to do below it.
func (w *walker) arrive(depth int) bool {
	w.nodes[depth]++
	if depth < len(w.plan.steps) {
		return true
	}
	w.stopped = w.stopped || w.visit != nil && !w.visit()
	return false
}

func (w *walker) poll() {
	if w.tries++; w.tries%pollEvery == 0 && w.ctx.Err() != nil {
		w.stopped = true
	}
}

func (w *walker) walkWide(depth int) {
	if !w.arrive(depth) {
		return
	}
	s, before := &w.plan.steps[depth], len(w.used)
	for x := range w.candidates(s) {
		if w.poll(); w.stopped {
			return
		}
		if w.take(s, x) {
			w.walkWide(depth + 1)
			w.undo(before)
		}
	}
}
