package format

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// These limit the tables of HTML and of wikis.
const (
	maxTableRow  = 1_000_000
	pastTableRow = "this row of the table is past the limit of 1,000,000 cells"
	maxHTMLToken = 10 << 20
)

// The head, styles and scripts are read too, so that their brackets and numbers are not taken for squares.
var htmlStart = table.Pattern(`(?i)<(?:table|tr|head|style|script)[\s>]`)

// An htmlRow is the row of a table that is being read.
type htmlRow struct {
	*Parser
	cells []table.Field
	// text is that of the cell that began at cellAt, or what stands outside any cell.
	text   []byte
	cellAt table.Position
}

// htmlTable reads to the end of the element that begins on this line.
func (p *Parser) htmlTable(line []byte) bool {
	if bytes.IndexByte(line, '<') < 0 || !htmlStart().Match(line) {
		return false
	}
	tokens := html.NewTokenizer(tagByTag{&p.source})
	tokens.SetMaxBuf(maxHTMLToken)
	row, outermost, depth := htmlRow{Parser: p}, atom.Atom(0), 0
	for !p.stopped && (outermost == 0 || depth > 0) {
		kind := tokens.Next()
		name, _ := tokens.TagName()
		tag := atom.Lookup(name)
		if outermost == 0 && kind == html.StartTagToken && htmlStart().MatchString("<"+tag.String()+">") {
			outermost = tag
		}
		switch {
		case errors.Is(tokens.Err(), html.ErrBufferExceeded), len(row.text) > maxHTMLToken:
			p.fail(p.position().Faultf("this text is past the limit of 10 MB between two tags"))
		case len(row.cells) > maxTableRow:
			p.fail(p.position().Faultf(pastTableRow))
		case kind == html.ErrorToken:
			row.endRow()
			return true
		case kind == html.TextToken && outermost != atom.Head && outermost != atom.Style && outermost != atom.Script:
			row.text = append(row.text, tokens.Text()...)
		case kind == html.StartTagToken, kind == html.EndTagToken:
			row.takeTag(tag, kind == html.StartTagToken)
		}
		if tag == outermost && kind == html.StartTagToken {
			depth++
		} else if tag == outermost && kind == html.EndTagToken {
			depth--
		}
	}
	return true
}

func (r *htmlRow) takeTag(tag atom.Atom, isStart bool) {
	switch tag {
	case atom.Td, atom.Th:
		if r.endCell(); isStart {
			r.cellAt = r.position()
		}
	case atom.Tr:
		r.endRow()
	case atom.Table:
		r.endRow()
		r.gap = table.Boundary
	case atom.Sup:
		if isStart {
			r.text = append(r.text, '^')
		}
	case atom.Br, atom.P:
		r.text = append(r.text, ' ')
	}
}

func (r *htmlRow) endCell() {
	text := PlainText(string(r.text))
	if r.cellAt.IsSet() {
		r.cells = append(r.cells, r.Field(text, r.cellAt))
	} else {
		r.PassOver(r.position(), text, table.NumeralsIn(text), false)
	}
	r.text, r.cellAt = r.text[:0], table.Position{}
}

func (r *htmlRow) endRow() {
	r.endCell()
	r.emitFields(r.cells, r.position())
	r.cells = r.cells[:0]
}

// tagByTag never reads past the end of a tag. So the source knows the place of each, and keeps what follows the table.
type tagByTag struct{ *source }

func (t tagByTag) Read(into []byte) (int, error) {
	text := t.ahead()
	if len(text) == 0 {
		return 0, io.EOF
	}
	if end := bytes.IndexByte(text, '>'); end >= 0 {
		text = text[:end+1]
	}
	length := copy(into, text)
	t.skipLines(length)
	return length, nil
}
