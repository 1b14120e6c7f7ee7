package oracle

import (
	"math/big"
	"math/rand/v2"
	"slices"
)

// A Span is every way to fill a square so that each of some groups adds up to 0. Adding one number to every
// cell then gives the groups one mean. It finds squares at orders that are far beyond brute force.
type Span struct {
	cells int
	basis [][]int64
}

// SpanOf begins with every cell free, and gives up one vector of the basis for each group that says something new.
func SpanOf(n int, groups [][]int) Span {
	s := Span{cells: n * n}
	for cell := range s.cells {
		s.basis = append(s.basis, make([]int64, s.cells))
		s.basis[cell][cell] = 1
	}
	for _, group := range groups {
		sumIn := func(vector []int64) (sum int64) {
			for _, cell := range group {
				sum += vector[cell]
			}
			return sum
		}
		i := slices.IndexFunc(s.basis, func(vector []int64) bool { return sumIn(vector) != 0 })
		if i < 0 {
			continue
		}
		pivot := s.basis[i]
		s.basis = slices.Delete(s.basis, i, i+1)
		for _, vector := range s.basis {
			cancel(vector, sumIn(vector), pivot, sumIn(pivot))
		}
	}
	return s
}

// cancel takes enough of the pivot from a vector to make its sum 0, and leaves it in lowest terms.
func cancel(vector []int64, sum int64, pivot []int64, pivotSum int64) {
	if sum == 0 {
		return
	}
	common := new(big.Int)
	for cell := range vector {
		vector[cell] = vector[cell]*pivotSum - pivot[cell]*sum
		common.GCD(nil, nil, common, big.NewInt(vector[cell]))
	}
	for cell := range vector {
		vector[cell] /= common.Int64()
	}
}

// Draw adds up the vectors of the basis, each taken from 0 to reach times, and shifts the cells so that the least is 0.
func (s Span) Draw(rng *rand.Rand, reach int64) []int64 {
	cells := make([]int64, s.cells)
	for _, vector := range s.basis {
		times := rng.Int64N(reach + 1)
		for cell := range cells {
			cells[cell] += times * vector[cell]
		}
	}
	least := slices.Min(cells)
	for cell := range cells {
		cells[cell] -= least
	}
	return cells
}
