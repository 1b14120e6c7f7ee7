package construct

import "github.com/magicsquare/magicsquare"

// Siamese builds a magic square of odd order. 1 goes in the middle of the top
// row. Each next number goes one step up and to the left, wrapping round, or,
// if that cell is taken, directly below the last one.
func Siamese(n int) (magicsquare.Square, error) {
	return Build(magicsquare.Problem{Order: n}, SiameseLeft)
}

func siameseLeft(n int) []int64  { return walk(n, n-1) }
func siameseRight(n int) []int64 { return walk(n, 1) }

// walk steps up, and across by the given number of columns. The next cell is
// taken just when a broken diagonal is full, which is after every n steps.
func walk(n, across int) []int64 {
	cells := make([]int64, n*n)
	r, c, value := 0, n/2, int64(1)
	for range n {
		for step := 1; ; step++ {
			cells[r*n+c] = value
			if value++; step == n {
				break
			}
			r, c = wrap(r+n-1, n), wrap(c+across, n)
		}
		r = wrap(r+1, n)
	}
	return cells
}

// wrap is i modulo n, for i below 2n.
func wrap(i, n int) int {
	if i >= n {
		return i - n
	}
	return i
}
