package search

import (
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A start is the root of the tree: the givens, the cells that they force, and the levels that those leave.
type start struct {
	// levels is indexed by cell, and is -1 for an open one, which is one that the search must fill. open counts those.
	levels []int64
	open   int
	// top is the greatest level.
	top int64
	// available lists the levels that the open cells may take. If there are too many to list, the values are evenly
	// spaced, and every level up to top is available unless it is in taken. Otherwise taken is nil.
	available []int64
	taken     map[int64]bool
	// dense means that the available levels are close enough together for bit sets.
	dense bool
	// repeats means that placing a level does not use it up.
	repeats bool
	// least[k] and most[k] bound the sum of k available levels.
	least, most []int64
	// totals bounds each total that is not known, by its variable.
	totals map[int]bounds
	// cellsPerSum is the number of cells in the first equation, which is taken to be typical.
	cellsPerSum int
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
	if m.Values.Len()-len(s.taken) <= tuning.SearchMaxStoredLevels {
		s.available = slices.DeleteFunc(m.Levels(), func(level int64) bool { return s.taken[level] })
		s.taken, s.dense = nil, s.top/64 <= int64(len(s.available))/tuning.SearchMinLevelsPerWord
	}
	for k := range s.open {
		if s.repeats {
			k = 0
		}
		low, high := int64(k), s.top-int64(k)
		if s.taken == nil {
			low, high = s.available[k], s.available[len(s.available)-1-k]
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
		s.cellsPerSum = len(m.CellsOf(first))
		break
	}
	return s
}

// boundsOf bounds a total that is not known. If k sums with that total hold every cell once, it is a k-th of the
// sum of all the cells.
func (s *start) boundsOf(m *model.Model, total int) bounds {
	sums := int64(m.Partition(total))
	if sums == 0 {
		return bounds{0, int64(len(m.TotalAt(total).Cells)) * s.top}
	}
	var quotient, remainder int64
	for _, level := range s.levels {
		if level >= 0 {
			quotient, remainder = quotient+level/sums, remainder+level%sums
		}
	}
	return bounds{quotient + (remainder+s.least[s.open]+sums-1)/sums, quotient + (remainder+s.most[s.open])/sums}
}

// likelihood says how easily an equation is met, from 0 to 1. It divides the number of ways to reach the equation's
// target by the number for the easiest target, using the normal approximation.
func (s *start) likelihood(m *model.Model, e model.Equation) float64 {
	if m.SumsOfSquares != nil {
		// The squares of its cells must add up too, which is about as hard as hitting one number in the range of a sum.
		return 1 / float64(s.top*int64(s.cellsPerSum)+1)
	}
	if hasAChoice := len(s.available) >= 2 && s.open >= 2; len(m.Givens) == 0 || !hasAChoice {
		return 1
	}
	cells := m.CellsOf(e)
	if hasKnownSum := e.IsPlainSum() && len(cells) == len(e.Terms); !hasKnownSum {
		return 1
	}
	var mean, variance float64
	for _, level := range s.available {
		mean += float64(level) / float64(len(s.available))
	}
	for _, level := range s.available {
		variance += (float64(level) - mean) * (float64(level) - mean) / float64(len(s.available))
	}
	off, open := float64(e.Right), 0.0
	for _, cell := range cells {
		if s.levels[cell] < 0 {
			off, open = off-mean, open+1
		} else {
			off -= float64(s.levels[cell])
		}
	}
	return math.Exp(-off * off / (2 * variance * max(open, 1)))
}
