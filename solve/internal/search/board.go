package search

import (
	"iter"
	"slices"
)

// A board is a partly filled square, for any values at all.
type board struct {
	plan *Plan
	// levels is indexed by cell, and means something only for the filled ones.
	levels []int64
	// used lists the levels in the order in which they were placed, and tally
	// counts them by their low bits, which settles most look-ups.
	used   []int64
	tally  [1024]uint16
	top    int64
	listed []int64
}

func newBoard(p *Plan) *board {
	b := &board{plan: p, levels: make([]int64, p.sys.Cells), top: p.sys.Top(), listed: p.listed}
	for _, f := range p.fixed {
		b.put(f.cell, f.level)
	}
	return b
}

func (b *board) put(cell int, level int64) {
	b.levels[cell], b.used = level, append(b.used, level)
	b.tally[level&1023]++
}

// undo takes back all but the first count placements.
func (b *board) undo(count int) {
	for _, level := range b.used[count:] {
		b.tally[level&1023]--
	}
	b.used = b.used[:count]
}

func (b *board) isUsed(level int64) bool {
	return b.tally[level&1023] != 0 && (b.top < 1024 || slices.Contains(b.used, level))
}

func (b *board) isFree(level int64) bool {
	if level < 0 || level > b.top || b.isUsed(level) {
		return false
	}
	if b.listed == nil {
		return true
	}
	_, found := slices.BinarySearch(b.listed, level)
	return found
}

// base returns the part of the formula that the earlier steps have settled.
func (f *formula) base(levels []int64) int64 {
	sum := f.constant
	for _, t := range f.terms {
		sum += t.Coef * levels[t.Cell]
	}
	return sum
}

// take makes a step with the free cell at level x, or reports false and leaves
// the board as it was.
func (b *board) take(s *step, x int64) bool {
	if b.isUsed(x) {
		return false
	}
	before := len(b.used)
	b.put(s.cell, x)
	for i := range s.forced {
		f := &s.forced[i]
		level := f.base(b.levels) + f.slope*x
		if f.divisor != 1 {
			if level%f.divisor != 0 {
				level = -f.divisor
			}
			level /= f.divisor
		}
		if !b.isFree(level) {
			b.undo(before)
			return false
		}
		b.put(f.cell, level)
	}
	for _, a := range s.ascents {
		if b.levels[a.Low] > b.levels[a.High] {
			b.undo(before)
			return false
		}
	}
	return true
}

// window returns the levels of the free cell that keep the forced ones in range.
func (b *board) window(s *step) (low, high int64) {
	low, high = 0, b.top
	for i := range s.forced {
		f := &s.forced[i]
		// least ≤ slope·x ≤ most
		least := -f.base(b.levels)
		most, slope := least+f.divisor*b.top, f.slope
		if slope < 0 {
			least, most, slope = -most, -least, -slope
		}
		// Rounding towards 0 can only widen the window within 0..top.
		low, high = max(low, least/slope), min(high, most/slope)
	}
	return low, high
}

// candidates yields, in ascending order, the levels worth trying in a step.
func (b *board) candidates(s *step) iter.Seq[int64] {
	low, high := b.window(s)
	return func(yield func(int64) bool) {
		if b.listed == nil {
			for low <= high && yield(low) {
				low++
			}
			return
		}
		first, _ := slices.BinarySearch(b.listed, low)
		for _, x := range b.listed[first:] {
			if x > high || !yield(x) {
				return
			}
		}
	}
}
