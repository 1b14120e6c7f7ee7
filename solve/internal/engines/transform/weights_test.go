package transform

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
)

// weightByTrial puts the values along a row in every order. Each order weighs the root to the power of what the row
// adds to the columns, times their frequencies. It weighs twice that if the favoured value is in the middle column.
func weightByTrial(field lanes.Field, powers []uint32, frequencies []int, favoured int, row, rest []int) (sum uint32) {
	for i, value := range rest {
		sum = field.Sum(sum, weightByTrial(field, powers, frequencies, favoured, append(row, value), slices.Delete(slices.Clone(rest), i, i+1)))
	}
	if len(rest) > 0 {
		return sum
	}
	exponent := 0
	for column, frequency := range frequencies {
		exponent += frequency * (row[column] - row[len(row)-1-column])
	}
	weight := powers[(exponent%len(powers)+len(powers))%len(powers)]
	if len(row)%2 == 1 && row[len(row)/2] == favoured {
		return field.Sum(weight, weight)
	}
	return weight
}

// No other test reaches the rows of orders 7 and 8.
func TestWeightsAgreeWithEveryOrderOfARow(t *testing.T) {
	const period, prime = 193, 1_989_999_841
	random, field := rand.New(rand.NewPCG(1, 1)), lanes.NewField(prime)
	root, powers := rootOfUnity(field, period), make([]uint32, period)
	for k := range powers {
		powers[k] = field.Power(root, uint64(k))
	}
	for order := minOrder; order <= maxOrder; order++ {
		weights, rows := newTable(order/2, 2), make([][]int, 4)
		for i := range rows {
			rows[i] = slices.Sorted(slices.Values(random.Perm(12)[:order]))
			values := tuple{lastCountsTwice: order%2 == 1 && i%2 == 0}
			for _, level := range rows[i] {
				values.add(int32(2 * level))
			}
			weights.extendTo(i + 1)
			weights.addWays(values)
		}
		frequencies, inLanes := random.Perm(period)[:order/2], make([]lanes.Vector, order/2)
		for column, frequency := range frequencies {
			inLanes[column] = lanes.All(uint32(frequency))
		}
		got := make([]lanes.Vector, len(rows))
		weights.newWeigher().weigh(got, newCosines(field, period), inLanes)
		for i, row := range rows {
			favoured := -1
			if i%2 == 0 {
				favoured = slices.Max(row)
			}
			if want := weightByTrial(field, powers, frequencies, favoured, nil, row); got[i] != lanes.All(want) {
				t.Errorf("the row %v at the frequencies %v: got %v, want %d", row, frequencies, got[i], want)
			}
		}
	}
}

func TestOrbitsCoverEveryVectorOfFrequenciesOnce(t *testing.T) {
	for columns := 1; columns <= maxOrder/2; columns++ {
		for period := int64(1); period <= 12; period++ {
			s, missing := spectrum{columns, period}, map[vector]int64{}
			all := int64(1)
			for range columns {
				all *= period
			}
			for digits := range all {
				var v vector
				for column := range columns {
					frequency := 2*(digits%period) + 1
					v[column], digits = min(frequency, 2*period-frequency), digits/period
				}
				slices.Sort(v[:columns])
				missing[v]++
			}
			for number := range s.len() {
				missing[s.vector(number)] -= s.orbit(s.vector(number))
			}
			for v, times := range missing {
				if times != 0 {
					t.Errorf("%+v: %v is short by %d", s, v, times)
				}
			}
		}
	}
}
