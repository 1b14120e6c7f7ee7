package table

import (
	"math"
	"slices"
)

// A Verdict says how well one reading of some rows turns out. A greater one is better.
type Verdict uint8

// Magic here means only that the rows and columns agree, which hardly happens by chance.
const (
	NoSquare Verdict = iota
	NotMagic
	Unfinished // it has blanks, and its full lines agree
	Magic
)

// FlatOrder returns the order of a square with so many cells, or 0 if there is
// none from 3 up. Four numbers on a line are far more often a row.
func FlatOrder(cells int) int {
	if n := int(math.Sqrt(float64(cells))); n >= 3 && n*n == cells {
		return n
	}
	return 0
}

// Size returns the number that a value stands for, roughly. It is NaN if that marks a blank.
func (f *File) Size(value int64) float64 {
	switch {
	case f.IsPuzzle && value == 0 && !f.ZeroIsValue, slices.Contains(f.BlankValues, value):
		return math.NaN()
	case f.IsStandIn(value):
		return f.Meaning(value).nearest
	default:
		return float64(value)
	}
}

// SizeAt returns the Size of a row's i-th cell, or NaN if it has no number there.
func (f *File) SizeAt(r *Row, i int) float64 {
	if i >= len(r.Values) || r.Kind(i) != Number {
		return math.NaN()
	}
	return f.Size(r.Values[i])
}

// Differ reports whether two sums are known, and are further apart than rounding explains.
func Differ(a, b float64) bool { return math.Abs(a-b) > 1e-13*(1+math.Abs(a)) }

// Judge gives the verdict on a square, whose cells' sizes it gets from a function.
func Judge(order int, cell func(row, col int) float64) Verdict {
	verdict, first := Magic, math.NaN()
	for line := range order {
		var row, column float64
		for i := range order {
			row, column = row+cell(line, i), column+cell(i, line)
		}
		for _, sum := range [...]float64{row, column} {
			switch {
			case math.IsNaN(sum):
				verdict = Unfinished
			case math.IsNaN(first):
				first = sum
			case Differ(sum, first):
				return NotMagic
			}
		}
	}
	return verdict
}

// JudgeFlat gives the verdict on a row that is a whole square, from one of its cells on.
func (f *File) JudgeFlat(r *Row, from int) Verdict {
	order := FlatOrder(r.Width() - from)
	if order == 0 {
		return NoSquare
	}
	return Judge(order, func(row, col int) float64 { return f.SizeAt(r, from+row*order+col) })
}
