package read

import (
	"fmt"
	"slices"
)

// A gap is what parts a row from the one before.
type gap uint8

const (
	noGap gap = iota
	blankLine
	// boundary is a title or a bracket, which no square runs across.
	boundary
)

// A fill says whether a cell has a number.
type fill uint8

const (
	filled fill = iota
	marked      // as a blank
	dashed      // a blank, or part of a rule
	empty       // a blank, or a spreadsheet's padding
)

// A row is a list of cells: a row of a square, a whole flat square, or a size.
type row struct {
	at, end position
	cells   []int64
	// fills is empty if every cell is filled.
	fills []fill
	// margin counts the empty cells that were left out before the first.
	margin int
	before gap
	// ruled means that a drawn line comes just before.
	ruled bool
	// bracketed means that the row stood in brackets of its own.
	bracketed bool
	// label is the word before the cells, if there was one.
	label *token
	// title is the text before the row, in case it was itself meant as a row.
	title *title
	// fault, if set, ends the rows, and takes the place of the cells.
	fault error
}

// A title is a line that was not read as a row because of a word in it.
type title struct {
	word           token
	width, numbers int
}

func (r *row) width() int { return len(r.cells) }

func (r *row) add(value int64, f fill) {
	if f != filled || len(r.fills) > 0 {
		r.fills = append(padded(r.fills, len(r.cells)), f)
	}
	// A long row grows in a few large steps, whose unused pages cost nothing.
	if width := len(r.cells); width == cap(r.cells) && width > 1<<16 {
		r.cells = append(make([]int64, 0, min(16*width, max(maxRowLength, width)+1)), r.cells...)
	}
	r.cells = append(r.cells, value)
}

// padded marks as filled the cells up to a width that have no fill yet.
func padded(fills []fill, width int) []fill { return append(fills, make([]fill, width-len(fills))...) }

func (r *row) fill(i int) fill {
	if len(r.fills) == 0 {
		return filled
	}
	return r.fills[i]
}

func (r *row) hasEmpty() bool { return slices.Contains(r.fills, empty) }

// isAll reports whether every cell has the fill, which must not be filled.
func (r *row) isAll(f fill) bool {
	return len(r.fills) == len(r.cells) && !slices.ContainsFunc(r.fills, func(other fill) bool { return other != f })
}

// keep cuts the row down to the cells from first to just below end.
func (r *row) keep(first, end int) {
	r.cells = r.cells[:copy(r.cells, r.cells[first:end])]
	if len(r.fills) > 0 {
		r.fills = r.fills[:copy(r.fills, r.fills[first:end])]
	}
	if !slices.ContainsFunc(r.fills, func(f fill) bool { return f != filled }) {
		r.fills = r.fills[:0]
	}
}

// span returns the bounds of the cells that are not empty.
func (r *row) span() (first, end int) {
	end = r.width()
	for end > 0 && r.fill(end-1) == empty {
		end--
	}
	for first < end && r.fill(first) == empty {
		first++
	}
	return first, end
}

// A queue holds the rows that the assembler has looked at and not yet used.
type queue struct {
	pull    func() (*row, bool)
	waiting []*row
	head    int
	spare   []*row
	// lastTitle is the title after the last row, once that has been pulled.
	lastTitle *title
}

// newRow reuses the memory of a row that has been dropped.
func (q *queue) newRow() *row {
	if len(q.spare) == 0 {
		return new(row)
	}
	r := q.spare[len(q.spare)-1]
	q.spare = q.spare[:len(q.spare)-1]
	*r = row{cells: r.cells[:0], fills: r.fills[:0]}
	return r
}

func (q *queue) recycle(r *row) { q.spare = append(q.spare, r) }

// peek returns the i-th row from here, or nil past the last.
func (q *queue) peek(i int) *row {
	for q.head+i >= len(q.waiting) {
		r, more := q.pull()
		if !more {
			return nil
		}
		q.waiting = append(q.waiting, r)
	}
	return q.waiting[q.head+i]
}

func (q *queue) drop() {
	q.recycle(q.peek(0))
	if q.head++; 2*q.head >= len(q.waiting) {
		q.waiting, q.head = q.waiting[:copy(q.waiting, q.waiting[q.head:])], 0
	}
}

// remove takes out rows from the i-th to just below the end-th.
func (q *queue) remove(i, end int) {
	before := q.peek(i).before
	q.waiting = slices.Delete(q.waiting, q.head+i, q.head+end)
	if next := q.peek(i); next != nil && i < end {
		next.before = max(next.before, before)
	}
}

// run counts the rows from the i-th on that are as wide as it is, up to a limit,
// and as far as a gap of the given size.
func (q *queue) run(i, limit int, until gap) int {
	first, count := q.peek(i), 1
	for ; count < limit; count++ {
		if r := q.peek(i + count); r == nil || r.before >= until || r.width() != first.width() {
			break
		}
	}
	return count
}

// blockEnd returns the gap that ends the block of rows that begins at the i-th: a
// blank line, unless the rows are double-spaced.
func (q *queue) blockEnd(i int) gap {
	if second := q.peek(i + 1); second != nil && second.before == blankLine {
		return boundary
	}
	return blankLine
}

func plural(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
