package lift

import (
	"cmp"
	"math/bits"
	"slices"
)

// A digit says how the cells divide once all lower digits are fixed. That depends on the levels alone.
type digit struct {
	// classes are in the order of their tests, and ends says where those of each test end.
	classes []class
	ends    [tests]int
	// isRough means that counting modulo 4 lets some wrong patterns through.
	isRough bool
	// hasRuns means that some class has several cells, which must all get the same digit.
	hasRuns bool
	// tested is the number of cells that the tests look at.
	tested int
	// mostlyOver is the number of classes after which most blocks have no pattern left. survivors is how many they have in the mean.
	mostlyOver int
	survivors  float64
}

const fewSurvivors = 0.05

// A class is the cells that agree in all lower digits, and so must share out the levels that do.
type class struct {
	// Its cells are those of its parent, a class of the digit below, at which that digit's pattern differs from flip.
	flip   uint64
	parent int
	// ones of its size levels have a 1 in this digit.
	size, ones int
	// sum adds up the levels, less their lower digits. Bit k of parities is that of the ones in digit k.
	sum, parities uint64
	// isNew means that the sum does not follow from those of earlier classes.
	isNew bool
	test  test
	// turn is where a table of truths has the opposite of an entry, or 0. start has the two bits with which a counter begins.
	turn  uint32
	start [2]uint32
}

// A test is a way to tell whether a class has the right number of ones.
type test uint8

const (
	// allAlike is for a class whose levels all have the same digit.
	allAlike test = iota
	oneOfTwo
	oneOfThree
	counted
	// untested is for a class that is made of pairs, each with just one 1.
	untested
	tests
)

// digitsOf takes the levels in ascending order. If every cell has a partner with the
// complementary level, a class says no more than its partners' does, and one of the two is left out.
func digitsOf(levels []int64, isPaired bool) []digit {
	if len(levels) == 0 {
		return nil
	}
	type part struct {
		class
		levels []int64
	}
	pairSum := levels[0] + levels[len(levels)-1]
	digits := make([]digit, bits.Len64(uint64(levels[len(levels)-1])))
	parts := []part{{class{flip: ^uint64(0), isNew: true}, levels}}
	for k := range digits {
		// partners returns how the lowest digits of a level compare with those of its complement.
		partners := func(level int64, digits int) int { return cmp.Compare(level%(1<<digits), (pairSum-level)%(1<<digits)) }
		for i := range parts {
			p := &parts[i]
			p.describe(p.levels, k)
			if isPaired && partners(p.levels[0], k) == 0 && partners(p.levels[0], k+1) != 0 {
				p.test = untested
			}
		}
		slices.SortStableFunc(parts, func(a, b part) int { return cmp.Compare(a.test, b.test) })
		var next []part
		digits[k].survivors = 1 << blockRank
		for i, p := range parts {
			digits[k].add(p.class)
			for side := range int64(2) {
				half := slices.DeleteFunc(slices.Clone(p.levels), func(level int64) bool { return level>>k&1 != side })
				if len(half) > 0 && (p.test != untested || side == 0) {
					next = append(next, part{class{flip: uint64(side - 1), parent: i, isNew: side == 0 && p.ones > 0}, half})
				}
			}
		}
		parts = next
	}
	return digits
}

func (c *class) describe(levels []int64, k int) {
	c.size = len(levels)
	for _, level := range levels {
		c.ones, c.sum, c.parities = c.ones+int(level>>k&1), c.sum+uint64(level>>k), c.parities^uint64(level)
	}
	switch {
	case c.ones == 0 || c.ones == c.size:
		c.test = allAlike
	case c.size == 2:
		c.test = oneOfTwo
	case c.size == 3:
		c.test = oneOfThree
	default:
		c.test = counted
	}
	if c.ones == 0 || c.test == oneOfThree && c.ones == 2 {
		c.turn = truthBytes
	}
	// The counter is to end on 3.
	start := uint32(3 - c.ones)
	c.start = [2]uint32{-(start & 1), -(start >> 1 & 1)}
}

func (d *digit) add(c class) {
	d.classes = append(d.classes, c)
	for t := c.test; t < tests; t++ {
		d.ends[t] = len(d.classes)
	}
	d.isRough = d.isRough || c.test == counted && max(c.ones, c.size-c.ones) > 3
	d.hasRuns = d.hasRuns || c.test == allAlike && c.size > 1
	if c.test != untested {
		d.tested += c.size
	}
	if d.survivors > fewSurvivors {
		d.mostlyOver = len(d.classes)
	}
	for i := range c.size {
		d.survivors /= 2
		if i < c.ones {
			d.survivors *= float64(c.size-i) / float64(i+1)
		}
	}
}

// admits reports whether a pattern gives each class its number of ones.
func (d *digit) admits(classes []cellSet, pattern *cellSet) bool {
	for i := range d.ends[counted] {
		if classes[i].shared(pattern) != d.classes[i].ones {
			return false
		}
	}
	return true
}
