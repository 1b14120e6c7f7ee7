package request

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"math/big"
	"slices"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/encode/read"
	"github.com/magicsquare/magicsquare/figure"
)

// NotForFigures is the error for a field that has a meaning only for squares. The reason follows the field's name.
func NotForFigures(field message.Field, reason string) *Error {
	return &Error{Field: field, Message: message.Format("%s %s, so it cannot go with %s", field, message.Text(reason), message.Figure)}
}

// ErrAlgebraInFigure refuses unknowns anywhere but in a square.
var ErrAlgebraInFigure = NotForFigures(message.Algebra, "reads the unknowns of a square")

// parseFigure returns nil for a square. The kind must be one that the figure can be of.
func (r Rules) parseFigure(kind magicsquare.Kind) (*figure.Figure, error) {
	if r.Figure == "" {
		return nil, nil
	}
	if r.Drawings != nil || len(r.Groups.All) > 0 {
		return nil, NotForFigures(message.Groups, "draws on the grid of a square")
	}
	f, err := r.namedFigure()
	if err != nil {
		return nil, err
	}
	if err := (figure.Problem{Figure: f, Kind: kind}).Validate(); err != nil {
		return nil, blame(message.Kind, err)
	}
	return &f, nil
}

func (r Rules) namedFigure() (f figure.Figure, err error) {
	switch name, isFile := strings.CutPrefix(strings.TrimSpace(r.Figure), "@"); {
	case !isFile:
		if f, err = figure.Parse(r.Figure); err == nil {
			return f, nil
		}
		if mayBeFile := r.Open != nil && !strings.Contains(name, ":") && strings.ContainsAny(name, "./"); mayBeFile {
			err = fmt.Errorf("%w. For a file, put @ before its name", err)
		}
		return f, unreadable(message.Figure, err)
	case r.Open == nil:
		return f, unreadable(message.Figure, errors.New("no file can be read here: name a figure, such as star:7"))
	case name == "":
		return f, unreadable(message.Figure, errors.New("@ needs the name of a file after it"))
	default:
		return r.figureIn(name)
	}
}

func (r Rules) figureIn(name string) (f figure.Figure, _ error) {
	file, err := r.Open(name)
	if err != nil {
		return f, blame(message.Figure, err).inFile(name)
	}
	defer func() { _ = file.Close() }()
	// A folder opens, but cannot be read. The front end has its own words for that.
	text := bufio.NewReader(file)
	if _, err := text.Peek(1); err != nil && !errors.Is(err, io.EOF) {
		return f, blame(message.Figure, err).inFile(name)
	}
	if f, err = figure.Read(text, printable(name)); err != nil {
		return f, blame(message.Figure, err)
	}
	for _, doubt := range []string{strayLine(f), namesAlike(f)} {
		if doubt != "" {
			r.warnOf(name, doubt)
		}
	}
	return f, nil
}

// strayLine tells of a line that meets no other, in a figure where some do meet. A title reads as such a line.
func strayLine(f figure.Figure) string {
	crossings := make([]int, f.Len())
	for line := range f.Lines() {
		for _, cell := range line.Cells {
			crossings[cell]++
		}
	}
	someLinesMeet := slices.Max(crossings) > 1
	for line := range f.Lines() {
		if someLinesMeet && !slices.ContainsFunc(line.Cells, func(cell int) bool { return crossings[cell] > 1 }) {
			return fmt.Sprintf("%.80s shares no cell with any other: if it is a title, put # before it", line.Name)
		}
	}
	return ""
}

// namesAlike tells of two names that differ only in their capitals.
func namesAlike(f figure.Figure) string {
	seen := map[string]string{}
	for _, name := range f.Names() {
		if other, isSeen := seen[strings.ToLower(name)]; isSeen {
			return fmt.Sprintf("%q and %q were taken for different cells", other, name)
		}
		seen[strings.ToLower(name)] = name
	}
	return ""
}

// Puzzles yields the partly filled squares of a file or, unless it is nil, those of the figure.
// The puzzle of a figure has the order 0, and all of its cells in one row.
func Puzzles(reader read.Reader, file io.Reader, f *figure.Figure) iter.Seq2[read.Puzzle, error] {
	if f == nil {
		return reader.Puzzles(file)
	}
	// The reader of figures does not ask ZeroIsBlank, so it is told to keep the zeros, and that is asked here.
	asksOfZeros := reader.ZeroIsBlank != nil && !reader.ZeroIsValue
	reader.ZeroIsValue = reader.ZeroIsValue || asksOfZeros
	isZero := func(g figure.Given) bool { return g.Value == 0 }
	return func(yield func(read.Puzzle, error) bool) {
		warn := reader.Warn
		for filling, err := range reader.FigurePuzzles(file, *f) {
			why := ""
			if err == nil && asksOfZeros && slices.ContainsFunc(filling.Givens, isZero) {
				why = reader.ZeroIsBlank(puzzleOf(filling, f.Len()))
			}
			if why != "" {
				filling.Givens = slices.DeleteFunc(filling.Givens, isZero)
			}
			if why != "" && warn != nil {
				warn(read.Warning{Line: filling.Line, Column: 1, Cell: filling.Cell, Reason: "0 was taken for a blank, since " + why})
				warn = nil // once is enough
			}
			if !yield(puzzleOf(filling, f.Len()), err) {
				return
			}
		}
	}
}

func puzzleOf(filling read.Filling, cells int) read.Puzzle {
	p := read.Puzzle{Line: filling.Line, Cell: filling.Cell}
	if filling.Notation.IsWhole() {
		p.Givens = shape.InOneRow(filling.Givens)
		return p
	}
	row := make([]*big.Rat, cells)
	for _, g := range filling.Givens {
		row[g.Cell] = big.NewRat(g.Value, filling.Notation.Denominator)
	}
	p.Exact = &magicsquare.ExactSquare{Rows: [][]*big.Rat{row}, Notation: filling.Notation}
	return p
}

// fitsFigure refuses cells that are not as many as the figure's. There may also be none.
func (c Cells) fitsFigure(f *figure.Figure) error {
	if f != nil && len(c.Numbers) > 0 && len(c.Numbers) != f.Len() {
		return blame(message.Givens, fmt.Errorf("%v has %d cells, not %d", f, f.Len(), len(c.Numbers)))
	}
	return nil
}
