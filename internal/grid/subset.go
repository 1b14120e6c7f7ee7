package grid

import "fmt"

// subsetBudget is how many choices may be tried before the question is let go.
const subsetBudget = 1 << 14

// byTheTotal knows that the rows hold n² different values, which must make up n lines' worth.
// Near the least or the greatest sum, uneven values often cannot.
func (s *System) byTheTotal() *Refutation {
	if !s.SumKnown || s.Repeats || s.UsesAllValues() || s.HasEveryLevel() {
		return nil
	}
	if levels, settled := s.ChooseLevels(s.Sum); levels != nil || !settled {
		return nil
	}
	return &Refutation{Reason: fmt.Sprintf("no %d of the values come to as much as %d such lines", s.Cells, s.Order)}
}

// ChooseLevels returns, in ascending order, levels for the open cells with which the rows can have
// some sum. If it returns nil, settled says whether there are none.
func (s *System) ChooseLevels(sum int64) (levels []int64, settled bool) {
	if s.Values.Len() > subsetBudget/8 || s.Top() > 1<<62/int64(s.Values.Len()) {
		return nil, false
	}
	c := choice{levels: s.OpenLevels(), below: []int64{0}, failed: map[[3]int64]bool{}, taken: []int64{}}
	for k, level := range c.levels {
		c.below = append(c.below, c.below[k]+level)
	}
	rest := int64(s.Order) * sum
	for _, g := range s.Givens {
		rest -= s.Level(g.Index)
	}
	if c.tryToMake(len(c.levels), s.Cells-len(s.Givens), rest) {
		return c.taken, true
	}
	return nil, len(c.failed) <= subsetBudget
}

type choice struct {
	// below[k] adds up the first k levels.
	levels, below, taken []int64
	failed               map[[3]int64]bool
}

// tryToMake takes some count of the first so many levels that add up to a total, and the smallest that it can.
func (c *choice) tryToMake(first, count int, total int64) bool {
	key := [3]int64{int64(first), int64(count), total}
	switch {
	case count > first || total < c.below[count] || total > c.below[first]-c.below[first-count] || len(c.failed) > subsetBudget || c.failed[key]:
		return false
	case count == 0 || c.tryToMake(first-1, count, total):
		return true
	case c.tryToMake(first-1, count-1, total-c.levels[first-1]):
		c.taken = append(c.taken, c.levels[first-1])
		return true
	}
	c.failed[key] = true
	return false
}
