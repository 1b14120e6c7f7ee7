package format

import (
	"bytes"
	"encoding/csv"
	"strings"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

var (
	// separatorAtQuote finds what parts a quoted cell from the one beside it.
	separatorAtQuote = table.Pattern(`^ *"[^"]*" *([,;])|([,;]) *"`)
	// labelCell has a word, and no number after a comma or a semicolon.
	labelCell = table.Pattern(`^[^,;]*\pL\pL[^,;]*(?:[,;] *\pL[^,;]*)*$`)
)

// delimitedLine reads a line with tabs between its cells, or with some cells in quotes. A comma
// or a space within a cell is then part of its number, as in 2,5 and 1 1/2.
func (p *Parser) delimitedLine(line []byte) bool {
	if !bytes.ContainsAny(line, "\t\"") || len(line) >= lookahead || bytes.ContainsAny(line, "([{|&\\") {
		return false
	}
	p.csvBuffer.Reset(bytes.NewReader(line))
	records := csv.NewReader(&p.csvBuffer)
	if records.Comma = '\t'; !bytes.Contains(line, []byte("\t")) {
		parts := separatorAtQuote().FindStringSubmatch(string(line))
		if parts == nil {
			return false
		}
		records.Comma, records.TrimLeadingSpace = rune((parts[1] + parts[2])[0]), true
	}
	cells, err := records.Read()
	if err != nil || !p.areSingleCells(cells) {
		return false
	}
	c := &cutter{Parser: p}
	for i, cell := range cells {
		_, column := records.FieldPos(i)
		at := table.Position{Line: p.line, Column: p.position().Column + column - 1}
		// Where no cell may be blank, tabs may well be doubled to line up the columns.
		if isAlignment := records.Comma == '\t' && !p.IsPuzzle && strings.TrimSpace(cell) == ""; isAlignment {
			continue
		}
		if i > 0 && (c.lastEnd > 0 || p.IsPuzzle || records.Comma != '\t') {
			c.separate('\t', table.Position{Line: at.Line, Column: at.Column - 1})
		}
		if bytes.HasPrefix(line[column-1:], []byte(`"`)) {
			at.Column++
		}
		c.addCell(cell, at)
	}
	p.skip(line)
	c.endLine(p.position())
	p.emitLine(c)
	p.skipComment()
	return true
}

// areSingleCells is false if the separator does not part the cells after all: one has several numbers in it, or is the only one and may just be indented.
func (p *Parser) areSingleCells(cells []string) bool {
	filled := 0
	for _, cell := range cells {
		cell = strings.TrimSpace(cell)
		if strings.ContainsAny(cell, " ,;/:=") && !labelCell().MatchString(cell) {
			if kind := p.Field(cell, table.Position{}).Kind; kind == table.Junk || kind == table.Word {
				return false
			}
		}
		filled += min(len(cell), 1)
	}
	isSparse := p.IsPuzzle && len(cells) > 2 && cells[len(cells)-1] == ""
	return filled > 1 || isSparse && strings.Count(strings.Join(cells, ""), ",") < 2
}
