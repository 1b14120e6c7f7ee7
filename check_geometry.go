package magicsquare

import (
	"fmt"
	"iter"
	"math/bits"
)

// A geometry says where the lines of one shape lie in a square of order n, and what they are called.
type geometry struct {
	// starts gives the cells at which the lines start, numbered row by row.
	starts func(n int) (first, last, step int)
	// path gives the segment that a line follows from its start at row r and column c. A line
	// with two segments follows it again from secondStart. For any other, that is noCell.
	path func(n, r, c int) (_ segment, secondStart Cell)
	name func(start Cell) string
}

// A segment is count cells, each a fixed step from the one before. Steps wrap
// round the edges and are never negative, so one step left is n-1 across.
type segment struct {
	down, across, count int
}

func (s segment) next(n int, from Cell) Cell {
	if from.Row += s.down; from.Row >= n {
		from.Row -= n
	}
	if from.Col += s.across; from.Col >= n {
		from.Col -= n
	}
	return from
}

// second returns the second segment of a line. In a bent diagonal, it runs the other way across.
func (s segment) second(n int, shape Shape) segment {
	if bentShapes.has(shape) {
		s.across = n - s.across
	}
	return s
}

var noCell = Cell{-1, -1}

var geometries = [...]geometry{
	Row: {
		firstColumn,
		func(n, _, _ int) (segment, Cell) { return segment{0, 1, n}, noCell },
		func(start Cell) string { return fmt.Sprint("row ", start.Row+1) },
	},
	Column: {
		topRow,
		func(n, _, _ int) (segment, Cell) { return segment{1, 0, n}, noCell },
		func(start Cell) string { return fmt.Sprint("column ", start.Col+1) },
	},
	Diagonal:           {func(int) (int, int, int) { return 0, 0, 1 }, downRight, func(Cell) string { return "the diagonal from top left" }},
	AntiDiagonal:       {func(n int) (int, int, int) { return n - 1, n - 1, 1 }, downLeft, func(Cell) string { return "the diagonal from top right" }},
	BrokenDiagonal:     {func(n int) (int, int, int) { return 1, n - 1, 1 }, downRight, nameWithStart("the broken diagonal down and right from %v")},
	BrokenAntiDiagonal: {func(n int) (int, int, int) { return 0, n - 2, 1 }, downLeft, nameWithStart("the broken diagonal down and left from %v")},
	OppositePair: {
		func(n int) (int, int, int) { return 0, (n*n - 1) / 2, 1 },
		func(n, r, c int) (segment, Cell) { return segment{0, 0, 1}, Cell{n - 1 - r, n - 1 - c} },
		nameWithStart("%v with its opposite"),
	},
	Block: {
		func(n int) (int, int, int) { return 0, n*n - 1, 1 },
		func(n, r, c int) (segment, Cell) { return segment{0, 1, 2}, Cell{(r + 1) % n, c} },
		nameWithStart("the 2×2 block at %v"),
	},
	DiagonalPair: {
		func(n int) (int, int, int) { return 0, n*n/2 - 1, 1 },
		func(n, _, _ int) (segment, Cell) { return segment{n / 2, n / 2, 2}, noCell },
		nameWithStart("%v with the cell halfway along its diagonal"),
	},
	HalfRow: {
		firstColumn, func(n, _, _ int) (segment, Cell) { return segment{0, 1, n / 2}, noCell },
		func(start Cell) string { return fmt.Sprint("the left half of row ", start.Row+1) },
	},
	HalfColumn: {
		topRow, func(n, _, _ int) (segment, Cell) { return segment{1, 0, n / 2}, noCell },
		func(start Cell) string { return fmt.Sprint("the top half of column ", start.Col+1) },
	},
	BentRight: {
		topRow, func(n, _, c int) (segment, Cell) { return segment{1, 1, n / 2}, Cell{n / 2, (c + n/2 + n - 1) % n} },
		nameWithStart("the bent diagonal that points right from %v"),
	},
	BentLeft: {
		topRow, func(n, _, c int) (segment, Cell) { return segment{1, n - 1, n / 2}, Cell{n / 2, (c + n/2 + 1) % n} },
		nameWithStart("the bent diagonal that points left from %v"),
	},
	BentDown: {
		firstColumn, func(n, r, _ int) (segment, Cell) { return segment{1, 1, n / 2}, Cell{r, n - 1} },
		nameWithStart("the bent diagonal that points down from %v"),
	},
	BentUp: {
		firstColumn, func(n, r, _ int) (segment, Cell) { return segment{n - 1, 1, n / 2}, Cell{r, n - 1} },
		nameWithStart("the bent diagonal that points up from %v"),
	},
}

