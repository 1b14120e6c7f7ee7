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
		starts := cyclicStarts(n, step, implied)
		rows, columns = cycle(n, step, starts[random.IntN(len(starts))]), cycle(n, step, starts[random.IntN(len(starts))])
	}
	turns := random.IntN(8)
	for square = range rearranged(square.Cells(), rows, columns).Symmetries() {
		if turns--; turns < 0 {
			break
		}
	}
	return square
}

// swapMirrored swaps two rows, and also the two that are opposite them.
func swapMirrored(permutation []int, i, j int) {
	last := len(permutation) - 1
	if permutation[i], permutation[j] = permutation[j], permutation[i]; i+j != last {
		permutation[last-i], permutation[last-j] = permutation[last-j], permutation[last-i]
	}
}

// mirroredPermutations yields those that keep opposite rows opposite. Applied to the rows and the columns alike,
// they keep both diagonals. A permutation's reverse only gives the square a half turn, so it is left out.
func mirroredPermutations(n int) iter.Seq2[[]int, []int] {
	return func(yield func(rows, columns []int) bool) {
		permutation := cycle(n, 1, 0)
		var fill func(i int) bool
		fill = func(i int) bool {
			if i == n/2 {
				return yield(permutation, permutation)
			}
			for j := i; j < n-i; j++ {
				if 2*j == n-1 || i == 0 && 2*j >= n {
					continue
				}
				swapMirrored(permutation, i, j)
				more := fill(i + 1)
				if swapMirrored(permutation, i, j); !more {
					return false
				}
			}
			return true
		}
		fill(0)
	}
}

// cyclicPermutations yields those that keep broken diagonals. They take every k-th row and every k-th column,
// wrapping round, from any start.
func cyclicPermutations(n int, implied kinds.Families) iter.Seq2[[]int, []int] {
	return func(yield func(rows, columns []int) bool) {
		for _, step := range cyclicSteps(n, implied) {
			starts := cyclicStarts(n, step, implied)
			for _, row := range starts {
				for _, column := range starts {
					if !yield(cycle(n, step, row), cycle(n, step, column)) {
						return
					}
				}
			}
		}
	}
}

// cyclicSteps returns the steps that reach every row, which are those coprime to n. If 2×2 blocks have sums,
// neighbours must stay neighbours, so the only step is 1.
func cyclicSteps(n int, implied kinds.Families) (steps []int) {
	for step := 1; 2*step < n && (step == 1 || !implied.Has(kinds.Blocks)); step++ {
		if model.GCD(int64(step), int64(n)) == 1 {
			steps = append(steps, step)
		}
	}
	return steps
}

// cyclicStarts returns the rows that may come first. Any may, unless opposite cells are paired, when opposite rows
// must stay opposite.
func cyclicStarts(n, step int, implied kinds.Families) []int {
	return slices.DeleteFunc(cycle(n, 1, 0), func(first int) bool {
		return implied.Has(kinds.OppositePairs) && (2*first+1-step)%n != 0
	})
}

// cycle returns first, first+step, and so on, modulo n.
func cycle(n, step, first int) []int {
	permutation := make([]int, n)
	for i := range permutation {
		permutation[i] = (first + i*step) % n
	}
	return permutation
}
