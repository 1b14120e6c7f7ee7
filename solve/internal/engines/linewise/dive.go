package linewise

import (
	"math"
	"math/rand/v2"
)

const (
	// A dive settles lines until about diveSteps are left under them, each by the best of so many draws.
	diveSteps = 3e5
	draws     = 16
)

// An outlook says where the lines that are still to come get their levels, once one is done.
type outlook struct {
	// end is the number of picks up to then.
	end   int
	parts []*part
	lines []prospect
}

// A prospect has the number of cells that a line has in each part.
type prospect struct {
	sum    float64
	shares []share
}

type share struct {
	part  *part
	cells float64
}

func (w *walk) outlookOf(parts []*part, later []int) outlook {
	o := outlook{end: len(w.picks), parts: append([]*part(nil), parts...)}
	for _, i := range later {
		p := prospect{sum: float64(w.lines[i].sum)}
		for _, part := range parts {
			if cells := part.cells.and(w.lines[i].cells).size(); cells > 0 {
				p.shares = append(p.shares, share{part, float64(cells)})
			}
		}
		o.lines = append(o.lines, p)
	}
	return o
}

// likelihood is about the logarithm of the chance that the lines to come get their sums, if those are normal.
func (w *walk) likelihood(o *outlook) float64 {
	for _, p := range o.parts {
		var sum, squares float64
		for rest := p.levels; !rest.isEmpty(); rest = rest.xor(only(rest.first())) {
			level := float64(w.levels[rest.first()])
			sum, squares = sum+level, squares+level*level
		}
		p.size = float64(p.levels.size())
		p.mean = sum / p.size
		p.spread = (squares/p.size - p.mean*p.mean) / max(p.size-1, 1)
	}
	misses, variances := 0.0, 1.0
	for _, l := range o.lines {
		miss, variance := l.sum, 1.0
		for _, s := range l.shares {
			miss, variance = miss-s.cells*s.part.mean, variance+s.cells*(s.part.size-s.cells)*s.part.spread
		}
		misses, variances = misses+miss*miss/variance, variances*variance
	}
	return -(misses + math.Log(variances)) / 2
}

// dive walks the tree under some first lines that are drawn at random, but promise well. Where
// a tree has many squares, they are a few times as thick there. It returns the levels of one, or nil.
func (w *walk) dive(lines int, random *rand.Rand) []int64 {
	w.floor = 0
	w.rewind()
	for i := range lines {
		o, best, most := &w.outlooks[i], []int(nil), math.Inf(-1)
		for range draws {
			w.restart(o.end, random)
			if !w.tryReaching(o.end, diveSteps) {
				return nil
			}
			if likelihood := w.likelihood(o); likelihood > most {
				best, most = best[:0], likelihood
				for k := range w.picks[w.floor:o.end] {
					best = append(best, w.picks[w.floor+k].taken)
				}
			}
		}
		w.rewind()
		for _, place := range best {
			w.take(&w.picks[w.depth], place)
		}
		w.floor = w.depth
	}
	w.restart(len(w.picks), random)
	return w.next(2 * diveSteps)
}
