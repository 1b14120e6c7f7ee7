package request

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/dustin/go-humanize"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read"
)

// A Problem says which squares are wanted.
type Problem struct {
	Rules
	// Parsed, unless nil, has rules that were parsed earlier. They take the place of the typed ones.
	Parsed *ParsedRules
	// Order may be empty if there are givens or groups.
	Order string
	// Givens, unless nil, holds partly filled squares in any layout.
	Givens io.Reader
	// GivensMayBeEmpty takes a stream with nothing in it for no givens.
	GivensMayBeEmpty bool
	// Blanks mark a blank there, besides the usual ones.
	Blanks []string
	// Sheet, unless empty, is the only one of a workbook to read.
	Sheet string
	// Warn, unless nil, hears of the reader's doubts.
	Warn func(read.Warning)
	// Solving means that one square is wanted. If no values are named
	// and the givens are not of 1..n², the values are then any.
	Solving bool
	// Decide, unless nil, says whether a problem has a square, if that is quickly known.
	// A 0 beside other blanks is then a value where only that gives a square.
	Decide func(ParsedProblem) (hasSquare, isKnown bool)
	// Marking means that answers are to be held to these givens, so that a 0 beside other blanks is one of them.
	Marking bool
	// MakingPuzzles lets the sum be a range.
	MakingPuzzles bool
}

// A ParsedProblem is a valid problem for the library, with what was learnt in reading it.
type ParsedProblem struct {
	magicsquare.Problem
	Position Position
	// Inferred means that the values are any, though that was not asked for.
	Inferred bool
	// Sums, unless empty, are those that puzzles may have.
	Sums magicsquare.Values

	zeroWasBlank bool
}

// ReadAll returns a valid problem for each square of the givens, up to most, or just one if there are none. An error is an [*Error].
func (p Problem) ReadAll(most int) ([]ParsedProblem, error) {
	if p.GivensMayBeEmpty {
		givens := bufio.NewReader(p.Givens)
		p.Givens = givens
		if _, err := givens.Peek(1); errors.Is(err, io.EOF) {
			p.Givens = nil
		}
	}
	terms, err := p.outline()
	if err != nil {
		return nil, err
	}
	order := terms.Order
	if p.Order != "" || p.Givens == nil && terms.Order == 0 {
		if order, err = parseOrder(p.Order); err != nil {
			return nil, err
		}
	}
	if terms.Order != 0 && terms.Order != order {
		return nil, &Error{Field: Groups, cause: fmt.Errorf("the groups are drawn for order %d, not %d", terms.Order, order)}
	}
	switch {
	case p.Givens != nil:
		return p.readGivens(terms, order, most)
	case len(p.Blanks) > 0 || p.Sheet != "":
		return nil, &Error{Field: Givens, words: func(name Namer) string {
			return name(Blank, "") + " and " + name(Sheet, "") + " say how to read a file of givens, and none is named"
		}}
	}
	placed, err := p.place(terms, read.Puzzle{Order: order})
	if err != nil {
		return nil, err
	}
	return []ParsedProblem{placed}, nil
}

func parseOrder(typed string) (int, error) {
	if typed == "" {
		return 0, &Error{Field: Order, cause: errors.New("the order is missing: give the number of rows, such as 4")}
	}
	order, err := ParseNumber(typed, 1, magicsquare.MaxOrder)
	if err != nil {
		return 0, &Error{Field: Order, cause: fmt.Errorf("the order %w", err)}
	}
	return order, nil
}

func (p Problem) readGivens(terms outline, order, most int) (problems []ParsedProblem, _ error) {
	reader := read.Reader{Options: read.Options{Order: order}, Blanks: p.Blanks, Sheet: p.Sheet, Warn: p.Warn, Exact: true}
	_, reader.ZeroIsValue = terms.Values.Index(0)
	reader.ZeroIsValue = reader.ZeroIsValue || terms.Values.IsAny()
	zeroWasBlank := false
	if p.infersValues(terms.ParsedRules) {
		reader.ZeroIsBlank = func(puzzle read.Puzzle) string {
			if hasBlank(puzzle) && (p.Marking || p.needsZeroAsValue(terms, puzzle)) {
				return ""
			}
			why := terms.whyZeroIsBlank(puzzle)
			zeroWasBlank = why != ""
			return why
		}
	}
	for puzzle, err := range reader.Puzzles(p.Givens) {
		if err != nil {
			return nil, &Error{Field: Givens, cause: err}
		}
		at := Position{puzzle.Line, puzzle.Cell}
		if len(problems) == most {
			err := fmt.Errorf("here begins one square too many: this command takes %s", humanize.Comma(int64(most)))
			return nil, &Error{Field: Givens, Square: at, cause: err}
		}
		placed, err := p.place(terms, puzzle)
		if err != nil {
			return nil, err
		}
		placed.zeroWasBlank, zeroWasBlank = zeroWasBlank, false
		problems = append(problems, placed)
	}
	return problems, nil
}

// invalid is the error for a problem that failed to validate.
func invalid(problem magicsquare.Problem, at Position, cause error) *Error {
	e := &Error{Square: at, cause: cause, words: func(name Namer) string {
		if problem.Values.IsAny() || problem.Product != nil && problem.Values.Len() == 0 {
			return cause.Error()
		}
		if bad, ok := errors.AsType[*magicsquare.ProblemError](cause); ok && !problem.Notation.IsWhole() {
			if bad.Field == string(Values) && problem.Values.Len() == 0 {
				return cause.Error() + ": say which are allowed with " + name(Values, "")
			}
			return cause.Error()
		}
		return cause.Error() + cmp.Or(blankHint(problem, name), valuesHint(problem, name))
	}}
	if bad, ok := errors.AsType[*magicsquare.ProblemError](cause); ok {
		e.Field = Field(bad.Field)
	}
	return e
}
