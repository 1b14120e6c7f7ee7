package search

import (
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// sortedSolutions walks all that is under a prefix of a sorted plan. Such a plan must fill the cells in turn, which
// is a slow way to learn that a node is infeasible. With many values, the first thousands of nodes are. So each
// node is first stated as a model of its own, and searched in a better order.
func (w *Walker) sortedSolutions(prefix Prefix, yield func(cells []int64) bool) {
	p := w.current.plan
	depth := len(p.steps) - tuning.SearchLookaheadSteps
	isWorthLookingAhead := depth >= max(len(prefix), 1) && p.model.Values.Len() >= tuning.SearchLookaheadValues
	if p.presolve == nil || !isWorthLookingAhead {
		w.Solutions(prefix, math.MaxUint64, yield)
		return
	}
	w.lookAhead(prefix, depth, yield)
}

// lookAhead goes down to a depth one step at a time, and tries to prove each node on the way infeasible: briefly
// above that depth, and in full at it.
func (w *Walker) lookAhead(prefix Prefix, depth int, yield func(cells []int64) bool) bool {
	p := w.current.plan
	below := p.NewWalker(w.ctx)
	return w.explore(prefix, min(len(prefix)+1, depth), math.MaxUint64, func() bool {
		givens, reached := slices.Clone(p.model.Givens), Prefix{}
		for _, s := range p.steps[:w.end] {
			reached = append(reached, w.current.levels[s.cell])
			for _, cell := range s.cells() {
				givens = append(givens, p.model.GivenOf(cell, p.model.Value(w.current.levels[cell])))
			}
		}
		m := p.presolve(givens)
		switch {
		case m == nil:
			return w.ctx.Err() == nil
		case len(reached) < depth:
			if w.isBrieflyInfeasible(m) {
				return w.ctx.Err() == nil
			}
			return below.lookAhead(reached, depth, yield)
		}
		if w.isInfeasible(m, tuning.SearchFullEffort, math.MaxUint64) {
			return w.ctx.Err() == nil
		}
		// The filled cells may have settled a total, and presolving has then left out most of the values. So a new plan is quicker.
		if own, err := NewSortedPlan(m, nil); err == nil {
			return own.NewWalker(w.ctx).Solutions(nil, math.MaxUint64, yield)
		}
		return below.Solutions(reached, math.MaxUint64, yield)
	})
}

// isBrieflyInfeasible is a short try at a proof. A known total bounds every line, which only a planned search makes use of.
func (w *Walker) isBrieflyInfeasible(m *model.Model) bool {
	hasKnownTotal := slices.ContainsFunc(m.Totals, func(t model.Total) bool { return t.IsKnown })
	if hasKnownTotal && w.isInfeasible(m, tuning.SearchLowEffort, tuning.SearchLookaheadTries) {
		return true
	}
	return isQuicklyInfeasible(m, tuning.SearchFailFirstTries)
}

// isInfeasible reports whether a search proves, within its budget, that a model has no solution. The model must not be refuted.
func (w *Walker) isInfeasible(m *model.Model, effort float64, budget uint64) bool {
	p, err := NewPlan(m, model.NoSymmetries(), effort)
	return err == nil && p.NewWalker(w.ctx).Solutions(nil, budget, func([]int64) bool { return false })
}
