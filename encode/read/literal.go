package read

import (
	"fmt"
	"regexp"
	"strings"
)

var closers = map[int64]int64{'(': ')', '[': ']', '{': '}'}

var onlyNumbers = regexp.MustCompile(`^(?:(?:\W|\\n)+\d+){9,}(?:\W|\\n)+$`)

// literal reads from an opening bracket to its partner. Brackets with none
// inside them hold rows; words beside inner brackets, such as "array", are
// passed over.
func (p *parser) literal(open token, label *token, aside bool) {
	if p.depth == maxNesting {
		p.fail(open.at.fault(fmt.Sprintf("brackets nest past the limit of %d", maxNesting)))
		return
	}
	p.depth++
	defer func() { p.depth-- }()
	p.dialect = dialect{}
	nested, listed := false, false
	for c := p.newPiece(); !p.stopped; {
		end, key := p.gather(c), ""
		if end.kind == colon {
			key, end = p.keyedValue(c, listed)
			nested = true
		}
		switch {
		case end.kind == textEnd:
			p.fail(open.at.fault(fmt.Sprintf("this %c is never closed", rune(open.value))))
		case end.kind == closer && end.value != closers[open.value]:
			p.fail(end.at.fault(fmt.Sprintf("this %c does not match the %c on line %d", rune(end.value), rune(open.value), open.at.line)))
		case end.kind == closer && !nested:
			c.label, c.aside = label, aside
			p.finishInnermost(c)
			return
		case c.counts[number]+c.counts[broken] > 0:
			p.fail(end.at.fault("numbers and lists are mixed within one pair of brackets"))
		case end.kind == closer:
			p.gap = boundary
			return
		case end.kind == opener:
			if p.discard(c); !nested {
				p.gap, nested = boundary, true
			}
			p.inner(end, key)
			listed = true
		}
	}
}

// inner reads a literal within another, which may be the value of a key.
func (p *parser) inner(open token, key string) {
	if key == "" {
		p.literal(open, nil, false)
		return
	}
	if key == "columns" || key == "index" || key == "puzzle" && !p.blanksAllowed || key == "solution" && p.blanksAllowed {
		p.muted++
		defer func() { p.muted-- }()
	}
	p.literal(open, &token{kind: colon, at: open.at, text: key}, key != "values" && asideWord.MatchString(key))
}

// keyedValue reads what follows a key. It returns the key and the token that
// ends the value or, if that is a list, opens it. An order is passed on only if
// no list has come before it.
func (p *parser) keyedValue(c *piece, listed bool) (key string, end token) {
	if key = "?"; c.oddWord != nil {
		key = strings.ToLower(strings.Trim(c.oddWord.text, "'"))
	}
	if c.counts[number] > 1 {
		p.finishInnermost(&piece{rows: c.rows, counts: [junk + 1]int{number: c.counts[number]}})
		c.rows = nil
	}
	p.discard(c)
	if at := p.position(); onlyNumbers.Match(p.skipString()) && p.muted == 0 {
		p.fail(at.fault("these numbers are in a string: write them as a list"))
	}
	for {
		switch end = p.token(); {
		case end.kind == number && (key == "n" || key == "order") && p.muted == 0 && !listed:
			size := p.queue.newRow()
			size.at, size.end = end.at, end.at
			size.add(end.value, filled)
			p.gap = boundary
			p.emit(size)
		case end.kind == separator, end.kind == opener, end.kind == closer, end.kind == textEnd:
			return key, end
		}
	}
}

func (p *parser) finishInnermost(c *piece) {
	switch {
	case c.cells()+c.counts[broken] == 0 && (c.words() > 0 || len(c.rows) == 0):
		return
	case c.words() > 0 && p.muted == 0:
		p.fail(c.oddWord.notANumber())
		return
	}
	// Lines within brackets are rows if that makes a square, and otherwise one long row.
	if first := c.rows[0]; c.wrapped && !c.broken && len(c.rows) != first.width() {
		for _, r := range c.rows[1:] {
			for i, value := range r.cells {
				first.add(value, r.fill(i))
			}
			first.end = r.end
			p.queue.recycle(r)
		}
		c.rows = c.rows[:1]
	}
	if c.rows[0].bracketed = true; len(c.rows) > 1 {
		c.label = nil
	}
	p.finish(c)
}
