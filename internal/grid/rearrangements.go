package grid

import (
	"iter"

	"github.com/magicsquare/magicsquare/internal/perm"
)

// rearrangements yields the moves that are permutations of the cells. They only settle the order in which a listing
// gives the images of a square: the model finds out for itself which permutations are symmetries.
func rearrangements(n int) iter.Seq[perm.Perm] {
	return func(yield func(perm.Perm) bool) {
		for _, m := range moves(n) {
			if p := m.permutation(n); p != nil && !yield(p) {
				return
			}
		}
	}
}

// A move says where the value at a row and a column comes from. Both wrap round.
type move func(r, c int) (int, int)

// moves returns the usual rearrangements of a square of order n. Each is a symmetry of at least one kind.
func moves(n int) []move {
	swap := func(a, b int) func(int) int {
		return func(i int) int {
			if i == a || i == b {
				return a + b - i
			}
			return i
		}
	}
	reorderings := []func(int) int{func(i int) int { return n - 1 - i }}
	for k := range n / 2 {
		reorderings = append(reorderings, swap(k, n-1-k))
		if k > 0 {
			reorderings = append(reorderings, func(i int) int { return swap(k-1, k)(swap(n-k, n-1-k)(i)) })
		}
	}
	reorderings = append(reorderings, func(i int) int { return i + 1 }, swap(0, 1))
	for k := 2; k < n-1; k++ {
		reorderings = append(reorderings, func(i int) int { return i * k })
	}
	moves := []move{func(r, c int) (int, int) { return c, r }}
	for _, f := range reorderings {
		moves = append(moves,
			func(r, c int) (int, int) { return f(r), c },
			func(r, c int) (int, int) { return f(r), f(c) })
	}
	// Rows and columns trade places with the broken diagonals, round the centre.
	return append(moves, func(r, c int) (int, int) { return r + c + n - n/2, r - c + n + n/2 })
}

// permutation returns nil if the move brings some value to two places.
func (m move) permutation(n int) perm.Perm {
	p, isTaken := make(perm.Perm, n*n), make([]bool, n*n)
	for cell := range p {
		r, c := m(cell/n, cell%n)
		from := r%n*n + c%n
		if isTaken[from] {
			return nil
		}
		p[cell], isTaken[from] = uint8(from), true
	}
	return p
}
