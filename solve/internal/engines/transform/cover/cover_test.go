package cover

import (
	"math/rand/v2"
	"testing"

	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
)

const prime = 1_989_999_983

// coversByTrial adds up the covers of some items, in one lane, by trying every set.
func coversByTrial(left Set, taken []int, weights []map[Set]lanes.Vector, lane int) (sum uint64) {
	if len(taken) == 0 {
		return 1
	}
	for set := left; set != 0; set = (set - 1) & left {
		if weight, exists := weights[taken[0]][set]; exists {
			sum = (sum + uint64(weight[lane])*coversByTrial(left&^set, taken[1:], weights, lane)) % prime
		}
	}
	return sum
}

func TestSumAgreesWithTrial(t *testing.T) {
	random, field := rand.New(rand.NewPCG(1, 1)), lanes.NewField(prime)
	for _, test := range []struct{ degrees, taken []int }{
		{[]int{2}, []int{0}},
		{[]int{2, 1}, []int{0, 1}},
		{[]int{3, 4}, []int{0, 1}},
		{[]int{3, 1}, []int{0, 0, 0, 1}},
		{[]int{8, 5}, []int{0, 1}},
		{[]int{7, 2}, []int{0, 1, 1}},
		{[]int{1, 2, 3, 5}, []int{3, 2, 1, 0}},
	} {
		items := 0
		for _, family := range test.taken {
			items += test.degrees[family]
		}
		all := Set(1)<<items - 1
		layout := Layout(all &^ (1 << random.IntN(items))) // the number of items settles the parity of any one
		counter, weights := NewPlan(Problem{layout, test.degrees, test.taken}).NewCounter(), make([]map[Set]lanes.Vector, len(test.degrees))
		for family, degree := range test.degrees {
			weights[family] = map[Set]lanes.Vector{}
			for set := range all + 1 {
				if set.Len() != degree {
					continue
				}
				var weight lanes.Vector
				for lane := range weight {
					weight[lane] = random.Uint32N(prime)
					counter.Weights(family)[layout.Place(set)][lane] = field.Number(uint64(weight[lane]))
				}
				weights[family][set] = weight
			}
		}
		sum, err := counter.Sum(t.Context(), field)
		if err != nil {
			t.Fatal(err)
		}
		for _, lane := range []int{0, 5} {
			if got, want := uint64(field.Residue(sum[lane])), coversByTrial(all, test.taken, weights, lane); got != want {
				t.Errorf("%v, lane %d: got %d, want %d", test, lane, got, want)
			}
		}
	}
}
