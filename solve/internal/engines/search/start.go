package search

import (
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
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
	// totals bounds each total that is not known, by its variable.
	totals map[int]bounds
	// lineLength is the number of cells in the first equation, which is taken to be typical.
	lineLength int
}

type bounds struct {
	least, most int64
}

func newStart(m *model.Model, forced []model.Forced) *start {
	s := &start{levels: m.GivenLevels(), top: m.Top(), repeats: m.Repeats, taken: map[int64]bool{}, least: []int64{0}, most: []int64{0}}
	for _, f := range forced {
		if m.IsCell(f.Variable) {
			s.levels[f.Variable] = f.Constant.Int64() / f.Divisor
		}
	}
	for _, level := range s.levels {
		if level < 0 {
			s.open++
		} else if !s.repeats {
			s.taken[level] = true
		}
	}
	if m.Values.Len()-len(s.taken) <= maxListed {
		s.left = slices.DeleteFunc(m.Levels(), func(level int64) bool { return s.taken[level] })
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
	s.totals = map[int]bounds{}
	for i, total := range m.Totals {
		if !total.IsKnown {
			s.totals[m.Cells+i] = s.boundsOf(m, m.Cells+i)
		}
	}
	for first := range m.Sums {
		s.lineLength = len(m.CellsOf(first))
		break
	}
	return s
}

// boundsOf bounds a total. If some lines with that total hold all the cells, it is their share of the whole.
func (s *start) boundsOf(m *model.Model, total int) bounds {
	lines := int64(m.Partition(total))
	if lines == 0 {
		return bounds{0, int64(len(m.TotalAt(total).Cells)) * s.top}
	}
	var whole, rest int64
	for _, level := range s.levels {
		if level >= 0 {
			whole, rest = whole+level/lines, rest+level%lines
		}
	}
	return bounds{whole + (rest+s.least[s.open]+lines-1)/lines, whole + (rest+s.most[s.open])/lines}
}

// odds compares the number of ways to meet an equation between levels with the most that a
// line with as many open cells could have, by the normal approximation.
func (s *start) odds(m *model.Model, e model.Equation) float64 {
	if m.SumsOfSquares != nil {
		// Its squares have to add up too.
		return 1 / float64(s.top*int64(s.lineLength)+1)
	}
	if len(m.Givens) == 0 || len(s.left) < 2 || s.open < 2 {
		return 1
	}
	line := m.CellsOf(e)
	if hasKnownSum := e.IsPlainSum() && len(line) == len(e.Terms); !hasKnownSum {
		return 1
	}
	var mean, variance float64
	for _, level := range s.left {
		mean += float64(level) / float64(len(s.left))
	}
	for _, level := range s.left {
		variance += (float64(level) - mean) * (float64(level) - mean) / float64(len(s.left))
	}
	off, open := float64(e.Right), 0.0
	for _, cell := range line {
		if s.levels[cell] < 0 {
			off, open = off-mean, open+1
		} else {
			off -= float64(s.levels[cell])
		}
	}
	return math.Exp(-off * off / (2 * variance * max(open, 1)))
}
