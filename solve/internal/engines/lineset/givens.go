package lineset

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
)

// givens are a problem's givens, with the pivot first.
type givens []model.Given

// pivotFirst takes as the pivot the given whose row and column have the most
// others, which leaves the fewest crosses.
func pivotFirst(all []model.Given) givens {
	var inRow, inColumn [order]int
	for _, g := range all {
		inRow[g.Cell/order]++
		inColumn[g.Cell%order]++
	}
	givensInLine := func(g model.Given) int { return inRow[g.Cell/order] + inColumn[g.Cell%order] }
	sorted := slices.Clone(all)
	slices.SortStableFunc(sorted, func(a, b model.Given) int { return givensInLine(b) - givensInLine(a) })
	return sorted
}

// pivot returns the pivot's index among the values.
func (g givens) pivot() int {
	if len(g) == 0 {
		return centre
	}
	return g[0].Index
}

func (g givens) repeatAValue() bool {
	var seen series
	for _, given := range g {
		if seen>>given.Index&1 != 0 {
			return true
		}
		seen |= 1 << given.Index
	}
	return false
}

// onOneDiagonal reports whether a reflection that swaps rows with columns
// keeps the givens.
func (g givens) onOneDiagonal() bool {
	main, anti := true, true
	for _, given := range g {
		r, c := given.Cell/order, given.Cell%order
		main, anti = main && r == c, anti && r+c == order-1
	}
	return main || anti
}

// lineGivens has the given values of each row, or of each column.
type lineGivens [order]series

func (g givens) byRow() (rows lineGivens) {
	for _, given := range g {
		rows[given.Cell/order] |= 1 << given.Index
	}
	return rows
}

func (g givens) byColumn() (columns lineGivens) {
	for _, given := range g {
		columns[given.Cell%order] |= 1 << given.Index
	}
	return columns
}

// allow reports whether the series has just one line's givens, or none.
func (l lineGivens) allow(s series) bool {
	held := s & (l[0] | l[1] | l[2] | l[3] | l[4])
	return held == 0 || slices.Contains(l[:], held)
}

// permutations returns the number of ways to order the lines that have no givens.
func (l lineGivens) permutations() uint64 {
	ways, free := uint64(1), uint64(0)
	for _, held := range l {
		if held == 0 {
			free++
			ways *= free
		}
	}
	return ways
}

// countLayouts counts the layouts with diagonals p and q that put every given in its cell. where has each value's
// row and column in the grid.
func (g givens) countLayouts(p, q path, where *[cells]spot) (count uint64) {
next:
	for l := range layouts(p, q) {
		for _, given := range g {
			if where[given.Index] != (spot{l.rows[given.Cell/order], l.columns[given.Cell%order]}) {
				continue next
			}
		}
		count++
	}
	return count
}
