package grid

import (
	"iter"
	"maps"
	"math/big"
	"slices"
)

const (
	// If the greatest sum is below maxSteppedSum levels, every sum is tried, whether or not any values make it.
	// Past that, it is quicker to work out which sums they do make.
	maxSteppedSum = 1 << 22
	// maxTotals limits the totals that are held in memory at once.
	maxTotals = 1 << 20
)

// HasFewSums reports whether it is cheap to go through the line sums one by one.
func (s *System) HasFewSums() bool {
	return !s.Multiplies() && (s.HasEveryLevel() || s.Top() < maxSteppedSum/int64(s.Order))
}

// PossibleTotals yields, in ascending order, sums or products among which is that of every answer.
// If there come to be too many to hold, it ends with nil.
func (s *System) PossibleTotals() iter.Seq[*big.Int] {
	return func(yield func(*big.Int) bool) {
		switch {
		case s.SumKnown && s.Multiplies():
			yield(s.product)
		case s.SumKnown:
			yield(big.NewInt(s.LineSum()))
		case s.HasFewSums():
			first, last := s.levelsOfSums()
			for sum := first; sum <= last && yield(s.inValues(sum, s.Order)); {
				sum++
			}
		default:
			s.yieldTotalsOfValues(yield)
		}
	}
}

// levelsOfSums bounds the line sum, since the rows hold all the cells.
func (s *System) levelsOfSums() (first, last int64) {
	n := int64(s.Order)
	if s.Repeats {
		return 0, n * s.Top()
	}
	var under, over int64
	for k := range s.Cells {
		under, over = under+s.Level(k), over+s.Level(s.Values.Len()-1-k)
	}
	return (under + n - 1) / n, over / n
}

// yieldTotalsOfValues yields the totals that n values can have, in ascending order. There may be very many, so it
// lists them in batches, each of which covers a range twice as wide as the last.
func (s *System) yieldTotalsOfValues(yield func(*big.Int) bool) {
	combine, identity := (*big.Int).Add, int64(0)
	if s.Multiplies() {
		combine, identity = (*big.Int).Mul, 1
	}
	// rest[k] is the total of k of the least value.
	rest, most := []*big.Int{big.NewInt(identity)}, big.NewInt(identity)
	for k := range s.Order {
		rest = append(rest, combine(new(big.Int), rest[k], big.NewInt(s.Values.At(0))))
		combine(most, most, big.NewInt(s.Values.At(s.Values.Len()-1)))
	}
	done := new(big.Int).Sub(rest[s.Order], big.NewInt(1))
	for width := big.NewInt(1 << 10); done.Cmp(most) < 0; width.Lsh(width, 1) {
		bound, totals := new(big.Int).Add(done, width), rest[:1]
		var total, whole big.Int
		for left := s.Order - 1; left >= 0; left-- {
			next := map[string]*big.Int{}
			for _, partial := range totals {
				for k := range s.Values.Len() {
					combine(&total, partial, big.NewInt(s.Values.At(k)))
					if combine(&whole, &total, rest[left]).Cmp(bound) > 0 {
						break // even the least value in every other cell would pass the bound
					}
					if key := string(total.Append(nil, 16)); next[key] == nil {
						next[key] = new(big.Int).Set(&total)
					}
				}
				if len(next) > maxTotals {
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
