package search

import "slices"

// countLastStepAtOnce makes a plan, which must be for counting, close if it can and has no sweep.
// Where the values are evenly spaced, the last free cell ranges over an interval, less the
// few levels at which two cells would be equal.
func (p *Plan) countLastStepAtOnce() {
	if len(p.steps) == 0 || !p.model.HasEveryLevel() || p.sweep() != nil {
		return
	}
	last := &p.steps[len(p.steps)-1]
	p.closes = last.isSound == nil && !slices.ContainsFunc(last.forced, func(f formula) bool { return f.divisor != 1 })
}

// A line is the level of a cell, as base + slope·x.
type line struct{ base, slope int64 }

func (l line) minus(other line) line { return line{l.base - other.base, l.slope - other.slope} }

// atLeast cuts a range of x down to where the line reaches some level.
func (l line) atLeast(level, low, high int64) (int64, int64) {
	switch spare := l.base - level; {
	case l.slope > 0:
		return max(low, -floorOf(spare, l.slope)), high
	case l.slope < 0:
		return low, min(high, floorOf(spare, -l.slope))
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

// A closer counts the ways to make a board's last step.
type closer struct {
	*board
	step *step
	// lines has those of the step's cells, and then of the others, whose slope is 0.
	lines  []line
	others []int
	// orderings and pairs have places in lines. The pairs are those that x can make equal.
	orderings, pairs, parallels []pair
	clashes                     []int64
}

// A pair's slope is that of the first less the second, and is not negative.
type pair struct {
	first, second int
	slope         int64
}

func newCloser(b *board) *closer {
	c := &closer{board: b, step: &b.plan.steps[len(b.plan.steps)-1], lines: []line{{0, 1}}}
	for _, f := range c.step.forced {
		c.lines = append(c.lines, line{0, f.slope})
	}
	cells, filled := c.step.cells(), len(c.lines)
	for cell := range b.levels {
		if !slices.Contains(cells[:filled], cell) {
			cells, c.others, c.lines = append(cells, cell), append(c.others, cell), append(c.lines, line{})
		}
	}
	for _, a := range c.step.orderings {
		c.orderings = append(c.orderings, pair{first: slices.Index(cells, a.High), second: slices.Index(cells, a.Low)})
	}
	for i := range filled {
		for j := i + 1; j < len(cells); j++ {
			switch slope := c.lines[i].slope - c.lines[j].slope; {
			case slope == 0:
				c.parallels = append(c.parallels, pair{i, j, 0})
			case slope > 0:
				c.pairs = append(c.pairs, pair{i, j, slope})
			default:
				c.pairs = append(c.pairs, pair{j, i, -slope})
			}
		}
	}
	return c
}

func (c *closer) count() uint64 {
	low, high := int64(0), c.top
	for i := range c.step.forced {
		l := &c.lines[i+1]
		switch l.base = c.step.forced[i].base(c.levels); l.slope {
		case 1:
			low, high = max(low, -l.base), min(high, c.top-l.base)
		case -1:
			low, high = max(low, l.base-c.top), min(high, l.base)
		default:
			low, high = l.atLeast(0, low, high)
			low, high = line{c.top, 0}.minus(*l).atLeast(0, low, high)
		}
		if low > high {
			return 0
		}
	}
	if c.repeats && len(c.orderings) == 0 {
		return uint64(high - low + 1)
	}
	for i, cell := range c.others {
		c.lines[len(c.step.forced)+1+i].base = c.levels[cell]
	}
	for _, a := range c.orderings {
		low, high = c.lines[a.first].minus(c.lines[a.second]).atLeast(1, low, high)
	}
	if c.repeats {
		return uint64(max(high-low+1, 0))
	}
	if low > high || slices.ContainsFunc(c.parallels, func(p pair) bool { return c.lines[p.first].base == c.lines[p.second].base }) {
		return 0
	}
	clashes := c.clashes[:0]
	for _, p := range c.pairs {
		gap := c.lines[p.second].base - c.lines[p.first].base
		if uint64(gap-low*p.slope) > uint64((high-low)*p.slope) {
			continue
		}
		if x := gap / p.slope; x*p.slope == gap && !slices.Contains(clashes, x) {
			clashes = append(clashes, x)
		}
	}
	c.clashes = clashes
	return uint64(high - low + 1 - int64(len(clashes)))
}
