package read

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read/internal/table"
	"github.com/magicsquare/magicsquare/internal/textin"
)

// maxDrawnCells is the most that a file of drawings may have in all.
const maxDrawnCells = 4_000_000

// Groups reads n×n drawings of letters and dots, with empty lines between. In each drawing, the
// cells of one letter are a group; a and A are two letters. Spaces or bars may part the cells, and so may commas,
// semicolons or tabs, between which an empty cell is a dot. A slash may part the rows, and # begins a comment. A fault is an [*Error].
func Groups(file io.Reader) (order int, groups []magicsquare.Group, err error) {
	defer func() { err = new(pass).located(err) }()
	text, err := textin.Open(file)
	if err != nil {
		return 0, nil, err
	}
	var d drawings
	lines := bufio.NewScanner(text)
	lines.Buffer(nil, 1<<20)
	for line := 1; lines.Scan(); {
		for text := range strings.SplitSeq(lines.Text(), "\r") {
			if err := d.addLine(text, line); err != nil {
				return 0, nil, err
			}
			line++
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return 0, nil, &Error{Reason: "a line is past the limit of 1 MiB"}
	case err != nil:
		return 0, nil, &Error{Reason: "the drawings cannot be read: " + err.Error()}
	case d.row > 0:
		return 0, nil, d.unfinished()
	case len(d.groups) == 0:
		return 0, nil, &Error{Reason: "there is no group in it: draw each with a letter, and the other cells with dots"}
	default:
		return d.order, d.groups, nil
	}
}

type drawings struct {
	order, cells int
	groups       []magicsquare.Group
	// row is the next of the drawing in hand, which began at start. letters are those of its groups, which come last.
	row     int
	start   table.Position
	letters []rune
	// needsGap means that a drawing has just ended.
	needsGap bool
}

func (d *drawings) unfinished() error {
	return d.start.Faultf("this drawing has %d rows, but its rows have %d cells: a row with no letter needs dots", d.row, d.order)
}

func (d *drawings) addLine(text string, line int) error {
	text, _, isComment := strings.Cut(text, "#")
	if strings.Trim(text, " \t,;") == "" || strings.HasPrefix(text, "```") || strings.HasPrefix(text, "sep=") {
		if d.row > 0 && !isComment {
			return d.unfinished()
		}
		d.needsGap = false
		return nil
	}
	at := table.Position{Line: line, Column: 1}
	for row := range strings.SplitSeq(text, "/") {
		if err := d.addRow(row, at); err != nil {
			return err
		}
		at.Column += len([]rune(row)) + 1
	}
	return nil
}

func (d *drawings) addRow(text string, at table.Position) error {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	if d.needsGap {
		return at.Faultf("this is one row too many for rows of %d cells: put an empty line between two drawings", d.order)
	}
	if d.row == 0 {
		d.start, d.letters = at, nil
	}
	col, colAtSeparator := 0, 0
	endField := func() {
		col = max(col, colAtSeparator+1)
		colAtSeparator = col
	}
	for i, mark := range []rune(text) {
		switch here := (table.Position{Line: at.Line, Column: at.Column + i}); {
		case strings.ContainsRune(",;\t", mark):
			endField()
		case unicode.IsSpace(mark) || mark == '|' || mark == '"':
		case unicode.IsLetter(mark):
			d.addCell(mark, magicsquare.Cell{Row: d.row, Col: col}, here)
			col++
		case strings.ContainsRune(".·_-", mark):
			col++
		default:
			return here.Faultf("%q is not a letter or a dot", mark)
		}
	}
	endField()
	if d.order == 0 {
		d.order = col
	}
	switch d.cells += col; {
	case col != d.order:
		return at.Faultf("this row has %d cells, but the first has %d", col, d.order)
	case d.cells > maxDrawnCells || d.order > magicsquare.MaxOrder:
		return at.Faultf("the drawings are past the limit of 4,000,000 cells")
	}
	d.row = (d.row + 1) % d.order
	d.needsGap = d.row == 0
	return nil
}

func (d *drawings) addCell(letter rune, cell magicsquare.Cell, at table.Position) {
	i := slices.Index(d.letters, letter)
	if i < 0 {
		i, d.letters = len(d.letters), append(d.letters, letter)
		d.groups = append(d.groups, magicsquare.Group{Name: fmt.Sprintf("group %c (from line %d of the groups)", letter, at.Line)})
	}
	g := &d.groups[len(d.groups)-len(d.letters)+i]
	g.Cells = append(g.Cells, cell)
}
