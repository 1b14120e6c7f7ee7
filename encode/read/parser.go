package read

import (
	"cmp"
	"errors"
	"io"
	"regexp"
)

// A parser turns tokens into rows, and tells them from titles.
type parser struct {
	lexer
	queue         *queue
	blanksAllowed bool
	yield         func(*row) bool
	stopped       bool

	// These describe what has passed since the last row.
	gap   gap
	ruled bool
	title *title
	// suspects are the titles just before, while they are all as wide.
	suspects []title

	// hole is an empty cell, where none may be blank, that is a fault if a number follows.
	hole *token
	// muted counts the open brackets whose contents are not wanted.
	muted int
	// pieces has one for each depth, to be reused.
	pieces [maxNesting + 1]piece
}

func (p *parser) run(yield func(*row) bool) {
	p.yield, p.gap = yield, boundary
	for !p.stopped && len(p.ahead()) > 0 {
		r := p.queue.newRow()
		if p.plainLine(r, p.blanksAllowed) {
			p.emit(r)
			continue
		}
		p.queue.recycle(r)
		p.parseLine()
	}
	if p.queue.lastTitle = p.title; !p.stopped && !errors.Is(p.err, io.EOF) {
		p.fail(p.err)
	}
}

func (p *parser) emit(r *row) {
	r.before, r.ruled, r.title = p.gap, p.ruled, p.title
	p.gap, p.ruled, p.title, p.suspects = noGap, false, nil, p.suspects[:0]
	p.stopped = p.stopped || !p.yield(r)
}

// fail ends the rows. A failure to read comes first, since it cuts the text short.
func (p *parser) fail(fault error) {
	if p.err != nil && !errors.Is(p.err, io.EOF) {
		fault = p.err
	}
	p.gap = boundary
	p.emit(&row{fault: fault})
	p.stopped = true
}

func (p *parser) newPiece() *piece {
	c := &p.pieces[p.depth]
	*c = piece{rows: c.rows[:0], awaited: true}
	p.hole = nil
	return c
}

var columnBlocks = regexp.MustCompile(`^\s*Columns \d+ (?:through|and) \d+`)

func (p *parser) parseLine() {
	if line := p.restOfLine(); len(line) > 0 && line[0] != '[' {
		switch {
		case isRule(line):
			p.skipRestOfLine()
			p.token()
			p.ruled = true
			return
		case isDimensions(line):
			p.skipRestOfLine()
			p.gap = boundary
		case columnBlocks.Match(near(line)):
			p.fail(p.position().fault("the square is printed in blocks of columns: save it with writematrix or csvwrite"))
		case len(line) < lookahead:
			ungroup(line)
		}
		p.dialect = dialectOf(line, p.blanksAllowed)
	} else {
		p.dialect = dialect{}
	}
	for c, afterLiteral := p.newPiece(), false; !p.stopped; {
		switch end := p.gather(c); end.kind {
		case colon:
			p.takeAsLabel(c, end)
		case opener:
			if c.words() > 0 || c.cells() == 1 {
				p.takeAsLabel(c, end)
			}
			label, aside := c.label, c.aside
			if c.cells() > 0 {
				p.finish(c)
			}
			p.literal(end, label, aside)
			c, afterLiteral = p.newPiece(), true
		default:
			if !afterLiteral || c.cells() > 0 && c.words() == 0 && c.label == nil {
				p.finish(c)
			}
			return
		}
	}
}

// takeAsLabel makes a label of what comes before a colon or a bracket, unless that
// is itself a row, as in "8 1 6 = 15".
func (p *parser) takeAsLabel(c *piece, end token) {
	label := &token{kind: colon, at: end.at, text: string(rune(end.value))}
	if c.counts[number] >= 3 && c.counts[number] >= 3*c.words() {
		p.fail(label.notANumber())
	}
	if c.oddWord != nil {
		label.at, label.text = c.oddWord.at, c.oddWord.text
	}
	c.label, c.aside = label, c.aside && c.cells() == 0
	p.discard(c)
}

// finish decides what a piece is, and passes its rows on.
func (p *parser) finish(c *piece) {
	numbers, words := c.counts[number], c.words()
	enough := numbers >= 3 || p.blanksAllowed && c.cells() >= 3 && (numbers > 0 || words == 0)
	labelled := c.label == nil && c.wordsLead && c.counts[broken] == 0 && enough
	switch {
	case p.muted > 0:
	case words == 0 && c.label == nil:
		p.finishRows(c)
		return
	case c.aside && len(c.rows) <= 1:
		p.gap = boundary
	case words == 0 && enough || labelled:
		if labelled {
			c.label = c.oddWord
			if c.odd == c.oddWord {
				c.odd = nil
			}
		}
		if len(c.rows) == 1 {
			c.rows[0].label = c.label
		}
		p.finishRows(c)
		return
	case c.isMostlyNumbers():
		p.fail(cmp.Or(c.oddWord, c.odd).notANumber())
	default:
		p.noteTitle(c)
	}
	p.discard(c)
}

// isMostlyNumbers reports whether a piece must have been meant as a row.
func (c *piece) isMostlyNumbers() bool {
	numbers, words := c.counts[number]+c.counts[broken], c.counts[word]+c.counts[junk]
	switch {
	case c.odd == nil:
		return false
	case numbers+c.numeric >= 9 && numbers+c.numeric >= words-c.numeric:
		return true
	case c.label != nil:
		return numbers >= 3 && numbers >= 3*words
	default:
		return numbers > 0 && (numbers >= 3*words || c.counts[word] == 0)
	}
}

// noteTitle keeps a title's first word, to blame if a square turns out a row
// short. Titles that would make a square, and are half numbers, are a fault.
func (p *parser) noteTitle(c *piece) {
	p.gap = boundary
	if c.oddWord == nil {
		return
	}
	t := title{*c.oddWord, c.cells() + c.words(), c.counts[number] + c.counts[broken] + c.numeric}
	if t.numbers > 0 && (p.title == nil || p.title.width != t.width) {
		p.title = &t
	}
	if t.numbers == 0 || len(p.suspects) > 0 && p.suspects[0].width != t.width {
		p.suspects = p.suspects[:0]
	}
	if t.numbers == 0 || t.width < 3 {
		return
	}
	if p.suspects = append(p.suspects, t); len(p.suspects) < t.width {
		return
	}
	numbers := 0
	for _, suspect := range p.suspects {
		numbers += suspect.numbers
	}
	if 2*numbers > t.width*t.width {
		p.fail(p.suspects[0].word.notANumber())
	}
	p.suspects = p.suspects[:0]
}

func (p *parser) finishRows(c *piece) {
	if len(c.rows) == 0 {
		p.gap = max(p.gap, blankLine)
		return
	}
	if first := c.rows[0]; len(c.rows) == 1 && p.depth == 0 && c.counts[number] == 0 &&
		(first.width() == 1 || !p.blanksAllowed && first.isAll(dashed)) {
		p.ruled = true
		return
	}
	if !p.blanksAllowed {
		if c.odd == nil && c.counts[blank] > 0 {
			c.odd = &token{kind: blank, at: c.rows[0].at}
		}
		if c.odd != nil {
			p.fail(c.odd.notANumber())
			return
		}
	}
	several := len(c.rows) > 1
	if several {
		p.gap = max(p.gap, blankLine)
	}
	for _, r := range c.rows {
		p.emit(r)
	}
	if several {
		p.gap = blankLine
	}
}
