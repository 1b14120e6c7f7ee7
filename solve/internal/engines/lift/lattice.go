package lift

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
)

// A lattice has what the cells may be, less the digits that are fixed: the origin, plus each step times
// the number in its free cell. A free cell is 1 in its own step, and 0 in the others and in the origin.
//
// Only low digits matter, so all is modulo a power of 2, where any odd number can be divided by.
type lattice struct {
	origin []uint64
	steps  [][]uint64
	free   []int
	// precision is the number of low bits that are right.
	precision int
}

func latticeOf(all *model.General) lattice {
	word, low := new(big.Int), new(big.Int).SetUint64(math.MaxUint64)
	wrapped := func(vector []*big.Int) []uint64 {
		words := make([]uint64, len(vector))
		for i, x := range vector {
			words[i] = word.And(x, low).Uint64()
		}
		return words
	}
	l := lattice{origin: wrapped(all.Origin), precision: wordBits}
	for _, step := range all.Steps {
		l.steps = append(l.steps, wrapped(step))
	}
	for i, step := range l.steps {
		// Half of an all-even step would solve the equations too, and the steps give every solution.
		cell := slices.IndexFunc(step, func(x uint64) bool { return x&1 == 1 })
		addTimes(step, inverseOf(step[cell])-1, step)
		for j, other := range l.steps {
			if j != i {
				addTimes(other, -other[cell], step)
			}
		}
		addTimes(l.origin, -l.origin[cell], step)
		l.free = append(l.free, cell)
	}
	return l
}

func (l *lattice) rank() int { return len(l.steps) }

// above returns the lattice of the higher digits, given a pattern for the lowest. It
// reports false if the pattern is not the one that its free cells imply.
func (l *lattice) above(pattern *cellSet) (lattice, bool) {
	cells := len(l.origin)
	room := make([]uint64, (l.rank()+1)*cells)
	next := lattice{origin: room[:cells], steps: make([][]uint64, l.rank()), free: slices.Clone(l.free), precision: l.precision - 1}
	copy(next.origin, l.origin)
	for i, step := range l.steps {
		next.steps[i] = room[(i+1)*cells:][:cells]
		if copy(next.steps[i], step); pattern.has(l.free[i]) {
			addTimes(next.origin, 1, step)
		}
	}
	fits := oddIn(next.origin) == *pattern
	for cell := range next.origin {
		next.origin[cell] >>= 1
	}
	return next, fits
}

// meet keeps the points at which some cells have a sum, and reports false if there are none. That spends
// the step that changes the sum by the least power of 2, and costs that many bits. If fewer than needed
// would be left, it keeps all the points, which is safe: an equation only spares work.
func (l *lattice) meet(cells *cellSet, sum uint64, needed int) bool {
	var slopes [maxCells]uint64
	for cell := range cells.each() {
		sum -= l.origin[cell]
		for i, step := range l.steps {
			slopes[i] += step[cell]
		}
	}
	spent, twos := -1, l.precision
	for i, slope := range slopes[:l.rank()] {
		if bits.TrailingZeros64(slope) < twos {
			spent, twos = i, bits.TrailingZeros64(slope)
		}
	}
	if isMet := bits.TrailingZeros64(sum) >= twos; !isMet || spent < 0 || l.precision-twos < needed {
		return isMet
	}
	inverse := inverseOf(slopes[spent] >> twos)
	for i, step := range l.steps {
		if i != spent {
			addTimes(step, -(slopes[i]>>twos)*inverse, l.steps[spent])
		}
	}
	addTimes(l.origin, (sum>>twos)*inverse, l.steps[spent])
	l.steps, l.free, l.precision = slices.Delete(l.steps, spent, spent+1), slices.Delete(l.free, spent, spent+1), l.precision-twos
	return true
}

// isPaired reports whether each cell has a partner, with which it always has the sum.
func (l *lattice) isPaired(sum uint64) bool {
	isOpposite := func(a, b int) bool {
		return l.origin[a]+l.origin[b] == sum && !slices.ContainsFunc(l.steps, func(step []uint64) bool { return step[a]+step[b] != 0 })
	}
	var paired cellSet
	for a := range l.origin {
		for b := a + 1; b < len(l.origin) && !paired.has(a); b++ {
			if !paired.has(b) && isOpposite(a, b) {
				paired.add(a)
				paired.add(b)
			}
		}
	}
	return paired.shared(&paired) == len(l.origin)
}

func addTimes(to []uint64, times uint64, step []uint64) {
	if times == 0 {
		return
	}
	to = to[:len(step)]
	for i, x := range step {
		to[i] += times * x
	}
}

// inverseOf uses Newton's method. An odd number is its own inverse to three bits, and each round doubles those.
func inverseOf(odd uint64) uint64 {
	inverse := odd
	for range 5 {
		inverse *= 2 - odd*inverse
	}
	return inverse
}
