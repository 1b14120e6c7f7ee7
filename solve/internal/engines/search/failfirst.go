package search

import "github.com/magicsquare/magicsquare/internal/model"

// A failFirstSearch always fills next the cell that has the smallest range. A plan cannot do that, since its order
// is fixed before any level is known. Among many values, a few small givens can leave some cell a tiny range that
// no plan foresees. Each step of this search is slow, but there may be very few.
type failFirstSearch struct {
	*assignment
	triesLeft int
}

// isQuicklyInfeasible reports whether so many tries prove that a model has no solution. The model must not be refuted.
func isQuicklyInfeasible(m *model.Model, tries int) bool {
	p, elimination, err := newEmptyPlan(m)
	return err == nil && (&failFirstSearch{newAssignment(p), tries}).rulesOut(elimination)
}

// rulesOut reports whether it proved, before its tries ran out, that the assignment cannot be completed.
func (ff *failFirstSearch) rulesOut(e *model.Elimination) bool {
	var (
		next      *model.Elimination
		best      step
		low, high int64
	)
	for cell := range ff.levels {
		if !e.IsOpen(cell) {
			continue
		}
		trial, s, from, to := e.Clone(), step{cell: cell}, int64(0), ff.top
		for _, f := range trial.Fix(cell) {
			if !ff.plan.fitsInt64(f) {
				return false
			}
			if restated := ff.plan.formulaOf(f, cell); ff.plan.model.IsCell(f.Variable) {
				s.forced = append(s.forced, restated)
				from, to = restated.narrow(restated.base(ff.levels), from, to)
			}
		}
		if isSmallest := next == nil || to-from < high-low; isSmallest && trial.Err() == nil {
			next, best, low, high = trial, s, from, to
		}
	}
	if next == nil {
		return false
	}
	before := len(ff.used)
	for i, end := ff.indexes(low, high); i < end; i++ {
		if ff.triesLeft--; ff.triesLeft < 0 {
			return false
		}
		if ff.tryFilling(&best, ff.levelAt(i)) && !ff.rulesOut(next) {
			return false
		}
		ff.undo(before)
	}
	return true
}

func (ff *failFirstSearch) tryFilling(s *step, x int64) bool {
	ok := ff.tryPut(s.cell, x)
	for i := 0; ok && i < len(s.forced); i++ {
		f := &s.forced[i]
		level := f.base(ff.levels) + f.slope*x
		ok = level%f.divisor == 0 && ff.tryPut(f.cell, level/f.divisor)
	}
	return ok
}
