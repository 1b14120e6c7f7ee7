package figures

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/system"
)

func (s *statement) Refute() *system.Refutation {
	refuter := system.Refuter{Model: &s.Model, Board: s.board, Notation: s.problem.Notation}
	// Equal givens come before all that follows from them, as they are what the user must mend.
	holder, conflict := s.Holders()
	switch {
	case conflict != nil:
		return refuter.ByEqualGivens(conflict)
	case s.Fault != "":
		return &system.Refutation{Reason: s.Fault}
	case !s.Repeats:
		if reason := s.board.equalCells[s.Multiplies()](); reason != "" {
			return &system.Refutation{Reason: reason}
		}
	}
	judge := refuter.NewLineJudge(holder, s.Cells)
	for line, want := range s.linesWithKnownTotals() {
		if r := judge.Refute(line.Cells, want, func() string { return line.Name }); r != nil {
			if !s.TellsSum() {
				r.Cells = nil // other givens set the sum
			}
			return r
		}
	}
	if s.OpenCount() > model.MaxOpenCells {
		return nil
	}
	if _, conflict := s.Propagate(holder); conflict != nil {
		return refuter.ByConflict(conflict, s.board.lineNames)
	}
	return cmp.Or(refuter.ByResidues(s.board.lineNames), refuter.ByValuesLeft(s.linesWithKnownTotals()))
}

func (b *board) lineNames(yield func(system.GroupName) bool) {
	for _, line := range b.lines {
		if !yield(system.GroupName{Name: line.Name, Plural: "lines"}) {
			return
		}
	}
}

// maxSolvedCells is the most for which the equations are solved exactly, to see whether they force two cells to be equal.
// A larger figure is caught only if two neighbouring lines differ in just one cell, as in a rectangle of one row.
const maxSolvedCells = 64

// findEqualCells names two cells that the lines force to be equal, whatever the values. It returns "" if it finds none.
func (b *board) findEqualCells(multiply bool) string {
	for i := 1; i < len(b.lines); i++ {
		first, second := b.lines[i-1], b.lines[i]
		if len(first.Cells) > 2 || len(second.Cells) > 2 || first.IsColumn != second.IsColumn {
			continue
		}
		if x, y := without(first.Cells, second.Cells), without(second.Cells, first.Cells); len(x) == 1 && len(y) == 1 {
			return fmt.Sprintf("%s and %s can agree only if %s is the same as %s", first.Name, second.Name, b.Describe(x[0]), b.Describe(y[0]))
		}
	}
	if b.Len() > maxSolvedCells {
		return ""
	}
	return b.Equations(system.Problem{Board: b, Multiply: multiply}).FaultOfSums()
}

func without(cells, others []int) []int {
	return slices.DeleteFunc(slices.Clone(cells), func(cell int) bool { return slices.Contains(others, cell) })
}

func (s *statement) NoAnswer(reason string) error {
	what := "no " + s.board.Title(s.problem)
	switch p := s.problem; {
	case len(s.Givens) > 0:
		what += " has these givens"
	case p.Sum != nil:
		what += " has sum " + p.Notation.Spell(*p.Sum)
	case p.Product != nil:
		what += " has product " + p.SpellTotal(p.Product)
	case p.Values.Len() > 0:
		what += " has these values"
	case p.Values.IsAny():
		what += " exists"
	default:
		what += fmt.Sprintf(" of 1..%d exists", s.Cells)
	}
	return &magicsquare.NoSquareError{Reason: what + ": " + reason}
}
