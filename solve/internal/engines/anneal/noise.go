package anneal

import "math/bits"

// A noise gives random bits for one multiplication, inline. The calls that a rand.Rand
// makes would take most of the time of the two loops that use it.
type noise uint64

func (n *noise) next() uint64 {
	*n += 0x9e3779b97f4a7c15
	high, low := bits.Mul64(uint64(*n), uint64(*n)^0xd1b54a32d192ed03)
	return high ^ low
}
