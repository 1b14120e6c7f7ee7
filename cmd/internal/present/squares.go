package present

import (
	"io"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
)

// The formats that are pictures.
const (
	SVG magicsquare.Format = "svg"
	// HTML is a [picture.Worksheet], and so only for puzzles.
	HTML magicsquare.Format = "html"
)

// SquareFormats returns all that a [SquareWriter] takes.
func SquareFormats() []magicsquare.Format {
	return []magicsquare.Format{magicsquare.Grid, magicsquare.Flat, magicsquare.CSV, magicsquare.JSON, SVG}
}

// A SquareWriter shows squares. Text goes out as it comes, and a picture on Close.
type SquareWriter struct {
	text     *magicsquare.Writer // nil for a picture
	out      io.Writer
	withPath bool
	diagrams []picture.Diagram
	cells    int
}

// NewSquareWriter returns a writer of SVG, or of any format of text. In a picture,
// withPath draws the line from the least value to the greatest.
func NewSquareWriter(out io.Writer, format magicsquare.Format, withPath bool) *SquareWriter {
	if format == SVG {
		return &SquareWriter{out: out, withPath: withPath}
	}
	return &SquareWriter{text: magicsquare.NewWriter(out, format)}
}

// Write adds one square.
func (w *SquareWriter) Write(f picture.Diagram) error {
	if w.text != nil {
		w.text.SetNotation(f.Notation)
	}
	switch n := f.Square.Order(); {
	case w.text == nil:
		w.diagrams, w.cells = append(w.diagrams, f), w.cells+n*n
		if w.cells > picture.MaxCells {
			return picture.ErrTooLarge
		}
		return nil
	case f.Unsolved:
		return w.text.WriteGivens(n, f.Givens)
	default:
		return w.text.Write(f.Square)
	}
}

// WriteAll adds some squares.
func (w *SquareWriter) WriteAll(diagrams []picture.Diagram) error {
	for _, d := range diagrams {
		if err := w.Write(d); err != nil {
			return err
		}
	}
	return nil
}

// Flush sends on the text so far.
func (w *SquareWriter) Flush() error {
	if w.text == nil {
		return nil
	}
	return w.text.Flush()
}

// Close ends the text or, if there is any square, draws the picture.
func (w *SquareWriter) Close() error {
	if len(w.diagrams) == 0 {
		return w.Flush()
	}
	return picture.SVG(w.out, w.diagrams, w.withPath)
}
