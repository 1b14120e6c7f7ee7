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
	// OfEqualGivens means that those are two, and hold one value.
	OfEqualGivens bool
}

// Refute returns a refutation if one can be found without search, or else nil.
func (s *System) Refute() *Refutation {
	if r := s.refuteAsItIs(); r != nil {
		return r
	}
	narrow, why := s.narrowed()
	switch narrow {
	case nil:
		return &Refutation{Reason: why}
	case s:
		return s.byTheTotal()
	}
	r := narrow.refuteAsItIs()
	if r == nil {
		r = narrow.byTheTotal()
	}
	if r != nil {
		return &Refutation{Reason: why + "; and of the rest, " + r.Reason}
	}
	return nil
}

func (s *System) refuteAsItIs() *Refutation {
	if reason := s.byKindAndOrder(); reason != "" {
		return &Refutation{Reason: reason}
	}
	// Equal givens come before all that follows from them, as they are what the user must mend.
	holder, r := s.holders()
	if r != nil {
		return r
	}
	if reason := s.byValues(); reason != "" {
		return &Refutation{Reason: reason}
	}
	if r := s.byOneGroup(holder); r != nil {
		return r
	}
	// With no givens, the theorems leave elimination little to find at large orders.
	if open := s.Cells - len(s.Givens); open > MaxOpenCells || len(s.Givens)+len(s.drawn)+len(s.Ties) == 0 && s.Order > 8 {
		return nil
	}
	return s.byElimination(holder)
}

// holders returns the cell that is given each level, or else refutes two equal givens. With repeats, no cell keeps a level to itself.
func (s *System) holders() (map[int64]int, *Refutation) {
	if s.Repeats {
		return nil, nil
	}
	holder := make(map[int64]int, len(s.Givens))
	for _, g := range s.Givens {
		if other, taken := holder[s.Level(g.Index)]; taken {
			reason := fmt.Sprintf("%s: %s is given twice, at %v and at %v", equalGivens, s.spell(s.Values.At(g.Index)), s.Position(other), s.Position(g.Cell))
			return nil, &Refutation{Reason: reason, Cells: []int{other, g.Cell}, OfEqualGivens: true}
		}
		holder[s.Level(g.Index)] = g.Cell
	}
	return holder, nil
}

const equalGivens = "two givens are equal, and repeats are not allowed"

// extremes returns the least and the most that k levels can sum to, for each k up to some count.
func (s *System) extremes(count int) (least, most []int64) {
	least, most = []int64{0}, []int64{0}
	for k := range count {
		from := min(k, s.Values.Len()-1)
		if s.Repeats {
			from = 0
		}
		least, most = append(least, least[k]+s.Level(from)), append(most, most[k]+s.Level(s.Values.Len()-1-from))
	}
	return least, most
}

// byOneGroup looks for a group whose givens leave a sum that no values can make up.
func (s *System) byOneGroup(holder map[int64]int) *Refutation {
	if !s.SumKnown || len(s.Givens) == 0 {
		return nil
	}
	least, most := s.extremes(s.largestGroup())
	levels := s.GivenLevels()
	for rule, group := range s.RulesOf(s.Families) {
		var cells []int
		sum, want := int64(0), s.Share(group)
		for _, cell := range group {
			if levels[cell] >= 0 {
				sum, cells = sum+levels[cell], append(cells, cell)
			}
		}
		open := len(group) - len(cells)
		other, taken := holder[want-sum]
		if taken = taken && open == 1; open == len(group) || !taken && least[open] <= want-sum && want-sum <= most[open] {
			continue
		}
		var reason string
		switch have, need := s.inValues(sum, len(cells)), s.inValues(want, len(group)); {
		case taken:
			reason = fmt.Sprintf("%s needs %s in its last cell, which is given at %v", s.Name(rule), s.spell(s.Value(want-sum)), s.Position(other))
		case s.Multiplies():
			reason = fmt.Sprintf("the givens in %s multiply to %v, which does not suit the product %v", s.Name(rule), s.Problem.Notation.SpellTotal(s.productIn(cells, levels), len(cells)), s.Problem.SpellTotal(s.product))
		case open > 0:
			reason = fmt.Sprintf("the givens in %s leave %s of its sum %s, which the rest of it cannot make up", s.Name(rule), s.spellSum(new(big.Int).Sub(need, have)), s.spellSum(need))
		default:
			reason = fmt.Sprintf("%s sums to %s, not %s", s.Name(rule), s.spellSum(have), s.spellSum(need))
		}
		if taken && !slices.Contains(cells, other) {
			cells = append(cells, other)
		}
		if !s.TellsSum() {
			cells = nil // other givens set the sum
		}
		return &Refutation{Reason: reason, Cells: cells}
	}
	return nil
}

