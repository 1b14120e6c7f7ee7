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

// A solver is a board, with the numbers that go in it.
type solver struct {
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
	s := solver{board{Sheet: NewSheet(sys), known: make([]bool, sys.Cells)}, problem, square.Cells()}
	for _, g := range problem.Givens {
		s.known[g.Row*sys.Order+g.Col] = true
	}
	for slices.Contains(s.known, false) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		before := s.learnSum()
		cell, reason, isTrial := s.next()
		s.known[cell] = true
		steps = append(steps, Step{magicsquare.Given{Cell: sys.Position(cell), Value: s.solution[cell]}, before, reason, isTrial})
	}
	return steps, nil
}

// learnSum works out the sum if it now can, and says how. It returns "" if the sum was already known, or still is not.
func (s *solver) learnSum() (how string) {
	switch p := s.problem; {
	case s.sumKnown:
		return ""
	case p.Sum != nil || p.Product != nil:
		how = s.sayStatedSum()
	case s.fullGroup(s.groups[:s.lines]) != nil:
		how = s.sayFullGroup(s.fullGroup(s.groups))
	case p.Pool().Len() == len(s.known) && !p.AllowRepeats:
		how = s.saySumOfValues()
	case s.fullGroup(s.groups) != nil:
		how = s.sayFullGroup(s.fullGroup(s.groups))
	}
	s.sumKnown = how != ""
	return how
}

// next tries the rules, from the simplest.
func (s *solver) next() (cell int, reason string, isTrial bool) {
	if g, cell := s.oneBlank(s.groups); g != nil && s.sumKnown {
		return cell, s.sayOneBlank(g, cell), false
	}
	if first, second, shared, cell := s.sharedBlank(); first != nil {
		return cell, s.saySharedBlank(first, second, shared, cell), false
	}
	if m, cell := s.openMidpoint(); m != nil {
		return cell, s.sayMidpoint(*m, cell), false
	}
	best := s.mostConstrained()
	if len(best.values) == 1 {
		return best.cell, s.sayOnlyFit(best), false
	}
	return best.cell, s.sayTrial(best), true
}
