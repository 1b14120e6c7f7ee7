package format

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

const (
	maxFacts = 4_000_000
	// factsJudged is how many are looked at, to find the name of those that give cells.
	factsJudged = 200
	factPattern = `([a-z]\w*)\(([^()\r\n]*)\)[ \t.,}]*`
)

var (
	onlyFacts = table.Pattern(`^[ \t{]*(?:` + factPattern + `)+$`)
	nextFact  = table.Pattern(`^((?:[\s{]|%[^\r\n]*[\r\n])*)` + factPattern)
	cellFact  = table.Pattern(`^ *(\d{1,5}) *, *(\d{1,5}) *, *([^, ]+) *$`)
	cellName  = table.Pattern(`^(?:at|cell|given|val)`)
	orderName = table.Pattern(`^(?:n|size|order|dim)$`)
)

// facts reads Prolog's and ASP's facts such as at(1,2,7), which give a row, a column and a value.
func (p *Parser) facts(line []byte) bool {
	if bytes.IndexByte(near(line), '(') < 0 || len(line) < lookahead && !onlyFacts().Match(line) {
		return false
	}
	name := p.nameOfCellFacts()
	if name == "" {
		return false
	}
	start, order, unread, cells := p.position(), p.Order, 0, map[magicsquare.Cell]table.Field{}
	for parts := nextFact().FindSubmatch(p.ahead()); parts != nil && !p.stopped; parts = nextFact().FindSubmatch(p.ahead()) {
		factName, arguments, length := string(parts[2]), string(parts[3]), len(parts[0])-len(parts[1])
		p.skipLines(len(parts[1]))
		at := p.position()
		p.skipLines(length)
		switch numbers := cellFact().FindStringSubmatch(arguments); {
		case orderName().MatchString(factName):
			order = cmp.Or(order, atoi(arguments))
		case factName != name, numbers == nil:
			unread += table.NumeralsIn(arguments)
		case len(cells) == maxFacts:
			p.fail(at.Faultf("the facts are past the limit of 4,000,000"))
		default:
			cell := magicsquare.Cell{Row: atoi(numbers[1]), Col: atoi(numbers[2])}
			if _, isKnown := cells[cell]; isKnown { // the next square begins
				p.emitFacts(cells, order, start)
				start, cells = at, map[magicsquare.Cell]table.Field{}
			}
			cells[cell] = p.Field(numbers[3], at)
		}
	}
	p.PassOver(start, "", unread, false)
	p.emitFacts(cells, order, start)
	return true
}

func atoi(text string) int {
	value, _ := strconv.Atoi(strings.TrimSpace(text))
	return value
}

// nameOfCellFacts returns the commonest name of the facts that could give cells. It returns "" if
// they are more likely the rows of squares of order 3, as c(8,1,6) c(3,5,7) c(4,9,2) are.
func (p *Parser) nameOfCellFacts() (name string) {
	numbers, seen := map[string][]int{}, 0
	for text := p.ahead(); seen < factsJudged; seen++ {
		parts := nextFact().FindSubmatch(text)
		if parts == nil {
			break
		}
		if three, factName := cellFact().FindStringSubmatch(string(parts[3])), string(parts[2]); three != nil {
			numbers[factName] = append(numbers[factName], atoi(three[1]), atoi(three[2]), atoi(three[3]))
			if len(numbers[factName]) > len(numbers[name]) {
				name = factName
			}
		} else if bytes.Count(parts[3], []byte(",")) == 2 && !cellName().Match(parts[2]) && name == "" {
			return "" // it is a row with a blank or a fraction in it
		}
		text = text[len(parts[0]):]
	}
	count, reach := len(numbers[name])/3, 0
	for fact := range slices.Chunk(numbers[name], 3) {
		reach = max(reach, fact[0], fact[1])
	}
	firstNine := slices.DeleteFunc(slices.Sorted(slices.Values(numbers[name][:min(3*count, 9)])), func(number int) bool { return number == 0 })
	hasRepeats := len(firstNine) > len(slices.Compact(firstNine))
	followsRow := p.gap == table.NoGap && p.above.width == 3
	switch {
	case cellName().MatchString(name), seen == factsJudged && hasRepeats:
		return name
	case strings.HasPrefix(name, "row"), followsRow, count < 2:
		return ""
	case count >= max(9, reach*reach), p.IsPuzzle && hasRepeats:
		return name
	default:
		return ""
	}
}

// emitFacts passes on a square row by row. Rows and columns count from 1, unless one of them is 0.
func (p *Parser) emitFacts(cells map[magicsquare.Cell]table.Field, order int, at table.Position) {
	first, last := 1, 0
	for cell := range cells {
		first, last = min(first, cell.Row, cell.Col), max(last, cell.Row, cell.Col)
	}
	reach := last - first + 1
	if order == 0 {
		if order = reach; len(cells) < max(order*order, 2) && p.IsPuzzle {
			order = max(order, 3)
			p.Tellf(at, "these facts were taken to be about a square of order %d: if it is larger, give the order", order)
		}
	}
	if reach > order {
		p.fail(at.Faultf("these facts reach row or column %d, which is outside a square of order %d", last, order))
	}
	p.emitOrder(table.Field{At: at, Value: int64(order)})
	for row := first; row < first+order && !p.stopped; row++ {
		r := p.NewRow(at)
		for col := first; col < first+order; col++ {
			field, isKnown := cells[magicsquare.Cell{Row: row, Col: col}]
			switch {
			case !isKnown && p.IsPuzzle:
				field.Kind = table.Blank
			case !isKnown:
				p.fail(at.Faultf("no fact gives the cell in row %d, column %d", row, col))
			case field.Kind > table.Empty:
				p.fail(field.NotANumber())
			}
			p.Add(r, field)
		}
		p.emit(r)
	}
	p.gap = table.Boundary
}
