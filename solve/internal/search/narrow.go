package search

import "math/bits"

// narrowSpan is the number of levels that fit in a levelSet.
const narrowSpan = 64

// A levelSet has bit v for level v, and bit 63-v of its mirror too.
type levelSet struct {
	bits, mirror uint64
}

func (s levelSet) without(level int64) levelSet {
	return levelSet{s.bits &^ (1 << (level & 63)), s.mirror &^ (1 << 63 >> (level & 63))}
}

// shifted returns the x for which x+by is in the set.
func shifted(set uint64, by int64) uint64 {
	return set>>uint64(by) | set<<uint64(-by)
}

func (b *board) freeSet() levelSet {
	var free uint64
	for level := range b.top + 1 {
		if b.isFree(level) {
			free |= 1 << level
		}
	}
	return levelSet{free, bits.Reverse64(free)}
}

// maxBases is how many of a step's formulas walkNarrow keeps on the stack.
const maxBases = 8

// walkNarrow is walkWide for levels below 64. It leaves the board's list of
// used levels alone, and gets a step's candidates by shifting the free set.
func (w *walker) walkNarrow(depth int, free levelSet) {
	if w.poll(); !w.arrive(depth) {
		return
	}
	s, levels, candidates := &w.plan.steps[depth], w.levels, free.bits
	var room [maxBases]int64
	bases := room[:0]
	for i := range s.forced {
		f := &s.forced[i]
		base := f.base(levels)
		bases = append(bases, base)
		switch {
		case f.divisor != 1:
		case f.slope == 1:
			candidates &= shifted(free.bits, base)
		case f.slope == -1:
			candidates &= shifted(free.mirror, 63-base)
		}
	}
next:
	for ; candidates != 0 && !w.stopped; candidates &= candidates - 1 {
		x := int64(bits.TrailingZeros64(candidates))
		levels[s.cell] = x
		left := free.without(x)
		for i, base := range bases {
			f := &s.forced[i]
			level := base + f.slope*x
			if f.divisor != 1 {
				if level%f.divisor != 0 {
					continue next
				}
				level /= f.divisor
			}
			if left.bits>>uint64(level)&1 == 0 {
				continue next
			}
			levels[f.cell], left = level, left.without(level)
		}
		for _, a := range s.ascents {
			if levels[a.Low] > levels[a.High] {
				continue next
			}
		}
		w.walkNarrow(depth+1, left)
	}
}
