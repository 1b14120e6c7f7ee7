package solve

import (
	"cmp"
	"context"
	"iter"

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
		cells := make([]int64, 0, l.Cells)
		for _, r := range rows {
			for _, c := range columns {
				cells = append(cells, first[r*n+c])
			}
		}
		square, _ := magicsquare.NewSquare(n, cells)
		for image := range square.Symmetries() {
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

// mirroredOrders yields the orders that keep opposite rows opposite, and so keep
// both diagonals. Of an order and its reverse, which is a half turn, it yields one.
func mirroredOrders(n int) iter.Seq2[[]int, []int] {
	return func(yield func(rows, columns []int) bool) {
		order := cycle(n, 1, 0)
		swap := func(i, j int) {
			if order[i], order[j] = order[j], order[i]; i+j != n-1 {
				order[n-1-i], order[n-1-j] = order[n-1-j], order[n-1-i]
			}
		}
		var fill func(i int) bool
		fill = func(i int) bool {
			if i == n/2 {
				return yield(order, order)
			}
			for j := i; j < n-i; j++ {
				if 2*j == n-1 || i == 0 && 2*j >= n {
					continue
				}
				swap(i, j)
				more := fill(i + 1)
				if swap(i, j); !more {
					return false
				}
			}
			return true
		}
		fill(0)
	}
}

// cyclicOrders yields the orders that keep broken diagonals: steps of a length
// prime to n, from any first row and column. An associative square must keep its
// centre, and a most-perfect one its neighbours.
func cyclicOrders(n int, kind magicsquare.Kind) iter.Seq2[[]int, []int] {
	return func(yield func(rows, columns []int) bool) {
		for step := 1; 2*step < n && (step == 1 || !kind.Includes(magicsquare.MostPerfect)); step++ {
			for shift := 0; shift < n*n && system.GCD(int64(step), int64(n)) == 1; shift++ {
				rows, columns := shift/n, shift%n
				if kind.Includes(magicsquare.Associative) && ((2*rows+1-step)%n != 0 || (2*columns+1-step)%n != 0) {
					continue
				}
				if !yield(cycle(n, step, rows), cycle(n, step, columns)) {
					return
				}
			}
		}
	}
}

func cycle(n, step, first int) []int {
	order := make([]int, n)
	for i := range order {
		order[i] = (first + i*step) % n
	}
	return order
}
