package search

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
)

const (
	// A sweeper makes sweptPerTry tries in the time that a walker makes one.
	sweptPerTry = 4
	// screenedAtOnce is how many tries a screen makes before it is asked for a verdict.
	screenedAtOnce = 1 << 13
	// walkedShare is about the share of the tree that is best left to a walker, which knows more bounds.
	walkedShare = 1.0 / 50
)

// Hunt is like Solutions for the whole tree, and is much faster where squares are rare. It
// begins at the orbit of a known answer or, if that is nil, at random.
//
// The boards at some depth are screened in batches by a sweeper. Only a batch that may
// hold a square is walked.
func (w *Walker) Hunt(known []int64, random *rand.Rand, budget uint64, yield func(cells []int64) bool) bool {
	if w.first = w.atRandom(random); known != nil {
		w.first = w.at(known)
	}
	defer func() { w.first = nil }()
	p := w.board.plan
	screen := p.screen()
	if screen == nil {
		return w.Solutions(nil, budget, yield)
	}
	if w.screener == nil {
		w.screener = screen.newSweeper(w.ctx, w.nodes)
	}
	var waiting []int64 // the units of the batch, end to end
	s, passed := w.screener, false
	s.isSpent = func() bool { return w.tries+s.tries/sweptPerTry > w.maxTries }
	if s.stopped {
		return false
	}
	s.arrive = func(*state) bool {
		passed = true
		return true
	}
	settle := func() bool {
		if s.finish(); s.stopped {
			return false
		}
		units, walk := slices.Chunk(waiting, screen.from), passed
		w.tries, s.tries, waiting, passed = w.tries+s.tries/sweptPerTry, 0, waiting[:0], false
		if walk {
			closer := p.NewWalker(w.ctx)
			for unit := range units {
				if !closer.Solutions(unit, math.MaxUint64, yield) {
					return false
				}
			}
		}
		return w.ctx.Err() == nil
	}
	done := w.explore(nil, screen.from, budget, func() bool {
		for _, step := range p.steps[:screen.from] {
			waiting = append(waiting, w.board.levels[step.cell])
		}
		return s.feed(screen.from, w.board) && (s.tries < screenedAtOnce && len(waiting) < screenedAtOnce || settle())
	})
	return settle() && done
}

// handover returns the depth, from 1 on, at which a screen takes over from a walker.
func (p *Plan) handover() int {
	values := float64(p.model.Values.Len())
	widths, total := []float64{1}, 0.0
	for depth, filled := range p.Filled()[:len(p.steps)] {
		width := widths[depth] * (values - float64(filled))
		for i, f := range p.steps[depth].forced {
			width *= chanceOfFit(p.model, filled+1+i, len(f.terms)+1, f.divisor)
		}
		widths, total = append(widths, width), total+width
	}
	return max(slices.IndexFunc(widths, func(width float64) bool { return width > walkedShare*total })-1, 1)
}

// SolutionsFrom is like Solutions for the whole tree, but begins at the orbit of a
// given answer. Answers lie thickest near each other.
func (w *Walker) SolutionsFrom(answer []int64, yield func(cells []int64) bool) {
	w.first = w.at(answer)
	defer func() { w.first = nil }()
	w.Solutions(nil, math.MaxUint64, yield)
}

func (w *Walker) at(answer []int64) firstLevel {
	p := w.board.plan
	for _, symmetry := range p.symmetries {
		image := model.Image(symmetry, answer)
		if !slices.ContainsFunc(p.steps, func(s step) bool {
			return slices.ContainsFunc(s.orderings, func(a model.Ordering) bool { return image[a.Low] > image[a.High] })
		}) {
			return func(depth int, _, _ int64) int64 { return p.model.LevelOf(image[p.steps[depth].cell]) }
		}
	}
	return nil
}

func (w *Walker) atRandom(random *rand.Rand) firstLevel {
	return func(_ int, low, high int64) int64 {
		if first, end := w.board.indexes(low, high); first < end {
			return w.board.levelAt(first + random.Int64N(end-first))
		}
		return low
	}
}

// HuntCost estimates the budget that Hunt needs to go everywhere.
func (p *Plan) HuntCost() float64 {
	if p.screen() != nil {
		return p.Work(1e15) / sweptPerTry
	}
	return p.Work(1e15)
}
