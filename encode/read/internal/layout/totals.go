package layout

import (
	"math"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// totalsInMargins is a square with the totals of its rows in a further column, those of its columns in a further row, or both.
func (a *assembler) totalsInMargins(b extent) proposal {
	if b.left > 0 || b.width < 3 || b.height < b.width-1 || b.height > b.width+1 {
		return proposal{}
	}
	order, right, foot := b.width, noTotals, noTotals
	if b.width > 3 && b.height <= b.width {
		right = marginOf(b.width-1, func(row, col int) float64 { return a.SizeAt(a.peek(row), col) })
	}
	if right != noTotals {
		order--
	}
	height := order
	if lacksCorner := b.height == order && a.follows(order, b.width-1, table.BlankLine); lacksCorner || b.height > order {
		height++
		foot = marginOf(order, func(col, row int) float64 { return a.SizeAt(a.peek(row), col) })
	}
	switch {
	case right == equalTotals && foot != noTotals, foot == equalTotals && right != noTotals:
		a.Tellf(a.peek(0).At, "the last row and column were taken for cells: if they are totals, leave them out and give the sum")
		return proposal{}
	case foot == trueTotals && right != equalTotals, right == trueTotals && height == order:
		return proposal{extent: extent{0, b.width, height, order}, count: 1, isPart: true, isSure: true, account: "a square with its totals in the margins"}
	default:
		return proposal{}
	}
}

// mayEndInTotal is a quick test of the next row: its last cell is the sum of the others, or the same as the one below it.
func (a *assembler) mayEndInTotal() bool {
	values, below, sum := a.peek(0).Values, a.peek(1), int64(0)
	for _, value := range values {
		sum += value
	}
	last := len(values) - 1
	return last < 0 || a.HasStandIns() || sum == 2*values[last] || isNumber(below, last, values[last])
}

// tellOfCorner is for a grid that is magic without one row and one column at its edges, which may be totals or a header.
func (a *assembler) tellOfCorner(order int) {
	for corner := range 4 {
		cell := func(row, col int) float64 { return a.SizeAt(a.peek(row+corner/2), col+corner%2) }
		whole := func(row, col int) float64 { return a.SizeAt(a.peek(row), col) }
		if table.Judge(order-1, cell) == table.Magic && table.Judge(order, whole) == table.NotMagic {
			a.Tellf(a.peek(0).At, "the rows and columns here agree without the %s row and the %s column: if those are totals or headers, leave them out",
				[]string{"last", "first"}[corner/2], []string{"last", "first"}[corner%2])
		}
	}
}

// A margin says whether the last cells of some lines are their totals.
type margin uint8

const (
	noTotals    margin = iota
	equalTotals        // they are all the same, and blanks hide whether they are right
	trueTotals         // most are right, and any other is the same as the first
)

// marginOf looks at so many lines. Each has so many cells, and then its total.
func marginOf(order int, cell func(line, i int) float64) margin {
	first, right, hidden, equal := cell(0, order), 0, 0, 0
	for line := range order {
		sum, total := 0.0, cell(line, order)
		for i := range order {
			sum += cell(line, i)
		}
		switch {
		case total != first && (math.IsNaN(sum+total) || table.Differ(sum, total)):
			return noTotals
		case math.IsNaN(sum):
			hidden++
		case !table.Differ(sum, total):
			right++
		}
		if total == first {
			equal++
		}
	}
	switch {
	case hidden > 0 && equal == order:
		return equalTotals
	case hidden == 0 && 2*right >= order-1:
		return trueTotals
	default:
		return noTotals
	}
}
