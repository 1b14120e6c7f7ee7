package model

import (
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/primes"
)

// logarithms are the levels of values that multiply.
type logarithms struct {
	// magnification is what a natural logarithm is multiplied by, before it is rounded down.
	magnification float64
	levels        []int64
	factors       [][]primes.Power
	// multiples has the indexes of the values that each prime divides.
	multiples map[int64][]int
}

// NewLogScale returns the scale of some positive values that multiply, up to so many at once.
//
// Each prime gets a whole number in proportion to its logarithm, and each value gets the sum of
// those of its factors. So equal products have exactly equal sums, and a search for sums misses
// no solution. Unequal products may, very rarely, have equal sums, which is why a solution must
// still pass [Model.ProductsHold].
func NewLogScale(values magicsquare.Values, mostFactors int) (Scale, error) {
	// The top level has the precision of a float64, or as much as a sum has room for.
	top := float64(min(1<<52, 1<<61/int64(mostFactors)))
	largest := max(values.At(values.Len()-1), 2)
	l := &logarithms{magnification: top / math.Log(float64(largest)), multiples: map[int64][]int{}}
	s := Scale{Values: values, step: 1, logs: l}
	for k := range values.Len() {
		factors, logarithm := primes.Factors(values.At(k)), int64(0)
		for _, f := range factors {
			logarithm += int64(f.Exponent) * l.of(f.Prime)
			l.multiples[f.Prime] = append(l.multiples[f.Prime], k)
		}
		if k == 0 {
			s.base = logarithm
		} else if logarithm-s.base <= l.levels[k-1] {
			return Scale{}, &magicsquare.ProblemError{Field: "values", Reason: fmt.Sprintf(
				"the values %d and %d are past the limit: those that multiply must differ by one part in 10^12 or so", values.At(k-1), values.At(k))}
		}
		l.levels, l.factors = append(l.levels, logarithm-s.base), append(l.factors, factors)
	}
	return s, nil
}

func (l *logarithms) of(prime int64) int64 { return int64(l.magnification * math.Log(float64(prime))) }

// The methods below are only for values that multiply.

// Primes returns those that divide any of the values, in ascending order.
func (s *Scale) Primes() []int64 { return slices.Sorted(maps.Keys(s.logs.multiples)) }

// MultiplesOf returns the indexes of the values that a prime divides.
func (s *Scale) MultiplesOf(prime int64) []int { return s.logs.multiples[prime] }

// Factors returns those of the k-th smallest value.
func (s *Scale) Factors(k int) []primes.Power { return s.logs.factors[k] }

// Exponent returns how often a prime divides the k-th smallest value.
func (s *Scale) Exponent(k int, prime int64) int64 {
	for _, f := range s.logs.factors[k] {
		if f.Prime == prime {
			return int64(f.Exponent)
		}
	}
	return 0
}

// SumFor returns the sum of so many levels that stands for a positive product. rest is what is
// left of the product when the values' primes are divided out: the values cannot make it unless that is 1.
func (s *Scale) SumFor(product *big.Int, count int) (sum int64, rest *big.Int) {
	rest = product
	for prime := range s.logs.multiples {
		var times int64
		times, rest = primes.DivideOut(rest, prime)
		sum += times * s.logs.of(prime)
	}
	return sum - int64(count)*s.base, rest
}

// ProductIn multiplies the values of some cells, given the level of every cell.
func (s *Scale) ProductIn(cells []int, levels []int64) *big.Int {
	product, value := big.NewInt(1), new(big.Int)
	for _, cell := range cells {
		product.Mul(product, value.SetInt64(s.Value(levels[cell])))
	}
	return product
}

// ProductsHold tests the levels of all the cells exactly.
func (m *Model) ProductsHold(levels []int64) bool {
	totals := make([]*big.Int, len(m.Totals))
	for i, total := range m.Totals {
		if totals[i] = total.Product; !total.IsKnown {
			totals[i] = m.ProductIn(total.Cells, levels)
		}
	}
	var above, below, factor, exponent big.Int
	for e := range m.Sums {
		above.SetInt64(1)
		below.SetInt64(1)
		for _, t := range e.Terms {
			if m.IsCell(t.Variable) {
				factor.SetInt64(m.Value(levels[t.Variable]))
			} else {
				factor.Set(totals[t.Variable-m.Cells])
			}
			side, times := &above, t.Coef
			if times < 0 {
				side, times = &below, -times
			}
			if times > 1 {
				factor.Exp(&factor, exponent.SetInt64(times), nil)
			}
			side.Mul(side, &factor)
		}
		if above.Cmp(&below) != 0 {
			return false
		}
	}
	return true
}
