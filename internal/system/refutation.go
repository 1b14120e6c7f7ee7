package system

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
)

// A Refutation is a reason why no square answers a problem.
type Refutation struct {
	Reason string
	// Cells, unless nil, are the only givens that the reason needs.
	Cells []int
}

// Refute returns a refutation if one can be found without search, or else nil.
func (s *System) Refute() *Refutation {
	if reason := s.ByTheorem(); reason != "" {
		return &Refutation{Reason: reason}
	}
	holder := make(map[int64]int, len(s.Givens))
	for _, g := range s.Givens {
		if other, taken := holder[s.Level(g.Index)]; taken {
			return &Refutation{
				fmt.Sprintf("%d is given twice, at %v and at %v", s.Values.At(g.Index), s.Position(other), s.Position(g.Cell)), []int{other, g.Cell}}
		}
		holder[s.Level(g.Index)] = g.Cell
	}
	if r := s.byOneGroup(holder); r != nil {
		return r
	}
	// With no givens, the theorems leave elimination little to find at large orders.
	if open := s.Cells - len(s.Givens); open > MaxOpenCells || len(s.Givens) == 0 && s.Order > 8 {
		return nil
	}
	return s.byElimination(holder)
}

// byOneGroup looks for a group whose givens leave a sum that no values can make up.
func (s *System) byOneGroup(holder map[int64]int) *Refutation {
	if !s.SumKnown || len(s.Givens) == 0 {
		return nil
	}
	// least[k] and most[k] bound the sum of k different levels.
	least, most := []int64{0}, []int64{0}
	for k := range min(max(s.Order, 4), s.Values.Len()) {
		least, most = append(least, least[k]+s.Level(k)), append(most, most[k]+s.Level(s.Values.Len()-1-k))
	}
	levels := s.GivenLevels()
	for group := range s.Groups() {
		var cells []int
		sum, want := int64(0), s.Share(group)
		for _, cell := range group {
			if levels[cell] >= 0 {
				sum, cells = sum+levels[cell], append(cells, cell)
			}
		}
		open := len(group) - len(cells)
		fits := least[open] <= want-sum && want-sum <= most[open]
		if other, taken := holder[want-sum]; fits && open == 1 && taken {
			if fits = false; !slices.Contains(cells, other) {
				cells = append(cells, other)
			}
		}
		if open == len(group) || fits {
			continue
		}
		have, need := sum*s.step+int64(len(group)-open)*s.base, want*s.step+int64(len(group))*s.base
		reason := fmt.Sprintf("%s sums to %d, not %d", s.name(group), have, need)
		if other, taken := holder[want-sum]; open == 1 && taken {
			reason = fmt.Sprintf("%s needs %d in its last cell, which is given at %v", s.name(group), need-have, s.Position(other))
		} else if open > 0 {
			reason = fmt.Sprintf("the givens in %s leave %d of its sum %d, which the rest of it cannot make up", s.name(group), need-have, need)
		}
		if s.Problem.Sum == nil && !s.UsesAllValues() {
			cells = nil // other givens set the sum
		}
		return &Refutation{reason, cells}
	}
	return nil
}

func (s *System) byElimination(holder map[int64]int) *Refutation {
	e, forced := s.Eliminate()
	if e.Err() != nil {
		return nil
	}
	for _, f := range forced {
		if f.Cell == s.SumVariable() {
			continue
		}
		value := new(big.Rat).SetFrac(f.Constant, big.NewInt(f.Divisor))
		value.Mul(value, big.NewRat(s.step, 1)).Add(value, big.NewRat(s.base, 1))
		if _, listed := s.Values.Index(value.Num().Int64()); !value.IsInt() || !value.Num().IsInt64() || !listed {
			return &Refutation{Reason: fmt.Sprintf("the sums force %v to be %s, which is not among the values", s.Position(f.Cell), value.RatString())}
		}
		level := s.LevelOf(value.Num().Int64())
		if other, taken := holder[level]; taken {
			return &Refutation{Reason: fmt.Sprintf("the sums force %v to be %d, as %v is", s.Position(f.Cell), s.Value(level), s.Position(other))}
		}
		holder[level] = f.Cell
	}
	if e.impossible {
		return &Refutation{Reason: "no numbers spaced like the values, even repeated, make all the sums hold"}
	}
	return nil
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

// ByTheorem is the part of Refute that costs no time. It returns a reason, or "".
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
	case s.SumKnown && n%2 == 1 && (kind.Includes(magicsquare.Associative) || n == 3 && kind.Includes(magicsquare.Magic)) && !s.hasCentre():
		return fmt.Sprintf("the sum is always %d times the centre, which would have to be %s", n, new(big.Rat).SetFrac64(s.LineSum(), int64(n)).RatString())
	case s.SumKnown && (kind.Includes(magicsquare.Associative) || kind.Includes(magicsquare.MostPerfect)) && 2*s.Sum%int64(n) != 0:
		return fmt.Sprintf("each pair of cells would sum to %s, which no two of the values do",
			new(big.Rat).SetFrac64(2*s.LineSum(), int64(n)).RatString())
	default:
		return ""
	}
}

func (s *System) hasCentre() bool {
	_, listed := s.Values.Index(s.LineSum() / int64(s.Order))
	return listed && s.LineSum()%int64(s.Order) == 0
}
