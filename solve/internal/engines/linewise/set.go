package linewise

import "math/bits"

// maxOpen is the most open cells that the engine takes, since a set is two words.
const maxOpen = 128

// A set is a bit set, of open cells or of the levels that are left for them. Both are numbered from 0 in ascending order.
type set struct {
	low, high uint64
}

// only returns the set whose one member is i. A shift of 64 or more gives 0, so just one word gets a bit.
func only(i int) set { return set{1 << uint(i), 1 << uint(i-64)} }

// below returns the set of all the numbers less than i.
func below(i int) set {
	if i < 64 {
		return set{1<<uint(i) - 1, 0}
	}
	return set{^uint64(0), 1<<uint(i-64) - 1}
}

func (s set) and(t set) set     { return set{s.low & t.low, s.high & t.high} }
func (s set) without(t set) set { return set{s.low &^ t.low, s.high &^ t.high} }
func (s set) xor(t set) set     { return set{s.low ^ t.low, s.high ^ t.high} }
func (s set) isEmpty() bool     { return s.low|s.high == 0 }
func (s set) size() int         { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

func (s set) first() int {
	if s.low != 0 {
		return bits.TrailingZeros64(s.low)
	}
	return 64 + bits.TrailingZeros64(s.high)
}

// image returns the image of the set under a map of its members.
func (s set) image(to []int) (mapped set) {
	for ; !s.isEmpty(); s = s.xor(only(s.first())) {
		mapped = mapped.xor(only(to[s.first()]))
	}
	return mapped
}
