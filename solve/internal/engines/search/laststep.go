package search

import "slices"

// countLastStepAtOnce has the plan count the choices at its last step by arithmetic, where that is possible and
// there is no batch search to do better. The plan can then be used only for counting.
func (p *Plan) countLastStepAtOnce() {
	isPossible := len(p.steps) > 0 && p.model.HasEveryLevel()
	if !isPossible || p.exactBatches() != nil {
		return
	}
	last := &p.steps[len(p.steps)-1]
	divides := slices.ContainsFunc(last.forced, func(f formula) bool { return f.divisor != 1 })
	p.countsLastStep = last.nonlinearTest == nil && !divides
}

// An affine is the level of a cell as a function of the free cell's level x: base + slope·x.
type affine struct{ base, slope int64 }

func (f affine) minus(other affine) affine { return affine{f.base - other.base, f.slope - other.slope} }

// atLeast cuts a range of x down to where the function is at least some level.
func (f affine) atLeast(level, low, high int64) (int64, int64) {
	switch spare := f.base - level; {
	case f.slope > 0:
		return max(low, -floorOf(spare, f.slope)), high
	case f.slope < 0:
		return low, min(high, floorOf(spare, -f.slope))
	case spare < 0:
		return 1, 0
	default:
		return low, high
	}
}

func floorOf(a, positive int64) int64 {
	switch {
	case positive == 1:
		return a
	case a < 0:
		return -((positive - 1 - a) / positive)
	default:
		return a / positive
	}
}

// A lastStepCounter counts the ways to make the last step without trying them. The values must be evenly spaced.
// The free cell then ranges over an interval, less the few levels at which two cells would be equal.
//
// For example, take the levels 0 to 9, a filled cell that holds 2, and a last step that fills x and 8 - x. Both are
// in range for x from 0 to 8. Two cells clash if x is 2, 4 or 6, which leaves 9 - 3 = 6 ways.
type lastStepCounter struct {
	*assignment
	step *step
	// functions has those of the step's own cells, and then those of the earlier cells, which are constants.
	functions []affine
	earlier   []int
	// These hold indexes into functions. A crossing pair is equal at one x. A parallel pair is equal at every x or at none.
	orderings, crossing, parallel []pair
	clashes                       []int64
}

// A pair is two cells. Its slope is that of the first less that of the second, and is not negative.
type pair struct {
	first, second int
	slope         int64
}

func newLastStepCounter(a *assignment) *lastStepCounter {
	c := &lastStepCounter{assignment: a, step: &a.plan.steps[len(a.plan.steps)-1], functions: []affine{{0, 1}}}
	for _, f := range c.step.forced {
		c.functions = append(c.functions, affine{0, f.slope})
	}
	cells, filled := c.step.cells(), len(c.functions)
	for cell := range a.levels {
		if !slices.Contains(cells[:filled], cell) {
			cells, c.earlier, c.functions = append(cells, cell), append(c.earlier, cell), append(c.functions, affine{})
		}
	}
	for _, o := range c.step.orderings {
		c.orderings = append(c.orderings, pair{first: slices.Index(cells, o.High), second: slices.Index(cells, o.Low)})
	}
	for i := range filled {
		for j := i + 1; j < len(cells); j++ {
			switch slope := c.functions[i].slope - c.functions[j].slope; {
			case slope == 0:
				c.parallel = append(c.parallel, pair{i, j, 0})
			case slope > 0:
				c.crossing = append(c.crossing, pair{i, j, slope})
			default:
				c.crossing = append(c.crossing, pair{j, i, -slope})
			}
		}
	}
	return c
}

func (c *lastStepCounter) count() uint64 {
	low, high := int64(0), c.top
	for i := range c.step.forced {
		f := &c.functions[i+1]
		switch f.base = c.step.forced[i].base(c.levels); f.slope {
		case 1:
			low, high = max(low, -f.base), min(high, c.top-f.base)
		case -1:
			low, high = max(low, f.base-c.top), min(high, f.base)
		default:
			low, high = f.atLeast(0, low, high)
			low, high = affine{c.top, 0}.minus(*f).atLeast(0, low, high)
		}
		if low > high {
			return 0
		}
	}
	if c.repeats && len(c.orderings) == 0 {
		return uint64(high - low + 1)
	}
	for i, cell := range c.earlier {
		c.functions[len(c.step.forced)+1+i].base = c.levels[cell]
	}
	for _, o := range c.orderings {
		low, high = c.functions[o.first].minus(c.functions[o.second]).atLeast(1, low, high)
	}
	if c.repeats {
		return uint64(max(high-low+1, 0))
	}
	if low > high || slices.ContainsFunc(c.parallel, func(p pair) bool { return c.functions[p.first].base == c.functions[p.second].base }) {
		return 0
	}
	clashes := c.clashes[:0]
	for _, p := range c.crossing {
		gap := c.functions[p.second].base - c.functions[p.first].base
		if uint64(gap-low*p.slope) > uint64((high-low)*p.slope) {
			continue // they cross outside the range
		}
		if x := gap / p.slope; x*p.slope == gap && !slices.Contains(clashes, x) {
			clashes = append(clashes, x)
		}
	}
	c.clashes = clashes
	return uint64(high - low + 1 - int64(len(clashes)))
}
