package transform

import (
	"sort"
)

// A spectrum is the vectors of frequencies, with one frequency for each pair of columns.
//
// The frequencies are the odd numbers below twice the period, and the root of unity has that order. The mean of its powers
// over those is 0 unless the period divides a column's sum, just as for the frequencies 0, 1, 2 and so on. But fewer of them
// are their own negations, which is what counts here. Exchanging the columns of a pair negates a frequency, and exchanging two
// pairs reorders a vector. Neither changes a term. So only the ascending vectors are needed, with frequencies up to the period.
type spectrum struct {
	columnPairs int
	period      int64
}

// A vector has a frequency for each pair of columns, and then zeros.
type vector [maxOrder / 2]int64

// periodOf returns a number that the columns' sums cannot all be multiples of, unless they are all 0.
func periodOf(s sizes) int64 {
	if s.order%2 == 1 {
		return int64(s.sumOfLargest(s.order)/2 + 1) // it is more than any column's sum
	}
	// The top rows add up to 0, so the left columns together make twice the top left quadrant. That is an even number, or else
	// there is no square. So with an odd period, two columns would have to reach it, or one would have to reach twice it.
	// This period is more than half of what any two columns can hold.
	return int64(s.sumOfLargest(2*s.order)/4+1) | 1
}

func (s spectrum) rootOrder() int64 { return 2 * s.period }

// vectorsBelow returns the number of ascending vectors of some length, whose frequencies are among the lowest few.
func vectorsBelow(frequencies int64, length int) int64 {
	return choose(frequencies+int64(length)-1, length)
}

func (s spectrum) frequencies() int64 { return (s.period + 1) / 2 }

// len returns the number of vectors.
func (s spectrum) len() int64 { return vectorsBelow(s.frequencies(), s.columnPairs) }

// vector returns the one with some number. They are numbered from 0, by their last frequency, then by the one before, and so on.
func (s spectrum) vector(number int64) (v vector) {
	for length := s.columnPairs; length > 0; length-- {
		lower := int64(sort.Search(int(s.frequencies()), func(i int) bool { return vectorsBelow(int64(i+1), length) > number }))
		v[length-1], number = 2*lower+1, number-vectorsBelow(lower, length)
	}
	return v
}

// orbit returns how many vectors, in any order and with any signs, an ascending one stands for.
func (s spectrum) orbit(v vector) int64 {
	orbit, repeats := int64(1), int64(0)
	for i, frequency := range v[:s.columnPairs] {
		if repeats++; i > 0 && frequency != v[i-1] {
			repeats = 1
		}
		orbit = orbit * int64(i+1) / repeats
		if isOwnNegation := frequency == s.period; !isOwnNegation {
			orbit *= 2
		}
	}
	return orbit
}
