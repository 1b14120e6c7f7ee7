package search

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// A Slice is a part of a long count: the boards below a unit whose next free cell
// has a level from Low to High.
type Slice struct {
	Unit      Unit
	Low, High int64
}

func (p *Plan) whole(unit Unit) Slice { return Slice{unit, 0, p.start.top} }

// A slice is cut into at most maxCut at once, and those are sampled only if they
// still seem too large.
const (
	maxCut            = 16
	boardsForOneSlice = 32
)

// Slices divides the tree, whose work is about total, into parts of about target each.
func (p *Plan) Slices(ctx context.Context, total, target float64) (all []Slice, err error) {
	b := newBoard(p)
	var divide func(s Slice, work float64)
	divide = func(s Slice, work float64) {
		if work <= target || len(s.Unit) >= len(p.steps) || ctx.Err() != nil {
			all = append(all, s)
			return
		}
		parts := b.cut(s, int(min(math.Ceil(work/target), maxCut)))
		for _, part := range parts {
			share := work / float64(len(parts))
			if work > maxCut*target {
				share = b.sample(part, boardsForOneSlice, math.Inf(1))
			}
			divide(part, share)
		}
	}
	divide(p.whole(nil), total)
	return all, ctx.Err()
}

// cut divides a slice into up to so many, which hold all of its squares. With one
// level left, it goes a step deeper, if there are steps enough.
func (b *board) cut(s Slice, parts int) (cut []Slice) {
	depth := len(s.Unit)
	b.goTo(s.Unit)
	low, high := b.enter(depth)
	low, high = max(low, s.Low), min(high, s.High)
	first, end := b.indexes(low, high)
	levelAt := b.levelAt
	if end-first <= sampleLevels {
		var sound []int64
		before := len(b.used)
		b.candidates(depth, low, high, func(x int64) bool {
			if b.tryStep(depth, x) {
				sound = append(sound, x)
				b.undo(before)
			}
			return true
		})
		if len(sound) == 1 {
			return []Slice{b.plan.whole(append(slices.Clip(s.Unit), sound[0]))}
		}
		first, end, levelAt = 0, int64(len(sound)), func(i int64) int64 { return sound[i] }
	}
	count := min(int64(parts), end-first)
	for i := range count {
		cut = append(cut, Slice{s.Unit, levelAt(first + (end-first)*i/count), levelAt(first + (end-first)*(i+1)/count - 1)})
	}
	return cut
}

// follow makes a plan, for counting only, from a branching that was stored.
func follow(m *model.Model, r engine.Branching) (*Plan, error) {
	p, elimination, err := begin(m)
	if err != nil {
		return nil, err
	}
	p.cost = math.Inf(1)
	isOpen := func(cell int) bool { return 0 <= cell && cell < m.Cells && p.start.levels[cell] < 0 }
	if slices.ContainsFunc(r.Cells, func(cell int) bool { return !isOpen(cell) }) ||
		slices.ContainsFunc(r.Orderings, func(a model.Ordering) bool { return !isOpen(a.Low) || !isOpen(a.High) }) {
		return nil, errBadBranching
	}
	if err := p.addSteps(elimination.Clone(), r.Cells); err != nil {
		return nil, err
	}
	if len(p.steps) != len(r.Cells) || p.Filled()[len(p.steps)] != m.Cells {
		return nil, errBadBranching
	}
	p.placeOrderings(r.Orderings)
	p.countLastStepAtOnce()
	return p, nil
}

var errBadBranching = errors.New("its cells are not the free cells of its problem")

// CountSlice returns the number of squares in a slice, each counted once.
func (w *Walker) CountSlice(s Slice) (uint64, error) {
	b, depth := w.board, len(s.Unit)
	last := len(b.plan.steps)
	if depth > last || !b.goTo(s.Unit) {
		return 0, errors.New("a unit does not fit the plan")
	}
	if depth == last {
		return 1, nil
	}
	before := w.nodes[last]
	low, high := b.enter(depth)
	unit := append(slices.Clone(s.Unit), 0)
	first, end := b.indexes(max(low, s.Low), min(high, s.High))
	for i := first; i < end && w.ctx.Err() == nil; i++ {
		if unit[depth] = b.levelAt(i); b.goTo(unit) {
			w.exploreAll(unit)
		}
	}
	return w.nodes[last] - before, w.err()
}
