package read

import (
	"fmt"

	"github.com/magicsquare/magicsquare"
)

// numbers returns the row's cells if there are just so many, all filled, but for padding.
func (r *row) numbers(count int) []int64 {
	if r == nil {
		return nil
	}
	first, end := r.span()
	if end-first != count {
		return nil
	}
	for i := first; i < end; i++ {
		if r.fill(i) != filled {
			return nil
		}
	}
	return r.cells[first:end]
}

// isClueList reports whether CSPLib's layout comes next: a line "n k", then k
// lines "row column value". After "3 3", the lines may be a square instead.
func (a *assembler) isClueList() bool {
	head := a.peek(0).numbers(2)
	switch {
	case head == nil || a.peek(0).hasEmpty() && a.peek(0).width() > 3:
		return false
	case a.peek(1) == nil || a.peek(1).fault != nil:
		return head[1] == 0 || a.peek(1) != nil
	case head[0] != 3 || head[1] != 3:
		return a.peek(1).numbers(3) != nil && (!a.peek(0).hasEmpty() || a.run(0, 4, boundary) != 3 || head[1] == 2 && isPlace(a.peek(1).numbers(3), head[0]))
	}
	places := 0
	for i := 1; i <= 3; i++ {
		if isPlace(a.peek(i).numbers(3), 3) {
			places++
		}
	}
	return places >= 2
}

func isPlace(clue []int64, order int64) bool {
	return clue != nil && min(clue[0], clue[1]) >= 1 && max(clue[0], clue[1]) <= order
}

func (a *assembler) clueList() (grid, error) {
	at, head := a.peek(0).at, a.peek(0).numbers(2)
	order, count := head[0], head[1]
	if err := checkSize(order, at, a.options.Order); err != nil {
		return grid{}, err
	}
	g := grid{line: at.line, order: int(order)}
	for a.drop(); ; a.drop() {
		r := a.peek(0)
		clue := r.numbers(3)
		switch read := int64(len(g.givens)); {
		case read == count && (clue == nil || r.before != noGap):
			return g, nil
		case r != nil && r.fault != nil:
			return grid{}, r.fault
		case r != nil && r.title != nil && r.title.width == 3:
			return grid{}, r.title.word.notANumber()
		case r == nil:
			return grid{}, at.fault(fmt.Sprintf("this line promises %d clues, but there are %d", count, read))
		case read == count:
			return grid{}, r.at.fault(fmt.Sprintf("line %d promises only %d clues, and this is one more", at.line, count))
		case clue == nil:
			return grid{}, r.at.fault("a clue must be three numbers: row, column and value")
		case !isPlace(clue, order):
			return grid{}, r.at.fault(fmt.Sprintf("row %d, column %d is outside a square of order %d: they count from 1", clue[0], clue[1], order))
		}
		g.givens = append(g.givens, magicsquare.Given{Cell: magicsquare.Cell{Row: int(clue[0] - 1), Col: int(clue[1] - 1)}, Value: clue[2]})
	}
}
