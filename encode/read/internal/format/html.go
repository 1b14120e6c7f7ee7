package format

import (
	"bytes"
	"errors"
	"io"
	"slices"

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

var (
	// Styles, scripts and comments are read too, so that their brackets and numbers are not taken for squares.
	htmlStart = table.Pattern(`(?i)^\s*(?:<!--|(?:<[^<>]*>\s*)*<(style|script)[\s>])|^\s*(?:<.*)?<(table|tr)[\s>]|<(table)[^<>]*>\s*<`)
	// An element with such text in it is left to be read as loose text.
	htmlLoose = table.Pattern(`(?i)<pre[\s>]|\[\s*\d+\s*,\s*\d+\s*,`)
)

// An htmlRow is the row of a table that is being read.
type htmlRow struct {
	*Parser
	cells []table.Field
	// text is that of the cell that began at cellAt, or what stands outside any cell.
	text   []byte
	cellAt table.Position
	// depth counts the open elements like the outermost. isInCode is so within a style or a script.
	outermost atom.Atom
	depth     int
	isInCode  bool
}

// htmlTable reads to the end of the element that begins on this line.
func (p *Parser) htmlTable(line []byte) bool {
	if bytes.IndexByte(line, '<') < 0 || !htmlStart().Match(line) {
		return false
	}
	name := bytes.Join(htmlStart().FindSubmatch(line)[1:], nil)
	if element, _, _ := bytes.Cut(p.ahead(), append([]byte("</"), name...)); len(name) > 0 && htmlLoose().Match(element) {
		return false
	}
	tokens := html.NewTokenizer(tagByTag{&p.source})
	tokens.SetMaxBuf(maxHTMLToken)
	row := htmlRow{Parser: p, outermost: atom.Lookup(bytes.ToLower(name))}
	for isOpen := true; isOpen && !p.stopped; {
		switch kind := tokens.Next(); {
		case errors.Is(tokens.Err(), html.ErrBufferExceeded), len(row.text) > maxHTMLToken:
			p.fail(p.position().Faultf("this text is past the limit of 10 MB between two tags"))
		case len(row.cells) > maxTableRow:
			p.fail(p.position().Faultf(pastTableRow))
		case kind == html.ErrorToken, kind == html.CommentToken && len(name) == 0:
			isOpen = false
		default:
			isOpen = row.take(tokens.Token())
		}
	}
	row.endRow()
	return true
}

// take reports false at the end of the outermost element.
func (r *htmlRow) take(token html.Token) (isOpen bool) {
	tag, isEnd := token.DataAtom, token.Type == html.EndTagToken
	switch {
	case token.Type == html.TextToken && !r.isInCode:
		r.addText(token.Data)
	case tag == atom.Td, tag == atom.Th:
		if r.endCell(); !isEnd {
			r.cellAt = r.position()
		}
	case tag == atom.Tr:
		r.endRow()
	case tag == atom.Table:
		r.endRow()
		r.gap = table.Boundary
	case tag == atom.Sup && !isEnd && r.endsInDigit():
		r.addText("^")
	case tag == atom.Input:
		if i := slices.IndexFunc(token.Attr, func(a html.Attribute) bool { return a.Key == "value" }); i >= 0 {
			r.addText(token.Attr[i].Val)
		}
	}
	r.isInCode = !isEnd && (tag == atom.Style || tag == atom.Script)
	switch {
	case tag == 0 || tag != r.outermost:
		return true
	case isEnd:
		r.depth--
	default:
		r.depth++
	}
	return r.depth > 0
}

func (r *htmlRow) endsInDigit() bool { return len(r.text) > 0 && table.IsDigit(r.text[len(r.text)-1]) }

// addText never joins digits that a tag has parted, as in <s>3</s>2.
func (r *htmlRow) addText(text string) {
	if text != "" && table.IsDigit(text[0]) && r.endsInDigit() {
		r.text = append(r.text, ' ')
	}
	r.text = append(r.text, text...)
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
