package system

import (
	"cmp"
	"fmt"
	"math/big"
)

// settleSum works out the line sum in levels, or why there can be none.
func (s *System) settleSum() {
	n := int64(s.Order)
	if s.UsesAllValues() {
		total := s.total(0, s.Cells)
		sum, rest := new(big.Int).QuoRem(total, big.NewInt(n), new(big.Int))
		switch {
		case rest.Sign() != 0:
			s.sumFault = fmt.Sprintf("the values add up to %v, which %d rows cannot share equally", total, n)
		case s.Problem.Sum != nil && *s.Problem.Sum != sum.Int64():
			s.sumFault = fmt.Sprintf("the values add up to %v, so each of the %d rows sums to %v", total, n, sum)
		default:
			s.setSum(sum.Int64())
		}
		return
	}
	sum := cmp.Or(s.Problem.Sum, s.sumOfAGivenLine())
	if sum == nil {
		return
	}
	// The rows together hold n² different values.
	all := new(big.Int).Mul(big.NewInt(*sum), big.NewInt(n))
	least, most := s.total(0, s.Cells), s.total(s.Values.Len()-s.Cells, s.Values.Len())
	switch {
	case all.Cmp(least) < 0:
		s.sumFault = fmt.Sprintf("the rows would add up to %v, but the %d smallest values add up to %v", all, s.Cells, least)
	case all.Cmp(most) > 0:
		s.sumFault = fmt.Sprintf("the rows would add up to %v, but the %d largest values add up to only %v", all, s.Cells, most)
	default:
		s.setSum(*sum)
	}
}

// sumOfAGivenLine returns the sum of the first row or column that is all given, or nil.
func (s *System) sumOfAGivenLine() *int64 {
	if len(s.Givens) < s.Order {
		return nil
	}
	counts, sums := make([]int, 2*s.Order), make([]int64, 2*s.Order)
	for _, g := range s.Givens {
		for _, line := range [2]int{g.Cell / s.Order, s.Order + g.Cell%s.Order} {
			if counts[line], sums[line] = counts[line]+1, sums[line]+s.Values.At(g.Index); counts[line] == s.Order {
				return &sums[line]
			}
		}
	}
	return nil
}

func (s *System) setSum(sum int64) {
	above := sum - int64(s.Order)*s.base
	if above%s.step != 0 {
		s.sumFault = fmt.Sprintf("the values differ by multiples of %d, so no %d of them sum to %d", s.step, s.Order, sum)
		return
	}
	s.Sum, s.SumKnown = above/s.step, true
}

// LineSum returns the line sum in values. It means something only if SumKnown.
func (s *System) LineSum() int64 { return s.Sum*s.step + int64(s.Order)*s.base }

// total adds up the values with indexes from first to just below end.
func (s *System) total(first, end int) *big.Int {
	total := new(big.Int)
	if s.Values.IsProgression() {
		total.Mul(big.NewInt(s.Values.At(first)+s.Values.At(end-1)), big.NewInt(int64(end-first)))
		return total.Rsh(total, 1)
	}
	var value big.Int
	for k := first; k < end; k++ {
		total.Add(total, value.SetInt64(s.Values.At(k)))
	}
	return total
}