func (s *System) byElimination(holder map[int64]int) *Refutation {
	e, forced := s.Eliminate()
	if e.Err() != nil {
		return nil
	}
	totals, levels := "sums", s.GivenLevels()
	if s.Multiplies() {
		totals = "products"
	}
	for _, f := range forced {
		if f.Cell == s.SumVariable() {
			continue
		}
		exact := new(big.Rat).SetFrac(f.Constant, big.NewInt(f.Divisor))
		level := exact.Num().Int64()
		switch listed := exact.IsInt() && exact.Num().IsInt64() && s.isLevel(level); {
		case !listed && s.Multiplies() && !s.Problem.Notation.IsWhole():
			return &Refutation{Reason: fmt.Sprintf("the products force %v to be a number that is not among the values", s.Position(f.Cell))}
		case !listed && s.Multiplies():
			return &Refutation{Reason: fmt.Sprintf("the products force %v to be a fraction, or a number that is not among the values", s.Position(f.Cell))}
		case !listed:
			value := exact.Mul(exact, big.NewRat(s.step, 1)).Add(exact, big.NewRat(s.base, 1))
			return &Refutation{Reason: fmt.Sprintf("the sums force %v to be %s, which is not among the values", s.Position(f.Cell), s.spellShare(value))}
		}
		if other, taken := holder[level]; taken {
			return &Refutation{Reason: fmt.Sprintf("the %s force %v to be %s, as %v is", totals, s.Position(f.Cell), s.spell(s.Value(level)), s.Position(other))}
		}
		if levels[f.Cell] = level; !s.Repeats {
			holder[level] = f.Cell
		}
	}
	switch {
	case s.Multiplies() && (e.impossible || !slices.Contains(levels, -1) && !s.ProductsAgree(levels)):
		return &Refutation{Reason: "no " + s.wholeNumbers() + ", even repeated, make all the products hold"}
	case e.impossible:
		return &Refutation{Reason: "no numbers spaced like the values, even repeated, make all the sums hold"}
	default:
		return s.bySquares(levels)
	}
}

// bySquares compares the lines that are full.
func (s *System) bySquares(levels []int64) *Refutation {
	if s.Squared == 0 {
		return nil
	}
	want, known := s.SumOfSquares()
	against := "its share of all the values'"
	for rule, group := range s.RulesOf(s.Squared) {
		switch sum := SquaresIn(group, levels); {
		case slices.ContainsFunc(group, func(cell int) bool { return levels[cell] < 0 }):
		case !known:
			want, known, against = sum, true, "that in "+s.Name(rule)
		case sum != want:
			return &Refutation{Reason: fmt.Sprintf("the sum of the squares in %s is not %s", s.Name(rule), against)}
		}
	}
	return nil
}

// NoSquare makes an error of a reason why no square answers the problem.
func (s *System) NoSquare(reason string) error {
	what := fmt.Sprintf("no %d×%d %s square", s.Order, s.Order, s.Problem.Adjective())
	switch {
	case len(s.Givens) > 0:
		what += " has these givens"
	case s.Problem.Sum != nil:
		what += " has sum " + s.spell(*s.Problem.Sum)
	case s.Problem.Product != nil:
		what += " has product " + s.Problem.SpellTotal(s.Problem.Product)
	case len(s.drawn) > 0:
		what += " has these groups"
	case s.Problem.Values.Len() > 0 || s.Multiplies():
		what += " has these values"
	case s.Problem.Values.IsAny() || s.ByTheorem() != "": // a theorem says which values it holds for
		what += " exists"
	default:
		what += fmt.Sprintf(" of 1..%d exists", s.Cells)
	}
	return &magicsquare.NoSquareError{Reason: what + ": " + reason}
}
