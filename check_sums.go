package magicsquare

import (
	"math/big"

	"github.com/magicsquare/magicsquare/internal/int128"
	"github.com/magicsquare/magicsquare/internal/multiset"
	"github.com/magicsquare/magicsquare/internal/tally"
)

// lineSums is the fast way to compare the lines of a [Square] with a line sum, and to answer the
// [squareTests]. It works in 128 bits. A line's sum times the order needs at most 92, so nothing overflows.
type lineSums struct {
	square Square
	target int128.Int
	// fitInt64 means that the entries are too small for any line's sum to overflow an int64.
	fitInt64 bool
}

// lineSums takes the sum of the top row as the target.
func (s Square) lineSums(bounds multiset.Bounds) lineSums {
	return lineSums{s, s.topRowSum(), -maxMagnitude <= bounds.Min && bounds.Max <= maxMagnitude}
}

func (l lineSums) linesHold(shapes shapeSet) bool {
	if l.fitInt64 && shapes.hasAll(semiShapes) {
		tested := semiShapes
		if shapes.hasAll(magicShapes) {
			tested = magicShapes
		}
		if target, _ := l.target.Int64(); !l.square.straightLinesSumTo(target, tested == magicShapes) {
			return false
		}
		shapes &^= tested
	}
	for shape := range shapes.all() {
		if !l.square.yieldWrongLines(shape, l.target, func(Line) bool { return false }) {
			return false
		}
	}
	return true
}

func (l lineSums) ringsHold() bool {
	s := l.square
	share, exact := l.target.Mul(2).Div(s.order)
	for pair := range ringPairs(s.order) {
		if !exact || add(s.cells[pair[0].index(s.order)], s.cells[pair[1].index(s.order)]) != share {
			return false
		}
	}
	return true
}

func (l lineSums) powersAgree(operation tally.Operation) bool {
	return l.square.rowsMayAgree(operation) && Rules{}.checker(l.square).powersAgree(operation)
}

// rowsMayAgree compares the totals of the rows modulo 2⁶⁴. That rules out most squares without any big numbers.
func (s Square) rowsMayAgree(operation tally.Operation) bool {
	first := tally.WrappedTotal(s.row(0), operation)
	for r := 1; r < s.order; r++ {
		if tally.WrappedTotal(s.row(r), operation) != first {
			return false
		}
	}
	return true
}

// straightLinesSumTo tests the rows, the columns and perhaps the main diagonals in one
// pass. The entries must be too small for a sum to overflow.
func (s Square) straightLinesSumTo(sum int64, diagonals bool) bool {
	n := s.order
	var onStack [16]int64
	columns := onStack[:min(n, len(onStack))]
	if n > len(onStack) {
		columns = make([]int64, n)
	}
	// wrongBits collects the bits in which any sum differs from the one that is wanted.
	var diagonal, antiDiagonal, wrongBits int64
	for r := 0; r < n && wrongBits == 0; r++ {
		row, rowSum := s.row(r)[:len(columns)], int64(0)
		for c, value := range row {
			rowSum += value
			columns[c] += value
		}
		diagonal += row[r]
		antiDiagonal += row[n-1-r]
		wrongBits = rowSum ^ sum
	}
	for _, column := range columns {
		wrongBits |= column ^ sum
	}
	if diagonals {
		wrongBits |= (diagonal ^ sum) | (antiDiagonal ^ sum)
	}
	return wrongBits == 0
}

func add(a, b int64) int128.Int { return int128.From(a).Add(int128.From(b)) }

func (s Square) topRowSum() (sum int128.Int) {
	for _, value := range s.row(0) {
		sum = sum.Add(int128.From(value))
	}
	return sum
}

// sum adds up a line, and says how many cells it has. It walks the line by itself, which is faster than [Line.cells].
func (s Square) sum(l Line) (sum int128.Int, size int) {
	n := s.order
	seg, nextStart := geometries[l.Shape].path(n, l.Start.Row, l.Start.Col)
	for cell := l.Start; cell.Row != noCell.Row; cell, nextStart = nextStart, noCell {
		for range seg.count {
			sum = sum.Add(int128.From(s.cells[cell.index(n)]))
			cell = seg.next(n, cell)
		}
		size, seg = size+seg.count, seg.second(n, l.Shape)
	}
	return sum, size
}

// excess returns n times the amount by which a line is over its share of the
// target. The factor n makes it a whole number for pairs and blocks too.
func (s Square) excess(l Line, target int128.Int) int128.Int {
	sum, size := s.sum(l)
	return sum.Mul(s.order).Sub(target.Mul(size))
}

// wrongLines lists the lines of some shapes that do not have their share of the target.
func (s Square) wrongLines(shapes shapeSet, target int128.Int) (faults Faults[LineFault]) {
	for shape := range shapes.all() {
		s.yieldWrongLines(shape, target, func(line Line) bool {
			faults.note(func() LineFault {
				sum, size := s.sum(line)
				return LineFault{line, sum.Big(), new(big.Rat).SetFrac(target.Mul(size).Big(), big.NewInt(int64(s.order)))}
			})
			return true
		})
	}
	return faults
}

// yieldWrongLines returns false as soon as yield does.
func (s Square) yieldWrongLines(shape Shape, target int128.Int, yield func(Line) bool) bool {
	if nextWrong := scanners[shape]; nextWrong != nil {
		_, size := s.sum(Line{Shape: shape})
		if share, exact := target.Mul(size).Div(s.order); exact {
			for cell := nextWrong(s, share, 0); cell >= 0; cell = nextWrong(s, share, cell+1) {
				if !yield(Line{shape, Cell{cell / s.order, cell % s.order}}) {
					return false
				}
			}
			return true
		}
	}
	for line := range shapeSet(1 << shape).lines(s.order) {
		if !s.excess(line, target).IsZero() && !yield(line) {
			return false
		}
	}
	return true
}

// A scanner finds the next line of one shape whose sum is wrong. It looks at the lines that start
// at the cell from or after it, and returns the index of the cell at which that line starts, or -1.
type scanner func(s Square, want int128.Int, from int) int

// scanners are shortcuts. A square has about as many pairs and blocks as cells, so it is slow to add up each as a line.
var scanners = [len(geometries)]scanner{
	OppositePair: Square.scanOppositePairs, Block: Square.scanBlocks, DiagonalPair: Square.scanDiagonalPairs,
}

func (s Square) scanOppositePairs(want int128.Int, from int) int {
	for i, j := from, len(s.cells)-1-from; i <= j; i, j = i+1, j-1 {
		if add(s.cells[i], s.cells[j]) != want {
			return i
		}
	}
	return -1
}

func (s Square) scanBlocks(want int128.Int, from int) int {
	for r, c := from/s.order, from%s.order; r < s.order; r, c = r+1, 0 {
		row, below := s.row(r), s.row((r+1)%s.order)
		for left := add(row[c], below[c]); c < len(row); c++ {
			next := (c + 1) % s.order
			right := add(row[next], below[next])
			if left.Add(right) != want {
				return r*s.order + c
			}
			left = right
		}
	}
	return -1
}

func (s Square) scanDiagonalPairs(want int128.Int, from int) int {
	for n, cell := s.order, from; cell < n*n/2; cell++ {
		if add(s.cells[cell], s.At((cell/n+n/2)%n, (cell%n+n/2)%n)) != want {
			return cell
		}
	}
	return -1
}
