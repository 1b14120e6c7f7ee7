package magicsquare

import (
	"math/big"

	"github.com/magicsquare/magicsquare/internal/numeral"
	"github.com/magicsquare/magicsquare/internal/tally"
)

// Rules say what a square must be to pass. The zero Rules ask that every row,
// column and main diagonal have one sum, and that the entries differ.
type Rules struct {
	Kind Kind
	// Values, unless empty, are the only numbers allowed.
	Values Values
	// Normal allows only 1..n², whatever the order. It takes the place of Values.
	Normal bool
	// Sum, unless nil, is the line sum.
	Sum          *int64
	AllowRepeats bool
	// Groups are more cells that must add up, and Order, unless 0, is the order that they are drawn for.
	Groups []Group `json:",omitempty"`
	Order  int     `json:",omitempty"`
	// Multiply makes every rule one of products. Product, unless nil, is the line product, and implies it.
	Multiply bool     `json:",omitempty"`
	Product  *big.Int `json:",omitempty"`
	// Notation makes fractions of the values, the sum and the entries, as in a [Problem].
	Notation Notation `json:",omitzero"`
	// Consecutive lets the entries skip none of the values, as [Values.CheckConsecutive] has it.
	Consecutive bool `json:",omitempty"`
}

func (r Rules) multiplies() bool { return r.Multiply || r.Product != nil }

func (r Rules) operation() tally.Operation {
	if r.multiplies() {
		return tally.Product
	}
	return tally.Sum
}

// exactTotal returns the line sum or product as the number that it stands for, or nil if the rules leave it open.
func (r Rules) exactTotal(order int) *big.Rat {
	switch {
	case r.Product != nil:
		return numeral.Over(new(big.Rat).SetInt(r.Product), r.Notation.Denominator, order)
	case r.Sum != nil && !r.Multiply:
		return big.NewRat(*r.Sum, r.Notation.denominator())
	default:
		return nil
	}
}

// goBeyondLines reports whether any rule is about rings, sums of squares, groups or skipped values.
func (r Rules) goBeyondLines(kind definition) bool {
	return kind.bordered || kind.bimagic || len(r.Groups) > 0 || r.Consecutive
}

func (r Rules) allowsOrder(kind definition, n int) bool {
	if r.Order != 0 && r.Order != n {
		return false
	}
	return kind.allowsOrder(n)
}

// valuesAt returns the values that a square of some order may hold. If they are empty, it may hold any.
func (r Rules) valuesAt(order int) Values {
	if r.Normal {
		return r.Notation.oneTo(order * order)
	}
	return r.Values
}
