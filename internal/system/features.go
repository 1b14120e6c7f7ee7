package system

import (
	"math/bits"
)

// Features are what a problem may have besides families of groups. An engine lists those that it handles.
type Features uint32

// The features.
const (
	HasGivens Features = 1 << iota
	HasPool
	HasRepeats
	HasProducts
	HasSquares
	HasTies
)

var featureNames = [...]string{"givens", "a pool of more values than cells", "repeats", "products", "sums of squares", "cells that must be equal"}

// String names the first of the features.
func (f Features) String() string { return featureNames[bits.TrailingZeros32(uint32(f))] }

// Features returns those that the system has.
func (s *System) Features() (all Features) {
	for i, has := range [len(featureNames)]bool{len(s.Givens) > 0, !s.UsesAllValues() && !s.Repeats, s.Repeats, s.Multiplies(), s.Squared != 0, len(s.Ties) > 0} {
		if has {
			all |= 1 << i
		}
	}
	return all
}

// IsNormal reports whether the problem asks for all the squares of 1..n² of its kind.
func (s *System) IsNormal() bool {
	return s.Features()&^HasSquares == 0 && len(s.drawn) == 0 && s.SumKnown && s.Values.At(0) == 1 && s.Values.At(s.Cells-1) == int64(s.Cells)
}

// TellsSum reports whether the problem says what the sum is, by itself or by its values.
func (s *System) TellsSum() bool {
	return s.Problem.Sum != nil || s.Problem.Product != nil || s.UsesAllValues()
}
