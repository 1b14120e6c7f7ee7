package encode

import (
	"math/bits"

	"github.com/magicsquare/magicsquare/internal/model"
)

// inBinary emits an equation between levels as one between their binary digits.
func (d digits) inBinary(e *emitter, equation model.Equation) {
	terms, total := make([]Term, 0, len(equation.Terms)*d.places()), equation.Right
	for _, t := range equation.Terms {
		for place := range d.places() {
			if weight, digit := t.Coef<<place, d.atLeast(t.Variable, place, 1); weight > 0 {
				terms = append(terms, Term{weight, digit})
			} else {
				terms = append(terms, Term{-weight, -digit})
				total -= weight
			}
		}
	}
	equality(e, terms, total)
}

const (
	// maxWeightSum is what solvers can be trusted with: gophersat keeps a
	// bound in 30 bits, and clasp a sum of weights in 31.
	maxWeightSum = 1<<30 - 1
	columnBits   = 8
)

// equality emits "the terms add up to total". Where the weights are too large
// for one constraint, it does long addition: one constraint for each column of
// 8 bits, with helper variables for the carries. It overwrites terms.
func equality(e *emitter, terms []Term, total int64) {
	for weightSum(terms) > maxWeightSum && total >= 0 {
		const mask = 1<<columnBits - 1
		rest, column := terms[:0], int64(0)
		for _, t := range terms {
			if low := t.Weight & mask; low != 0 {
				e.add(low, t.Lit)
				column += low
			}
			if high := t.Weight >> columnBits; high != 0 {
				rest = append(rest, Term{high, t.Lit})
			}
		}
		// The column is total's low bits plus 256 × carry. Negating the carry's
		// digits moves them to the left with positive weights.
		bound := total & mask
		for place := range bits.Len64(uint64(column >> columnBits)) {
			carry := e.fresh(1)
			e.add(1<<(columnBits+place), -carry)
			bound += 1 << (columnBits + place)
			rest = append(rest, Term{1 << place, carry})
		}
		e.finish(Exactly, bound)
		terms, total = rest, total>>columnBits
	}
	if total < 0 || total > weightSum(terms) {
		e.clause()
		return
	}
	e.terms = append(e.terms, terms...)
	e.finish(Exactly, total)
}

func weightSum(terms []Term) int64 {
	sum := int64(0)
	for _, t := range terms {
		sum += t.Weight
	}
	return sum
}
