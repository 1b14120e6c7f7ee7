package linewise

import (
	"math"
	"math/rand/v2"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A forecast describes the search once some line has its levels: the classes, and how each later line draws on them.
type forecast struct {
	// end is the number of decisions that have been made by then.
	end     int
	classes []*class
	lines   []laterLine
}

// A laterLine is a line that has no levels yet: the sum that it needs, and the classes that it will draw on.
type laterLine struct {
	sum      float64
	overlaps []overlap
}

// An overlap is the number of cells that a line has in one class.
type overlap struct {
	class *class
	cells float64
}

func (s *search) forecastOf(classes []*class, later []int) forecast {
	f := forecast{end: len(s.decisions), classes: append([]*class(nil), classes...)}
	for _, i := range later {
		l := laterLine{sum: float64(s.lines[i].sum)}
		for _, class := range classes {
			if cells := class.cells.and(s.lines[i].cells).size(); cells > 0 {
				l.overlaps = append(l.overlaps, overlap{class, float64(cells)})
			}
		}
		f.lines = append(f.lines, l)
	}
	return f
}

// logLikelihood estimates the logarithm of the chance that the later lines all get their sums, up to a constant.
// It takes each sum to be normal, and independent of the others.
func (s *search) logLikelihood(f *forecast) float64 {
	for _, c := range f.classes {
		var sum, squares float64
		for rest := c.levels; !rest.isEmpty(); rest = rest.xor(only(rest.first())) {
			level := float64(s.levels[rest.first()])
			sum, squares = sum+level, squares+level*level
		}
		c.size = float64(c.levels.size())
		c.mean = sum / c.size
		c.varianceFactor = (squares/c.size - c.mean*c.mean) / max(c.size-1, 1)
	}
	chiSquare, variances := 0.0, 1.0
	for _, l := range f.lines {
		deviation, variance := l.sum, 1.0
		for _, o := range l.overlaps {
			deviation, variance = deviation-o.cells*o.class.mean, variance+o.cells*(o.class.size-o.cells)*o.class.varianceFactor
		}
		chiSquare, variances = chiSquare+deviation*deviation/variance, variances*variance
	}
	return -(chiSquare + math.Log(variances)) / 2
}

// dive fixes the first few lines, each to the likeliest of several random sets, and searches the tree below them.
// In a tree with many solutions, they are a few times as dense there. It returns the levels of one, or nil.
func (s *search) dive(lines int, random *rand.Rand) []int64 {
	s.floor = 0
	s.rewind()
	for i := range lines {
		f, best, most := &s.forecasts[i], []int(nil), math.Inf(-1)
		for range tuning.LinewiseDiveDraws {
			s.restart(f.end, random)
			if !s.tryReaching(f.end, tuning.LinewiseDiveSteps) {
				return nil
			}
			if score := s.logLikelihood(f); score > most {
				best, most = best[:0], score
				for k := range s.decisions[s.floor:f.end] {
					best = append(best, s.decisions[s.floor+k].taken)
				}
			}
		}
		s.rewind()
		for _, place := range best {
			s.take(&s.decisions[s.depth], place)
		}
		s.floor = s.depth
	}
	s.restart(len(s.decisions), random)
	return s.next(tuning.LinewiseDiveLimit)
}
