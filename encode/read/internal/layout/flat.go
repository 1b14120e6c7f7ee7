package layout

import (
	"fmt"
	"math"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// sampleRows is how many rows are looked at to tell one reading from another.
const sampleRows = 128

// sampleSize is less than that for wide rows, to save memory.
func sampleSize(width int) int { return min(sampleRows, max(3, (1<<18)/width)) }

func (a *assembler) takeFlat(p *proposal) error {
	r := a.peek(0)
	square := Square{At: r.At, Order: p.order}
	a.take(&square, 0, r, p.left, p.width)
	a.drop()
	return a.emit(square)
}

// continuesList reports whether a row is one more flat square like the last.
func (a *assembler) continuesList(r *table.Row) bool {
	last := &a.last
	switch {
	case !last.isFlat, last.order == 1, r == nil, r.Width() != last.left+last.width:
		return false
	case (r.Label != nil) != last.isLabelled, r.HasEmpty():
		return false
	default:
		return r.Before == table.NoGap || r.Before == table.BlankLine && a.JudgeFlat(r, 0) == table.Magic
	}
}

// breaksList reports whether a row stands within a list of flat squares, and is not one.
func (a *assembler) breaksList(r *table.Row) bool {
	if !a.last.isFlat || r.Before != table.NoGap || r.Label != nil || r.HasEmpty() {
		return false
	}
	return r.Width() > 1 && table.FlatOrder(r.Width()) == 0 && a.continuesList(a.peek(1))
}

func (a *assembler) brokenList(r *table.Row) error {
	width := a.last.left + a.last.width
	return wrongWidth(r, width, fmt.Sprint("those round it have ", width))
}

// areFlatLines decides whether the lines of a block are whole squares, or the rows of one.
func (a *assembler) areFlatLines(b extent) bool {
	if table.FlatOrder(b.width) == 0 || a.isRaggedStart() {
		return false
	}
	s := a.sampleAt(0, b.left)
	// The lines before a fault may be the top of a grid, unless some are magic.
	mayBeTop := s.count < s.width && s.magic == 0
	if mayBeTop && a.isInterrupted(s.count) && !a.last.isFlat {
		return false
	}
	if isNearlyGrid := s.count >= s.width-2 && s.different > s.width; mayBeTop && isNearlyGrid && s.isFlat() {
		a.Tellf(a.peek(0).At, "each line of %d cells was taken for a square: if they are the rows of one, a row is missing", s.width)
	}
	return s.isFlat()
}

// isRaggedStart reports whether a row is followed at once by two that have another width, and cannot be flat squares.
func (a *assembler) isRaggedStart() bool {
	first, second := a.peek(0), a.peek(1)
	if second == nil || second.Before != table.NoGap || second.Bracketed != first.Bracketed {
		return false
	}
	width := second.Width()
	return width > 1 && width != first.Width() && table.FlatOrder(width) == 0 && a.follows(2, width, table.BlankLine)
}

// A sample is what tells flat squares from the rows of a grid. Flat squares of one problem
// share their values, and the rows of a square do not.
type sample struct {
	width, count int
	// isCut means that there may be more lines than were counted, and hasBlanks that some line has them.
	isCut, hasBlanks bool
	// magic counts the lines that are magic squares.
	magic int
	// values counts the numbers in as many lines as a grid would have, and different those that differ.
	values, different int
}

// sampleAt looks at the lines from the i-th on, less so many cells at their left.
func (a *assembler) sampleAt(i, left int) sample {
	s := sample{width: a.peek(i).Width() - left}
	limit, seen := sampleSize(s.width), map[int64]bool{}
	if s.count = a.alike(i, limit, table.BlankLine); s.count < min(s.width, limit) && a.JudgeFlat(a.peek(i), left) != table.Magic {
		s.count = a.alike(i, limit, table.Boundary)
	}
	for k := range s.count {
		r := a.peek(i + k)
		if a.JudgeFlat(r, left) == table.Magic {
			s.magic++
		}
		if k >= s.width || s.width > magicsquare.MaxOrder {
			continue
		}
		for col := range s.width {
			if math.IsNaN(a.SizeAt(r, left+col)) {
				s.hasBlanks = true
			} else {
				s.values, seen[r.Values[left+col]] = s.values+1, true
			}
		}
	}
	s.isCut, s.different = s.count == limit, len(seen)
	return s
}

func (s sample) isFlat() bool {
	repeats := s.values - s.different
	sharesValues, couldBeGrid := 4*repeats > s.values, s.isCut || s.count%s.width == 0
	haveOneSet := s.width <= s.different && s.different < s.width+s.count/2
	switch {
	case s.count == 1, s.width > magicsquare.MaxOrder, haveOneSet && !s.hasBlanks:
		return true
	case 2*s.magic > s.count:
		return sharesValues || !couldBeGrid
	case couldBeGrid && s.hasBlanks && repeats > 2:
		return sharesValues
	case couldBeGrid:
		return sharesValues && s.isCut && s.count > s.width
	default:
		return sharesValues || s.magic > 0 || s.hasBlanks && s.count < s.width-1
	}
}
