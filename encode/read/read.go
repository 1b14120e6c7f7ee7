package read

import (
	"fmt"
	"io"
	"iter"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read/internal/layout"
)

// Options settle what the text alone cannot.
type Options struct {
	// Order, unless 0, is the order of every square.
	Order int
	// ZeroIsValue stops [Puzzles] from reading 0 as a blank.
	ZeroIsValue bool
}

// A Reader is [Options] with more settings, and a way to hear of doubts. Its zero value is ready to use.
type Reader struct {
	Options
	// Blanks are words or numbers that mark a blank in a puzzle, besides the usual ones.
	Blanks []string
	// Sheet, unless empty, names the only sheet of a workbook to read.
	Sheet string
	// Warn, unless nil, is told of titles that hold numbers, and of guesses.
	Warn func(Warning)
	// Exact lets cells be fractions, decimals, and whole numbers of up to 100 digits.
	Exact bool
	// ZeroIsBlank, unless nil or ZeroIsValue is set, is shown each puzzle that has zeros, with them among its
	// givens. It returns the reason why they are blanks, for a warning, or "" to keep them.
	ZeroIsBlank func(Puzzle) (since string)
}

// An Entry is a square, and the line on which it begins.
type Entry struct {
	Line   int
	Square magicsquare.Square
	// Cell is where it begins in a workbook, such as "Sheet1!B2". It is empty for text.
	Cell string
	// Exact takes the place of a Square that could not hold the numbers: see [Reader.Exact].
	Exact *magicsquare.ExactSquare
}

// Squares is [Reader.Squares], with nobody to warn.
func Squares(r io.Reader, options Options) iter.Seq2[Entry, error] {
	return Reader{Options: options}.Squares(r)
}

// Squares yields the squares of a file, in which no cell may be blank. Of a text, it
// holds little more than one square at a time. An error comes last; a file with no
// square in it is one.
func (r Reader) Squares(file io.Reader) iter.Seq2[Entry, error] {
	return each(r, false, file, (*pass).entryOf)
}

// A Puzzle is a partly filled square, and the line on which it begins.
type Puzzle struct {
	Line, Order int
	Givens      []magicsquare.Given
	// Cell is where it begins in a workbook, such as "Sheet1!B2". It is empty for text.
	Cell string
	// Exact takes the place of Givens that could not hold the numbers: see [Reader.Exact].
	Exact *magicsquare.ExactSquare
}

// Puzzles is [Reader.Puzzles], with nobody to warn.
func Puzzles(r io.Reader, options Options) iter.Seq2[Puzzle, error] {
	return Reader{Options: options}.Puzzles(r)
}

// Puzzles is like [Reader.Squares], but cells may be blank. It also reads the clue
// files of CSPLib's problem 19.
func (r Reader) Puzzles(file io.Reader) iter.Seq2[Puzzle, error] {
	return each(r, true, file, (*pass).puzzleOf)
}

// each yields what a function makes of every square in a file, and then any error.
func each[T Entry | Puzzle](r Reader, isPuzzle bool, file io.Reader, convert func(*pass, layout.Square) (T, error)) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		in := r.begin(isPuzzle)
		err := in.squares(file, func(square layout.Square) error {
			item, err := convert(in, square)
			if err == nil && !yield(item, nil) {
				return errEnough
			}
			return err
		})
		if err != nil {
			yield(*new(T), err)
		}
	}
}

// An Error says where the text is at fault, and why. Lines and columns count
// characters from 1. They are 0 if the fault is with the text as a whole.
type Error struct {
	Line, Column int
	Reason       string
	// Cell names the place in a workbook, such as "Sheet1!C4". It is empty for text.
	Cell string
}

func (e *Error) Error() string {
	switch {
	case e.Cell != "":
		return e.Cell + ": " + e.Reason
	case e.Line == 0:
		return e.Reason
	default:
		return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Reason)
	}
}

// A Warning says where numbers were passed over, or where the reading rests on a guess.
type Warning Error

func (w Warning) String() string { return (*Error)(&w).Error() }
