package search

import (
	"math/bits"
	"slices"
)

// An assignment is a partial solution: the node of the tree at which a depth-first search stands.
type assignment struct {
	*start
	plan *Plan
	// levels is indexed by cell, and means something only for the filled ones.
	levels []int64
	// used lists the levels that steps have placed, in order.
	used []int64
	// unused has a bit for each level that can still be placed. reversed is the same set backwards, with level k at bit
	// top-k. They are kept only if the levels are dense.
	unused, reversed []uint64
	// bases[d] has the value of each formula of step d, less the term in that step's free cell.
	bases [][]int64
}

func newAssignment(p *Plan) *assignment {
	a := &assignment{start: p.start, plan: p, levels: slices.Clone(p.start.levels)}
	for _, s := range p.steps {
		a.bases = append(a.bases, make([]int64, len(s.forced)))
	}
	if a.dense {
		a.unused, a.reversed = make([]uint64, a.top/64+2), make([]uint64, a.top/64+2)
		for _, level := range a.available {
			a.flip(level)
		}
	}
	return a
}

func (a *assignment) flip(level int64) {
	up, down := uint64(level), uint64(a.top-level)
	a.unused[up/64] ^= 1 << (up % 64)
	a.reversed[down/64] ^= 1 << (down % 64)
}

// tryPut fills a cell, if the level is unused.
func (a *assignment) tryPut(cell int, level int64) bool {
	switch {
	case uint64(level) > uint64(a.top):
		return false
	case a.dense:
		if a.unused[uint64(level)/64]>>(uint64(level)%64)&1 == 0 {
			return false
		}
		if !a.repeats {
			a.flip(level)
		}
	case !a.isAvailable(level):
		return false
	case !a.repeats && slices.Contains(a.used, level):
		return false
	}
	a.levels[cell], a.used = level, append(a.used, level)
	return true
}

func (s *start) isAvailable(level int64) bool {
	if s.taken != nil {
		return !s.taken[level]
	}
	_, found := slices.BinarySearch(s.available, level)
	return found
}

// undo takes back all but the first count placements.
func (a *assignment) undo(count int) {
	if a.dense && !a.repeats {
		for _, level := range a.used[count:] {
			a.flip(level)
		}
	}
	a.used = a.used[:count]
}

// base returns the part of the formula that the earlier steps have settled.
func (f *formula) base(levels []int64) int64 {
	sum := f.constant
	for _, t := range f.terms {
		sum += t.Coef * levels[t.Variable]
	}
	return sum
}

// narrow cuts a range of x down to where the formula may be within its bounds. Division rounds towards 0, which can
// leave an extra level in the range, but never loses one from 0 to top.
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
func (a *assignment) enter(depth int) (low, high int64) {
	s, bases := &a.plan.steps[depth], a.bases[depth]
	low, high = 0, a.top
	for i := range s.forced {
		bases[i] = s.forced[i].base(a.levels)
		low, high = s.forced[i].narrow(bases[i], low, high)
	}
	for i := range s.bounds {
		low, high = s.bounds[i].narrow(s.bounds[i].base(a.levels), low, high)
	}
	return low, high
}

// tryStep makes the step that was entered, with the free cell at level x. If that breaks a constraint, it reports
// false and leaves the assignment as it was.
func (a *assignment) tryStep(depth int, x int64) bool {
	s, before := &a.plan.steps[depth], len(a.used)
	ok := a.tryPut(s.cell, x)
	for i := 0; ok && i < len(s.forced); i++ {
		f := &s.forced[i]
		level := a.bases[depth][i] + f.slope*x
		if f.divisor != 1 {
			ok, level = level%f.divisor == 0, level/f.divisor
		}
		ok = ok && a.tryPut(f.cell, level)
	}
	for _, o := range s.orderings {
		ok = ok && a.levels[o.Low] < a.levels[o.High]
	}
	if ok = ok && (s.nonlinearTest == nil || s.nonlinearTest(a.levels)); !ok {
		a.undo(before)
	}
	return ok
}

// goTo clears the assignment and makes the steps of a prefix. It reports whether they break no constraint.
func (a *assignment) goTo(prefix Prefix) bool {
	a.undo(0)
	for depth, x := range prefix {
		if a.enter(depth); !a.tryStep(depth, x) {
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
func (a *assignment) candidates(depth int, low, high int64, yield func(int64) bool) bool {
	if a.dense {
		for ; low <= high; low += 64 {
			for set := a.candidateSet(depth, low) & (2<<min(high-low, 63) - 1); set != 0; set &= set - 1 {
				if !yield(low + int64(bits.TrailingZeros64(set))) {
					return false
				}
			}
		}
		return true
	}
	for i, end := a.indexes(low, high); i < end; i++ {
		if !yield(a.levelAt(i)) {
			return false
		}
	}
	return true
}

// candidateSet tests 64 levels of the free cell at once, from low on. It keeps those that are unused, and that give
// each forced cell an unused level too.
//
// If a forced cell is 3 + x, then x must be in the unused set shifted down by 3. If it is 9 - x, the reversed set
// is shifted instead. Formulas of any other slope or divisor are left to tryStep.
func (a *assignment) candidateSet(depth int, low int64) uint64 {
	set, forced := window(a.unused, low), a.plan.steps[depth].forced
	for i, base := range a.bases[depth] {
		switch f := &forced[i]; {
		case f.divisor != 1:
		case f.slope == 1:
			set &= window(a.unused, base+low)
		case f.slope == -1:
			set &= window(a.reversed, a.top-base+low)
		}
	}
	return set
}

// indexes returns the range of indexes, as levelAt takes them, of the available levels from low to high.
func (s *start) indexes(low, high int64) (first, end int64) {
	if s.taken != nil {
		return low, high + 1
	}
	from, _ := slices.BinarySearch(s.available, low)
	to, _ := slices.BinarySearch(s.available, high+1)
	return int64(from), int64(to)
}

func (s *start) levelAt(index int64) int64 {
	if s.taken != nil {
		return index
	}
	return s.available[index]
}
