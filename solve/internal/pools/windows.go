package pools

import (
	"fmt"
	"iter"
	"math/big"
	"sort"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/system"
)

// maxWindows is the documented limit on the windows that are gone through one by one.
const maxWindows = 1_000_000

// Windows divide a problem whose answers must have consecutive values. A window is a run of neighbours among the
// values, one for each cell: for a 2×2 square, 2, 3, 5, 7 and 11 have the windows 2..7 and 3..11. Each answer is of just one.
//
// A window is known by the index of its least value.
type Windows struct {
	problem system.Problem
	cells   int
	// The windows from first to just below end are those that hold the givens and might make the total.
	first, end int
	// AreShifts means that the answers of each window are those of the first, with one number added to every cell.
	AreShifts bool
	// TotalsAscend means that the answers of a window all have one total, which is greater for each later window.
	TotalsAscend bool
	// rows, unless 0, is how many lines of a square share out the total of its values.
	rows int64
	// isPaired means that the cells go in pairs, which all have one sum.
	isPaired bool
}

// NewWindows validates a problem, and divides it. If onlyPositive is set, any values mean the positive ones.
func NewWindows(problem system.Problem, onlyPositive bool) (w *Windows, err error) {
	if problem.AllowRepeats {
		return nil, &magicsquare.ProblemError{Field: "values", Reason: "consecutive values are each used once, so there can be no repeats"}
	}
	if err = problem.Validate(); err != nil {
		return nil, err
	}
	if problem.Values, err = listedValues(problem, onlyPositive); err != nil {
		return nil, err
	}
	cells := problem.Board.Len()
	w = &Windows{problem: problem, cells: cells, end: max(problem.Values.Len()-cells+1, 0)}
	w.keepThoseWithTheGivens()
	w.keepThoseNearTheTotal()
	square, isSquare := grid.ProblemOf(problem)
	w.TotalsAscend = isSquare && grid.NeedLineSum(square, "") == nil // the rows share out the values
	if isSquare && !problem.Multiplies() {
		w.AreShifts = problem.Values.IsProgression() && len(problem.Givens) == 0 && problem.Sum == nil
		if w.TotalsAscend {
			w.rows, w.isPaired = int64(square.Order), grid.PairsAllCells(square)
		}
	}
	if w.Len() > maxWindows && !w.AreShifts {
		return nil, &magicsquare.ProblemError{Field: "values", Reason: fmt.Sprintf("the values have %d runs of %d neighbours, which is past the limit of 1,000,000", w.Len(), cells)}
	}
	return w, nil
}

// listedValues spells out the values that a problem leaves unsaid. Of any values, only those near a given or near the mean matter.
func listedValues(p system.Problem, onlyPositive bool) (magicsquare.Values, error) {
	var near int64
	switch {
	case p.Values.Len() > 0:
		return p.Values, nil
	case !p.Values.IsAny() && p.Product == nil:
		return magicsquare.Range(1, int64(p.Board.Len()), 1)
	case !p.Notation.IsWhole():
		return magicsquare.Values{}, &magicsquare.ProblemError{Field: "values", Reason: "a fraction has no next one, so consecutive values need a list or a range to come from"}
	case !p.Values.IsAny():
		return magicsquare.Problem{Product: p.Product}.Pool(), nil
	case len(p.Givens) > 0:
		near = p.Givens[0].Value
	case p.Sum != nil:
		near = *p.Sum / int64(len(p.Board.FirstLine()))
	default:
		return magicsquare.Values{}, &magicsquare.ProblemError{Field: "values", Reason: "consecutive values need a list or a range to come from, such as 1..100"}
	}
	cells := int64(p.Board.Len())
	if onlyPositive || p.Multiplies() {
		return magicsquare.Range(max(near-cells, 1), max(near, 1)+cells, 1)
	}
	return magicsquare.Range(near-cells, near+cells, 1)
}

func (w *Windows) keepThoseWithTheGivens() {
	for _, g := range w.problem.Givens {
		k, isListed := w.problem.Values.Index(g.Value)
		if w.first, w.end = max(w.first, k-w.cells+1), min(w.end, k+1); !isListed {
			w.end = 0
		}
	}
}

func (w *Windows) keepThoseNearTheTotal() {
	total := w.problem.Product
	if w.problem.Sum != nil {
		total = big.NewInt(*w.problem.Sum)
	}
	if total == nil {
		return
	}
	highest := w.cells - len(w.problem.Board.FirstLine())
	w.first = max(w.first, sort.Search(w.end, func(k int) bool { return w.LeastTotal(k+highest).Cmp(total) >= 0 }))
	w.end = sort.Search(w.end, func(k int) bool { return w.LeastTotal(k).Cmp(total) > 0 })
}

// LeastTotal returns the total of a line that has the least values of a window. It is greater for each later window.
func (w *Windows) LeastTotal(window int) *big.Int {
	total := big.NewInt(w.problem.Values.At(window))
	var value big.Int
	for k := 1; k < len(w.problem.Board.FirstLine()); k++ {
		if value.SetInt64(w.problem.Values.At(window + k)); w.problem.Multiplies() {
			total.Mul(total, &value)
		} else {
			total.Add(total, &value)
		}
	}
	return total
}

// Len returns the number of windows that the givens and the total leave.
func (w *Windows) Len() int { return max(w.end-w.first, 0) }

// All yields the windows in ascending order, but for some that plainly have no answer.
func (w *Windows) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		if w.Len() == 0 {
			return
		}
		// A problem's limits let a line's sum fit in 64 bits, but not that of all the cells. Their remainders do fit.
		rows, remainders := max(w.rows, 1), int64(0)
		remainder := func(k int) int64 { return w.problem.Values.At(k) % rows }
		for k := range w.cells - 1 {
			remainders += remainder(w.first + k)
		}
		for window := w.first; window < w.end; window++ {
			remainders += remainder(window + w.cells - 1)
			if remainders%rows == 0 && w.mayPairOff(window) && !yield(window) {
				return
			}
			remainders -= remainder(window)
		}
	}
}

// Batch returns up to so many of the windows, after skipping some.
func (w *Windows) Batch(skipped, most int) *Windows {
	batch := *w
	batch.first = w.first + skipped
	batch.end = min(w.end, batch.first+most)
	return &batch
}

// UpToShift returns only the first window if the others are shifts of it, and otherwise all of them.
func (w *Windows) UpToShift() *Windows {
	if w.AreShifts {
		return w.Batch(0, 1)
	}
	return w
}

// mayPairOff reports whether the least value can go with the greatest, the second with the second greatest, and so on.
func (w *Windows) mayPairOff(window int) bool {
	values, last := w.problem.Values, window+w.cells-1
	for k := 1; w.isPaired && 2*k < w.cells; k++ {
		if values.At(window+k)-values.At(window) != values.At(last)-values.At(last-k) {
			return false
		}
	}
	return true
}

// Problem returns the problem with the values of one window.
func (w *Windows) Problem(window int) system.Problem {
	part := w.problem
	part.Values = runOf(part.Values, window, w.cells)
	return part
}
