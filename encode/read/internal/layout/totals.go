package layout

import (
	"math"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// totalsInMargins is a square with the totals of its rows in a further column, those of its columns in a further row, or both.
func (a *assembler) totalsInMargins(b rows) proposal {
	p := proposal{rows: b, count: 1, isPart: true, account: "a square with its totals in the margins"}
	if b.left > 0 || b.width < 3 {
		return proposal{}
	}
	var rowTotals, columnTotals margin
	if p.order = b.width - 1; p.order >= 3 && b.height >= p.order && b.height <= b.width {
		rowTotals = marginOf(p.order, func(line, i int) float64 { return a.SizeAt(a.peek(line), i) })
	}
	if rowTotals == noTotals {
		p.order = b.width
	}
	// The bottom row may lack its corner. Rows that go on after it are another square's.
	hasFoot := b.height == p.order+1 || b.height == p.order && rowTotals != noTotals && a.follows(p.order, p.order, table.BlankLine)
	if hasFoot {
		columnTotals = marginOf(p.order, func(line, i int) float64 { return a.SizeAt(a.peek(i), line) })
	}
	switch p.height = p.order; {
	case rowTotals == noTotals && columnTotals == noTotals, hasFoot && columnTotals == noTotals:
		return proposal{}
	case hasFoot:
		p.height++
	}
	// The totals of a puzzle are clues, which would be lost.
	if rowTotals == equalTotals || columnTotals == equalTotals {
		p.isShown = b.height == b.width
		p.account += ", which must be left out and given as the sum"
		if !p.isShown {
			return proposal{}
		}
		return p
	}
	p.isSure = true
	return p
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
