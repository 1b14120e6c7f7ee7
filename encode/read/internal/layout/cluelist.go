package layout

import (
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// numbersOf returns a row's cells if there are just so many, and all are numbers, but for padding.
func numbersOf(r *table.Row, count int) []int64 {
	if r == nil {
		return nil
	}
	if first, end := r.Span(); end-first == count && r.Count(table.Number) == count {
		return r.Values[first:end]
	}
	return nil
}

// isClueList reports whether CSPLib's layout comes next: a line "n k", then k
// lines "row column value". After "3 3", the lines may be a square instead.
func (a *assembler) isClueList() bool {
	first, head := a.peek(0), numbersOf(a.peek(0), 2)
	switch {
	case head == nil, first.Width() > 3:
		return false
	case a.peek(1) == nil:
		return head[1] == 0
	case a.peek(1).Fault != nil:
		return true
	case head[0] == 3 && head[1] == 3:
		return a.cluesWithin(3, 3) >= 2
	case first.HasEmpty() && a.alike(0, 4, a.blockEnd(0)) == 3:
		// "n,2," and two clues are like a square of order 3 with one blank, whose numbers all differ.
		all := slices.Sorted(slices.Values(slices.Concat(head, a.peek(1).Values, a.peek(2).Values)))
		return head[1] == 2 && a.cluesWithin(2, head[0]) == 2 && (len(slices.Compact(all)) < 8 || all[7] > 9)
	default:
		return numbersOf(a.peek(1), 3) != nil
	}
}

// cluesWithin counts how many of the next lines after the first are clues for a square of some order.
func (a *assembler) cluesWithin(lines int, order int64) (count int) {
	for i := range lines {
		if isWithin(numbersOf(a.peek(1+i), 3), order) {
			count++
		}
	}
	return count
}

func isWithin(clue []int64, order int64) bool {
	return clue != nil && min(clue[0], clue[1]) >= 1 && max(clue[0], clue[1]) <= order
}

func (a *assembler) clueList() error {
	at, head := a.peek(0).At, numbersOf(a.peek(0), 2)
	order, count := head[0], head[1]
	if err := a.checkSize(order, at); err != nil {
		return err
	}
	if count > 10*order*order {
		return at.Faultf("this line promises %d clues, for a square of only %d cells", count, order*order)
	}
	square := Square{At: at, Order: int(order)}
	for a.drop(); ; a.drop() {
		r := a.peek(0)
		clue := numbersOf(r, 3)
		switch read := int64(len(square.Givens)); {
		case read == count && (clue == nil || r.Before != table.NoGap):
			return a.emit(square)
		case r != nil && r.Fault != nil:
			return r.Fault
		case r == nil, clue == nil && r.Before != table.NoGap:
			return at.Faultf("this line promises %d clues, but there are %d", count, read)
		case read == count:
			return r.At.Faultf("line %d promises only %d clues, and this is one more", at.Line, count)
		case clue == nil:
			return r.At.Faultf("a clue must be three numbers: row, column and value")
		case !isWithin(clue, order):
			return r.At.Faultf("row %d, column %d is outside a square of order %d: they count from 1", clue[0], clue[1], order)
		}
		square.Givens = append(square.Givens, magicsquare.Given{Cell: magicsquare.Cell{Row: int(clue[0] - 1), Col: int(clue[1] - 1)}, Value: clue[2]})
	}
}
