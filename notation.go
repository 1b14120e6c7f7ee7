package magicsquare

import (
	"errors"
	"math"
	"math/big"
	"strconv"

	"github.com/magicsquare/magicsquare/internal/numeral"
)

// maxDenominator fits in an int64, and allows a decimal of 18 places.
const maxDenominator = 1_000_000_000_000_000_000

// A Notation lets whole numbers stand for fractions or decimals, exactly: each is a numerator
// over one common denominator. A square is magic just if its numerators are, so a notation changes no count, only what
// numbers are called. The zero Notation is that of whole numbers.
type Notation struct {
	// Denominator may be up to 10¹⁸. 0 means 1.
	Denominator int64
	// Decimal means that a number is written as 2.4, and not as 12/5, unless it has no end as a decimal.
	Decimal bool `json:",omitempty"`
	// Mixed means that a picture shows 12/5 as 2⅖.
	Mixed bool `json:",omitempty"`
}

var errPastDenominator = errors.New("the common denominator is past the limit of 10^18")

// IsWhole reports whether every number stands for itself.
func (n Notation) IsWhole() bool { return n.Denominator <= 1 }

func (n Notation) denominator() int64 { return max(n.Denominator, 1) }

func (n Notation) validate() error {
	if n.Denominator < 0 || n.Denominator > maxDenominator {
		return invalid("values", "the denominator must be from 1 to 10^18")
	}
	return nil
}

// Spell writes the number that a numerator stands for, in its lowest terms.
func (n Notation) Spell(numerator int64) string {
	if n.IsWhole() {
		return strconv.FormatInt(numerator, 10)
	}
	return n.spellRat(big.NewRat(numerator, 1), 1)
}

// SpellTotal is Spell for the product of so many numerators, or with 1 for a sum.
func (n Notation) SpellTotal(total *big.Int, factors int) string {
	switch {
	case !n.IsWhole():
		return n.spellRat(new(big.Rat).SetInt(total), factors)
	case total != nil && total.IsInt64(): // strconv is far quicker than package big.
		return strconv.FormatInt(total.Int64(), 10)
	default:
		return total.String()
	}
}

// spellRat is SpellTotal for a total that need not be a whole numerator, such as a pair's share of a sum.
func (n Notation) spellRat(total *big.Rat, factors int) string {
	switch {
	case !n.IsWhole():
		return numeral.Number{Rat: numeral.Over(total, n.Denominator, factors), Decimal: n.Decimal}.String()
	case total.IsInt():
		return n.SpellTotal(total.Num(), factors)
	default:
		return total.RatString()
	}
}

// spellGiven is [Given.String] in this notation.
func (n Notation) spellGiven(g Given) string { return n.Spell(g.Value) + " at " + g.Cell.String() }

// Including returns the coarsest notation that has one more number, unless its denominator would be past the limit.
func (n Notation) Including(number *big.Rat) (Notation, error) {
	if number.IsInt() {
		return n, nil
	}
	common := big.NewRat(n.denominator(), 1)
	common.Mul(common, new(big.Rat).SetInt(new(big.Rat).Mul(number, common).Denom()))
	if common.Cmp(big.NewRat(maxDenominator, 1)) > 0 {
		return n, errPastDenominator
	}
	n.Denominator = common.Num().Int64()
	return n, nil
}

// Numerator returns the whole number that stands for a number. The notation must include it.
func (n Notation) Numerator(number *big.Rat) (int64, error) {
	scaled := new(big.Rat).Mul(number, big.NewRat(n.denominator(), 1))
	switch {
	case !scaled.IsInt():
		return 0, errors.New(number.RatString() + " is not a multiple of " + n.Spell(1))
	case !scaled.Num().IsInt64():
		return 0, numeral.ErrPastNumerator
	default:
		return scaled.Num().Int64(), nil
	}
}

// oneTo returns the numerators of 1..count. It stops short at the first that does not fit in an int64.
func (n Notation) oneTo(count int) Values {
	d := n.denominator()
	return Values{first: d, step: uint64(d), count: int(min(int64(count), math.MaxInt64/d))}
}
