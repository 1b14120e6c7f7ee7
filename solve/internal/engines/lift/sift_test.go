package lift

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestSiftingKeepsJustThePatternsThatClassesAdmit(t *testing.T) {
	random, survivors := rand.New(rand.NewPCG(1, 1)), 0
	for range 300 {
		cells := 2 + random.IntN(wordBits-1)
		var levels []int64
		for _, level := range random.Perm(cells + random.IntN(40))[:cells] {
			levels = append(levels, int64(level))
		}
		digits, parents, last := digitsOf(slices.Sorted(slices.Values(levels)), false), &[wordBits]uint64{^uint64(0) >> (wordBits - cells)}, uint64(0)
		for k := range digits {
			// The levels' own pattern is in the block, so that some survive.
			f, own := &frame{rank: random.IntN(blockRank + 1)}, uint64(0)
			for cell, level := range levels {
				own |= uint64(level) >> k & 1 << cell
			}
			origin := own
			for i := range f.rank {
				f.steps[i] = (random.Uint64() & random.Uint64() & random.Uint64()) >> (wordBits - cells)
				origin ^= f.steps[i] * uint64(random.IntN(2))
			}
			f.tabulate()
			twin := *f
			transposePlainly(&twin)
			fast := sifting{digit: &digits[k], truths: tables(), parents: parents}
			plain := fast
			if sift(&fast, f, last, origin) != siftPlainly(&plain, &twin, last, origin) || fast != plain || f.columns != twin.columns {
				t.Fatalf("the twins differ at digit %d of %v", k, levels)
			}
			for choice := range 1 << f.rank {
				pattern, want := origin^f.sums[0][choice&7]^f.sums[1][choice>>3&7]^f.sums[2][choice>>6], uint64(1)
				for i, c := range digits[k].classes {
					if miss := bits.OnesCount64(pattern&plain.classes[i]) - c.ones; miss%4 != 0 || miss != 0 && c.test != counted {
						want = 0
					}
				}
				if survivors += int(want); plain.survivors[choice/wordBits]>>(choice%wordBits)&1 != want {
					t.Fatalf("choice %d at digit %d of %v", choice, k, levels)
				}
			}
			parents, last = &plain.classes, own
		}
	}
	if survivors < 5000 {
		t.Errorf("only %d survivors, which tests too little", survivors)
	}
}
