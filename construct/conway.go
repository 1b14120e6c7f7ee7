package construct

// lozenge writes each value less 1 as two digits in base n. Both go up by one
// along a row; down a column, the high one goes up and the low one down.
func lozenge(n int) []int64 {
	return fill(n, func(r, c int) int {
		return wrap(wrap(r+c, n)+(n+1)/2%n, n)*n + wrap(wrap(c+n-r, n)+n/2, n) + 1
	})
}

// A letter of the LUX method numbers the four cells of a block, in the order in which a pen would pass through them.
type letter struct {
	name    string
	numbers [2][2]int
}

var (
	letterL = letter{"L", [2][2]int{{4, 1}, {2, 3}}}
	letterU = letter{"U", [2][2]int{{1, 4}, {2, 3}}}
	letterX = letter{"X", [2][2]int{{1, 4}, {3, 2}}}
)

// letterAt gives L down to the middle row, U in the next row and X below. The middle L changes places with the U under it.
func letterAt(order, row, col int) *letter {
	switch middle := order / 2; {
	case row > middle+1:
		return &letterX
	case row == middle+1 && col != middle, row == middle && col == middle:
		return &letterU
	default:
		return &letterL
	}
}

// lux replaces each cell of a Siamese square with a 2×2 block, which it numbers by the cell's letter.
func lux(n int) []int64 {
	half := n / 2
	small := siameseRight(half)
	return fill(n, func(r, c int) int {
		return 4*int(small[r/2*half+c/2]-1) + letterAt(half, r/2, c/2).numbers[r%2][c%2]
	})
}
