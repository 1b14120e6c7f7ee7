package search

import (
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/system"
)

// maxListed is the most levels that are worth holding in a list. A longer pool is
// a progression.
const maxListed = 1 << 20

// A start is the square before the first step, and the levels that it leaves.
type start struct {
	// levels is indexed by cell, and is -1 for the open ones, which open counts.
	levels []int64
	open   int
	top    int64
	// left lists the levels that are left, unless there are too many. Then they
	// are all those up to top that are not taken.
	left  []int64
	taken map[int64]bool
	// dense means that the levels left are close enough together for bit sets.
	dense bool
	// repeats means that placing a level does not use it up.
	repeats bool
	// least[k] and most[k] bound the sum of k of them.
	least, most []int64
}

func newStart(sys *system.System, forced []system.Formula) *start {
	s := &start{levels: sys.GivenLevels(), top: sys.Top(), repeats: sys.Repeats, taken: map[int64]bool{}, least: []int64{0}, most: []int64{0}}
	for _, f := range forced {
		if f.Cell != sys.SumVariable() {
			s.levels[f.Cell] = f.Constant.Int64() / f.Divisor
		}
	}
	for _, level := range s.levels {
		if level < 0 {
			s.open++
		} else if !s.repeats {
			s.taken[level] = true
		}
	}
	if sys.Values.Len()-len(s.taken) <= maxListed {
		s.left = slices.DeleteFunc(sys.Levels(), func(level int64) bool { return s.taken[level] })
		s.taken, s.dense = nil, s.top/64 <= int64(len(s.left))/2
	}
	for k := range s.open {
		if s.repeats {
			k = 0
		}
		low, high := int64(k), s.top-int64(k)
		if s.taken == nil {
			low, high = s.left[k], s.left[len(s.left)-1-k]
		}
		s.least, s.most = append(s.least, s.least[len(s.least)-1]+low), append(s.most, s.most[len(s.most)-1]+high)
	}
	return s
}

// sumRange bounds the line sum, since the rows hold all the cells.
func (s *start) sumRange(order int) (least, most int64) {
	n, whole, rest := int64(order), int64(0), int64(0)
	for _, level := range s.levels {
		if level >= 0 {
			whole, rest = whole+level/n, rest+level%n
		}
	}
	return whole + (rest+s.least[s.open]+n-1)/n, whole + (rest+s.most[s.open])/n
}

// odds compares the number of ways to fill a line with the most that one with as many open
// cells could have, by the normal approximation.
func (s *start) odds(sys *system.System, line system.Group) float64 {
	if sys.Squared != 0 {
		// Its squares have to add up too.
		return 1 / float64(s.top*int64(sys.Order)+1)
	}
	if !sys.SumKnown || len(sys.Givens) == 0 || len(s.left) < 2 || s.open < 2 {
		return 1
	}
	var mean, variance float64
	for _, level := range s.left {
		mean += float64(level) / float64(len(s.left))
	}
	for _, level := range s.left {
		variance += (float64(level) - mean) * (float64(level) - mean) / float64(len(s.left))
	}
	off, open := float64(sys.Share(line)), 0.0
	for _, cell := range line {
		if s.levels[cell] < 0 {
			off, open = off-mean, open+1
		} else {
			off -= float64(s.levels[cell])
		}
	}
	return math.Exp(-off * off / (2 * variance * max(open, 1)))
}
