package layout

import (
	"iter"
	"slices"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// A queue holds the rows that a stage has looked at and not yet used.
type queue struct {
	// fill adds at least one row to those waiting, or reports false.
	fill    func() bool
	waiting []*table.Row
	head    int
}

// batchCells is about how many cells are parsed at a time, since each pause of the parser costs as much as a short row.
const batchCells = 1024

// fillFrom makes the queue take its rows from a parser, until stop is called.
func (q *queue) fillFrom(rows iter.Seq[*table.Row]) (stop func()) {
	resume, stop := iter.Pull(func(pause func(struct{}) bool) {
		cells := 0
		rows(func(r *table.Row) bool {
			q.waiting = append(q.waiting, r)
			if cells += r.Width() + 1; cells < batchCells {
				return true
			}
			cells = 0
			return pause(struct{}{})
		})
	})
	q.fill = func() bool {
		before := len(q.waiting)
		resume()
		return len(q.waiting) > before
	}
	return stop
}

// peek returns the i-th row from here, or nil past the last.
func (q *queue) peek(i int) *table.Row {
	if i += q.head; i < len(q.waiting) {
		return q.waiting[i]
	}
	return q.await(i)
}

// await is apart from peek so that the compiler can inline that.
func (q *queue) await(i int) *table.Row {
	for i >= len(q.waiting) {
		if !q.fill() {
			return nil
		}
	}
	return q.waiting[i]
}

func (q *queue) pop() *table.Row {
	r := q.peek(0)
	if q.head++; q.head > sampleRows && 2*q.head >= len(q.waiting) {
		q.waiting, q.head = q.waiting[:copy(q.waiting, q.waiting[q.head:])], 0
	}
	return r
}

// remove takes out the rows from the i-th to just below the end-th. The gap above them stays.
func (q *queue) remove(i, end int) {
	if i < end {
		q.partAt(end, q.peek(i).Before)
		q.waiting = slices.Delete(q.waiting, q.head+i, q.head+end)
	}
}

// partAt puts a gap before the i-th row, if there is one.
func (q *queue) partAt(i int, gap table.Gap) {
	if r := q.peek(i); r != nil {
		r.Before = max(r.Before, gap)
	}
}

// alike counts the rows from the i-th on that are as wide as it is, up to a limit, and as far as a gap of some size.
func (q *queue) alike(i, limit int, until table.Gap) int {
	width, count := q.peek(i).Width(), 1
	for count < limit && q.follows(i+count, width, until) {
		count++
	}
	return count
}

// follows reports whether the i-th row has some width, and less than a gap of some size above it.
func (q *queue) follows(i, width int, until table.Gap) bool {
	r := q.peek(i)
	return r != nil && r.Before < until && r.Width() == width
}

// isInterrupted reports whether the i-th row is a fault that follows on from the row before.
func (q *queue) isInterrupted(i int) bool { return q.peek(i) != nil && q.peek(i).Interrupts }

// blockEnd returns the gap that ends the block that begins at the i-th row: a blank line, unless the rows are double-spaced.
func (q *queue) blockEnd(i int) table.Gap {
	if second := q.peek(i + 1); second != nil && second.Before == table.BlankLine {
		return table.Boundary
	}
	return table.BlankLine
}