func firstColumn(n int) (first, last, step int) { return 0, n * (n - 1), n }
func topRow(n int) (first, last, step int)      { return 0, n - 1, 1 }

func downRight(n, _, _ int) (segment, Cell) { return segment{1, 1, n}, noCell }
func downLeft(n, _, _ int) (segment, Cell)  { return segment{1, n - 1, n}, noCell }

func nameWithStart(pattern string) func(Cell) string {
	return func(start Cell) string { return fmt.Sprintf(pattern, start) }
}

// A shapeSet has bit 1<<shape for each of its shapes.
type shapeSet uint32

func (set shapeSet) has(shape Shape) bool { return set>>shape&1 != 0 }

func (set shapeSet) hasAll(shapes shapeSet) bool { return set&shapes == shapes }

// all yields the shapes of the set, in order.
func (set shapeSet) all() iter.Seq[Shape] {
	return func(yield func(Shape) bool) {
		for rest := set; rest != 0; rest &= rest - 1 {
			if !yield(Shape(bits.TrailingZeros32(uint32(rest)))) {
				return
			}
		}
	}
}

// lines yields the lines of the shapes in a square of order n.
func (set shapeSet) lines(n int) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for shape := range Shape(len(geometries)) {
			if !set.has(shape) {
				continue
			}
			first, last, step := geometries[shape].starts(n)
			for start := (Cell{first / n, first % n}); first <= last; first += step {
				if !yield(Line{shape, start}) {
					return
				}
				for start.Col += step; start.Col >= n; start.Row++ {
					start.Col -= n
				}
			}
		}
	}
}

// cells yields the line's cells. A cell that counts twice is yielded twice.
func (l Line) cells(n int) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		seg, nextStart := geometries[l.Shape].path(n, l.Start.Row, l.Start.Col)
		for cell := l.Start; cell != noCell; cell, nextStart = nextStart, noCell {
			for range seg.count {
				if !yield(cell) {
					return
				}
				cell = seg.next(n, cell)
			}
			seg = seg.second(n, l.Shape)
		}
	}
}

// A ringPair is two cells that face each other across a ring of a bordered square.
type ringPair [2]Cell

func (p ringPair) String() string {
	return fmt.Sprintf("%v with the cell that faces it across its ring", p[0])
}

// ringPairs yields the pairs of every ring, from the outside in. What is left inside a ring is
// magic just if every line through it loses the same amount, so each pair must have its share.
func ringPairs(n int) iter.Seq[ringPair] {
	return func(yield func(ringPair) bool) {
		for first, last := 0, n-1; last-first+1 >= minBorderedOrder; first, last = first+1, last-1 {
			if !yield(ringPair{{first, first}, {last, last}}) || !yield(ringPair{{first, last}, {last, first}}) {
				return
			}
			for i := first + 1; i < last; i++ {
				if !yield(ringPair{{first, i}, {last, i}}) || !yield(ringPair{{i, first}, {i, last}}) {
					return
				}
			}
		}
	}
}

// A constraint is some cells whose total must be their share of a line's total.
type constraint interface {
	fmt.Stringer
	// appendCells appends the index of each cell in a square of order n.
	appendCells(cells []int, n int) []int
}

func (l Line) appendCells(cells []int, n int) []int {
	for cell := range l.cells(n) {
		cells = append(cells, cell.index(n))
	}
	return cells
}

func (p ringPair) appendCells(cells []int, n int) []int {
	return append(cells, p[0].index(n), p[1].index(n))
}

func (g Group) appendCells(cells []int, n int) []int {
	for _, cell := range g.Cells {
		cells = append(cells, cell.index(n))
	}
	return cells
}
