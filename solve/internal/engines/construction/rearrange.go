package construction

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/model"
)

func rearranged(cells []int64, rows, columns []int) magicsquare.Square {
	n, moved := len(rows), make([]int64, 0, len(cells))
	for _, r := range rows {
		for _, c := range columns {
			moved = append(moved, cells[r*n+c])
		}
	}
	square, _ := magicsquare.NewSquare(n, moved)
	return square
}

// rearrangedAtRandom reorders the rows and columns of a square in a way that keeps its kind.
func rearrangedAtRandom(square magicsquare.Square, implied kinds.Families, random *rand.Rand) magicsquare.Square {
	n := square.Order()
	rows := cycle(n, 1, 0)
	for i := range n / 2 {
		if j := i + random.IntN(n-2*i); 2*j != n-1 {
			swapMirrored(rows, i, j)
		}
	}
	columns := rows
	if implied.Has(kinds.BrokenDiagonals) {
		steps := cyclicSteps(n, implied)
		step := steps[random.IntN(len(steps))]
		firsts := cyclicFirsts(n, step, implied)
		rows, columns = cycle(n, step, firsts[random.IntN(len(firsts))]), cycle(n, step, firsts[random.IntN(len(firsts))])
	}
	turns := random.IntN(8)
	for square = range rearranged(square.Cells(), rows, columns).Symmetries() {
		if turns--; turns < 0 {
			break
		}
	}
	return square
}

func swapMirrored(order []int, i, j int) {
	last := len(order) - 1
	if order[i], order[j] = order[j], order[i]; i+j != last {
		order[last-i], order[last-j] = order[last-j], order[last-i]
	}
}

// mirroredOrders yields the orders that keep opposite rows opposite, and so keep
// both diagonals. Of an order and its reverse, which is a half turn, it yields one.
func mirroredOrders(n int) iter.Seq2[[]int, []int] {
	return func(yield func(rows, columns []int) bool) {
		order := cycle(n, 1, 0)
		var fill func(i int) bool
		fill = func(i int) bool {
			if i == n/2 {
				return yield(order, order)
			}
			for j := i; j < n-i; j++ {
				if 2*j == n-1 || i == 0 && 2*j >= n {
					continue
				}
				swapMirrored(order, i, j)
				more := fill(i + 1)
				if swapMirrored(order, i, j); !more {
					return false
				}
			}
			return true
		}
		fill(0)
	}
}

// cyclicOrders yields the orders that keep broken diagonals: steps of one length,
// from some first row and column.
func cyclicOrders(n int, implied kinds.Families) iter.Seq2[[]int, []int] {
	return func(yield func(rows, columns []int) bool) {
		for _, step := range cyclicSteps(n, implied) {
			firsts := cyclicFirsts(n, step, implied)
			for _, row := range firsts {
				for _, column := range firsts {
					if !yield(cycle(n, step, row), cycle(n, step, column)) {
						return
					}
				}
			}
		}
	}
}

// cyclicSteps are prime to n. A 2×2 block must keep its neighbours.
func cyclicSteps(n int, implied kinds.Families) (steps []int) {
	for step := 1; 2*step < n && (step == 1 || !implied.Has(kinds.Blocks)); step++ {
		if model.GCD(int64(step), int64(n)) == 1 {
			steps = append(steps, step)
		}
	}
	return steps
}

// cyclicFirsts are all the rows, but opposite pairs must keep their centre.
func cyclicFirsts(n, step int, implied kinds.Families) []int {
	return slices.DeleteFunc(cycle(n, 1, 0), func(first int) bool {
		return implied.Has(kinds.OppositePairs) && (2*first+1-step)%n != 0
	})
}

func cycle(n, step, first int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = (first + i*step) % n
	}
	return order
}
