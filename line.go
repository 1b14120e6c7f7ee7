package magicsquare

import (
	"fmt"
	"iter"
	"slices"
)

// A Shape is the form of a [Line].
type Shape uint8

// The shapes. All of them wrap round the edges of the square.
const (
	// Row runs right from the first column.
	Row Shape = iota
	// Column runs down from the top row.
	Column
	// Diagonal is the main diagonal, from top left to bottom right.
	Diagonal
	// AntiDiagonal runs from top right to bottom left.
	AntiDiagonal
	// BrokenDiagonal runs down and right from the top row.
	BrokenDiagonal
	// BrokenAntiDiagonal runs down and left from the top row.
	BrokenAntiDiagonal
	// OppositePair is a cell and the one opposite through the centre. At the
	// centre itself, the cell counts twice.
	OppositePair
	// Block is the 2×2 block that has the cell at its top left.
	Block
	// DiagonalPair is a cell and the one n/2 further along its diagonal.
	DiagonalPair
)

// A Line is a group of cells whose sum a [Kind] fixes.
type Line struct {
	Shape Shape
	Start Cell
}

// String names the line as a person would, counting from 1.
func (l Line) String() string {
	switch l.Shape {
	case Row:
		return fmt.Sprintf("row %d", l.Start.Row+1)
	case Column:
		return fmt.Sprintf("column %d", l.Start.Col+1)
	case Diagonal:
		return "the diagonal from top left"
	case AntiDiagonal:
		return "the diagonal from top right"
	case BrokenDiagonal:
		return fmt.Sprintf("the broken diagonal down and right from %v", l.Start)
	case BrokenAntiDiagonal:
		return fmt.Sprintf("the broken diagonal down and left from %v", l.Start)
	case OppositePair:
		return fmt.Sprintf("%v with its opposite", l.Start)
	case Block:
		return fmt.Sprintf("the 2×2 block at %v", l.Start)
	default:
		return fmt.Sprintf("%v with the cell halfway along its diagonal", l.Start)
	}
}

// size returns how many cells the line has in a square of order n.
func (l Line) size(n int) int {
	switch l.Shape {
	case OppositePair, DiagonalPair:
		return 2
	case Block:
		return 4
	default:
		return n
	}
}

// steps returns the way from one cell of a long line to the next.
func (l Line) steps(n int) (down, across int) {
	switch l.Shape {
	case Row:
		return 0, 1
	case Column:
		return 1, 0
	case Diagonal, BrokenDiagonal:
		return 1, 1
	default:
		return 1, n - 1
	}
}

func (s Square) sum(l Line) wide {
	n, r, c := s.order, l.Start.Row, l.Start.Col
	switch l.Shape {
	case OppositePair:
		return widen(s.At(r, c)).plus(widen(s.At(n-1-r, n-1-c)))
	case Block:
		return s.sumAlong(r, c, 0, 1, 2).plus(s.sumAlong((r+1)%n, c, 0, 1, 2))
	case DiagonalPair:
		return s.sumAlong(r, c, n/2, n/2, 2)
	default:
		down, across := l.steps(n)
		return s.sumAlong(r, c, down, across, n)
	}
}

// sumAlong adds count cells from (r, c) on, in steps of 0 to n that wrap round.
func (s Square) sumAlong(r, c, down, across, count int) wide {
	var sum wide
	for n := s.order; count > 0; count-- {
		sum = sum.plus(widen(s.cells[r*n+c]))
		if r += down; r >= n {
			r -= n
		}
		if c += across; c >= n {
			c -= n
		}
	}
	return sum
}

// A family is the lines of one shape: they start at the cells numbered from
// first to last, row by row, in the given step.
type family struct {
	shape             Shape
	neededBy          Kind
	first, last, step int
}

func families(n int) [9]family {
	return [9]family{
		{Row, Semi, 0, n * (n - 1), n},
		{Column, Semi, 0, n - 1, 1},
		{Diagonal, Magic, 0, 0, 1},
		{AntiDiagonal, Magic, n - 1, n - 1, 1},
		{BrokenDiagonal, Pandiagonal, 1, n - 1, 1},
		{BrokenAntiDiagonal, Pandiagonal, 0, n - 2, 1},
		{OppositePair, Associative, 0, (n*n - 1) / 2, 1},
		{Block, MostPerfect, 0, n*n - 1, 1},
		{DiagonalPair, MostPerfect, 0, n*n/2 - 1, 1},
	}
}

// lines yields the lines of the kind in a square of order n, from one shape on.
func (k Kind) lines(n int, from Shape) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		all := families(n)
		for _, f := range all[from:] {
			if !k.Includes(f.neededBy) {
				continue
			}
			for i := f.first; i <= f.last; i += f.step {
				if !yield(Line{f.shape, Cell{i / n, i % n}}) {
					return
				}
			}
		}
	}
}

// linesThrough returns each line of the kind as many times as it has the cell.
func (k Kind) linesThrough(n int, cell Cell) []Line {
	r, c := cell.Row, cell.Col
	at := func(shape Shape, r, c int) Line { return Line{shape, Cell{(r + n) % n, (c + n) % n}} }
	all := families(n)
	return slices.DeleteFunc([]Line{
		at(Row, r, 0), at(Column, 0, c),
		at(Diagonal, 0, c-r), at(BrokenDiagonal, 0, c-r), at(AntiDiagonal, 0, c+r), at(BrokenAntiDiagonal, 0, c+r),
		at(OppositePair, r, c), at(OppositePair, n-1-r, n-1-c),
		at(Block, r, c), at(Block, r-1, c), at(Block, r, c-1), at(Block, r-1, c-1),
		at(DiagonalPair, r, c), at(DiagonalPair, r+n/2, c+n/2),
	}, func(l Line) bool {
		f, start := all[l.Shape], l.Start.Row*n+l.Start.Col
		return !k.Includes(f.neededBy) || start < f.first || start > f.last
	})
}

// weight returns how many times the line has the cell.
func (l Line) weight(n int, cell Cell) int {
	count := func(conditions ...bool) (times int) {
		for _, holds := range conditions {
			if holds {
				times++
			}
		}
		return times
	}
	down, across := cell.Row-l.Start.Row, cell.Col-l.Start.Col
	switch l.Shape {
	case Row:
		return count(down == 0)
	case Column:
		return count(across == 0)
	case Diagonal, BrokenDiagonal:
		return count(across == down || across == down-n)
	case AntiDiagonal, BrokenAntiDiagonal:
		return count(across == -down || across == n-down)
	case OppositePair:
		return count(cell == l.Start, cell == Cell{n - 1 - l.Start.Row, n - 1 - l.Start.Col})
	case Block:
		return count((down+n)%n < 2 && (across+n)%n < 2)
	default:
		return count(cell == l.Start, down == n/2 && (across+n)%n == n/2)
	}
}

// excess returns n times the amount by which the line is over its share of the
// line sum. Scaled so, it is whole for pairs and blocks too.
func (s Square) excess(l Line, sum wide) wide {
	return s.sum(l).times(s.order).minus(sum.times(l.size(s.order)))
}

// linesOff yields the lines of the kind, from one shape on, that do not fit the sum.
func (s Square) linesOff(kind Kind, from Shape, sum wide) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for line := range kind.lines(s.order, from) {
			if s.excess(line, sum) != (wide{}) && !yield(line) {
				return
			}
		}
	}
}

func (s Square) hasLines(kind Kind, from Shape, sum wide) bool {
	for range s.linesOff(kind, from, sum) {
		return false
	}
	return true
}
