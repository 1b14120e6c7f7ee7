package search

import (
	"context"
	"errors"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A Part is some neighbouring subtrees: the nodes under a prefix whose next free cell has a level from Low to High.
type Part struct {
	Prefix    Prefix
	Low, High int64
}

func (p *Plan) allUnder(prefix Prefix) Part { return Part{prefix, 0, p.start.top} }

// partsForJob divides the tree, which takes about total tries, into parts of about target each. Pieces are sampled
// only if they still seem too large.
func (p *Plan) partsForJob(ctx context.Context, total, target float64) (all []Part, err error) {
	a := newAssignment(p)
	var divide func(part Part, work float64)
	divide = func(part Part, work float64) {
		isSmallEnough, isLeaf := work <= target, len(part.Prefix) >= len(p.steps)
		if isSmallEnough || isLeaf || ctx.Err() != nil {
			all = append(all, part)
			return
		}
		pieces := a.cut(part, int(min(math.Ceil(work/target), tuning.SearchJobMaxCut)))
		for _, piece := range pieces {
			share := work / float64(len(pieces))
			if work > tuning.SearchJobMaxCut*target {
				share = a.estimateTries(piece, tuning.SearchJobSampledNodes, math.Inf(1))
			}
			divide(piece, share)
		}
	}
	divide(p.allUnder(nil), total)
	return all, ctx.Err()
}

// cut divides a part into up to so many pieces, which hold all of its solutions. If its next free cell has just one
// possible level, it returns one piece that is a step deeper.
func (a *assignment) cut(part Part, most int) (pieces []Part) {
	depth := len(part.Prefix)
	a.goTo(part.Prefix)
	low, high := a.enter(depth)
	low, high = max(low, part.Low), min(high, part.High)
	first, end := a.indexes(low, high)
	levelAt := a.levelAt
	if end-first <= tuning.SearchSampledLevels {
		var consistent []int64
		before := len(a.used)
		a.candidates(depth, low, high, func(x int64) bool {
			if a.tryStep(depth, x) {
				consistent = append(consistent, x)
				a.undo(before)
			}
			return true
		})
		if len(consistent) == 1 {
			return []Part{a.plan.allUnder(append(slices.Clip(part.Prefix), consistent[0]))}
		}
		first, end, levelAt = 0, int64(len(consistent)), func(i int64) int64 { return consistent[i] }
	}
	count := min(int64(most), end-first)
	for i := range count {
		pieces = append(pieces, Part{part.Prefix, levelAt(first + (end-first)*i/count), levelAt(first + (end-first)*(i+1)/count - 1)})
	}
	return pieces
}

// planFromBranching makes a plan, for counting only, from a branching that was stored.
func planFromBranching(m *model.Model, branching engine.Branching) (*Plan, error) {
	p, elimination, err := newEmptyPlan(m)
	if err != nil {
		return nil, err
	}
	p.guessedNodes = math.Inf(1)
	isOpen := func(cell int) bool { return 0 <= cell && cell < m.Cells && p.start.levels[cell] < 0 }
	hasBadCell := slices.ContainsFunc(branching.Cells, func(cell int) bool { return !isOpen(cell) })
	hasBadOrdering := slices.ContainsFunc(branching.Orderings, func(o model.Ordering) bool { return !isOpen(o.Low) || !isOpen(o.High) })
	if hasBadCell || hasBadOrdering {
		return nil, errBadBranching
	}
	if err := p.addSteps(elimination.Clone(), branching.Cells); err != nil {
		return nil, err
	}
	if len(p.steps) != len(branching.Cells) || p.Filled()[len(p.steps)] != m.Cells {
		return nil, errBadBranching
	}
	p.placeOrderings(branching.Orderings)
	p.countLastStepAtOnce()
	return p, nil
}

var errBadBranching = errors.New("its cells are not the free cells of its problem")

// countStoredPart counts a unit of a job, with one for each orbit. The part was read from a file, so it may not fit
// the plan.
func (w *Walker) countStoredPart(part Part) (uint64, error) {
	a, depth := w.current, len(part.Prefix)
	last := len(a.plan.steps)
	if depth > last || !a.goTo(part.Prefix) {
		return 0, errors.New("a unit does not fit the plan")
	}
	if depth == last {
		return 1, nil
	}
	before := w.nodes[last]
	low, high := a.enter(depth)
	prefix := append(slices.Clone(part.Prefix), 0)
	first, end := a.indexes(max(low, part.Low), min(high, part.High))
	for i := first; i < end && w.ctx.Err() == nil; i++ {
		if prefix[depth] = a.levelAt(i); a.goTo(prefix) {
			w.countNodes(prefix)
		}
	}
	return w.nodes[last] - before, w.err()
}
