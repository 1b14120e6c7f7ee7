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
	maxFacts    = 4_000_000
	factPattern = `([a-z]\w*)\(([^()\r\n]*)\)[ \t.,]*`
)

var (
	onlyFacts = table.Pattern(`^[ \t]*(?:` + factPattern + `)+$`)
	// A fact may follow on the next line, or after comments, but not after an empty line.
	nextFact  = table.Pattern(`^[ \t]*(?:(?:%[^\r\n]*)?(?:\r\n?|\n)[ \t]*)?(?:%[^\r\n]*(?:\r\n?|\n)[ \t]*)*` + factPattern)
	cellFact  = table.Pattern(`^ *(\d{1,5}) *, *(\d{1,5}) *, *([^, ]+) *$`)
	cellName  = table.Pattern(`^(?:at|cell|given|val)`)
	orderName = table.Pattern(`^(?:n|size|order|dim)$`)
)

// facts reads Prolog's and ASP's facts such as at(1,2,7), which give a row, a column and a value.
func (p *Parser) facts(line []byte) bool {
	if bytes.IndexByte(near(line), '(') < 0 || len(line) < lookahead && !onlyFacts().Match(line) {
		return false
	}
	name, areCells := nameOfCellFacts(p.ahead())
	if followsRow := p.gap == table.NoGap && p.above.width == 3; !cellName().MatchString(name) && (!areCells || followsRow) {
		return false
	}
	start, order, cells := p.position(), p.Order, map[magicsquare.Cell]table.Field{}
	for parts := nextFact().FindSubmatch(p.ahead()); parts != nil && !p.stopped; parts = nextFact().FindSubmatch(p.ahead()) {
		factName, arguments := string(parts[1]), string(parts[2])
		p.skipLines(bytes.LastIndex(parts[0], []byte(factName+"(")))
		at := p.position()
		p.skip(p.ahead()[:len(parts[0])-bytes.LastIndex(parts[0], []byte(factName+"("))])
		numbers := cellFact().FindStringSubmatch(arguments)
		switch {
		case orderName().MatchString(factName):
			order = cmp.Or(order, atoi(arguments))
		case factName != name || numbers == nil:
			p.passOver(at, table.NumeralsIn(arguments))
		case len(cells) == maxFacts:
			p.fail(at.Faultf("the facts are past the limit of 4,000,000"))
		default:
			cell, value := magicsquare.Cell{Row: atoi(numbers[1]), Col: atoi(numbers[2])}, p.Field(numbers[3], at)
			if _, isKnown := cells[cell]; isKnown { // the next square begins
				p.emitFacts(cells, order, start)
				start, cells = at, map[magicsquare.Cell]table.Field{}
			}
			cells[cell] = value
		}
	}
	p.emitFacts(cells, order, start)
	return true
}

func atoi(text string) int {
	value, _ := strconv.Atoi(strings.TrimSpace(text))
	return value
}

// nameOfCellFacts looks at the first facts with three numbers. They are no cells if they are
// the rows of squares of order 3, as in c(8,1,6) c(3,5,7) c(4,9,2), whose numbers all differ.
func nameOfCellFacts(text []byte) (name string, areCells bool) {
	var numbers []string
	for parts := nextFact().FindSubmatch(text); parts != nil && len(numbers) < 5*9; parts = nextFact().FindSubmatch(text) {
		if three := cellFact().FindStringSubmatch(string(parts[2])); three != nil {
			name, numbers = cmp.Or(name, string(parts[1])), append(numbers, three[1:]...)
		} else if strings.Count(string(parts[2]), ",") == 2 && (name == "" || name == string(parts[1])) {
			return string(parts[1]), false
		}
		text = text[len(parts[0]):]
	}
	for square := range slices.Chunk(numbers, 9) {
		isShort := len(square) < 9
		square = slices.DeleteFunc(square, func(number string) bool { return number == "0" })
		slices.Sort(square)
		areCells = areCells || isShort && len(numbers) > 3 || len(slices.Compact(square)) < len(square)
	}
	return name, areCells && !strings.HasPrefix(name, "row")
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
