package lift

import (
	"context"
	"math"
	"math/bits"
)

// The context is looked at after every so much work.
const pollEvery nanoseconds = 1 << 20

// A walker goes through parts of a tree. Each goroutine needs its own.
type walker struct {
	*tree
	ctx context.Context
	// found, unless nil, takes the levels at each leaf, and reports whether to go on.
	found func(levels []int64) bool
	// thinning, unless nil, has only a sample of the tree walked.
	thinning *thinning

	leaves    uint64
	tallies   []tally
	isStopped bool
	untilPoll nanoseconds
	// limit is about as much as it may spend.
	limit nanoseconds
	sieve sieve
}

func (t *tree) newWalker(ctx context.Context) *walker {
	w := &walker{tree: t, ctx: ctx, limit: math.MaxInt64, tallies: make([]tally, len(t.digits)+1)}
	w.sieve.walker = w
	return w
}

func (w *walker) spend(t *tally, work nanoseconds) {
	t.work += work
	if w.untilPoll -= work; w.untilPoll < 0 {
		w.poll()
	}
}

func (w *walker) poll() {
	w.untilPoll, w.isStopped = pollEvery, w.isStopped || w.ctx.Err() != nil || w.spent() > w.limit
}

// allow lets the walker go on, for so much more work.
func (w *walker) allow(work float64) {
	clear(w.tallies)
	w.isStopped, w.limit = false, nanoseconds(min(work, 1e18))
}

func (w *walker) spent() (all nanoseconds) {
	for _, t := range w.tallies {
		all += t.work
	}
	return all
}

// walk takes nil for a node that has no squares.
func (w *walker) walk(n *node) {
	switch {
	case n == nil || w.isStopped:
	case w.isLeaf(n):
		if w.leaves += n.weight; w.found != nil {
			w.isStopped = !w.found(w.levelsAt(n, nil))
		}
	case suitsSieve(n):
		w.sieve.run(n)
	case !n.isSymmetric():
		w.walkPatterns(n)
	default:
		b, t := w.broodOf(n), &w.tallies[n.depth]
		t.nodes++
		w.spend(t, b.work)
		for i := 0; i < len(b.orbits) && !w.isStopped; i++ {
			w.spend(t, workOf(n))
			w.walk(w.childOf(b, b.orbits[i]))
		}
	}
}

func (w *walker) walkPatterns(n *node) {
	whole, t := spaceOf(n), &w.tallies[n.depth]
	block := whole.block()
	others := whole.steps[len(block.steps):]
	t.nodes++
	d := w.thinning.drawOf(n.depth, len(others), t, perPattern<<len(block.steps))
	for visit := uint64(0); visit < d.visits && !w.isStopped; visit++ {
		for i := range others {
			if d.isRandom && w.thinning.random.Uint64()&1 == 1 || !d.isRandom && i == bits.TrailingZeros64(visit) {
				block.origin.toggle(&others[i])
			}
		}
		w.spend(t, perPattern<<len(block.steps))
		for _, pattern := range block.all() {
			if !w.isStopped && w.digits[n.depth].admits(n.classes, pattern) && d.keeps(t, workOf(n)) {
				w.spend(t, workOf(n))
				w.walk(w.child(n, pattern))
			}
		}
	}
}
