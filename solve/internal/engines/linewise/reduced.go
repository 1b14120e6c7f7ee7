package linewise

import (
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// reduced is what is left of a model after propagation, which settles each cell that is the last unknown of an equation.
type reduced struct {
	// settled has each cell's level, or -1 if it is open. open lists those cells, and levels has the levels that
	// are left for them.
	settled []int64
	open    []int
	levels  []int64
	// partner is nil, unless the equations pair every open cell with another that must have the complementary level.
	partner []int
	lines   []line
}

// A line is the open cells of one equation, and the sum that they need. Two cells that are partners are left out,
// as their sum is known.
type line struct {
	cells set
	sum   int64
	// logChance estimates the logarithm of the chance that a random set of levels has the sum.
	logChance float64
}

// reduce returns nil if propagation shows that there is no solution. It reports false if the engine cannot take
// the model, because too many cells are left open or an equation is left with weights.
func reduce(m *model.Model) (_ *reduced, fits bool) {
	r := &reduced{settled: m.GivenLevels(), levels: m.OpenLevels()}
	equations := slices.Collect(m.CellEquations(m.LevelQuantity()))
	// The short ones come first, so that pairs are not mistaken for long lines with two cells left.
	slices.SortStableFunc(equations, func(a, b model.Equation) int { return len(a.Terms) - len(b.Terms) })
	for before := -1; before != len(r.levels); {
		before = len(r.levels)
		for i := range equations {
			if !r.trySettling(&equations[i]) {
				return nil, true
			}
		}
	}
	hasWeights := slices.ContainsFunc(equations, func(e model.Equation) bool { return !e.IsPlainSum() })
	if hasWeights || len(r.levels) > maxOpen {
		return nil, false
	}
	for cell, level := range r.settled {
		if level < 0 {
			r.open = append(r.open, cell)
		}
	}
	var lines []line
	for _, e := range equations {
		l := line{sum: e.Right}
		for _, t := range e.Terms {
			l.cells = l.cells.xor(only(slices.Index(r.open, t.Variable)))
		}
		if len(e.Terms) > 0 {
			lines = append(lines, l)
		}
	}
	r.findPartners(lines)
	for _, l := range lines {
		if !r.tryAdding(l) {
			return nil, true
		}
	}
	return r, true
}

// trySettling takes the settled cells out of an equation, and settles its last one. It reports false if it cannot hold.
func (r *reduced) trySettling(e *model.Equation) bool {
	e.Terms = slices.DeleteFunc(e.Terms, func(t model.Term) bool {
		e.Right -= t.Coef * max(r.settled[t.Variable], 0)
		return r.settled[t.Variable] >= 0
	})
	if len(e.Terms) != 1 {
		return len(e.Terms) > 0 || e.Right == 0
	}
	last := e.Terms[0]
	k, isLeft := slices.BinarySearch(r.levels, e.Right/last.Coef)
	if isLeft {
		r.settled[last.Variable], r.levels = e.Right/last.Coef, slices.Delete(r.levels, k, k+1)
	}
	return isLeft
}

func (r *reduced) pairSum() int64 { return r.levels[0] + r.levels[len(r.levels)-1] }

// findPartners sets partner, if the lines of two cells pair off all the cells and every level has its complement.
func (r *reduced) findPartners(lines []line) {
	partner := slices.Repeat([]int{-1}, len(r.open))
	for _, l := range lines {
		if l.cells.size() == 2 && l.sum == r.pairSum() {
			if i, j := l.cells.first(), l.cells.without(below(l.cells.first()+1)).first(); partner[i] < 0 && partner[j] < 0 {
				partner[i], partner[j] = j, i
			}
		}
	}
	for i, level := range r.levels {
		if partner[i] < 0 || level+r.levels[len(r.levels)-1-i] != r.pairSum() {
			return
		}
	}
	r.partner = partner
}

// partnersOf returns the empty set if the cells are not paired.
func (r *reduced) partnersOf(cells set) set {
	if r.partner == nil {
		return set{}
	}
	return cells.image(r.partner)
}

// tryAdding adds a line, unless it repeats another or follows from the partners of another. It reports false if
// the line cannot hold.
func (r *reduced) tryAdding(l line) bool {
	pairs := l.cells.and(r.partnersOf(l.cells))
	l.cells, l.sum = l.cells.without(pairs), l.sum-int64(pairs.size()/2)*r.pairSum()
	if l.cells.isEmpty() {
		return l.sum == 0
	}
	opposite := line{cells: r.partnersOf(l.cells), sum: int64(l.cells.size())*r.pairSum() - l.sum}
	if slices.ContainsFunc(r.lines, func(other line) bool { return other.equals(l) || other.equals(opposite) }) {
		return true
	}
	l.logChance = r.logChanceOf(l)
	r.lines = append(r.lines, l)
	return true
}

func (l line) equals(other line) bool { return l.cells == other.cells && l.sum == other.sum }

// logChanceOf counts the sets exactly for a short line, and uses the normal approximation for a longer one.
func (r *reduced) logChanceOf(l line) float64 {
	k, m := float64(l.cells.size()), float64(len(r.levels))
	if k <= tuning.LinewiseMaxCountedCells {
		sets := max(float64(setsWithSum(r.levels, int(k), l.sum)), tuning.LinewiseFewestSets)
		return math.Log(sets) - logFactorials[int(m)] + logFactorials[int(k)] + logFactorials[int(m-k)]
	}
	var mean, variance float64
	for _, level := range r.levels {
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
