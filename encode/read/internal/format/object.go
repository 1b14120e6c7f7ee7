package format

import (
	"bytes"
	"strings"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// An object is what is known of a list that has keys, as in JSON.
type object struct {
	hasKeys bool
	// emitted and muted are the parser's counts at the opening bracket.
	emitted, muted int
	// scalars counts the numbers that stand alone after a key.
	scalars int
}

const quotedPattern = `"(?:[^"\\\r\n]|\\[^\r\n])*"|'(?:[^'\\\r\n]|\\[^\r\n])*'`

var (
	quoted      = table.Pattern(`^(?:` + quotedPattern + `)`)
	key         = table.Pattern(`^ *(` + quotedPattern + `|[^,:="'()\[\]{}\r\n]*) *[:=]`)
	onlyNumbers = table.Pattern(`^(?:(?:\W|\\n)+\d+){9,}(?:\W|\\n)+$`)
)

// keyedValue reads a key and its value, if they come next.
func (p *Parser) keyedValue(l *list) bool {
	text := near(p.ahead())
	if item, _, _ := bytes.Cut(text, []byte(",")); text[0] != '"' && !bytes.ContainsAny(item, ":=") {
		return false // this spares the pattern in a list of numbers
	}
	parts := key().FindSubmatch(text)
	if parts == nil || sheetErrorFirst().Match(bytes.TrimSpace(text)) {
		return false
	}
	name := strings.ToLower(strings.Trim(string(parts[1]), " \t\"'"))
	p.skip(parts[0])
	l.hasKeys = true
	p.skipString()

	text = p.ahead()
	end := bytes.IndexAny(text, ",([{)]}")
	if end < 0 {
		end = len(text)
	}
	if end < len(text) && isOpener(text[end]) {
		p.skipLines(end)
		p.keyedList(l, name)
		return true
	}
	value := p.withoutComment(firstLine(bytes.TrimSpace(text[:end])))
	at := p.position()
	field := p.Field(string(value), at)
	if isOrder := name == "n" || name == "order"; isOrder && field.Kind == table.Number && p.muted == 0 && !l.hasLists {
		p.emitOrder(field)
	} else {
		l.scalars += min(field.Numerals(), 1)
		p.PassOver(at, "", field.Numerals(), false)
	}
	if p.skipLines(end); end < len(text) && p.ahead()[0] == ',' {
		p.next++
	}
	return true
}

// emitOrder passes on the order of the next square, as a line with one number would.
func (p *Parser) emitOrder(order table.Field) {
	r := p.NewRow(order.At)
	p.Add(r, order)
	p.gap = table.Boundary
	p.emit(r)
}

// keyedList reads a list that is the value of a key. Some keys show that it is not the square that is wanted.
func (p *Parser) keyedList(l *list, key string) {
	unwanted := "puzzle"
	if p.IsPuzzle {
		unwanted = "solution"
	}
	if key == "columns" || key == "index" || key == unwanted {
		p.muted++
		defer func() { p.muted-- }()
	}
	word := &table.Field{Kind: table.Word, At: p.position(), Text: key}
	p.innerList(l, table.Words{IsWorded: true, Label: word, IsAside: key != "values" && table.AsideWord().MatchString(key)})
}

// unread counts the numbers of an object that gave no rows. Beside a square, their keys explain them.
func (p *Parser) unread(o object) int {
	if p.emitted > o.emitted || p.muted > 0 {
		return 0
	}
	return o.scalars + p.mutedNumbers - o.muted
}

// skipString passes over a quoted string, if one comes next.
func (p *Parser) skipString() {
	at, text := p.position(), p.ahead()
	rest := bytes.TrimLeft(text, " \t")
	found := quoted().Find(rest)
	switch {
	case found == nil:
		return
	case p.muted > 0:
	case onlyNumbers().Match(found):
		p.fail(at.Faultf("these numbers are in a string: write them as a list"))
	default:
		p.PassOver(at, string(found[1:len(found)-1]), table.NumeralsIn(string(found)), false)
	}
	p.skip(text[:len(text)-len(rest)+len(found)])
}
