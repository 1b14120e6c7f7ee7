package read

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// A piece is the tokens of one line, or of one pair of brackets, not yet known to
// be rows or a title.
type piece struct {
	rows []*row
	// open is the row in hand, or nil between rows.
	open *row
	// awaited means that no cell has come since the last separator.
	awaited, separated bool
	// wrapped means that only line ends have parted the rows.
	wrapped, broken bool
	counts          [junk + 1]int
	// odd is the first token that is not a number, and oddWord the first that is
	// not a blank either.
	odd, oddWord *token
	// wordsLead means that no word comes after a cell.
	wordsLead bool
	label     *token
	// aside means that the last word marks the numbers as being about a square.
	aside bool
	// numeric counts the junk that has no letters, such as "$8".
	numeric int
	// margin counts the empty cells before the first, where none may be blank.
	margin int
}

var (
	asideWord = regexp.MustCompile(`(?i)^'?(?:\w+_)?(?:sums?|totals?|diagonals?|values|missing|index|columns|cols|shape|size|date)'?$`)
	// numberedWord is a label that has its own number, as in "Row 1,8,1,6".
	numberedWord = regexp.MustCompile(`(?i)^(?:row|line|square|solution|no\.?)$`)
)

func (c *piece) cells() int { return c.counts[number] + c.counts[blank] }
func (c *piece) words() int { return c.counts[broken] + c.counts[word] + c.counts[junk] }

func (p *parser) rowInHand(c *piece, at position) *row {
	if c.open == nil {
		c.open = p.queue.newRow()
		c.open.at, c.open.margin = at, c.margin
		c.rows = append(c.rows, c.open)
	}
	c.open.end = at
	return c.open
}

func (p *parser) addCell(c *piece, t token) {
	c.awaited = false
	if c.counts[t.kind]++; c.cells() > maxRowLength {
		p.fail(t.at.fault("more than 100,000,000 numbers stand together, which is past the limit of order 10,000"))
	}
	if t.kind == number {
		p.rowInHand(c, t.at).add(t.value, filled)
		return
	}
	var odd *token
	if c.odd == nil || t.kind != blank {
		odd = new(t)
	}
	if c.odd == nil {
		c.odd = odd
	}
	switch {
	case t.kind == blank && t.text[0] == '-':
		p.rowInHand(c, t.at).add(0, dashed)
	case t.kind == blank:
		p.rowInHand(c, t.at).add(0, marked)
	default:
		if c.oddWord == nil || t.kind == broken && c.oddWord.kind != broken {
			c.oddWord = odd
		}
		c.wordsLead = c.cells() == 0
		c.aside = c.wordsLead && t.kind == word && asideWord.MatchString(t.text)
		if t.kind == junk && !strings.ContainsFunc(t.text, unicode.IsLetter) {
			c.numeric++
		}
	}
}

// addEmpty adds the cell that is missing before a separator or a row's end.
// Where none may be blank, only one between two numbers matters.
func (p *parser) addEmpty(c *piece, at position) {
	switch {
	case p.blanksAllowed:
		if p.rowInHand(c, at).add(0, empty); c.open.width() > maxRowLength {
			p.fail(at.fault(fmt.Sprintf("a row has more than %d cells", maxRowLength)))
		}
	case c.open == nil:
		c.margin++
	case p.hole == nil:
		p.hole = &token{kind: blank, at: at}
	}
}

func (p *parser) endRow(c *piece, at position) {
	if c.open != nil {
		c.open.end = at
	}
	c.open, c.awaited, c.separated, c.margin, p.hole = nil, true, false, 0, nil
}

// discard forgets the cells so far, which were a label.
func (p *parser) discard(c *piece) {
	for _, r := range c.rows {
		p.queue.recycle(r)
	}
	*c = piece{rows: c.rows[:0], awaited: true, aside: c.aside, label: c.label}
	p.hole = nil
}

// gather adds tokens to a piece, and returns the first that it cannot take.
func (p *parser) gather(c *piece) token {
	for !p.stopped {
		switch t := p.token(); {
		case t.kind <= junk:
			if p.hole != nil && c.odd == nil {
				c.odd = p.hole
			}
			p.addCell(c, t)
		case t.kind == separator:
			if !c.separated && c.wordsLead && c.cells() == 1 && c.counts[number] == 1 && c.open != nil && numberedWord.MatchString(c.oddWord.text) {
				p.queue.recycle(c.open)
				c.rows, c.open, c.counts[number] = c.rows[:0], nil, 0
			}
			if c.awaited && (c.separated || !p.dialect.bordered) {
				p.addEmpty(c, t.at)
			}
			c.awaited, c.separated = true, true
		case t.kind == rowEnd:
			c.broken = true
			p.endRow(c, t.at)
		case t.kind == lineEnd && p.depth == 1:
			c.wrapped = true
			p.endRow(c, t.at)
		case t.kind == lineEnd && p.depth > 1:
		default:
			if c.awaited && c.separated && p.depth == 0 && !p.dialect.bordered && t.kind >= lineEnd {
				p.addEmpty(c, t.at)
			}
			if c.open != nil {
				c.open.end = t.at
			}
			return t
		}
	}
	return token{kind: textEnd}
}
