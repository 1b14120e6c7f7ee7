package multiset_test

import (
	"math"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare/internal/multiset"
)

// The steps lead to one word of bits, to several, to a sorted copy, and to a width past any int64.
func TestEveryRepresentationFindsTheSameValuesAndRepeats(t *testing.T) {
	for _, step := range []int64{1, 20, 1000, math.MaxInt64 / 4} {
		values := []int64{3 * step, -3 * step, 0, 3 * step, step, -3 * step, 3 * step}
		bounds := multiset.BoundsOf(values)
		m := multiset.New(values, bounds, 5)
		if m.RepeatCount != 2 || !slices.Equal(m.Repeats, []int64{-3 * step, 3 * step}) {
			t.Errorf("step %d: %d repeats, %v", step, m.RepeatCount, m.Repeats)
		}
		for k := int64(-4); k <= 4; k++ {
			if m.Has(k*step) != slices.Contains(values, k*step) {
				t.Errorf("step %d: Has(%d) is wrong", step, k*step)
			}
		}
		if multiset.AreDistinct(values, bounds) || !multiset.AreDistinct(values[:3], bounds) {
			t.Errorf("step %d: AreDistinct is wrong", step)
		}
	}
}
