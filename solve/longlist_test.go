package solve_test

import (
	"math/rand/v2"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
)

// The far values make the list so long that it is cut down, and are too large for any square with a sum that is tried.
func TestCuttingDownAVeryLongListLosesNoSquare(t *testing.T) {
	t.Parallel()
	var far []int64
	for k := range int64(1 << 17) {
		far = append(far, 1000+k)
	}
	found := 0
	for seed := range uint64(4) {
		random := rand.New(rand.NewPCG(seed, 0))
		var near []int64
		for _, k := range random.Perm(15)[:12] {
			near = append(near, int64(k)-4)
		}
		short := magicsquare.Problem{Order: 3, Kind: magicsquare.Semi, Givens: []magicsquare.Given{given(0, 1, near[0])}[:seed%2]}
		long := short
		short.Values, _ = magicsquare.List(near...)
		long.Values, _ = magicsquare.List(append(near, far...)...)
		hasSquare := map[int64]bool{}
		for _, cells := range oracle.Squares(short) {
			hasSquare[lineTotal(short, cells).Int64()] = true
		}
		found += len(hasSquare)
		for sum := range int64(20) {
			long.Sum = &sum
			if got, err := solve.Complete(t.Context(), long); err != nil || (got.Status != solve.None) != hasSquare[sum] {
				t.Errorf("seed %d, sum %d: got %v, %v; want a square: %v", seed, sum, got.Status, err, hasSquare[sum])
			}
		}
	}
	if found == 0 {
		t.Error("no pool had a square")
	}
}
