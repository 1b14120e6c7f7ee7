package system

import (
	"iter"
	"math"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare/internal/primes"
)

// PositiveTotals is [PossibleTotals], for a problem of any positive values. Among the totals is that of the least
// answer, though not always that of every answer. If the totals pass 64 bits, it ends with nil.
func PositiveTotals(p Problem, unbounded *Unbounded) iter.Seq[*big.Int] {
	switch {
	case unbounded.Sum != nil:
		return slices.Values([]*big.Int{big.NewInt(*unbounded.Sum)})
	case !p.Multiplies():
		return countUp(big.NewInt(leastPositiveSum(p)), big.NewInt(1))
	case len(p.Givens) == 0:
		return yieldLeanProducts
	default:
		step := leastMultipleOfGivens(p) // every given divides the product
		return countUp(step, step)
	}
}

// leastPositiveSum returns a sum below which no positive values can answer a problem.
func leastPositiveSum(p Problem) int64 {
	least := p.Board.LeastSum()
	if p.AllowRepeats {
		least = int64(len(p.Board.FirstLine()))
	}
	for _, g := range p.Givens {
		least = max(least, g.Value)
	}
	return least
}

func leastMultipleOfGivens(p Problem) *big.Int {
	multiple := big.NewInt(1)
	for _, g := range p.Givens {
		value := big.NewInt(g.Value)
		multiple.Mul(multiple, value.Quo(value, new(big.Int).GCD(nil, nil, multiple, value)))
	}
	return multiple
}

// countUp yields the numbers from first, in equal steps, for as long as they fit in 64 bits, and then nil.
func countUp(first, step *big.Int) iter.Seq[*big.Int] {
	return func(yield func(*big.Int) bool) {
		for total := first; total.IsInt64(); total = new(big.Int).Add(total, step) {
			if !yield(total) {
				return
			}
		}
		yield(nil)
	}
}

// yieldLeanProducts yields the numbers in which no prime has a higher power than a smaller prime has: 1, 2, 4, 6, 8, 12
// and so on, and then nil. The least product of any values is one of them. If the primes are swapped in every cell alike,
// the products stay equal and the cells stay different. And the swap that gives the smaller primes the higher powers makes
// the product no larger: it turns 2×3² = 18 into 3×2² = 12.
func yieldLeanProducts(yield func(*big.Int) bool) {
	// Such numbers are the products of 2, 2×3, 2×3×5 and so on. The last of those that fits in 64 bits ends with 47.
	small, _ := primes.Between(2, 47, math.MaxInt32)
	for queue := []int64{1}; len(queue) > 0; queue = queue[1:] {
		if !yield(big.NewInt(queue[0])) {
			return
		}
		factor := int64(1)
		for _, prime := range small {
			if factor *= prime; queue[0] > math.MaxInt64/factor {
				break
			}
			if at, isQueued := slices.BinarySearch(queue, queue[0]*factor); !isQueued {
				queue = slices.Insert(queue, at, queue[0]*factor)
			}
		}
	}
	yield(nil)
}
