package system

import (
	"iter"
	"maps"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
)

const (
	// If the greatest sum is below maxSteppedSum levels, every sum is tried, whether or not any values make it.
	// Past that, it is quicker to work out which sums they do make.
	maxSteppedSum = 1 << 22
	// maxTotals limits the totals that are held in memory at once.
	maxTotals = 1 << 20
	// maxCombinations limits the work on one batch of totals to a second or two, since nothing can interrupt it.
	maxCombinations = 1 << 22
)

// TotalsName is what a line's total is called.
func TotalsName(multiplies bool) string {
	if multiplies {
		return "product"
	}
	return "sum"
}

// HasFewSums reports whether it is cheap to go through the line sums one by one.
func HasFewSums(m *model.Model) bool {
	return !m.Multiplies() && (m.HasEveryLevel() || m.Top() < maxSteppedSum/int64(len(m.Totals[0].Cells)))
}

// makesMostSums reports whether the values are so many, for their range, that even two of them can make most numbers in it.
func makesMostSums(m *model.Model) bool {
	count := int64(m.Values.Len())
	return !m.Multiplies() && m.Top()/count <= count
}

// PossibleTotals yields, in ascending order, sums or products among which is that of every answer.
// If there come to be too many to list, it ends with nil.
func PossibleTotals(s System) iter.Seq[*big.Int] {
	m := s.AsModel()
	return func(yield func(*big.Int) bool) {
		switch total := m.Totals[0]; {
		case total.IsKnown && m.Multiplies():
			yield(total.Product)
		case total.IsKnown:
			yield(m.InValues(total.Sum, len(total.Cells)))
		case HasFewSums(m), makesMostSums(m):
			first, last := s.SumBounds()
			for sum := first; sum <= last && yield(m.InValues(sum, len(total.Cells))); {
				sum++
			}
		case makesMostProducts(m):
			if next := stepThroughProducts(m, yield); next != nil {
				yieldTotalsOfValues(m, len(total.Cells), next, yield)
			}
		default:
			yieldTotalsOfValues(m, len(total.Cells), nil, yield)
		}
	}
}

// yieldTotalsOfValues yields the totals that n values can have, in ascending order, and from some first one on
// unless that is nil. There may be very many, so it lists them in batches, each of which covers a range twice as wide as the last.
func yieldTotalsOfValues(m *model.Model, n int, first *big.Int, yield func(*big.Int) bool) {
	combine, identity := (*big.Int).Add, int64(0)
	if m.Multiplies() {
		combine, identity = (*big.Int).Mul, 1
	}
	// rest[k] is the total of k of the least value.
	rest, most := []*big.Int{big.NewInt(identity)}, big.NewInt(identity)
	for k := range n {
		rest = append(rest, combine(new(big.Int), rest[k], big.NewInt(m.Values.At(0))))
		combine(most, most, big.NewInt(m.Values.At(m.Values.Len()-1)))
	}
	done, width := new(big.Int).Sub(rest[n], big.NewInt(1)), big.NewInt(1<<10)
	if first != nil {
		done, width = done.Sub(first, big.NewInt(1)), width.Add(width, first)
	}
	for ; done.Cmp(most) < 0; width.Lsh(width, 1) {
		bound, totals := new(big.Int).Add(done, width), rest[:1]
		var total, whole big.Int
		combinations := 0
		for left := n - 1; left >= 0; left-- {
			next := map[string]*big.Int{}
			for _, partial := range totals {
				for k := range m.Values.Len() {
					combine(&total, partial, big.NewInt(m.Values.At(k)))
					if combine(&whole, &total, rest[left]).Cmp(bound) > 0 {
						break // even the least value in every other cell would pass the bound
					}
					combinations++
					if key := string(total.Append(nil, 16)); next[key] == nil {
						next[key] = new(big.Int).Set(&total)
					}
				}
				if len(next) > maxTotals || combinations > maxCombinations {
					yield(nil)
					return
				}
			}
			totals = slices.SortedFunc(maps.Values(next), (*big.Int).Cmp)
		}
		for _, total := range totals {
			if total.Cmp(done) > 0 && !yield(total) {
				return
			}
		}
		done = bound
	}
}
