package oracle

import (
	"slices"
	"strings"

	"github.com/magicsquare/magicsquare"
)

// IsDefined reports whether the rules of a kind have a meaning at an order. It must rest on no theorem.
func IsDefined(n int, kind string) bool {
	has := func(name string) bool { return strings.Contains(kind, name) }
	speaksOfHalves := has("most-perfect") || has("complete") || has("franklin")
	return (n%2 == 0 || !speaksOfHalves) && (n >= 5 || !has("bordered"))
}

// Groups returns the lists of cells that must all have one mean.
func Groups(n int, kind string) [][]int {
	has := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(kind, name) })
	}
	at := func(r, c int) int { return r%n*n + (c+n)%n }
	var all [][]int
	for i := range n {
		var row, column, down, up []int
		for j := range n {
			row, column = append(row, at(i, j)), append(column, at(j, i))
			down, up = append(down, at(j, i+j)), append(up, at(j, i-j-1))
		}
		all = append(all, row, column)
		if has("franklin") && n > 1 {
			all = append(append(all, row[:n/2], row[n/2:], column[:n/2], column[n/2:]), bent(n, i)...)
		}
		if i == 0 && kind != "semi" && kind != "franklin" || has("pandiagonal", "ultra", "most-perfect") {
			all = append(all, down, up)
		}
	}
	for cell := range n * n {
		r, c := cell/n, cell%n
		if has("associative", "ultra") {
			all = append(all, []int{cell, at(n-1-r, n-1-c)})
		}
		if has("most-perfect", "compact", "franklin") {
			all = append(all, []int{cell, at(r, c+1), at(r+1, c), at(r+1, c+1)})
		}
		if has("most-perfect", "complete") {
			all = append(all, []int{cell, at(r+n/2, c+n/2)})
		}
	}
	for ring := 1; has("bordered") && n-2*ring >= 3; ring++ {
		for _, line := range Groups(n-2*ring, "magic") {
			for i, cell := range line {
				line[i] = at(ring+cell/(n-2*ring), ring+cell%(n-2*ring))
			}
			all = append(all, line)
		}
	}
	return all
}

// bent returns the four Vs that begin at some row or column.
func bent(n, i int) (all [][]int) {
	for _, way := range []int{1, n - 1} {
		var down, across []int
		for j := range n / 2 {
			k := (i + way*j) % n
			down, across = append(down, j*n+k, (n-1-j)*n+k), append(across, k*n+j, k*n+n-1-j)
		}
		all = append(all, down, across)
	}
	return all
}

func numbersOf(n int, g magicsquare.Group) (cells []int) {
	for _, cell := range g.Cells {
		cells = append(cells, cell.Row*n+cell.Col)
	}
	return cells
}
