package solve

import (
	"cmp"
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/search"
)

// suitsRearranging reports whether no search can be planned, or else the
// rearrangements come far faster and are too many to run out.
func (q *question) suitsRearranging() bool {
	return search.Supports(q.System) != nil || q.Order > 16 && len(q.Givens) == 0 && !q.Problem.Kind.Includes(magicsquare.Pandiagonal)
}

// listRearrangements lists what it can where no search can be planned: one square,
// with its rows and columns reordered in each of many ways that keep it an answer.
func (l *lister) listRearrangements(ctx context.Context, s settings) error {
	first, err := l.firstSquare(ctx, s)
	if first == nil {
		return err
	}
	n, reorderings := l.Order, mirroredOrders(l.Order)
	if len(l.Givens) > 0 {
		reorderings = func(yield func(rows, columns []int) bool) { yield(cycle(n, 1, 0), cycle(n, 1, 0)) }
	} else if l.Problem.Kind.Includes(magicsquare.Pandiagonal) {
		reorderings = cyclicOrders(n, l.Problem.Kind)
	}
	for rows, columns := range reorderings {
		for image := range rearranged(first, rows, columns).Symmetries() {
			if !l.put(image.Cells()) {
				return nil
			}
			if !l.KeepsRotations() {
				break
			}
		}
	}
	return cmp.Or(ctx.Err(), error(&OutOfReachError{Reason: "listing more is out of reach: there are more open cells than any search can cover"}))
}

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
func rearrangedAtRandom(square magicsquare.Square, kind magicsquare.Kind, random *rand.Rand) magicsquare.Square {
	n := square.Order()
	rows := cycle(n, 1, 0)
	for i := range n / 2 {
		if j := i + random.IntN(n-2*i); 2*j != n-1 {
			swapMirrored(rows, i, j)
		}
	}
	columns := rows
	if kind.Includes(magicsquare.Pandiagonal) {
		steps := cyclicSteps(n, kind)
		step := steps[random.IntN(len(steps))]
		firsts := cyclicFirsts(n, step, kind)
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
func cyclicOrders(n int, kind magicsquare.Kind) iter.Seq2[[]int, []int] {
	return func(yield func(rows, columns []int) bool) {
		for _, step := range cyclicSteps(n, kind) {
			firsts := cyclicFirsts(n, step, kind)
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

// cyclicSteps are prime to n. A most-perfect square must keep its neighbours.
func cyclicSteps(n int, kind magicsquare.Kind) (steps []int) {
	for step := 1; 2*step < n && (step == 1 || !kind.Includes(magicsquare.MostPerfect)); step++ {
		if system.GCD(int64(step), int64(n)) == 1 {
			steps = append(steps, step)
		}
	}
	return steps
}

// cyclicFirsts are all the rows, but an associative square must keep its centre.
func cyclicFirsts(n, step int, kind magicsquare.Kind) []int {
	return slices.DeleteFunc(cycle(n, 1, 0), func(first int) bool {
		return kind.Includes(magicsquare.Associative) && (2*first+1-step)%n != 0
	})
}

func cycle(n, step, first int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = (first + i*step) % n
	}
	return order
}
