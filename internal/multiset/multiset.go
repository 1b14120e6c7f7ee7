// Package multiset says which integers a list holds, and which of them it repeats.
package multiset

import "slices"

// Bounds are the smallest and the largest value of a list.
type Bounds struct {
	Min, Max int64
}

// BoundsOf takes a list that is not empty.
func BoundsOf(values []int64) Bounds {
	b := Bounds{values[0], values[0]}
	for _, value := range values {
		b.Min, b.Max = min(b.Min, value), max(b.Max, value)
	}
	return b
}

// Width returns Max - Min. It is unsigned, because the difference may not fit in an int64.
func (b Bounds) Width() uint64 { return uint64(b.Max - b.Min) }

// AreDistinct reports whether the values, which have the given bounds, all differ.
func AreDistinct(values []int64, b Bounds) bool {
	if b.Width() >= 64 {
		return New(values, b, 0).RepeatCount == 0
	}
	var seen, seenTwice uint64
	for _, value := range values {
		bit := uint64(1) << (uint64(value-b.Min) & 63)
		seenTwice |= seen & bit
		seen |= bit
	}
	return seenTwice == 0
}

// A Multiset holds the values of a list. It is a bit set if that would be smaller
// than the list, and otherwise a sorted copy.
type Multiset struct {
	Bounds
	// Repeats has some of the values that occur more than once, in ascending order. RepeatCount counts them all.
	Repeats     []int64
	RepeatCount int

	bits   []uint64
	sorted []int64
}

// New takes values with their bounds, and lists up to maxRepeats of those that are repeated.
func New(values []int64, b Bounds, maxRepeats int) Multiset {
	m := Multiset{Bounds: b}
	if b.Width()/32 < uint64(len(values)) {
		m.fillBits(values, maxRepeats)
	} else {
		m.fillSorted(values, maxRepeats)
	}
	return m
}

func (m *Multiset) fillBits(values []int64, maxRepeats int) {
	seen, least := make([]uint64, m.Width()/64+1), m.Min
	var seenTwice []uint64
	for _, value := range values {
		word, bit := uint64(value-least)/64, uint64(1)<<(uint64(value-least)%64)
		if seen[word]&bit != 0 {
			if seenTwice == nil {
				seenTwice = make([]uint64, len(seen))
			}
			if seenTwice[word]&bit == 0 {
				m.addRepeat(value, maxRepeats)
			}
			seenTwice[word] |= bit
		}
		seen[word] |= bit
	}
	m.bits = seen
	slices.Sort(m.Repeats)
}

func (m *Multiset) fillSorted(values []int64, maxRepeats int) {
	sorted := slices.Clone(values)
	slices.Sort(sorted)
	for i := 1; i < len(sorted); i++ {
		if sorted[i] != sorted[i-1] {
			continue
		}
		if isSecond := i == 1 || sorted[i] != sorted[i-2]; isSecond {
			m.addRepeat(sorted[i], maxRepeats)
		}
	}
	m.sorted = sorted
}

func (m *Multiset) addRepeat(value int64, maxRepeats int) {
	m.RepeatCount++
	if len(m.Repeats) < maxRepeats {
		m.Repeats = append(m.Repeats, value)
	}
}

// Has reports whether the list holds a value.
func (m *Multiset) Has(value int64) bool {
	if value < m.Min || value > m.Max {
		return false
	}
	if m.bits == nil {
		_, found := slices.BinarySearch(m.sorted, value)
		return found
	}
	offset := uint64(value - m.Min)
	return m.bits[offset/64]>>(offset%64)&1 != 0
}
