package model

import (
	"slices"
	"sort"

	"github.com/magicsquare/magicsquare"
)

// A Scale gives each value a level, which is what engines add up in its place.
//
// A level is a value less the smallest one, divided by the largest step that the values share:
// 10, 30 and 70 have the levels 0, 1 and 3. That keeps the numbers small. If the values
// multiply, a level is a logarithm: see [NewLogScale].
type Scale struct {
	Values magicsquare.Values
	// Level l stands for base + step·l, which is a value or the logarithm of one.
	base, step int64
	// logs is nil unless the values multiply.
	logs *logarithms
}

// NewScale returns the scale of some values that add up. There must be at least one.
func NewScale(values magicsquare.Values) Scale {
	step := int64(0)
	for k := 1; k < values.Len(); k++ {
		step = GCD(step, values.At(k)-values.At(k-1))
		if values.IsProgression() || step == 1 {
			break
		}
	}
	return Scale{Values: values, base: values.At(0), step: max(step, 1)}
}

// GCD returns the greatest common divisor, which is never negative.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// Multiplies reports whether the constraints are on products of the values.
func (s *Scale) Multiplies() bool { return s.logs != nil }

// Step returns what one level is worth, for values that add up.
func (s *Scale) Step() int64 { return s.step }

// Level returns the level of the k-th smallest value.
func (s *Scale) Level(k int) int64 {
	if s.logs != nil {
		return s.logs.levels[k]
	}
	return (s.Values.At(k) - s.base) / s.step
}

// LevelOf returns the level of one of the values.
func (s *Scale) LevelOf(value int64) int64 {
	if s.logs != nil {
		k, _ := s.Values.Index(value)
		return s.logs.levels[k]
	}
	return (value - s.base) / s.step
}

// Value returns the value that one of the levels stands for.
func (s *Scale) Value(level int64) int64 {
	if s.logs != nil {
		k, _ := slices.BinarySearch(s.logs.levels, level)
		return s.Values.At(k)
	}
	return s.base + level*s.step
}

// IsLevel reports whether some value has a number as its level.
func (s *Scale) IsLevel(level int64) (found bool) {
	if s.logs != nil {
		_, found = slices.BinarySearch(s.logs.levels, level)
	} else if 0 <= level && level <= s.Top() {
		_, found = s.Values.Index(s.Value(level))
	}
	return found
}

// HasEveryLevel reports whether each whole number up to Top is a level.
func (s *Scale) HasEveryLevel() bool { return s.logs == nil && s.Top() == int64(s.Values.Len()-1) }

// Levels returns all the levels, in ascending order.
func (s *Scale) Levels() []int64 {
	levels := make([]int64, s.Values.Len())
	for k := range levels {
		levels[k] = s.Level(k)
	}
	return levels
}

// Top returns the highest level. The lowest is 0.
func (s *Scale) Top() int64 { return s.Level(s.Values.Len() - 1) }

// IndexesBetween returns the index of the first value whose level is at least low, and of the first whose level is above high.
func (s *Scale) IndexesBetween(low, high int64) (first, end int) {
	first = sort.Search(s.Values.Len(), func(k int) bool { return s.Level(k) >= low })
	end = sort.Search(s.Values.Len(), func(k int) bool { return s.Level(k) > high })
	return first, end
}

// ValuesFrom returns the values whose indexes are at least first, and less than end.
func (s *Scale) ValuesFrom(first, end int) magicsquare.Values {
	if s.Values.IsProgression() && end-first > 1 {
		// The scale's own step will not do: where the values multiply, it is a step between logarithms.
		step := s.Values.At(1) - s.Values.At(0)
		part, _ := magicsquare.Range(s.Values.At(first), s.Values.At(end-1), step) // part of a progression is a valid range
		return part
	}
	var values []int64
	for k := first; k < end; k++ {
		values = append(values, s.Values.At(k))
	}
	part, _ := magicsquare.List(values...) // none is the zero Values
	return part
}

// ToValues replaces levels by their values, in place.
func (s *Scale) ToValues(levels []int64) []int64 {
	for i, level := range levels {
		levels[i] = s.Value(level)
	}
	return levels
}

// isSymmetric reports whether taking any level from Top leaves a level.
func (s *Scale) isSymmetric() bool {
	if s.Values.IsProgression() {
		return true
	}
	last := s.Values.Len() - 1
	for k := range last/2 + 1 {
		if s.Level(k)+s.Level(last-k) != s.Top() {
			return false
		}
	}
	return true
}
