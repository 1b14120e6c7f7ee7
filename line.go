package magicsquare

import (
	"fmt"
)

// A Shape is the form of a [Line].
type Shape uint8

// The shapes. All of them wrap round the edges of the square.
const (
	// Row runs right from the first column.
	Row Shape = iota
	// Column runs down from the top row.
	Column
	// Diagonal is the main diagonal, from top left to bottom right.
	Diagonal
	// AntiDiagonal runs from top right to bottom left.
	AntiDiagonal
	// BrokenDiagonal runs down and right from the top row.
	BrokenDiagonal
	// BrokenAntiDiagonal runs down and left from the top row.
	BrokenAntiDiagonal
	// OppositePair is a cell and the one opposite through the centre. At the
	// centre itself, the cell counts twice.
	OppositePair
	// Block is the 2×2 block that has the cell at its top left.
	Block
	// DiagonalPair is a cell and the one n/2 further along its diagonal.
	DiagonalPair
	// HalfRow is the left half of a row. The right half follows from it and the row.
	HalfRow
	// HalfColumn is the top half of a column.
	HalfColumn
	// BentRight is a V that runs down from the top row, and points right.
	BentRight
	// BentLeft is its mirror image.
	BentLeft
	// BentDown is a V that runs right from the first column, and points down.
	BentDown
	// BentUp is its mirror image.
	BentUp
)

// A Line is a group of cells whose sum a [Kind] fixes.
type Line struct {
	Shape Shape
	Start Cell
}

// String names the line as a person would, counting from 1.
func (l Line) String() string {
	if int(l.Shape) >= len(geometries) {
		return fmt.Sprintf("Shape(%d) at %v", l.Shape, l.Start)
	}
	return geometries[l.Shape].name(l.Start)
}
