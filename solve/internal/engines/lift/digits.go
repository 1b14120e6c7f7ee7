package lift

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A digit describes one binary digit of the levels: its classes, and how to test them. That depends on the levels
// alone, so it serves every node at that depth. The assembly relies on its layout.
type digit struct {
	// classes are sorted by the kind of their test, and ends says where those of each kind end.
	classes []class
	ends    [classTests]int
	// needsRecount means that testBlock, which counts ones modulo 4, can let a wrong pattern through.
	needsRecount bool
	// hasUniformClass means that some class has several cells, which must all get the same digit.
	hasUniformClass bool
	// testedCells is the number of cells that the tests look at.
	testedCells int
	// After earlyExit classes, most blocks have no pattern left, so the assembly begins to check for that.
	earlyExit int
	// survivors is how many patterns of a random block would pass the classes that have been added.
	survivors float64
}

// A class is the cells that agree in all lower digits, and so must share out the levels that have those digits.
// With the levels 0 to 5, the odd cells are a class of digit 1. They hold 1, 3 and 5, so just one of them gets a 1 there.
type class struct {
	// A class is one side of its parent, which is a class of the digit below. flip is 0 for the side that got a 1 in
	// that digit, and all ones for the other side. So its cells are those of the parent in pattern ^ flip.
	flip   uint64
	parent int
	// size is the number of its levels, and ones the number of those that have a 1 in this digit.
	size, ones int
	// sum adds up its levels, with the lower digits shifted out. Bit k of parities says whether an odd number of them
	// have a 1 in digit k.
	sum, parities uint64
	// isIndependent means that the sum does not follow from those of its parent and its parent's other side.
	isIndependent bool
	test          classTest
	// negation is tableBytes if the test is to look at zeros and not ones, and otherwise 0. An exclusive or with it
	// turns the offset of a truth table into that of its negation.
	negation uint32
	// counterStart has the two bits at which a count of ones begins, each repeated through a word. They are chosen so
	// that the right count ends on 3, modulo 4.
	counterStart [2]uint32
}

// A classTest is a way to tell whether a class has the right number of ones.
type classTest uint8

const (
	// allAlike is for a class whose levels all have the same digit.
	allAlike classTest = iota
	// oneOfTwo is for two cells that differ in this digit.
	oneOfTwo
	// oneOfThree is for three cells, of which just one has a 1, or just one has a 0.
	oneOfThree
	// counted is for any other class, whose ones are counted.
	counted
	// untested is for a class that is made of complementary pairs, in each of which the equations put just one 1.
	untested
	classTests
)

// digitsOf takes the levels in ascending order. isPaired means that the equations give every cell a partner with
// the complementary level. The partners of a class are then a class too, whose test would add nothing, and so one
// of the two is left out.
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
	parts := []part{{class{flip: ^uint64(0), isIndependent: true}, levels}}
	for k := range digits {
		// partners returns how the lowest digits of a level compare with those of its complement.
		partners := func(level int64, digits int) int { return cmp.Compare(level%(1<<digits), (pairSum-level)%(1<<digits)) }
		for i := range parts {
			p := &parts[i]
			p.describe(p.levels, k)
			holdsItsPartners := isPaired && partners(p.levels[0], k) == 0
			if holdsItsPartners && partners(p.levels[0], k+1) != 0 {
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
				if isPartnerClass := p.test == untested && side == 1; len(half) > 0 && !isPartnerClass {
					next = append(next, part{class{flip: uint64(side - 1), parent: i, isIndependent: side == 0 && p.ones > 0}, half})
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
	if hasOneZeroOfThree := c.test == oneOfThree && c.ones == 2; c.ones == 0 || hasOneZeroOfThree {
		c.negation = tableBytes
	}
	start := uint32(3 - c.ones)
	c.counterStart = [2]uint32{-(start & 1), -(start >> 1 & 1)}
}

// isUniform reports whether the class has several cells, which must all get the same digit.
func (c *class) isUniform() bool { return c.test == allAlike && c.size > 1 }

func (d *digit) add(c class) {
	d.classes = append(d.classes, c)
	for t := c.test; t < classTests; t++ {
		d.ends[t] = len(d.classes)
	}
	canMissByFour := c.test == counted && max(c.ones, c.size-c.ones) > 3
	d.needsRecount, d.hasUniformClass = d.needsRecount || canMissByFour, d.hasUniformClass || c.isUniform()
	if c.test != untested {
		d.testedCells += c.size
	}
	if d.survivors > tuning.LiftFewSurvivors {
		d.earlyExit = len(d.classes)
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
		if classes[i].countShared(pattern) != d.classes[i].ones {
			return false
		}
	}
	return true
}
