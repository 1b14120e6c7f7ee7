package construct

import "github.com/magicsquare/magicsquare"

func matlab(n int) []int64 {
	switch {
	case isOdd(n):
		return siameseRight(n)
	case isDoublyEven(n):
		return complementedDiagonals(n)
	default:
		return swappedQuadrants(n)
	}
}

func matlabKind(n int) magicsquare.Kind {
	if n%4 == 2 {
		return magicsquare.Magic
	}
	return magicsquare.Associative
}

// complementedDiagonals counts row by row, but backwards on both diagonals of
// each 4×4 block.
func complementedDiagonals(n int) []int64 {
	return fill(n, func(r, c int) int {
		if r%4 == c%4 || r%4+c%4 == 3 {
			return n*n - (r*n + c)
		}
		return r*n + c + 1
	})
}

// quarters says which quarter of the values each quadrant has.
var quarters = [2][2]int{{0, 2}, {3, 1}}

// swappedQuadrants sets out four copies of an odd square, each with its own
// quarter of the values, and swaps the upper and lower halves of some columns.
func swappedQuadrants(n int) []int64 {
	p, k := n/2, n/4
	small := siameseRight(p)
	return fill(n, func(r, c int) int {
		row, lower, firstSwapped := wrap(r, p), r/p, 0
		if row == k {
			firstSwapped = 1
		}
		swappedOnLeft, swappedOnRight := firstSwapped <= c && c < firstSwapped+k, c > n-k
		if swappedOnLeft || swappedOnRight {
			lower = 1 - lower
		}
		return int(small[row*p+wrap(c, p)]) + quarters[lower][c/p]*p*p
	})
}
