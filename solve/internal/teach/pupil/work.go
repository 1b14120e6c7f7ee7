package pupil

import (
	"context"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
)

// A Step is as package solve describes it.
type Step struct {
	magicsquare.Given
	Before, Reason string
	IsTrial        bool
}

// A worker is a board with its numbers.
type worker struct {
	board
	problem magicsquare.Problem
	// solution is read only for cells that are known, and for the one that a rule has just settled.
	solution []int64
}

// Work returns the steps from a problem's givens to one of its squares.
func Work(ctx context.Context, problem magicsquare.Problem, square magicsquare.Square) (steps []Step, _ error) {
	sys, err := grid.New(magicsquare.Problem{Order: problem.Order, Kind: problem.Kind, Groups: problem.Groups})
	if err != nil {
		return nil, err
	}
	w := worker{board{Sheet: NewSheet(sys), known: make([]bool, sys.Cells)}, problem, square.Cells()}
	for _, g := range problem.Givens {
		w.known[g.Row*sys.Order+g.Col] = true
	}
	for slices.Contains(w.known, false) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		before := w.learnSum()
		cell, reason, isTrial := w.next()
		w.known[cell] = true
		steps = append(steps, Step{magicsquare.Given{Cell: sys.Position(cell), Value: w.solution[cell]}, before, reason, isTrial})
	}
	return steps, nil
}

// learnSum says how it does, or returns "" if it was known or still is not.
func (w *worker) learnSum() (how string) {
	switch p := w.problem; {
	case w.sumKnown:
		return ""
	case p.Sum != nil || p.Product != nil:
		how = w.sayStatedSum()
	case w.fullGroup(w.groups[:w.lines]) != nil:
		how = w.sayFullGroup(w.fullGroup(w.groups))
	case p.Pool().Len() == len(w.known) && !p.AllowRepeats:
		how = w.saySumOfValues()
	case w.fullGroup(w.groups) != nil:
		how = w.sayFullGroup(w.fullGroup(w.groups))
	}
	w.sumKnown = how != ""
	return how
}

// next tries the rules, from the simplest.
func (w *worker) next() (cell int, reason string, isTrial bool) {
	if g, cell := w.oneBlank(w.groups); g != nil && w.sumKnown {
		return cell, w.sayOneBlank(g, cell), false
	}
	if first, second, shared, cell := w.sharedBlank(); first != nil {
		return cell, w.saySharedBlank(first, second, shared, cell), false
	}
	if m, cell := w.openMidpoint(); m != nil {
		return cell, w.sayMidpoint(*m, cell), false
	}
	best := w.narrowest()
	if len(best.values) == 1 {
		return best.cell, w.sayOnlyFit(best), false
	}
	return best.cell, w.sayTrial(best), true
}
