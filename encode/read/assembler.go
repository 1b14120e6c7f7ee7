package read

import (
	"cmp"
	"fmt"
	"io"
	"iter"

	"github.com/magicsquare/magicsquare"
)

// A grid is a square as it is read: its cells or, if blanks are allowed, its givens.
type grid struct {
	line, order int
	cells       []int64
	givens      []magicsquare.Given
}

// An assembler makes squares of rows. It looks ahead only as far as it must to
// tell one layout from another.
type assembler struct {
	queue
	options       Options
	blanksAllowed bool
	found         int
	// sized means that a line has given a size, so that 0 or -1 may end the text.
	sized bool
	// settled is the layout of the square before, which holds for the next if its
	// rows follow on and are as wide.
	settled layout
}

// A layout says how rows of one width make squares.
type layout struct {
	width, order int
	// flat rows are whole squares, after an index if they are wider than that.
	flat bool
}

func assemble(r io.Reader, options Options, blanksAllowed bool, yield func(grid) bool) error {
	if options.Order != 0 {
		if err := (magicsquare.Problem{Order: options.Order}).Validate(); err != nil {
			return err
		}
	}
	a := &assembler{options: options, blanksAllowed: blanksAllowed}
	p := &parser{lexer: lexer{source: newSource(r)}, queue: &a.queue, blanksAllowed: blanksAllowed}
	var stop func()
	a.pull, stop = iter.Pull(p.run)
	defer stop()
	for a.peek(0) != nil {
		g, err := a.next()
		if err != nil {
			return err
		}
		if g.order == 0 {
			continue
		}
		if a.found++; !yield(g) {
			return nil
		}
	}
	if a.found == 0 {
		return &Error{Reason: "there is no square in it"}
	}
	return nil
}

// next uses at least one row. The grid's order is 0 if they held no square.
func (a *assembler) next() (grid, error) {
	first := a.peek(0)
	switch {
	case first.fault != nil:
		return grid{}, first.fault
	case a.continuesList(first):
		return a.flatSquare(a.settled), nil
	case a.settled.flat && first.before == noGap && first.label == nil && flatOrder(first.width()) == 0 && first.width() > 1 && a.continuesList(a.peek(1)) && !first.hasEmpty():
		return grid{}, first.end.fault(fmt.Sprintf("this line has %s, but those round it have %d", plural(first.width(), "number"), a.settled.width))
	case a.blanksAllowed && a.isClueList():
		return a.clueList()
	case first.label != nil:
		if isTitle, err := a.judgeLabel(); isTitle || err != nil {
			return grid{}, err
		}
	}
	order := a.options.Order
	if first.width() == 1 || a.isTwoSizes() {
		var g grid
		var err error
		if order, g, err = a.loneNumber(); order == 0 {
			return g, err
		}
	}
	indexed := a.stripFrame(order)
	if a.blanksAllowed {
		if err := a.stripPadding(order); err != nil || a.peek(0) == nil || a.peek(0).fault != nil {
			return grid{}, err
		}
	}
	l, err := a.chooseLayout(order, indexed)
	if err != nil {
		return grid{}, err
	}
	if a.settled = l; l.flat {
		return a.flatSquare(l), nil
	}
	return a.gridSquare(l.order)
}

// continuesList reports whether a row is one more flat square like the last.
func (a *assembler) continuesList(r *row) bool {
	l := a.settled
	return l.flat && l.order > 1 && r != nil && r.width() == l.width && r.label == nil && !r.hasEmpty() &&
		(r.before == noGap || r.before == blankLine && isSemiMagic(r.cells))
}

// take moves the next row's cells, from the given one on, into the grid, where
// they begin at the given cell.
func (a *assembler) take(g *grid, from, cell int) {
	r := a.peek(0)
	switch {
	case a.blanksAllowed:
		for i, value := range r.cells[from:] {
			if r.fill(from+i) == filled && (value != 0 || a.options.ZeroIsValue) {
				at := magicsquare.Cell{Row: (cell + i) / g.order, Col: (cell + i) % g.order}
				g.givens = append(g.givens, magicsquare.Given{Cell: at, Value: value})
			}
		}
	case cell == 0 && r.width() > magicsquare.MaxOrder:
		g.cells, r.cells = r.cells[from:], nil
	default:
		// A large square gets its full room only when some of it has really come.
		if all := g.order * g.order; cap(g.cells) < all && (all <= 1<<16 || cell > all/64) {
			g.cells = append(make([]int64, 0, all), g.cells...)
		}
		g.cells = append(g.cells, r.cells[from:]...)
	}
	a.drop()
}

func (a *assembler) flatSquare(l layout) grid {
	g := grid{line: a.peek(0).at.line, order: l.order}
	a.take(&g, l.width-l.order*l.order, 0)
	return g
}

func (a *assembler) gridSquare(n int) (grid, error) {
	first := *a.peek(0)
	if n <= sampleRows {
		if count := a.run(0, 2*n, blankLine); n < count && count < 2*n {
			return grid{}, a.peek(n).at.fault(fmt.Sprintf("the square that begins on line %d has %d rows, but %d cells in each", first.at.line, count, n))
		}
	}
	g, firstGap := grid{line: first.at.line, order: n}, 0
	for i := range n {
		switch r := a.peek(0); {
		case r == nil || i > 0 && (r.before == boundary || r.before == blankLine && r.width() != n && firstGap == 0 && i > 1):
			return grid{}, tooFewRows(&first, i, n, cmp.Or(r, &row{title: a.lastTitle}))
		case r.label != nil && first.label == nil:
			return grid{}, r.label.notANumber()
		case r.width() != n:
			return grid{}, a.ragged(&first, i, n)
		case r.margin != first.margin:
			return grid{}, r.at.fault(fmt.Sprintf("this row begins in another column than the one on line %d: a cell is empty", first.at.line))
		case r.before == blankLine && firstGap == 0:
			firstGap = i
		}
		a.take(&g, 0, i*n)
	}
	// Rows from both sides of a blank line are one square only if it also ends at one.
	if r := a.peek(0); firstGap > 0 && r != nil && r.before == noGap && r.width() == n {
		return grid{}, tooFewRows(&first, firstGap, n, r)
	}
	return g, nil
}

// tooFewRows blames a word, if a line beside the rows looks like one more of them.
func tooFewRows(first *row, count, n int, next *row) error {
	switch {
	case first.title != nil && first.title.width == n:
		return first.title.word.notANumber()
	case next.title != nil && next.title.width == n:
		return next.title.word.notANumber()
	case next.fault != nil:
		return next.fault
	case count == 1 && n == 4:
		return first.at.fault("4 numbers stand alone on a line: if they are a square, give its order as 2")
	case count == 1:
		return first.at.fault(fmt.Sprintf("%d numbers stand alone on a line, and are not a square", n))
	default:
		return first.at.fault(fmt.Sprintf("the square that begins here has %d cells in each row, but only %d rows", n, count))
	}
}

// ragged blames the row that differs from its fellows, which may be the first.
func (a *assembler) ragged(first *row, i, n int) error {
	r := a.peek(0)
	if i == 1 && a.run(0, 2, boundary) == 2 {
		if first.label != nil {
			return first.label.notANumber()
		}
		return first.end.fault(fmt.Sprintf("this row has %s, but the next ones have %d", plural(n, "cell"), r.width()))
	}
	return r.end.fault(fmt.Sprintf("this row has %s, but the one on line %d has %d", plural(r.width(), "cell"), first.at.line, n))
}
