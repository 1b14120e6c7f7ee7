package construct

import (
	"fmt"

	"github.com/magicsquare/magicsquare"
)

// Siamese builds a magic square of odd order. 1 goes in the middle of the top
// row. Each next number goes one step up and to the left, wrapping round, or,
// if that cell is taken, directly below the last one.
func Siamese(n int) (magicsquare.Square, error) {
	if err := (magicsquare.Problem{Order: n}).Validate(); err != nil {
		return magicsquare.Square{}, err
	}
	if n == 2 {
		return magicsquare.Square{}, &magicsquare.NoSquareError{
			Reason: "no 2×2 magic square exists: a row and a column share a cell, so their other two cells would be equal"}
	}
	if n%2 == 0 {
		return magicsquare.Square{}, &magicsquare.ProblemError{
			Field: "order", Reason: fmt.Sprintf("the Siamese method needs an odd order, and %d is even", n)}
	}
	cells := make([]int64, n*n)
	r, c := 0, n/2
	for value := range int64(n * n) {
		cells[r*n+c] = value + 1
		if up, left := (r+n-1)%n, (c+n-1)%n; cells[up*n+left] == 0 {
			r, c = up, left
		} else {
			r = (r + 1) % n
		}
	}
	return magicsquare.NewSquare(n, cells)
}
