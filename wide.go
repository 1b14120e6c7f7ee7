package magicsquare

import (
	"math/big"
	"math/bits"
)

// A wide is a 128-bit integer in two's complement. A line's sum times the
// order needs at most 92 bits, so sums never wrap round.
type wide struct {
	hi, lo uint64
}

func widen(v int64) wide { return wide{hi: uint64(v >> 63), lo: uint64(v)} }

func (w wide) plus(v wide) wide {
	lo, carry := bits.Add64(w.lo, v.lo, 0)
	hi, _ := bits.Add64(w.hi, v.hi, carry)
	return wide{hi, lo}
}

func (w wide) minus(v wide) wide {
	lo, borrow := bits.Sub64(w.lo, v.lo, 0)
	hi, _ := bits.Sub64(w.hi, v.hi, borrow)
	return wide{hi, lo}
}

// over divides by a positive number, and reports whether nothing is left over.
func (w wide) over(divisor int) (wide, bool) {
	if int64(w.hi) < 0 {
		quotient, whole := wide{}.minus(w).over(divisor)
		return wide{}.minus(quotient), whole
	}
	lo, rest := bits.Div64(w.hi%uint64(divisor), w.lo, uint64(divisor))
	return wide{w.hi / uint64(divisor), lo}, rest == 0
}

// narrow returns the number as an int64, and whether it fits.
func (w wide) narrow() (int64, bool) { return int64(w.lo), w == widen(int64(w.lo)) }

// times multiplies by a factor that is not negative.
func (w wide) times(factor int) wide {
	hi, lo := bits.Mul64(w.lo, uint64(factor))
	return wide{hi + w.hi*uint64(factor), lo}
}

func (w wide) big() *big.Int {
	if small, fits := w.narrow(); fits {
		return big.NewInt(small)
	}
	z := big.NewInt(int64(w.hi))
	return z.Add(z.Lsh(z, 64), new(big.Int).SetUint64(w.lo))
}
