package layout

import (
	"fmt"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// takeGrid reads n rows of n cells, or says why they are not there. It holds few rows at a time.
func (a *assembler) takeGrid(p *proposal) error {
	n, first := p.order, *a.peek(0)
	switch {
	case p.width != n:
		return wrongWidth(&first, n+p.left, fmt.Sprint("the order is given as ", n))
	case n > magicsquare.MaxOrder:
		return first.At.Faultf("a row of %d cells is past the limit of order 10,000", n)
	case n < p.height && p.height < min(2*n, sampleSize(n)) && a.blockEnd(0) == table.BlankLine:
		return a.peek(n).At.Faultf("the square that begins on line %d has %d rows, but %d cells in each", first.At.Line, p.height, n)
	}
	if err := table.Reserve(first.At, 8*n*n); err != nil && !a.IsPuzzle && p.height > 1 {
		return err
	}
	// A long list was written by a program, and is spared the look.
	if n > 3 && p.height == n && p.left == 0 && a.found < 100 {
		a.tellOfCorner(n)
	}
	square, firstGap := Square{At: first.At, Order: n}, 0
	for i := range n {
		r := a.peek(0)
		if r == nil || i > 0 && r.Before == table.Boundary {
			return tooFewRows(&first, i, n, r)
		}
		isAfterGap := i > 1 && firstGap == 0 && r.Before == table.BlankLine
		switch {
		case isAfterGap && (r.Width() != first.Width() || r.Margin != first.Margin):
			return tooFewRows(&first, i, n, r)
		case r.Label != nil && first.Label == nil:
			return r.Label.NotANumber()
		case r.Width() != first.Width():
			return a.ragged(&first, i)
		case r.Margin != first.Margin:
			return r.At.Faultf("this row begins in another column than the one on line %d: a cell is empty", first.At.Line)
		case r.Before == table.BlankLine && firstGap == 0:
			firstGap = i
		}
		a.take(&square, i*n, r, p.left, n)
		a.drop()
	}
	// Rows from both sides of a blank line are one square only if it also ends at one.
	if firstGap > 0 && a.follows(0, n, table.BlankLine) {
		return tooFewRows(&first, firstGap, n, a.peek(0))
	}
	return a.emit(square)
}

func tooFewRows(first *table.Row, count, n int, next *table.Row) error {
	switch {
	case next != nil && next.Fault != nil:
		return next.Fault
	case count > 1:
		return first.At.Faultf("the square that begins here has %d cells in each row, but only %d rows", n, count)
	case first.Margin > 0 && table.FlatOrder(n+1) > 0:
		return wrongWidth(first, n+1, "")
	case n == 4:
		return first.At.Faultf("4 numbers stand alone on a line: if they are a square, give its order as 2")
	default:
		return first.At.Faultf("%d numbers stand alone on a line, and are not a square", n)
	}
}

// ragged blames the row that differs from its fellows: the i-th, which is next, or else the first.
func (a *assembler) ragged(first *table.Row, i int) error {
	r, n := a.peek(0), first.Width()
	onlyNextIsFlat := n > 4 && table.FlatOrder(n) == 0 && table.FlatOrder(r.Width()) > 0
	switch firstDiffers := i == 1 && (a.follows(1, r.Width(), table.Boundary) || onlyNextIsFlat); {
	case !firstDiffers:
		return wrongWidth(r, n, fmt.Sprintf("the one on line %d has %d", first.At.Line, n))
	case first.Label != nil:
		return first.Label.NotANumber()
	default:
		return wrongWidth(first, r.Width(), fmt.Sprint("the next ones have ", r.Width()))
	}
}

// wrongWidth blames the end of a row or, if it is short and begins with an empty cell, that cell.
func wrongWidth(r *table.Row, want int, but string) error {
	if r.Width() < want && r.Margin > 0 {
		return table.Position{Line: r.At.Line, Column: max(r.At.Column-1, 1)}.Faultf("a cell is empty")
	}
	return r.End.Faultf("this row has %s, but %s", table.Plural(r.Width(), "cell"), but)
}
