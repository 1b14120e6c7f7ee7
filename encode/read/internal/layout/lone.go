package layout

import (
	"fmt"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// isTwoSizes reports whether the i-th row is like the "3 3" before three rows of three.
func (a *assembler) isTwoSizes(i int) bool {
	r, next := a.peek(i), a.peek(i+1)
	if r.Width() != 2 || next == nil || next.Width() < 3 {
		return false
	}
	return isNumber(r, 0, int64(next.Width())) && isNumber(r, 1, int64(next.Width()))
}

// loneNumber reads a row that has one number. It is the end mark of a file of sized squares, a square
// of order 1, the top of a column of cells, a count of the squares that follow, or the size of the next.
func (a *assembler) loneNumber() error {
	first, second := a.peek(0), a.peek(1)
	value := table.Padded(first.Values, first.Width())[0]
	column := 0
	if first.Width() == 1 {
		column = a.alike(0, max(4, min(a.Order*a.Order, maxColumn)), table.Boundary)
	}
	switch {
	case second == nil && a.isSized && (value == 0 || value == -1):
		a.drop()
		return nil
	case a.Order == 1, column == 1 && a.isOrderOne():
		if err := a.checkSize(1, first.At); err != nil {
			return err
		}
		return a.takeFlat(&proposal{extent: extent{width: 1, order: 1}})
	case a.Order > 1 && column == a.Order*a.Order:
		return a.takeColumn(column, func(i int) int { return i })
	case a.isColumnWithBlanks(column):
		a.Tellf(first.At, "each line was taken for a cell, and each line with no number for a blank")
		return a.takeColumn(column, func(i int) int { return a.peek(i).At.Line - 1 })
	case second == nil:
		return first.At.Faultf("%s stands alone, with no square after it", a.Spell(value))
	case second.Fault != nil:
		return second.Fault
	case a.isCountOfCases(value, column):
		a.promise = table.Field{At: first.At, Value: value}
		a.drop()
		return nil
	case column > 1 && value != 1, column > 3 && !a.isSized: // "1" and "1" may be a size and its square
		return first.At.Faultf("each line has only one number: give the order, to say how many of them make a square")
	}
	if err := a.checkSize(value, first.At); err != nil {
		return err
	}
	if !suits(second.Width(), int(value)) && !second.HasEmpty() {
		return wrongWidth(second, int(value), fmt.Sprintf("line %d gives the order as %d", first.At.Line, value))
	}
	a.isSized = true
	a.drop()
	return a.nextSquares(int(value))
}

// maxColumn limits a square that has one cell on each line.
const maxColumn = 2000 * 2000

// isOrderOne reports whether a number on its own is a whole square: it has brackets
// of its own, or is all that there is, or is a 1 that stands apart.
func (a *assembler) isOrderOne() bool {
	first, second := a.peek(0), a.peek(1)
	isOneApart := a.Order == 0 && isNumber(first, 0, 1) && first.Before != table.NoGap
	switch {
	case second == nil:
		return first.Bracketed || isOneApart || a.Order == 0 && a.found == 0
	case first.Bracketed:
		return table.FlatOrder(second.Width()) > 0 || min(first.Before, second.Before) == table.Boundary
	default:
		return isOneApart && second.Before != table.NoGap && second.Width() != 1
	}
}

// isColumnWithBlanks reports whether the whole text is a puzzle with one cell on each line, as a table pasted from Word is.
func (a *assembler) isColumnWithBlanks(column int) bool {
	if !a.IsPuzzle || a.found > 0 || column < 2 || a.peek(column) != nil {
		return false
	}
	return a.peek(column-1).At.Line <= a.Order*a.Order && a.peek(0).At.Line < a.peek(1).At.Line
}

func (a *assembler) takeColumn(height int, placeOf func(i int) int) error {
	square := Square{At: a.peek(0).At, Order: a.Order}
	for i := range height {
		a.take(&square, placeOf(i), a.peek(i), 0, 1)
	}
	for range height {
		a.drop()
	}
	return a.emit(square)
}

// isCountOfCases reports whether the first line says how many squares follow, as in the input of a programming contest.
func (a *assembler) isCountOfCases(count int64, column int) bool {
	if a.found > 0 || a.promise.At.IsSet() || count < 1 {
		return false
	}
	second, rowsEach := a.peek(1), a.peek(1).Width()
	switch {
	case column == 2: // each square has its size before it
		third := a.peek(2)
		return third != nil && third.Width() > 2 && len(second.Values) == 1 && suits(third.Width(), int(second.Values[0]))
	case a.isTwoSizes(1):
		return true
	case int64(rowsEach) == count:
		return a.JudgeFlat(second, 0) == table.Magic && a.sampleAt(1, 0).isFlat()
	case rowsEach < 3, int64(rowsEach) == count*count:
		return false
	case table.FlatOrder(rowsEach) > 0:
		rowsEach = 1
	}
	return a.peek(min(int(min(count, sampleRows))*rowsEach, sampleSize(second.Width()))) != nil
}

// checkPromise holds the file to its count of cases.
func (a *assembler) checkPromise() error {
	if !a.promise.At.IsSet() || int64(a.found) == a.promise.Value {
		return nil
	}
	return a.promise.At.Faultf("%d is not the order of the next square, nor the number of squares, which is %d", a.promise.Value, a.found)
}

func (a *assembler) checkSize(size int64, at table.Position) error {
	switch {
	case size < 1, size > magicsquare.MaxOrder:
		return at.Faultf("%s stands where an order would, but orders run from 1 to 10,000", a.Spell(size))
	case a.Order != 0 && size != int64(a.Order):
		return at.Faultf("this square has order %d, not %d", size, a.Order)
	default:
		return nil
	}
}
