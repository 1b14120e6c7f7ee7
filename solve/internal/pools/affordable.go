package pools

import (
	"math/big"
	"sort"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/system"
)

// Affordable returns the listed values of a problem, less those that are too high for a square with some sum. Its rows add up
// to n times that, and the other cells take at least the smallest values. The rest are always enough for a valid problem.
// It drops none for another figure, for products, or with repeats.
func Affordable(p system.Problem, sum *big.Int) magicsquare.Values {
	square, isSquare := grid.ProblemOf(p)
	if !isSquare || p.Multiplies() || p.AllowRepeats {
		return p.Values
	}
	room, cells := new(big.Int).Mul(sum, big.NewInt(int64(square.Order))), p.Board.Len()
	var value big.Int
	for k := range cells - 1 {
		room.Sub(room, value.SetInt64(p.Values.At(k)))
	}
	end := max(cells, sort.Search(p.Values.Len(), func(k int) bool { return value.SetInt64(p.Values.At(k)).Cmp(room) > 0 }))
	for _, g := range p.Givens {
		k, _ := p.Values.Index(g.Value)
		end = max(end, k+1)
	}
	if end >= p.Values.Len() {
		return p.Values
	}
	return runOf(p.Values, 0, end)
}

// runOf returns so many neighbours among some values, from the one with an index.
func runOf(values magicsquare.Values, first, count int) magicsquare.Values {
	list := make([]int64, count)
	for k := range list {
		list[k] = values.At(first + k)
	}
	run, _ := magicsquare.List(list...) // they all differ
	return run
}
