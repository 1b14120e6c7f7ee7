package format

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

var (
	wikiRowEnd    = table.Pattern(`^\|(?:\}|-(?:\D|$))`)
	wikiSeparator = table.Pattern(`\|\||!!`)
	wikiPower     = table.Pattern(`<sup>(\d+)</sup>`)
	// A template or a link stands for its last part.
	wikiWrapper = table.Pattern(`(?:\{\{|\[\[)(?:[^{}\[\]]*\|)?([^{}\[\]|]*)(?:\}\}|\]\])`)
	wikiMarkup  = table.Pattern(`<[^<>]*>|&nbsp;|''+`)
)

// wikiTable reads MediaWiki's table, from "{|" to "|}". A row may have a line for each cell.
func (p *Parser) wikiTable(line []byte) bool {
	if !bytes.HasPrefix(bytes.TrimSpace(line), []byte("{|")) {
		return false
	}
	start := p.position()
	var cells []table.Field
	for p.gap = table.Boundary; !p.stopped; {
		p.skipLine()
		at, whole := p.position(), string(p.restOfLine())
		switch line := strings.TrimSpace(whole); {
		case len(p.ahead()) == 0:
			p.fail(start.Faultf("this table is never closed by |}"))
		case len(whole) >= lookahead:
			p.fail(at.Faultf("this line of the table is too long: put each cell on its own"))
		case len(cells) > maxTableRow:
			p.fail(at.Faultf(pastTableRow))
		case wikiRowEnd().MatchString(line):
			if len(cells) > 0 {
				p.emitFields(cells, cells[len(cells)-1].At)
			}
			if cells = cells[:0]; line[1] == '}' {
				p.next += strings.IndexByte(whole, '}') + 1
				p.gap = table.Boundary
				return true
			}
		case strings.HasPrefix(line, "!"), strings.HasPrefix(line, "|") && !strings.HasPrefix(line, "|+"):
			cells = append(cells, p.wikiCells(whole, at)...)
		default:
			p.PassOver(at, line, table.NumeralsIn(line), false)
		}
	}
	return true
}

func (p *Parser) wikiCells(line string, at table.Position) (cells []table.Field) {
	from := strings.IndexAny(line, "|!") + 1
	at.Column += from
	for _, cell := range wikiSeparator().Split(line[from:], -1) {
		text := wikiPower().ReplaceAllString(cell, "^$1")
		text = wikiWrapper().ReplaceAllString(text, "$1")
		text = wikiMarkup().ReplaceAllString(text, "")
		if attributes, content, found := strings.Cut(text, "|"); found && strings.Contains(attributes, "=") {
			text = content
		}
		text = strings.TrimSpace(text)
		cells = append(cells, p.Field(text, after(at, []byte(cell[:max(strings.LastIndex(cell, text), 0)]))))
		at.Column += utf8.RuneCountInString(cell) + len("||")
	}
	return cells
}
