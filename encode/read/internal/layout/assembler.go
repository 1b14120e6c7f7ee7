// Package layout finds the squares among the rows of a file. A sifter tells rows from titles, and an assembler
// makes squares of them by one of a few readings. Both look ahead only as far as they must.
package layout

import (
	"iter"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// A Square is as it was read: its cells or, in a puzzle, its givens.
type Square struct {
	At     table.Position
	Order  int
	Cells  []int64
	Givens []magicsquare.Given
	// FirstZero is the row of the first given 0, which may yet be a blank.
	FirstZero table.Position
	// Doubts has the first number of each doubtful spelling.
	Doubts []table.Field
}

// An assembler makes squares of rows. Every row that it is given ends as cells,
// as a label that a layout explains, or as an error.
type assembler struct {
	*table.File
	queue
	yield func(Square) error
	found int
	// isSized means that a line has given a size, so that 0 or -1 may end the text.
	isSized bool
	// promise is the line that says how many squares follow, if there is one.
	promise table.Field
	// last is the reading of the square before, which holds for the next if its rows follow on and are as wide.
	last proposal
}

// Squares hands each square to a function, until that or the rows give an error.
func Squares(file *table.File, rows iter.Seq[*table.Row], yield func(Square) error) error {
	s := &sifter{File: file}
	defer s.fillFrom(rows)()
	a := &assembler{File: file, yield: yield}
	a.fill = func() bool {
		r := s.next()
		if r != nil {
			a.waiting = append(a.waiting, r)
		}
		return r != nil
	}
	for a.peek(0) != nil {
		if err := a.next(); err != nil {
			return err
		}
	}
	return a.checkPromise()
}

// next uses at least one row.
func (a *assembler) next() error {
	switch first := a.peek(0); {
	case first.Fault != nil:
		return first.Fault
	case a.continuesList(first):
		return a.takeFlat(&a.last)
	case a.breaksList(first):
		return a.brokenList(first)
	case a.IsPuzzle && a.isClueList():
		return a.clueList()
	case first.Width() == 1, a.isTwoSizes(0):
		return a.loneNumber()
	default:
		return a.nextSquares(a.Order)
	}
}

// nextSquares reads the next block of rows. The order is 0 if it is not known.
func (a *assembler) nextSquares(order int) error {
	isIndexed := a.stripFrame(order)
	if a.IsPuzzle {
		if isGone, err := a.stripPadding(order); isGone || err != nil {
			return err
		}
	}
	if b := a.measure(order, isIndexed); !a.repeatsGrid(b) {
		a.last = a.choose(b)
	}
	switch {
	case a.last.isFlat:
		return a.takeFlat(&a.last)
	case a.last.isPart:
		return a.takeParts(&a.last)
	default:
		return a.takeGrid(&a.last)
	}
}

// drop ends a row that has been used.
func (a *assembler) drop() { a.Recycle(a.pop()) }

func (a *assembler) emit(square Square) error {
	a.found++
	return a.yield(square)
}

// keep cuts a row down to some of its cells.
func (a *assembler) keep(r *table.Row, first, end int) {
	if r.Keep(first, end); a.Sheet != "" {
		r.At.Column += first
	}
}

// take copies so many cells of a row, from one of them on, to a place in the square.
func (a *assembler) take(square *Square, place int, r *table.Row, from, count int) {
	for _, doubt := range r.Doubts {
		square.Doubts = table.WithDoubt(square.Doubts, doubt)
	}
	switch all := square.Order * square.Order; {
	case a.IsPuzzle:
		a.takeGivens(square, place, r, from, min(count, len(r.Values)-from))
		return
	case count > magicsquare.MaxOrder:
		square.Cells, r.Values = r.Values[from:], nil // a large flat square is not copied
		return
	case all <= 1<<16, place > all/64:
		// A large square gets its full room only when some of it has really come.
		if cap(square.Cells) < all {
			square.Cells = append(make([]int64, 0, all), square.Cells...)
		}
	}
	square.Cells = append(square.Cells, r.Values[from:][:count]...)
}

func (a *assembler) takeGivens(square *Square, place int, r *table.Row, from, count int) {
	for i := range count {
		value := r.Values[from+i]
		if r.Kind(from+i) != table.Number || slices.Contains(a.BlankValues, value) {
			continue
		}
		if value == 0 && !square.FirstZero.IsSet() {
			square.FirstZero = r.At
		}
		if value == 0 && !a.KeepsZeros {
			continue
		}
		cell := magicsquare.Cell{Row: (place + i) / square.Order, Col: (place + i) % square.Order}
		square.Givens = append(square.Givens, magicsquare.Given{Cell: cell, Value: value})
	}
}
