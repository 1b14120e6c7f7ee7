package task

import (
	"context"
	"fmt"
	"strings"
	"unicode"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
)

// A Paste is some text from the clipboard, and the grid that it was put into.
type Paste struct {
	Open
	// At, unless nil, is the cell that has the cursor, in a grid of the Order.
	At    *magicsquare.Cell
	Order int
	// HasNumbers means that the grid is not empty.
	HasNumbers bool
}

// Pasted is one of three things: text to type at the cursor, a block of cells that begins there, or squares to replace the grid.
type Pasted struct {
	Typed string
	Block [][]string
	Opened
}

// leastFlatSquare is the length from which one row may be a whole square.
const leastFlatSquare = 9

// Run takes the text for a part of the grid if it fits there, and otherwise reads it as a file.
func (t Paste) Run(ctx context.Context) (Pasted, error) {
	t.File = []byte(request.Unquoted(string(t.File)))
	text := strings.TrimRight(string(t.File), "\r\n")
	if request.IsOneCell(text) {
		return Pasted{Typed: strings.TrimSpace(text)}, nil
	}
	if block := request.ParseBlock(text, t.MaxOrder); block != nil && t.At != nil {
		height, width, room := len(block), len(block[0]), t.Order-t.At.Col
		if t.fits(height, width) && !t.isNewGrid(ctx, height, width) {
			return Pasted{Block: block}, nil
		}
		if height == 1 && width < leastFlatSquare {
			return Pasted{}, fmt.Errorf("that row has %d cells, and only %d fit from here", width, room)
		}
	}
	opened, err := t.Open.Run(ctx)
	if isOneWord := !strings.ContainsFunc(text, isSeparator); err != nil && isOneWord {
		return Pasted{Typed: text}, nil // so that it can be corrected in its cell
	}
	return Pasted{Opened: opened}, err
}

func isSeparator(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;|", r) }

func (t Paste) fits(height, width int) bool {
	return t.At.Row+height <= t.Order && t.At.Col+width <= t.Order
}

// isNewGrid reports whether a block that fits is a whole square, and not a corner of this one. A smaller
// square takes the place of numbers only if it is magic. No square below order 3 is worth that guess.
func (t Paste) isNewGrid(ctx context.Context, height, width int) bool {
	switch {
	case height != width, *t.At != magicsquare.Cell{}:
		return false
	case height == t.Order:
		return true
	case height < 3:
		return false
	case !t.HasNumbers:
		return true
	}
	opened, err := t.Open.Run(ctx)
	return err == nil && len(opened.Squares) == 1 && !request.CellsOf(opened.Squares[0]).HasBlank() && isMagic(opened.Squares[0])
}
