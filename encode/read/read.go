// Package read finds squares in text, however it was saved or pasted: grids,
// tables, CSV, JSON, the literals of programming languages, and flat lines.
//
// It never guesses and never drops a number. What is not plainly a square, or
// plainly a title, is an [*Error].
//
// The text passes through four stages, a few rows at a time: a source decodes
// it, a lexer splits it, a parser gathers rows, and an assembler makes squares.
package read

import (
	"fmt"
	"io"
	"iter"

	"github.com/magicsquare/magicsquare"
)

// The limits. With magicsquare.MaxOrder, they bound the memory that any text can take.
const (
	maxNumberLength = 100
	maxNesting      = 16
	maxRowLength    = magicsquare.MaxOrder * magicsquare.MaxOrder
)

// Options settle what the text alone cannot.
type Options struct {
	// Order, unless 0, is the order of every square.
	Order int
	// ZeroIsValue stops [Puzzles] from reading 0 as a blank.
	ZeroIsValue bool
}

// An Error says where the text is at fault, and why. Lines and columns count
// characters from 1. They are 0 if the fault is with the text as a whole.
type Error struct {
	Line, Column int
	Reason       string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Reason
	}
	return fmt.Sprintf("%d:%d: %s", e.Line, e.Column, e.Reason)
}

type position struct {
	line, column int
}

func (p position) fault(reason string) *Error { return &Error{p.line, p.column, reason} }

// An Entry is a square, and the line on which it begins.
type Entry struct {
	Line   int
	Square magicsquare.Square
}

// Squares yields the squares of a text, in which no cell may be blank. It holds
// little more than one square at a time. An error comes last; a text with no
// square in it is one.
func Squares(r io.Reader, options Options) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		err := assemble(r, options, false, func(g grid) bool {
			square, err := magicsquare.NewSquare(g.order, g.cells)
			return yield(Entry{g.line, square}, err) && err == nil
		})
		if err != nil {
			yield(Entry{}, err)
		}
	}
}

// A Puzzle is a partly filled square, and the line on which it begins.
type Puzzle struct {
	Line, Order int
	Givens      []magicsquare.Given
}

// Puzzles is like [Squares], but cells may be blank. It also reads the clue
// files of CSPLib's problem 19.
func Puzzles(r io.Reader, options Options) iter.Seq2[Puzzle, error] {
	return func(yield func(Puzzle, error) bool) {
		err := assemble(r, options, true, func(g grid) bool {
			return yield(Puzzle{g.line, g.order, g.givens}, nil)
		})
		if err != nil {
			yield(Puzzle{}, err)
		}
	}
}
