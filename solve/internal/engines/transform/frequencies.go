package transform

import (
	"slices"
	"sort"

	"github.com/magicsquare/magicsquare/internal/primes"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
)

// A spectrum is the vectors of frequencies, with one frequency for each pair of columns. Exchanging two pairs of
// columns reorders a vector, and exchanging the columns of a pair negates a frequency. Neither changes a
// term. So only the ascending vectors are needed, and only the frequencies up to half of the period.
type spectrum struct {
	columns int
	period  int64
}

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

// len returns the number of vectors.
func (s spectrum) len() int64 { return choose(s.period/2+int64(s.columns), s.columns) }

// vector returns the one with some number. They are numbered from 0, by their last frequency, then by the one before, and so on.
func (s spectrum) vector(number int64) []int64 {
	vector := make([]int64, s.columns)
	for i := range slices.Backward(vector) {
		withLowerFrequency := func(frequency int) int64 { return choose(int64(frequency+i), i+1) }
		frequency := sort.Search(int(s.period/2), func(f int) bool { return withLowerFrequency(f+1) > number })
		vector[i], number = int64(frequency), number-withLowerFrequency(frequency)
	}
	return vector
}

// orbit returns how many vectors, in any order and with any signs, an ascending one stands for.
func (s spectrum) orbit(vector []int64) int64 {
	orbit, repeats := int64(1), int64(0)
	for i, frequency := range vector {
		if repeats++; i > 0 && frequency != vector[i-1] {
			repeats = 1
		}
		orbit = orbit * int64(i+1) / repeats
		if isOwnNegation := 2*frequency%s.period == 0; !isOwnNegation {
			orbit *= 2
		}
	}
	return orbit
}

// cosines has wᵏ + w⁻ᵏ for each k below the period, where w is a root of unity of that order.
type cosines struct {
	field  lanes.Field
	values []uint32
}

func newCosines(field lanes.Field, period int64) *cosines {
	c := &cosines{field, make([]uint32, period)}
	root, power := rootOfUnity(field, period), field.Number(1)
	for k := range period {
		opposite := (period - k) % period
		c.values[k] = field.Sum(c.values[k], power)
		c.values[opposite] = field.Sum(c.values[opposite], power)
		power = field.Product(power, root)
	}
	return c
}

// rootOfUnity returns g to the power (p-1)/period, for the least g that gives a root of exactly that order.
func rootOfUnity(field lanes.Field, period int64) uint32 {
	for g := uint64(2); ; g++ {
		root := field.Power(field.Number(g), uint64(field.Prime()-1)/uint64(period))
		hasLowerOrder := slices.ContainsFunc(primes.Factors(period), func(factor primes.Power) bool {
			return field.Power(root, uint64(period/factor.Prime)) == field.Number(1)
		})
		if !hasLowerOrder {
			return root
		}
	}
}

// at returns the cosine of a distance, at the frequency of each lane.
func (c *cosines) at(distance uint32, frequencies *lanes.Vector) (cosine lanes.Vector) {
	for lane, frequency := range frequencies {
		cosine[lane] = c.values[distance*frequency%uint32(len(c.values))]
	}
	return cosine
}
