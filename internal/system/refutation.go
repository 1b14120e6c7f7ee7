package system

import (
	"fmt"
	"math/big"

	"github.com/magicsquare/magicsquare"
)

// maxEliminatedOrder is as far as elimination takes no time worth noticing.
const maxEliminatedOrder = 16

// Refutation returns a reason why no square answers the problem, if one can be
// found without search, or else "".
func (s *System) Refutation() string {
	if reason := s.ByTheorem(); reason != "" {
		return reason
	}
	holder := make(map[int]int, len(s.Givens))
	for _, g := range s.Givens {
		if other, taken := holder[g.Index]; taken {
			return fmt.Sprintf("%d is given twice, at %v and at %v", s.Values.At(g.Index), s.Position(other), s.Position(g.Cell))
		}
		holder[g.Index] = g.Cell
	}
	if s.Order > maxEliminatedOrder {
		return ""
	}
	return s.Settle(s.Eliminate()).fault
}

// NoSquare makes an error of a reason why no square answers the problem.
func (s *System) NoSquare(reason string) error {
	what := fmt.Sprintf("no %d×%d %s square", s.Order, s.Order, s.Problem.Kind.Adjective())
	switch {
	case len(s.Givens) > 0:
		what += " has these givens"
	case s.Problem.Sum != nil:
		what += fmt.Sprintf(" has sum %d", *s.Problem.Sum)
	case s.Problem.Values.Len() > 0:
		what += " has these values"
	default:
		what += " exists"
	}
	return &magicsquare.NoSquareError{Reason: what + ": " + reason}
}

// ByTheorem is the part of Refutation that needs no elimination.
func (s *System) ByTheorem() string {
	n, kind := s.Order, s.Problem.Kind
	// Both proofs for these orders go by the parity of the levels 0..n²-1.
	singlyEven := n%4 == 2 && s.UsesAllValues() && s.Values.IsProgression()
	switch {
	case n == 2:
		return "a row and a column share one cell, so their other two cells would be equal"
	case s.orderIsWrong():
		return "a most-perfect square needs an order that is a multiple of 4"
	case n == 3 && kind.Includes(magicsquare.Pandiagonal):
		return "the four lines through any cell cover the rest once, so every cell would be a third of the sum"
	case kind.Includes(magicsquare.Associative) && (kind.Includes(magicsquare.MostPerfect) || n == 4 && kind.Includes(magicsquare.Pandiagonal)):
		return "a cell's complement would have to be both opposite it and halfway along its diagonal"
	case s.sumFault != "":
		return s.sumFault
	case singlyEven && kind.Includes(magicsquare.Pandiagonal):
		return "evenly spaced values make no pandiagonal square of order 4k+2: every other cell of every other row would hold a quarter of the total, which is not a sum that they can have"
	case singlyEven && kind.Includes(magicsquare.Associative):
		return "evenly spaced values make no associative square of order 4k+2: each quadrant would need a sum that they cannot have"
	case s.SumKnown && kind.Includes(magicsquare.Associative) && n%2 == 1 && s.Sum%int64(n) != 0:
		return s.centreFault()
	case s.SumKnown && (kind.Includes(magicsquare.Associative) || kind.Includes(magicsquare.MostPerfect)) && 2*s.Sum%int64(n) != 0:
		return fmt.Sprintf("each pair of cells would sum to %s, which no two of the values do",
			new(big.Rat).SetFrac64(2*s.LineSum(), int64(n)).RatString())
	default:
		return ""
	}
}

func (s *System) centreFault() string {
	return fmt.Sprintf("the sum is always %d times the centre, which would have to be %s",
		s.Order, new(big.Rat).SetFrac64(s.LineSum(), int64(s.Order)).RatString())
}

// A Settlement is what the sum and the givens force. Its slices are indexed by
// the variables of an Elimination.
type Settlement struct {
	// Known marks the variables that were fixed, and not those that they forced.
	Known []bool
	// Levels has both.
	Levels []int64

	holder map[int64]int
	fault  string
}

// Settle fixes the sum, if it is known, and the givens in a new elimination.
// The result means something only if Refutation finds nothing.
func (s *System) Settle(e *Elimination) Settlement {
	t := Settlement{Known: make([]bool, s.Cells+1), Levels: make([]int64, s.Cells+1), holder: map[int64]int{}}
	fix := func(variable int, level int64) {
		t.Known[variable], t.Levels[variable] = true, level
		for _, f := range e.Fix(variable) {
			if t.fault == "" && e.Err() == nil && f.Cell != s.SumVariable() {
				s.force(&t, f)
			}
		}
	}
	for _, g := range s.Givens {
		t.holder[s.Level(g.Index)] = g.Cell
	}
	if s.SumKnown {
		fix(s.SumVariable(), s.Sum)
	}
	for _, g := range s.Givens {
		switch level := s.Level(g.Index); {
		case t.fault != "" || e.Err() != nil:
		case e.IsOpen(g.Cell):
			fix(g.Cell, level)
		case t.Levels[g.Cell] != level:
			t.fault = fmt.Sprintf("the sums force %v to be %d, not %d", s.Position(g.Cell), s.Value(t.Levels[g.Cell]), s.Value(level))
		}
	}
	return t
}

// force records the level of a forced cell, or why it can have none.
func (s *System) force(t *Settlement, f Formula) {
	total := new(big.Int)
	for _, term := range f.Terms {
		total.Add(total, new(big.Int).Mul(big.NewInt(term.Coef), big.NewInt(t.Levels[term.Cell])))
	}
	value := new(big.Rat).SetFrac(total, big.NewInt(f.Divisor))
	value.Mul(value, big.NewRat(s.step, 1)).Add(value, big.NewRat(s.base, 1))
	_, listed := s.Values.Index(value.Num().Int64())
	if !value.IsInt() || !value.Num().IsInt64() || !listed {
		t.fault = fmt.Sprintf("the sums force %v to be %s, which is not among the values", s.Position(f.Cell), value.RatString())
		if 2*f.Cell == s.Cells-1 && len(f.Terms) == 1 && f.Terms[0].Cell == s.SumVariable() {
			t.fault = s.centreFault()
		}
		return
	}
	level := s.LevelOf(value.Num().Int64())
	if other, taken := t.holder[level]; taken && other != f.Cell {
		t.fault = fmt.Sprintf("the sums force %v to be %d, as %v is", s.Position(f.Cell), s.Value(level), s.Position(other))
	}
	t.holder[level], t.Levels[f.Cell] = f.Cell, level
}
