package lift

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestBlocksKeepJustThePatternsThatClassesAdmit(t *testing.T) {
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
			sub, own := &subspace{rank: random.IntN(blockRank + 1)}, uint64(0)
			for cell, level := range levels {
				own |= uint64(level) >> k & 1 << cell
			}
			origin := own
			for i := range sub.rank {
				sub.basis[i] = (random.Uint64() & random.Uint64() & random.Uint64()) >> (wordBits - cells)
				origin ^= sub.basis[i] * uint64(random.IntN(2))
			}
			sub.tabulate()
			twin := *sub
			transposePlainly(&twin)
			fast := blockTest{digit: &digits[k], tables: tables(), parents: parents}
			plain := fast
			if testBlock(&fast, sub, last, origin) != testBlockPlainly(&plain, &twin, last, origin) || fast != plain || sub.columns != twin.columns {
				t.Fatalf("the twins differ at digit %d of %v", k, levels)
			}
			for choice := range 1 << sub.rank {
				pattern, want := origin^sub.sums[0][choice&7]^sub.sums[1][choice>>3&7]^sub.sums[2][choice>>6], uint64(1)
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
