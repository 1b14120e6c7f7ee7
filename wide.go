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

// times multiplies by a factor that is not negative.
func (w wide) times(factor int) wide {
	hi, lo := bits.Mul64(w.lo, uint64(factor))
	return wide{hi + w.hi*uint64(factor), lo}
}

func (w wide) big() *big.Int {
	if w == widen(int64(w.lo)) {
		return big.NewInt(int64(w.lo))
	}
	z := big.NewInt(int64(w.hi))
	return z.Add(z.Lsh(z, 64), new(big.Int).SetUint64(w.lo))
}

func (w wide) String() string { return w.big().String() }
