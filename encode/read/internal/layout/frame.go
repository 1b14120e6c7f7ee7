package layout

import (
	"slices"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// isNumber reports whether there is a row, and one of its cells holds some number.
func isNumber(r *table.Row, i int, value int64) bool {
	return r != nil && i < r.Width() && r.Kind(i) == table.Number && r.Values[i] == value
}

func beginsCount(r *table.Row, i int) bool { return isNumber(r, i, 0) || isNumber(r, i, 1) }

// counts reports whether a row's cells, from one of them on, count up from 0 or 1.
func counts(r *table.Row, from int) bool {
	if r.Width()-from < 2 || !beginsCount(r, from) {
		return false
	}
	for i := from; i < r.Width(); i++ {
		if !isNumber(r, i, r.Values[from]+int64(i-from)) {
			return false
		}
	}
	return true
}

// suits reports whether rows of some width can make squares of the order, if one is given.
func suits(width, order int) bool { return order == 0 || width == order || width == order*order }

// stripFrame removes a data frame's header of column numbers, and its index of row
// numbers. Flat lines keep their index, and it reports whether they have one.
func (a *assembler) stripFrame(order int) (isIndexed bool) {
	isHeaded := a.hasNumbersAsHeader(order)
	if isHeaded {
		a.drop()
	}
	first := a.peek(0)
	n := first.Width() - 1
	if !beginsCount(first, 0) || first.Label != nil || !suits(n, order) {
		return false
	}
	count := a.numberedRows(n, isHeaded)
	mayBeFlat := table.FlatOrder(n) > 0 && order != n
	isIndex := count > 1 || count == 1 && isHeaded
	// With no header or title, a row that has an empty cell is more likely the first of a puzzle.
	isTitled := first.Before == table.Boundary && first.At.Line > 1
	mayLackHeader := n >= 3 && (isTitled || !first.HasEmpty())
	switch {
	case mayBeFlat && isIndex && (count < n || order > 0 || a.sampleAt(0, 1).isFlat()):
		isIndexed = true
	case count == n && (isHeaded || mayLackHeader):
		for i := range n {
			a.keep(a.peek(i), 1, n+1)
		}
		a.partAt(n, table.BlankLine)
	default:
		return false
	}
	if !isHeaded && !first.Indexed && order == 0 {
		a.Tellf(first.At, "the first column was taken for row numbers, though it has no header: if it holds cells, a row is missing")
	}
	return isIndexed
}

// numberedRows counts the rows of a number and n cells, up to one more than a square has. It returns 0 if the numbers do not count up.
func (a *assembler) numberedRows(n int, isHeaded bool) (count int) {
	limit := n + 1
	if table.FlatOrder(n) > 0 && n > sampleRows {
		limit = sampleRows
	}
	for count = 1; count < limit && a.follows(count, n+1, a.blockEnd(0)); count++ {
		r := a.peek(count)
		if isNextHeader := count == n && isHeaded && counts(r, 0); isNextHeader {
			break
		}
		if !isNumber(r, 0, a.peek(0).Values[0]+int64(count)) {
			return 0
		}
	}
	return count
}

// hasNumbersAsHeader reports whether the next row only numbers the columns of those below it.
func (a *assembler) hasNumbersAsHeader(order int) bool {
	first, corner := a.peek(0), 0
	if first.Kind(0) == table.Empty {
		corner = 1
	}
	if !counts(first, corner) {
		return false
	}
	second, n := a.peek(1), first.Width()-corner
	switch {
	case second == nil, second.Before == table.Boundary, !suits(n, order):
		return false
	case second.Label != nil:
		return first.Label == nil && second.Width() == n
	case second.Width() == n+1:
		return beginsCount(second, 0) && (corner == 0 || second.Values[0] == first.Values[1])
	case corner == 1, second.Width() != n:
		return false
	case n == order*order, order == 0 && table.FlatOrder(n) > 0 && a.sampleAt(1, 0).isFlat():
		// The header could be a flat square too, but not of the same values.
		return first.Values[0] == 0 && !slices.Equal(first.Values, slices.Sorted(slices.Values(second.Values)))
	}
	count := a.alike(1, n+1, a.blockEnd(1))
	if count > n && slices.Equal(a.peek(n+1).Values, first.Values) { // the header of the next square
		a.partAt(n+1, table.BlankLine)
		return true
	}
	return count == n
}
