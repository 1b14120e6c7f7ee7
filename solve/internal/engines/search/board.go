package search

import (
	"math/bits"
	"slices"
)

// A board is a partly filled square, for any values at all.
type board struct {
	*start
	plan *Plan
	// levels is indexed by cell, and means something only for the filled ones.
	levels []int64
	// used lists the levels that steps have placed, in order.
	used []int64
	// free has a bit for each level that is left, and mirror the same from the top
	// down. They are kept only if the levels are dense.
	free, mirror []uint64
	// bases[d] has the formulas of step d, without its free cell.
	bases [][]int64
}

func newBoard(p *Plan) *board {
	b := &board{start: p.start, plan: p, levels: slices.Clone(p.start.levels)}
	for _, s := range p.steps {
		b.bases = append(b.bases, make([]int64, len(s.forced)))
	}
	if b.dense {
		b.free, b.mirror = make([]uint64, b.top/64+2), make([]uint64, b.top/64+2)
		for _, level := range b.left {
			b.flip(level)
		}
	}
	return b
}

func (b *board) flip(level int64) {
	up, down := uint64(level), uint64(b.top-level)
	b.free[up/64] ^= 1 << (up % 64)
	b.mirror[down/64] ^= 1 << (down % 64)
}

// tryPut fills a cell, if the level is free.
func (b *board) tryPut(cell int, level int64) bool {
	switch {
	case uint64(level) > uint64(b.top):
		return false
	case b.dense:
		if b.free[uint64(level)/64]>>(uint64(level)%64)&1 == 0 {
			return false
		}
		if !b.repeats {
			b.flip(level)
		}
	case !b.isLeft(level) || !b.repeats && slices.Contains(b.used, level):
		return false
	}
	b.levels[cell], b.used = level, append(b.used, level)
	return true
}

func (s *start) isLeft(level int64) bool {
	if s.taken != nil {
		return !s.taken[level]
	}
	_, found := slices.BinarySearch(s.left, level)
	return found
}

// undo takes back all but the first count placements.
func (b *board) undo(count int) {
	if b.dense && !b.repeats {
		for _, level := range b.used[count:] {
			b.flip(level)
		}
	}
	b.used = b.used[:count]
}

// base returns the part of the formula that the earlier steps have settled.
func (f *formula) base(levels []int64) int64 {
	sum := f.constant
	for _, t := range f.terms {
		sum += t.Coef * levels[t.Variable]
	}
	return sum
}

// narrow cuts a range of x down to where the formula may hold. Division rounds
// towards 0, which can only widen it within 0..top.
func (f *formula) narrow(base, low, high int64) (int64, int64) {
	switch least, most := f.least-base, f.most-base; {
	case f.slope == -1:
		return max(low, -most), min(high, -least)
	case f.slope == 1:
		return max(low, least), min(high, most)
	case f.slope < 0:
		return max(low, most/f.slope), min(high, least/f.slope)
	default:
		return max(low, least/f.slope), min(high, most/f.slope)
	}
}

// enter prepares the next step, and returns the range that its free cell must keep to.
func (b *board) enter(depth int) (low, high int64) {
	s, bases := &b.plan.steps[depth], b.bases[depth]
	low, high = 0, b.top
	for i := range s.forced {
		bases[i] = s.forced[i].base(b.levels)
		low, high = s.forced[i].narrow(bases[i], low, high)
	}
	for i := range s.bounds {
		low, high = s.bounds[i].narrow(s.bounds[i].base(b.levels), low, high)
	}
	return low, high
}

// tryStep makes the step that was entered, with the free cell at level x, or reports
// false and leaves the board as it was.
func (b *board) tryStep(depth int, x int64) bool {
	s, before := &b.plan.steps[depth], len(b.used)
	ok := b.tryPut(s.cell, x)
	for i := 0; ok && i < len(s.forced); i++ {
		f := &s.forced[i]
		level := b.bases[depth][i] + f.slope*x
		if f.divisor != 1 {
			ok, level = level%f.divisor == 0, level/f.divisor
		}
		ok = ok && b.tryPut(f.cell, level)
	}
	for _, a := range s.orderings {
		ok = ok && b.levels[a.Low] < b.levels[a.High]
	}
	if ok = ok && (s.isSound == nil || s.isSound(b.levels)); !ok {
		b.undo(before)
	}
	return ok
}

// goTo clears the board and makes some steps, and reports whether they are all sound.
func (b *board) goTo(unit Unit) bool {
	b.undo(0)
	for depth, x := range unit {
		if b.enter(depth); !b.tryStep(depth, x) {
			return false
		}
	}
	return true
}

// window returns 64 bits of a set, from some place on.
func window(set []uint64, from int64) uint64 {
	word, shift := uint64(from)/64, uint64(from)%64
	return set[word]>>shift | set[word+1]<<1<<(63-shift)
}

// candidates yields, in ascending order, the levels in a part of the entered
// step's range that are worth trying. It reports whether yield always wanted more.
func (b *board) candidates(depth int, low, high int64, yield func(int64) bool) bool {
	if b.dense {
		for ; low <= high; low += 64 {
			for set := b.candidateSet(depth, low) & (2<<min(high-low, 63) - 1); set != 0; set &= set - 1 {
				if !yield(low + int64(bits.TrailingZeros64(set))) {
					return false
				}
			}
		}
		return true
	}
	for i, end := b.indexes(low, high); i < end; i++ {
		if !yield(b.levelAt(i)) {
			return false
		}
	}
	return true
}

// candidateSet shifts the free set to see which levels leave the forced cells free ones.
func (b *board) candidateSet(depth int, low int64) uint64 {
	set, forced := window(b.free, low), b.plan.steps[depth].forced
	for i, base := range b.bases[depth] {
		switch f := &forced[i]; {
		case f.divisor != 1:
		case f.slope == 1:
			set &= window(b.free, base+low)
		case f.slope == -1:
			set &= window(b.mirror, b.top-base+low)
		}
	}
	return set
}

// indexes numbers the levels from low to high that were left at the start, for levelAt.
func (s *start) indexes(low, high int64) (first, end int64) {
	if s.taken != nil {
		return low, high + 1
	}
	from, _ := slices.BinarySearch(s.left, low)
	to, _ := slices.BinarySearch(s.left, high+1)
	return int64(from), int64(to)
}

func (s *start) levelAt(index int64) int64 {
	if s.taken != nil {
		return index
	}
	return s.left[index]
}
