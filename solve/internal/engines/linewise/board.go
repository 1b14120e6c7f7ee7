package linewise

import (
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
)

// A board is what is left of a problem once each cell that is the last of some group is filled in.
type board struct {
	// settled has each cell's level, or -1 for those that are open. levels are what is left for those.
	settled []int64
	open    []int
	levels  []int64
	// partner is nil, unless the groups give each open cell one with the complementary level.
	partner []int
	lines   []line
}

// A line is the open cells of a group, less any that are partners, and the sum that they need.
type line struct {
	cells set
	sum   int64
	// rarity is about the logarithm of the share of sets of levels that have the sum.
	rarity float64
}

// boardOf returns nil if there is plainly no square, and reports false if too many cells are left open, or if some equation is left with weights.
func boardOf(m *model.Model) (_ *board, fits bool) {
	b := &board{settled: m.GivenLevels(), levels: m.OpenLevels()}
	equations := slices.Collect(m.CellEquations(m.LevelQuantity()))
	// The short ones come first, so that pairs are not mistaken for long lines with two cells left.
	slices.SortStableFunc(equations, func(a, b model.Equation) int { return len(a.Terms) - len(b.Terms) })
	for before := -1; before != len(b.levels); {
		before = len(b.levels)
		for i := range equations {
			if !b.trySettling(&equations[i]) {
				return nil, true
			}
		}
	}
	hasWeights := slices.ContainsFunc(equations, func(e model.Equation) bool { return !e.IsPlainSum() })
	if hasWeights || len(b.levels) > maxOpen {
		return nil, false
	}
	for cell, level := range b.settled {
		if level < 0 {
			b.open = append(b.open, cell)
		}
	}
	var lines []line
	for _, e := range equations {
		l := line{sum: e.Right}
		for _, t := range e.Terms {
			l.cells = l.cells.xor(only(slices.Index(b.open, t.Variable)))
		}
		if len(e.Terms) > 0 {
			lines = append(lines, l)
		}
	}
	b.pairOff(lines)
	for _, l := range lines {
		if !b.tryAdding(l) {
			return nil, true
		}
	}
	return b, true
}

// trySettling takes the settled cells out of an equation, and settles its last one. It reports false if it cannot hold.
func (b *board) trySettling(e *model.Equation) bool {
	e.Terms = slices.DeleteFunc(e.Terms, func(t model.Term) bool {
		e.Right -= t.Coef * max(b.settled[t.Variable], 0)
		return b.settled[t.Variable] >= 0
	})
	if len(e.Terms) != 1 {
		return len(e.Terms) > 0 || e.Right == 0
	}
	last := e.Terms[0]
	k, isLeft := slices.BinarySearch(b.levels, e.Right/last.Coef)
	if isLeft {
		b.settled[last.Variable], b.levels = e.Right/last.Coef, slices.Delete(b.levels, k, k+1)
	}
	return isLeft
}

func (b *board) pairSum() int64 { return b.levels[0] + b.levels[len(b.levels)-1] }

func (b *board) pairOff(lines []line) {
	partner := slices.Repeat([]int{-1}, len(b.open))
	for _, l := range lines {
		if l.cells.size() == 2 && l.sum == b.pairSum() {
			if i, j := l.cells.first(), l.cells.without(below(l.cells.first()+1)).first(); partner[i] < 0 && partner[j] < 0 {
				partner[i], partner[j] = j, i
			}
		}
	}
	for i, level := range b.levels {
		if partner[i] < 0 || level+b.levels[len(b.levels)-1-i] != b.pairSum() {
			return
		}
	}
	b.partner = partner
}

// partnersOf is empty if cells have none.
func (b *board) partnersOf(cells set) set {
	if b.partner == nil {
		return set{}
	}
	return cells.under(b.partner)
}

// tryAdding leaves out a line that says nothing new, and reports false if it cannot hold.
func (b *board) tryAdding(l line) bool {
	pairs := l.cells.and(b.partnersOf(l.cells))
	l.cells, l.sum = l.cells.without(pairs), l.sum-int64(pairs.size()/2)*b.pairSum()
	if l.cells.isEmpty() {
		return l.sum == 0
	}
	opposite := line{cells: b.partnersOf(l.cells), sum: int64(l.cells.size())*b.pairSum() - l.sum}
	if slices.ContainsFunc(b.lines, func(other line) bool { return other.says(l) || other.says(opposite) }) {
		return true
	}
	l.rarity = b.rarityOf(l)
	b.lines = append(b.lines, l)
	return true
}

func (l line) says(other line) bool { return l.cells == other.cells && l.sum == other.sum }

// rarityOf counts the sets of a short line, and takes the sums of a longer one to be normal.
func (b *board) rarityOf(l line) float64 {
	k, m := float64(l.cells.size()), float64(len(b.levels))
	if k <= 3 {
		return math.Log(max(float64(setsWithSum(b.levels, int(k), l.sum)), 0.01)) - logFactorials[int(m)] + logFactorials[int(k)] + logFactorials[int(m-k)]
	}
	var mean, variance float64
	for _, level := range b.levels {
		mean, variance = mean+float64(level)/m, variance+float64(level*level)/m
	}
	variance = max((variance-mean*mean)*k*(m-k)/(m-1), 1)
	return -(math.Log(2*math.Pi*variance) + math.Pow(float64(l.sum)-k*mean, 2)/variance) / 2
}

func setsWithSum(levels []int64, size int, sum int64) (count int) {
	if size == 1 {
		if _, found := slices.BinarySearch(levels, sum); found {
			return 1
		}
		return 0
	}
	for i := 0; i < len(levels) && levels[i]*int64(size) < sum; i++ {
		count += setsWithSum(levels[i+1:], size-1, sum-levels[i])
	}
	return count
}

var logFactorials = func() (logs [maxOpen + 1]float64) {
	for k := 2; k < len(logs); k++ {
		logs[k] = logs[k-1] + math.Log(float64(k))
	}
	return logs
}()
