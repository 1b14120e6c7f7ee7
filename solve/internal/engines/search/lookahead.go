package search

import (
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
)

const (
	// A sorted walk looks ahead with lookaheadSteps to go, if there are at least
	// lookaheadValues. With fewer, a plan costs more than the walk that it saves.
	lookaheadSteps  = 4
	lookaheadValues = 40
	briefLook       = 1 << 11
)

// sortedSolutions walks a unit of a sorted plan. Row by row is a poor order in which to
// learn that a board has no square, and with a pool of values the first thousands have
// none. So a plan of the board's own settles that first.
func (w *Walker) sortedSolutions(unit Unit, yield func(cells []int64) bool) {
	p := w.board.plan
	depth := len(p.steps) - lookaheadSteps
	if p.presolve == nil || depth < max(len(unit), 1) || p.model.Values.Len() < lookaheadValues {
		w.Solutions(unit, math.MaxUint64, yield)
		return
	}
	w.lookAhead(unit, depth, yield)
}

// lookAhead goes down a step at a time, and tries briefly to rule out each board on the way.
func (w *Walker) lookAhead(unit Unit, depth int, yield func(cells []int64) bool) bool {
	p := w.board.plan
	below := p.NewWalker(w.ctx)
	return w.explore(unit, min(len(unit)+1, depth), math.MaxUint64, func() bool {
		givens, reached := slices.Clone(p.model.Givens), Unit{}
		for _, s := range p.steps[:w.end] {
			reached = append(reached, w.board.levels[s.cell])
			for _, cell := range s.cells() {
				givens = append(givens, p.model.GivenOf(cell, p.model.Value(w.board.levels[cell])))
			}
		}
		m := p.presolve(givens)
		switch {
		case m == nil || len(reached) < depth && isPlainlyBarren(m, briefLook):
			return w.ctx.Err() == nil
		case len(reached) < depth:
			return below.lookAhead(reached, depth, yield)
		}
		// The board may have settled the sum, and presolving has then left out most of the values.
		if w.isBarren(m) {
			return w.ctx.Err() == nil
		}
		if own, err := NewSortedPlan(m, nil); err == nil {
			return own.NewWalker(w.ctx).Solutions(nil, math.MaxUint64, yield)
		}
		return below.Solutions(reached, math.MaxUint64, yield)
	})
}

// isBarren reports whether a problem with no refutation is proved to have no square.
func (w *Walker) isBarren(m *model.Model) bool {
	p, err := NewPlan(m, model.NoSymmetries(), FullEffort)
	return err == nil && p.NewWalker(w.ctx).Solutions(nil, math.MaxUint64, func([]int64) bool { return false })
}
