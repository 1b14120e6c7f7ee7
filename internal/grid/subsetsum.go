package grid

import (
	"fmt"
	"math/rand/v2"
	"sort"

	"github.com/magicsquare/magicsquare/internal/system"
)

// The search gives up after subsetBudget dead ends. More would refute more problems without an engine, but delay
// every problem that it cannot refute.
const subsetBudget = 1 << 14

// byTheTotal refutes a problem if no n² of its values add up to n times the line sum, as the cells must. With
// unevenly spaced values, that is common near the least or the greatest sum.
func (s *System) byTheTotal() *system.Refutation {
	if !s.SumKnown || s.Repeats || s.UsesAllValues() || s.HasEveryLevel() {
		return nil
	}
	if levels, settled := s.ChooseLevels(s.Sum, nil); levels != nil || !settled {
		return nil
	}
	return &system.Refutation{Reason: fmt.Sprintf("no %d of the values come to as much as %d such lines", s.Cells, s.Order)}
}

// ChooseLevels returns a level for each open cell, in ascending order, such that with the givens they add up to n
// times a line sum. If it returns nil, settled says whether it proved that there are none.
//
// They lie as close together as they can. A source of random numbers, unless nil, varies them from call to call.
func (s *System) ChooseLevels(sum int64, random *rand.Rand) (levels []int64, settled bool) {
	if s.Top() > 1<<62/int64(s.Cells) {
		return nil, false
	}
	open, rest := s.Cells-len(s.Givens), int64(s.Order)*sum
	for _, g := range s.Givens {
		rest -= s.Level(g.Index)
	}
	_, room := s.roomForOne(open, rest)
	affordable := sort.Search(s.Values.Len(), func(k int) bool { return s.Level(k) > room })
	if affordable > maxFilteredValues || s.Top() > 1<<62/int64(affordable+1) {
		return nil, false
	}
	c := subsetSum{levels: s.openLevelsBelow(affordable), below: []int64{0}, failed: map[[3]int64]bool{}, taken: []int64{}, favourite: -1}
	for k, level := range c.levels {
		c.below = append(c.below, c.below[k]+level)
	}
	if random != nil {
		c.favourite = random.IntN(min(len(c.levels), 2*open) + 1)
	}
	if c.tryToMake(len(c.levels), open, rest) {
		return c.taken, true
	}
	return nil, len(c.failed) <= subsetBudget
}

// openLevelsBelow returns those of the first so many levels that are not given.
func (s *System) openLevelsBelow(end int) (levels []int64) {
	isGiven := map[int]bool{}
	for _, g := range s.Givens {
		isGiven[g.Index] = true
	}
	for k := range end {
		if !isGiven[k] {
			levels = append(levels, s.Level(k))
		}
	}
	return levels
}

// A subsetSum is a backtracking search for levels with some total, which remembers its dead ends.
type subsetSum struct {
	// below[k] adds up the first k levels.
	levels, below, taken []int64
	failed               map[[3]int64]bool
	// favourite is the index of a level that is taken if it can be.
	favourite int
}

// tryToMake looks among the lowest levels, as many as first says, for count of them that add up to total. It
// prefers small ones.
func (c *subsetSum) tryToMake(first, count int, total int64) bool {
	key := [3]int64{int64(first), int64(count), total}
	switch {
	case count > first: // too few levels are left
		return false
	case total < c.below[count], total > c.below[first]-c.below[first-count]: // the smallest are too much, or the largest too little
		return false
	case len(c.failed) > subsetBudget, c.failed[key]:
		return false
	case count == 0, first-1 == c.favourite && c.tryTaking(first-1, count, total):
		return true
	case c.tryToMake(first-1, count, total), c.tryTaking(first-1, count, total):
		return true
	}
	c.failed[key] = true
	return false
}

// tryTaking is tryToMake, with the k-th level as the highest that is taken.
func (c *subsetSum) tryTaking(k, count int, total int64) bool {
	if !c.tryToMake(k, count-1, total-c.levels[k]) {
		return false
	}
	c.taken = append(c.taken, c.levels[k])
	return true
}
