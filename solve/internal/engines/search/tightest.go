package search

import "github.com/magicsquare/magicsquare/internal/model"

// A plan's order is fixed before any level is known. Among many values, a few small givens can
// leave some cell a tiny range that no plan foresees. A tightener fills whichever cell has the
// least range next. Each of its steps is slow, but there may be very few.
type tightener struct {
	*board
	left int
}

// isPlainlyBarren reports whether a problem with no refutation is proved, in so many steps, to have no square.
func isPlainlyBarren(m *model.Model, steps int) bool {
	p, elimination, err := begin(m)
	return err == nil && (&tightener{newBoard(p), steps}).rulesOut(elimination)
}

func (t *tightener) rulesOut(e *model.Elimination) bool {
	var (
		next      *model.Elimination
		best      step
		low, high int64
	)
	for cell := range t.levels {
		if !e.IsOpen(cell) {
			continue
		}
		trial, s, from, to := e.Clone(), step{cell: cell}, int64(0), t.top
		for _, f := range trial.Fix(cell) {
			if !t.plan.fitsInt64(f) {
				return false
			}
			if folded := t.plan.fold(f, cell); t.plan.model.IsCell(f.Variable) {
				s.forced = append(s.forced, folded)
				from, to = folded.narrow(folded.base(t.levels), from, to)
			}
		}
		if trial.Err() == nil && (next == nil || to-from < high-low) {
			next, best, low, high = trial, s, from, to
		}
	}
	if next == nil {
		return false
	}
	before := len(t.used)
	for i, end := t.indexes(low, high); i < end; i++ {
		if t.left--; t.left < 0 || t.tryFilling(&best, t.levelAt(i)) && !t.rulesOut(next) {
			return false
		}
		t.undo(before)
	}
	return true
}

func (t *tightener) tryFilling(s *step, x int64) bool {
	ok := t.tryPut(s.cell, x)
	for i := 0; ok && i < len(s.forced); i++ {
		f := &s.forced[i]
		level := f.base(t.levels) + f.slope*x
		ok = level%f.divisor == 0 && t.tryPut(f.cell, level/f.divisor)
	}
	return ok
}
