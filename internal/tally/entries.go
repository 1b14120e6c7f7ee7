package tally

import (
	"math"
	"math/big"
)

// A Number is a whole number of any size, or a fraction.
type Number[N Number[N]] interface {
	*big.Int | *big.Rat
	Add(x, y N) N
	Mul(x, y N) N
	SetInt64(x int64) N
	Cmp(y N) int
	Sign() int
}

// Entries are the numbers in some cells, with the operations that big.Int and big.Rat do not share.
type Entries[N Number[N]] interface {
	// At returns the entry of a cell, which the caller must not change. It may use scratch to hold the result.
	At(cell int, scratch N) N
	// Squared returns the square of a cell's entry, which it holds in scratch.
	Squared(cell int, scratch N) N
	// New returns a new 0.
	New() N
	// Pow raises a number to a power that is not negative.
	Pow(base N, exponent int64) N
	// Rat returns a number as a fraction, which the caller must not change.
	Rat(number N) *big.Rat
}

// Integers are entries of 64 bits. Their totals may be of any size.
type Integers []int64

// At implements [Entries].
func (e Integers) At(cell int, scratch *big.Int) *big.Int { return scratch.SetInt64(e[cell]) }

// Squared implements [Entries].
func (e Integers) Squared(cell int, scratch *big.Int) *big.Int {
	if entry := e[cell]; math.MinInt32 <= entry && entry <= math.MaxInt32 {
		return scratch.SetInt64(entry * entry)
	}
	entry := big.NewInt(e[cell])
	return scratch.Mul(entry, entry)
}

// New implements [Entries].
func (Integers) New() *big.Int { return new(big.Int) }

// Pow implements [Entries].
func (Integers) Pow(base *big.Int, exponent int64) *big.Int {
	if exponent == 1 {
		return base
	}
	return new(big.Int).Exp(base, big.NewInt(exponent), nil)
}

// Rat implements [Entries].
func (Integers) Rat(number *big.Int) *big.Rat { return new(big.Rat).SetInt(number) }

// Fractions are entries of any size, which need not be whole.
type Fractions []*big.Rat

// At implements [Entries].
func (e Fractions) At(cell int, _ *big.Rat) *big.Rat { return e[cell] }

// Squared implements [Entries].
func (e Fractions) Squared(cell int, scratch *big.Rat) *big.Rat { return scratch.Mul(e[cell], e[cell]) }

// New implements [Entries].
func (Fractions) New() *big.Rat { return new(big.Rat) }

// Pow implements [Entries].
func (Fractions) Pow(base *big.Rat, exponent int64) *big.Rat {
	if exponent == 1 {
		return base
	}
	return new(big.Rat).SetFrac(Integers{}.Pow(base.Num(), exponent), Integers{}.Pow(base.Denom(), exponent))
}

// Rat implements [Entries].
func (Fractions) Rat(number *big.Rat) *big.Rat { return number }
