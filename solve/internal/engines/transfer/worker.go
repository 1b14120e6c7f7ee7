package transfer

import (
	"context"
	"math/big"
	"math/bits"
	"slices"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A worker counts the squares of one line sum after another, and reuses its memory.
//
// A state is one word, divided into fields of width bits. They hold the sum so far of each column, then of each
// diagonal, and then of the current row.
type worker struct {
	*grid.System
	levels, given []int64
	sum           int64
	width         int
	table         table
	top, bottom   []entry
	// afterCell is called as each cell is filled.
	afterCell func()
}

func newWorker(sys *grid.System) *worker {
	return &worker{System: sys, levels: sys.Levels(), given: sys.GivenLevels()}
}

// A field is where a state keeps the sum of one line. after is the number of that line's cells that come after the current one.
type field struct {
	shift int
	after int64
}

// fields returns those that a cell adds to, when the cells are filled in reading order.
func (w *worker) fields(cell int) []field {
	n := w.Order
	r, c := cell/n, cell%n
	below := int64(n - 1 - r)
	all := []field{{(n + 2) * w.width, int64(n - 1 - c)}, {c * w.width, below}}
	for d, on := range [2]bool{r == c, r+c == n-1} {
		if on && w.Families.Has(kinds.Diagonals) {
			all = append(all, field{(n + d) * w.width, below})
		}
	}
	return all
}

var errTooMany = engine.OutOfReach("the count is out of reach: the transfer engine has run out of room")

// fill extends the states by the rows from firstRow to just before endRow. If fromBelow is set, it works on the
// square turned upside down.
func (w *worker) fill(ctx context.Context, states []entry, firstRow, endRow int, fromBelow bool) (_ []entry, err error) {
	mask, top := uint64(1)<<w.width-1, w.Top()
	for cell := firstRow * w.Order; cell < endRow*w.Order; cell++ {
		fields, unit, finished := w.fields(cell), uint64(0), uint64(0)
		for _, f := range fields {
			unit += 1 << f.shift
		}
		if fields[0].after == 0 {
			finished = uint64(w.sum) << fields[0].shift
		}
		given := w.given[cell]
		if fromBelow {
			given = w.given[(w.Order-1-cell/w.Order)*w.Order+cell%w.Order]
		}
		if w.table.reset(len(states)); w.table.err != nil {
			return nil, w.table.err
		}
		for _, e := range states {
			low, high := int64(0), top
			if given >= 0 {
				low, high = given, given
			}
			for _, f := range fields {
				left := w.sum - int64(e.state>>f.shift&mask)
				low, high = max(low, left-f.after*top), min(high, left)
			}
			for _, level := range w.between(low, high) {
				w.table.add(e.state+uint64(level)*unit-finished, e.count)
			}
			if w.table.err != nil {
				return nil, w.table.err
			}
			if w.table.used > tuning.TransferAbortStates {
				return nil, errTooMany
			}
		}
		if states, err = w.table.entries(states); err != nil {
			return nil, err
		}
		if w.afterCell(); ctx.Err() != nil {
			return nil, ctx.Err()
		}
	}
	return states, nil
}

// between returns the levels from low to high.
func (w *worker) between(low, high int64) []int64 {
	if low > high {
		return nil
	}
	if len(w.levels)-1 == int(w.levels[len(w.levels)-1]) {
		return w.levels[low : high+1]
	}
	first, _ := slices.BinarySearch(w.levels, low)
	end, _ := slices.BinarySearch(w.levels, high+1)
	return w.levels[first:end]
}

// count returns the number of squares with one line sum.
func (w *worker) count(ctx context.Context, sum int64) (_ *big.Int, err error) {
	w.sum, w.width = sum, max(bits.Len64(uint64(sum)), 1)
	half := w.Order / 2
	if w.bottom, err = w.fill(ctx, append(w.bottom[:0], entry{0, 1}), 0, half, true); err != nil {
		return nil, err
	}
	// With no givens, the top half has the same states as the bottom half turned over.
	done, start := 0, []entry{{0, 1}}
	if len(w.Givens) == 0 {
		done, start = half, w.bottom
	}
	if done < w.Order-half {
		if len(start) > cap(w.top) {
			if w.top, err = allocate(len(start)); err != nil {
				return nil, err
			}
		}
		if w.top, err = w.fill(ctx, append(w.top[:0], start...), done, w.Order-half, false); err != nil {
			return nil, err
		}
	}
	return w.match(), nil
}

// match counts the pairs of halves that complete every line. For each bottom half, it looks up the top half that
// is needed in the table, which still holds those. The total is kept in three words, so it cannot overflow.
func (w *worker) match() *big.Int {
	n, full := w.Order, uint64(0)
	lines := n
	if w.Families.Has(kinds.Diagonals) {
		lines += 2
	}
	for line := range lines {
		full += uint64(w.sum) << (line * w.width)
	}
	var high, middle, low uint64
	mask := uint64(1)<<w.width - 1
	for _, e := range w.bottom {
		// Turning the square over exchanged its diagonals.
		differ := (e.state>>(n*w.width) ^ e.state>>((n+1)*w.width)) & mask
		state := e.state ^ differ<<(n*w.width) ^ differ<<((n+1)*w.width)
		over, product := bits.Mul64(e.count, w.table.slot(full-state).count)
		var carry uint64
		low, carry = bits.Add64(low, product, 0)
		middle, carry = bits.Add64(middle, over, carry)
		high += carry
	}
	total := new(big.Int)
	for _, word := range [...]uint64{high, middle, low} {
		total.Lsh(total, 64).Add(total, new(big.Int).SetUint64(word))
	}
	return total
}
