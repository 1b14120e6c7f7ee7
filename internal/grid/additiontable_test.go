package grid

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
)

// sumsOfPandiagonals finds by brute force the sums of the pandiagonal squares of order 5 that some levels make. It tries
// every top row and left column of a table, and has the checker pass each square.
func sumsOfPandiagonals(t *testing.T, levels []int64) map[int64]bool {
	t.Helper()
	sums, values := map[int64]bool{}, make([]bool, 2*slices.Max(levels)+1)
	for _, level := range levels {
		values[level] = true
	}
	var extend func(a, b []int64)
	extend = func(a, b []int64) {
		cells := make([]int64, 0, 25)
		for _, x := range a {
			for _, y := range b {
				if !values[x+y] || slices.Contains(cells, x+y) {
					return
				}
				cells = append(cells, x+y)
			}
		}
		if len(cells) == 25 {
			sums[checkedSum(t, a, b)] = true
			return
		}
		for _, level := range levels {
			if len(a) == len(b) && level > a[len(a)-1] {
				extend(append(slices.Clip(a), level), b)
			} else if len(a) > len(b) && level-a[0] > b[len(b)-1] {
				extend(a, append(slices.Clip(b), level-a[0]))
			}
		}
	}
	for _, level := range levels[:len(levels)-24] {
		extend([]int64{level}, []int64{0})
	}
	return sums
}

func checkedSum(t *testing.T, a, b []int64) (sum int64) {
	t.Helper()
	cells := make([]int64, 25)
	for cell := range cells {
		r, c := cell/5, cell%5
		cells[cell] = a[(r+2*c)%5] + b[(r+3*c)%5]
	}
	values, _ := magicsquare.List(cells...)
	if err := check(magicsquare.Problem{Order: 5, Kind: magicsquare.Pandiagonal, Values: values}, cells); err != nil {
		t.Fatal(err)
	}
	return cells[0] + cells[1] + cells[2] + cells[3] + cells[4]
}

// The pools hold a square that the oracle draws from the rules alone, knowing nothing of tables.
func TestTheTableSearchAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 5))
	span, verdicts := oracle.SpanOf(5, oracle.Groups(5, "pandiagonal")), map[bool]int{}
	for pools := 0; pools < 10; {
		cells := span.Draw(random, 12)
		if hasRepeats(cells) {
			continue
		}
		pools++
		own := cells[0] + cells[1] + cells[2] + cells[3] + cells[4]
		for range 12 {
			cells = append(cells, cells[random.IntN(25)]+cells[random.IntN(25)]/2)
		}
		levels := slices.Compact(slices.Sorted(slices.Values(cells)))
		sums := sumsOfPandiagonals(t, levels)
		if !sums[own] {
			t.Fatalf("the square %v is no table", cells[:25])
		}
		for sum := own - 40; sum <= own+40; sum++ {
			if verdicts[sums[sum]]++; mayHoldTable(levels, sum) != sums[sum] {
				t.Fatalf("brute force says %v of the sum %d with %v", sums[sum], sum, levels)
			}
		}
	}
	if min(verdicts[true], verdicts[false]) < 10 {
		t.Errorf("too little was tested: %v", verdicts)
	}
}
