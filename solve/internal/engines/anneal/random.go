package anneal

import "math/bits"

// A fastRandom gives 64 random bits for one multiplication, and is inlined. Calls to a rand.Rand would take most
// of the time of the two loops that use it.
type fastRandom uint64

func (n *fastRandom) next() uint64 {
	*n += 0x9e3779b97f4a7c15
	high, low := bits.Mul64(uint64(*n), uint64(*n)^0xd1b54a32d192ed03)
	return high ^ low
}
