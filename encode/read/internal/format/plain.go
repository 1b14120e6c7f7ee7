package format

import (
	"bytes"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// minDottedLine leaves out the short lines, whose dots may be a drawn line.
const minDottedLine = 3

// plainLine reads a line of plain numbers with one kind of gap between them, which nearly every
// long text is made of. In a puzzle it may have dots too. For any other line it reports false.
func (p *Parser) plainLine() bool {
	text := p.ahead()
	i := afterSpaces(text, 0)
	r := p.NewRow(p.position())
	r.At.Column += i
	length := readPlainCells(r, text[i:], p.IsPuzzle)
	if length == 0 || text[i+length] == ']' || len(r.Kinds) > 0 && r.Width() < minDottedLine {
		p.Recycle(r)
		return false
	}
	r.End.Column += i + length
	p.next += i + length
	p.skipLineEnd()
	p.empty.rows, p.empty.cells = 0, 0
	p.emit(r)
	return true
}

var isPlainSeparator = setOf(",\t;")

func afterSpaces(text []byte, i int) int {
	for uint(i) < uint(len(text)) && text[i] == ' ' {
		i++
	}
	return i
}

// plainList does the same for the items of a list such as [8,1,6], just after its opening bracket. It halves the time for a list in JSON.
func (p *Parser) plainList() bool {
	r := p.NewRow(p.position())
	length := readPlainCells(r, p.ahead(), false)
	if length == 0 || p.ahead()[length] != ']' || bytes.IndexByte(p.ahead()[:length], ';') >= 0 {
		p.Recycle(r)
		return false
	}
	r.Bracketed, r.End.Column = true, r.End.Column+length
	p.next += length + 1
	p.emit(r)
	return true
}

// readPlainCells returns the length up to a line end or a "]", or 0 if the text is not plain. It is the reader's
// innermost loop: the comparisons as uint let the compiler leave out its checks of the index.
func readPlainCells(r *table.Row, text []byte, allowsDots bool) (length int) {
	var separator byte
	values, kinds, widestGap := r.Values, r.Kinds, 1
	for i := 0; ; {
		value, start := int64(0), i
		for ; uint(i) < uint(len(text)) && table.IsDigit(text[i]); i++ {
			value = value*10 + int64(text[i]-'0')
		}
		switch isDot := uint(i) < uint(len(text)) && text[i] == '.'; {
		case isDot && i == start && allowsDots:
			kinds, i = append(table.Padded(kinds, len(values)), table.Blank), i+1
		case isDot || uint(i-start-1) >= 18:
			if value, length = table.PlainNumber(text[start:]); length == 0 {
				return 0
			}
			i = start + length
		}
		values = append(values, value)
		if uint(i+2) < uint(len(text)) && text[i] == separator {
			if table.IsDigit(text[i+1]) {
				i++
				continue
			}
			if separator == ',' && text[i+1] == ' ' && table.IsDigit(text[i+2]) {
				i += 2
				continue
			}
		}
		gap, end := byte(' '), i
		i = afterSpaces(text, i)
		if uint(i) < uint(len(text)) && isPlainSeparator[text[i]] {
			gap, i = text[i], afterSpaces(text, i+1)
		}
		switch {
		case uint(i) >= uint(len(text)):
			return 0
		case gap == ' ' && (text[i] == '\n' || text[i] == '\r' || text[i] == ']'):
			if r.Values = values; len(kinds) > 0 {
				r.Kinds = table.Padded(kinds, len(values))
			}
			return i
		case i == end, separator != 0 && gap != separator:
			return 0
		case i-end > widestGap:
			widestGap, r.WidestGap = i-end, len(values)
		}
		separator = gap
	}
}
