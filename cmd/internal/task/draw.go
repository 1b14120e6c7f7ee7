package task

import (
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
)

// Draw returns some cells as they stand, whatever their faults, for a writer of squares.
func Draw(cells request.Cells) (d picture.Diagram, _ error) {
	exact, err := cells.Exact()
	if err != nil {
		return d, err
	}
	givens, err := exact.Givens(exact.Notation)
	if err != nil {
		return d, err
	}
	d.Notation, d.Unsolved = exact.Notation, cells.HasBlank()
	if d.Unsolved {
		d.Givens = givens
	}
	d.Square, err = request.SquareOf(cells.Order, givens)
	return d, err
}
