package grid

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare"
)

func TestChosenLevelsAgreeWithATrialOfEverySubset(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		var list []int64
		for _, k := range random.Perm(90)[:10+random.IntN(4)] {
			list = append(list, int64(k)-40)
		}
		p := magicsquare.Problem{Order: 3}
		p.Values, _ = magicsquare.List(list...)
		for col := range random.IntN(3) {
			p.Givens = append(p.Givens, magicsquare.Given{Cell: magicsquare.Cell{Col: col}, Value: list[col]})
		}
		s, err := New(p)
		if err != nil {
			t.Fatal(err)
		}
		given := int64(0)
		for _, g := range s.Givens {
			given += s.Level(g.Index)
		}
		open, totals := s.OpenLevels(), map[int64]bool{}
		for subset := range uint(1) << len(open) {
			if bits.OnesCount(subset) == s.OpenCount() {
				totals[given+totalOf(open, subset)] = true
			}
		}
		for sum := range 3 * s.Top() {
			levels, settled := s.ChooseLevels(sum, []*rand.Rand{nil, random}[sum%2])
			isSubset := len(slices.Compact(levels)) == s.OpenCount() && !slices.ContainsFunc(levels, func(l int64) bool { return !slices.Contains(open, l) })
			isRight := isSubset && slices.IsSorted(levels) && given+totalOf(levels, ^uint(0)) == 3*sum
			if !settled || isRight != totals[3*sum] || levels != nil && !isRight {
				t.Fatalf("seed %d: chose %v of %v for the sum %d, which is possible: %v", seed, levels, open, sum, totals[3*sum])
			}
		}
	}
}

func totalOf(levels []int64, subset uint) (total int64) {
	for k, level := range levels {
		total += level * int64(subset>>k&1)
	}
	return total
}
