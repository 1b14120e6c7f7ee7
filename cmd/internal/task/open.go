package task

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"slices"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/encode/read"
)

// An Open finds the squares in a file that may hold finished ones or puzzles, for a front end that shows them as cells.
type Open struct {
	File         []byte
	AllowRepeats bool
	// A square above MaxOrder is an error. Only the first MaxSquares are read.
	MaxOrder, MaxSquares int
}

// Opened is what was found in a file.
type Opened struct {
	Squares []read.Puzzle
	// Warnings has the first few guesses that the reading rests on.
	Warnings []read.Warning
	// HasMore means that the file goes on past the limit. Unread, unless nil, says why the rest could not be read.
	HasMore bool
	Unread  error
}

const maxWarnings = 5

// Run reads the file both as puzzles and as finished squares, and keeps the likelier reading.
// They differ over letters and empty cells, which are blanks in the one, and labels and padding in the other.
func (t Open) Run(ctx context.Context) (Opened, error) {
	finished := t.collect(ctx, read.Reader{Exact: true}, finishedSquares)
	puzzles := t.collect(ctx, request.AnswerReader(nil, t.AllowRepeats), read.Reader.Puzzles)
	areFinished, arePuzzles := finished.Unread == nil, puzzles.Unread == nil
	switch {
	case ctx.Err() != nil:
		return Opened{}, ctx.Err()
	case !areFinished && len(puzzles.Squares) == 0:
		return Opened{}, puzzles.Unread
	case !areFinished:
		return puzzles, nil
	case !arePuzzles, len(puzzles.Squares) > len(finished.Squares):
		return finished, nil
	case len(puzzles.Squares) == len(finished.Squares):
		puzzles.dropPadding(finished.Squares)
		return puzzles, nil
	case slices.ContainsFunc(finished.Squares, isMagic):
		return finished, nil
	default: // without its empty cells, a puzzle can fall apart into smaller squares
		return puzzles, nil
	}
}

// dropPadding mends puzzles whose only blanks are the empty cells that a spreadsheet puts round a finished square,
// as it does beside a larger one. A square that is alone, and is not magic, may well be the start of a larger one.
func (o *Opened) dropPadding(finished []read.Puzzle) {
	for i, puzzle := range o.Squares {
		switch square := finished[i]; {
		case !isPadded(puzzle, square):
		case len(finished) > 1, isMagic(square):
			o.Squares[i] = square
		default:
			reason := fmt.Sprintf("this was read as %d×%[1]d, with blanks: if the empty cells are only padding, paste or save the %d×%[2]d without them", puzzle.Order, square.Order)
			o.Warnings = append(o.Warnings, read.Warning{Line: puzzle.Line, Cell: puzzle.Cell, Reason: reason})
		}
	}
}

// isPadded reports whether a puzzle is a smaller square with empty rows and columns round it. No square below order 3 is worth that guess.
func isPadded(puzzle, square read.Puzzle) bool {
	if square.Order < 3 || square.Order >= puzzle.Order {
		return false
	}
	top, left, bottom, right := puzzle.Order, puzzle.Order, 0, 0
	for i, number := range request.CellsOf(puzzle).Numbers {
		if row, col := i/puzzle.Order, i%puzzle.Order; number.Rat != nil {
			top, left, bottom, right = min(top, row), min(left, col), max(bottom, row), max(right, col)
		}
	}
	return bottom-top < square.Order && right-left < square.Order
}

func isMagic(square read.Puzzle) bool {
	entry, _ := request.Finished(square)
	var v present.Verdict
	v.Judge(present.Place{}, entry.Square, entry.Exact)
	return v.Report.OK
}

// A reading is one way for a reader to go through a file.
type reading func(read.Reader, io.Reader) iter.Seq2[read.Puzzle, error]

func (t Open) collect(ctx context.Context, reader read.Reader, squaresOf reading) (o Opened) {
	reader.Warn = func(w read.Warning) {
		if len(o.Warnings) < maxWarnings {
			o.Warnings = append(o.Warnings, w)
		}
	}
	for p, err := range squaresOf(reader, bytes.NewReader(t.File)) {
		if p.Order > t.MaxOrder {
			err = &read.Error{Line: p.Line, Cell: p.Cell, Reason: fmt.Sprintf("this square has order %d, and the grid goes up to %d", p.Order, t.MaxOrder)}
		}
		if o.Unread = cmp.Or(err, ctx.Err()); o.Unread != nil {
			break
		}
		if o.HasMore = len(o.Squares) == t.MaxSquares; o.HasMore {
			break
		}
		o.Squares = append(o.Squares, p)
	}
	return o
}

// finishedSquares is the reading in which no cell is blank.
func finishedSquares(reader read.Reader, file io.Reader) iter.Seq2[read.Puzzle, error] {
	return func(yield func(read.Puzzle, error) bool) {
		for entry, err := range reader.Squares(file) {
			if !yield(request.AsPuzzle(entry), err) {
				return
			}
		}
	}
}
