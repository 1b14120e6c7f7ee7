package system

import (
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/model"
)

// A Refutation is a reason why nothing answers a problem.
type Refutation struct {
	Reason string
	// Cells, unless nil, are the only givens that the reason needs.
	Cells []int
	// OfEqualGivens means that those are two, and hold one value.
	OfEqualGivens bool
}

// A Refuter puts into words what a model rules out.
type Refuter struct {
	*model.Model
	Board    Board
	Notation magicsquare.Notation
}

const equalGivens = "two givens are equal, and repeats are not allowed"

// ByEqualGivens takes the conflict that [model.Model.Holders] found.
func (r Refuter) ByEqualGivens(c *model.Conflict) *Refutation {
	reason := fmt.Sprintf("%s: %s is given twice, at %s and at %s", equalGivens, r.spellLevel(c.Level.Num().Int64()), r.Board.Describe(c.Other), r.Board.Describe(c.Cell))
	return &Refutation{Reason: reason, Cells: []int{c.Other, c.Cell}, OfEqualGivens: true}
}

func (r Refuter) spellLevel(level int64) string { return r.Notation.Spell(r.Value(level)) }

func (r Refuter) spellSum(sum *big.Int) string { return r.Notation.SpellTotal(sum, 1) }

// ByConflict puts a conflict that elimination found into words. names are as for [Refuter.ByResidues].
func (r Refuter) ByConflict(c *model.Conflict, names iter.Seq[GroupName]) *Refutation {
	// Elimination cannot say why there is no solution. With no givens to point to, a congruence is the only reason to be had.
	if c.Cause == model.Unsolvable && len(r.Givens) == 0 {
		if refutation := r.byCongruence(names); refutation != nil {
			return refutation
		}
	}
	return &Refutation{Reason: r.describe(c)}
}

func (r Refuter) describe(c *model.Conflict) string {
	cell := r.Board.Describe(c.Cell)
	if c.Cause == model.ForcedToRepeat {
		return fmt.Sprintf("the %s force %s to be %s, as %s is", totalsWord(r.Multiplies()), cell, r.spellLevel(c.Level.Num().Int64()), r.Board.Describe(c.Other))
	}
	switch isOffScale := c.Cause == model.ForcedOffScale; {
	case c.Cause == model.OutOfOrder:
		return fmt.Sprintf("%s must be less than %s, and is not", cell, r.Board.Describe(c.Other))
	case isOffScale && !r.Multiplies():
		value := new(big.Rat).Mul(c.Level, big.NewRat(r.Step(), 1))
		value.Add(value, big.NewRat(r.Values.At(0), 1))
		return fmt.Sprintf("the sums force %s to be %s, which is not among the values", cell, SpellShare(r.Notation, value))
	case isOffScale && r.Notation.IsWhole():
		return fmt.Sprintf("the products force %s to be a fraction, or a number that is not among the values", cell)
	case isOffScale:
		return fmt.Sprintf("the products force %s to be a number that is not among the values", cell)
	case r.Multiplies():
		return "no " + wholeNumbers(r.Notation) + ", even repeated, make all the products hold"
	default:
		return "no numbers spaced like the values, even repeated, make all the sums hold"
	}
}

// A LineJudge looks for a line whose givens leave a sum that no values can make up.
type LineJudge struct {
	Refuter
	holder              map[int64]int
	levels, least, most []int64
}

// NewLineJudge takes the model's Holders, and the length of the longest line that it will be shown.
func (r Refuter) NewLineJudge(holder map[int64]int, longest int) *LineJudge {
	least, most := r.Extremes(longest)
	return &LineJudge{r, holder, r.GivenLevels(), least, most}
}

// Refute returns nil if the line's levels may yet add up to what is wanted. For products, that must be the first total.
func (j *LineJudge) Refute(line []int, want int64, name func() string) *Refutation {
	var cells []int
	sum := int64(0)
	for _, cell := range line {
		if j.levels[cell] >= 0 {
			sum, cells = sum+j.levels[cell], append(cells, cell)
		}
	}
	open := len(line) - len(cells)
	other, taken := j.holder[want-sum]
	taken = taken && open == 1 // the one open cell needs a value that is given elsewhere
	isWithinBounds := j.least[open] <= want-sum && want-sum <= j.most[open]
	if len(cells) == 0 || isWithinBounds && !taken {
		return nil
	}
	var reason string
	switch have, need := j.InValues(sum, len(cells)), j.InValues(want, len(line)); {
	case taken:
		reason = fmt.Sprintf("%s needs %s in its last cell, which is given at %s", name(), j.spellLevel(want-sum), j.Board.Describe(other))
	case j.Multiplies():
		total := j.Totals[0]
		reason = fmt.Sprintf("the givens in %s multiply to %v, which does not suit the product %v",
			name(), j.Notation.SpellTotal(j.ProductIn(cells, j.levels), len(cells)), j.Notation.SpellTotal(total.Product, len(total.Cells)))
	case open > 0:
		reason = fmt.Sprintf("the givens in %s leave %s of its sum %s, which the rest of it cannot make up", name(), j.spellSum(new(big.Int).Sub(need, have)), j.spellSum(need))
	default:
		reason = fmt.Sprintf("%s sums to %s, not %s", name(), j.spellSum(have), j.spellSum(need))
	}
	if taken && !slices.Contains(cells, other) {
		cells = append(cells, other)
	}
	return &Refutation{Reason: reason, Cells: cells}
}
