package format

import (
	"bytes"
	"slices"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// A fit says how well a line, cut in one dialect, suits itself and the lines beside it. A greater one is better.
type fit uint8

const (
	fitsNothing  fit = iota
	fitsOrderTwo     // it is a whole square, of an order that is never magic
	fitsAsRow        // it is as wide as a line beside it
	fitsSomeRows     // it is one of three lines that are as wide, or a square with a slip in it
	fitsFlat
	fitsGrid
	fitsLine // it has all the rows of a square
	fitsMagic
)

// rowsJudged is how many lines are read ahead.
const rowsJudged = 32

// bestCut cuts a line of loose text in the dialect that fits best. Of several, it takes the likeliest.
func (p *Parser) bestCut(line []byte) *cutter {
	cuts := p.cuts(line, p.position())
	best, bestFit := cuts[0], fitsNothing
	if len(cuts) == 1 || best.rowsAbove() > 0 && best.rowsAbove()%best.width() != 0 {
		return best
	}
	// A line with all the rows of a square needs no look at those below, if it is magic or the last was like it.
	for _, c := range cuts {
		if fit := c.fitOfRows(); fit == fitsMagic || fit == fitsLine && p.followsBlock {
			return c
		}
	}
	isInDoubt := false
	for _, c := range cuts {
		fit := c.fit()
		isInDoubt = isInDoubt || min(fit, bestFit) >= fitsGrid
		if fit > bestFit {
			best, bestFit = c, fit
		}
	}
	cutsDecimal := best != cuts[0] && best.width() > 0 && bestFit != fitsFlat && cuts[0].cells() > 1
	if bestFit < fitsMagic && (isInDoubt || cutsDecimal) {
		p.Tellf(p.position(), "the commas, spaces or slashes here can be read in two ways: to be sure, put tabs between the cells")
	}
	return best
}

// width is that of the line if it is one row with no inner word, and otherwise 0.
func (c *cutter) width() int {
	switch {
	case len(c.rows) != 1 || c.count(table.Word) > c.rows[0].Lead:
		return 0
	case c.IsPuzzle && c.separator != 0 && !c.isBordered:
		return cellWidth(c.rows[0]) + 1 // its last cell is empty
	default:
		return cellWidth(c.rows[0])
	}
}

// rowsAbove counts the rows that lead up to the line, and are as wide.
func (c *cutter) rowsAbove() int {
	if c.gap == table.Boundary || c.width() < 2 || c.width() != c.above.width {
		return 0
	}
	return c.above.height
}

func (c *cutter) fit() fit {
	width := c.width()
	if width < 3 {
		return c.fitOfRows()
	}
	flat, rows := c.JudgeFlat(c.rows[0], c.rows[0].Lead), c.withRowsBelow(min(width, rowsJudged))
	switch height := c.rowsAbove() + len(rows); {
	case flat == table.Magic, len(rows) == width && c.judge(rows) == table.Magic:
		return fitsMagic
	case len(rows) == rowsJudged, height >= max(width-1, 3): // it may have a column of row numbers
		return fitsGrid
	case table.FlatOrder(width) > 0:
		return fitsFlat
	case height > 2:
		return fitsSomeRows
	case height == 2:
		return fitsAsRow
	default:
		return fitsNothing
	}
}

// withRowsBelow returns the line's row, and those of the next lines that can be cut as wide, up to some count.
func (c *cutter) withRowsBelow(count int) []*table.Row {
	rows := []*table.Row{c.rows[0]}
	for text := c.ahead(); len(rows) < count && len(text) > 0; {
		text = bytes.TrimLeft(text[len(firstLine(text)):], "\r\n")
		line := c.withoutComment(firstLine(text[promptLength(text):]))
		if isDrawnLine(line) || len(bytes.Trim(line, " ")) == 0 {
			continue
		}
		cuts := c.cuts(line, table.Position{Line: c.line + len(rows), Column: 1})
		i := slices.IndexFunc(cuts, func(below *cutter) bool { return below.width() == c.width() })
		if i < 0 {
			break
		}
		rows = append(rows, cuts[i].rows[0])
	}
	return rows
}

// fitOfRows is for a line that has several rows.
func (c *cutter) fitOfRows() fit {
	order, misfits := len(c.rows), 0
	for _, r := range c.rows {
		if cellWidth(r) != order && r.Cells() != order {
			misfits++
		}
	}
	switch {
	case order == 2 && misfits == 0:
		return fitsOrderTwo
	case order < 3, misfits > 1:
		return fitsNothing
	case misfits == 1:
		return fitsSomeRows
	case c.judge(c.rows) == table.Magic:
		return fitsMagic
	default:
		return fitsLine
	}
}

// judge gives the verdict on some rows, less their leads.
func (p *Parser) judge(rows []*table.Row) table.Verdict {
	return table.Judge(len(rows), func(row, col int) float64 { return p.SizeAt(rows[row], rows[row].Lead+col) })
}
