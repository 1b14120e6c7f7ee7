package read

import (
	"fmt"
	"math"

	"github.com/magicsquare/magicsquare"
)

// sampleRows is how many rows are looked at to tell flat squares from a grid.
const sampleRows = 128

// flatOrder returns the order of a square with so many cells, or 0 if there is
// none from 3 up. Four numbers on a line are far more often a row.
func flatOrder(width int) int {
	if n := int(math.Sqrt(float64(width))); n >= 3 && n*n == width {
		return n
	}
	return 0
}

// chooseLayout decides whether the next rows are flat squares or a grid.
func (a *assembler) chooseLayout(order int, indexed bool) (layout, error) {
	first, skip := a.peek(0), 0
	width := first.width()
	if indexed {
		skip = 1
	}
	cells := width - skip
	flat := layout{width, flatOrder(cells), true}
	switch {
	case order > 0 && cells == order*order:
		flat.order = order
		return flat, nil
	case order > 0 && cells != order:
		return layout{}, first.end.fault(fmt.Sprintf("this row has %s, but the order is given as %d", plural(cells, "cell"), order))
	case order > 0, a.settled.width == width && !a.settled.flat && first.before == noGap:
	case flat.order > 0 && !a.isRaggedStart() && a.areFlat(0, skip):
		return flat, nil
	case cells > magicsquare.MaxOrder:
		return layout{}, first.at.fault(fmt.Sprintf("a row of %d cells is past the limit of order 10,000", cells))
	}
	if indexed {
		for i := range a.run(0, cells, boundary) {
			a.peek(i).keep(1, width)
		}
	}
	return layout{width: cells, order: cells}, nil
}

// isRaggedStart reports whether a row is followed at once by one that is a little
// wider or narrower, and cannot be a flat square.
func (a *assembler) isRaggedStart() bool {
	first, second := a.peek(0), a.peek(1)
	return second != nil && second.before == noGap && second.width() > 1 && flatOrder(second.width()) == 0 && second.width() != first.width() &&
		a.run(1, 2, blankLine) == 2
}

// areFlat judges the rows from the i-th on, less their first cells if skip is 1.
// Flat squares of one problem share their values; the rows of a square do not.
func (a *assembler) areFlat(i, skip int) bool {
	width := a.peek(i).width() - skip
	limit := min(sampleRows, max(3, (1<<18)/width))
	count := a.run(i, limit, blankLine)
	if count < min(width, limit) && !isSemiMagic(a.numbersOf(a.peek(i), skip)) {
		count = a.run(i, limit, boundary)
	}
	if count == 1 {
		return true
	}
	signatures, seen := map[uint64]int{}, map[int64]bool{}
	var alike, magic, values, repeats int
	var partial bool
	for k := range count {
		r := a.peek(i + k)
		cells := a.numbersOf(r, skip)
		if len(cells) < width {
			partial = true
		} else {
			signature := a.signature(r, skip)
			signatures[signature]++
			alike = max(alike, signatures[signature])
			if isSemiMagic(cells) {
				magic++
			}
		}
		if k >= width || width > magicsquare.MaxOrder {
			continue
		}
		for _, value := range cells {
			if values++; seen[value] {
				repeats++
			}
			seen[value] = true
		}
	}
	shared, couldBeGrid := 4*repeats > values, count == limit || count%width == 0
	switch {
	case 2*alike > count:
		return true
	case 2*magic > count:
		return shared || !couldBeGrid || width > magicsquare.MaxOrder
	case couldBeGrid:
		return shared && (partial && repeats > 2 || count == limit && count > width)
	default:
		return shared || magic > 0 || partial && count < width-1
	}
}

func isSemiMagic(cells []int64) bool {
	square, err := magicsquare.NewSquare(flatOrder(len(cells)), cells)
	return err == nil && magicsquare.Rules{Kind: magicsquare.Semi}.Pass(square)
}

// numbersOf returns the row's cells that are not blank.
func (a *assembler) numbersOf(r *row, skip int) []int64 {
	if !a.blanksAllowed {
		return r.cells[skip:]
	}
	var numbers []int64
	for i := skip; i < r.width(); i++ {
		if r.fill(i) == filled && (r.cells[i] != 0 || a.options.ZeroIsValue) {
			numbers = append(numbers, r.cells[i])
		}
	}
	return numbers
}

// signature is the same for rows that hold the same values in any order.
func (a *assembler) signature(r *row, skip int) (sum uint64) {
	for _, value := range a.numbersOf(r, skip) {
		mixed := (uint64(value) + 1) * 0x9e3779b97f4a7c15
		sum += (mixed ^ mixed>>29) * 0xbf58476d1ce4e5b9
	}
	return sum
}
