package measure

import (
	"fmt"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
)

// A Layout says how the cells of a square or a figure stand.
type Layout struct {
	// Rows and Columns are 0 unless the cells form a matrix.
	Rows, Columns int
	Terrain
}

// maxCells is the documented limit: those of a square of order 100.
const maxCells = 10_000

// OfSquare returns the layout of a square, unless it is past the limit.
func OfSquare(order int) (Layout, error) {
	if order < 1 || order*order > maxCells {
		return Layout{}, &magicsquare.ProblemError{Field: "order", Reason: fmt.Sprintf("properties are worked out for orders 1 to 100, and not for order %d", order)}
	}
	return Layout{order, order, Rectangle(order, order)}, nil
}

// OfFigure returns the layout of a rectangle or a hexagon. No other figure has any of the properties.
func OfFigure(f figure.Figure) (Layout, error) {
	switch form, sizes := f.Form(); {
	case form != "rectangle" && form != "hexagon":
		reason := "%v has no determinant, rank or retention: its cells are not a matrix, and do not tile a flat surface as those of a rectangle or a hexagon do"
		return Layout{}, &magicsquare.ProblemError{Field: "figure", Reason: fmt.Sprintf(reason, f)}
	case f.Len() > maxCells:
		return Layout{}, &magicsquare.ProblemError{Field: "figure", Reason: fmt.Sprintf("properties are worked out for up to 10,000 cells, and %v has more", f)}
	case form == "hexagon":
		return Layout{Terrain: Hexagon(sizes[0])}, nil
	default:
		return Layout{sizes[0], sizes[1], Rectangle(sizes[0], sizes[1])}, nil
	}
}

// IsMatrix reports whether the cells have a rank.
func (l Layout) IsMatrix() bool { return l.Rows > 0 }

// IsSquare reports whether the cells have a determinant.
func (l Layout) IsSquare() bool { return l.IsMatrix() && l.Rows == l.Columns }
