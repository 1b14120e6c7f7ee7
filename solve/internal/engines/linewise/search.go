// Package linewise finds a solution of a model with many givens, by choosing the values of each line as a set. A
// line is the cells of one sum.
//
// Cells that lie in exactly the same lines, among those chosen so far, form a class. The search knows which levels
// a class has, but not which cell has which. The next line splits each class that it crosses, and takes as many of
// its levels as it has cells there. So the order within a line is never tried, but follows from the lines that cross it.
//
// For example, once the rows of a 3×3 square have the sets {1,5,9}, {2,6,7} and {3,4,8}, each row is a class. The
// first column then takes one value from each, such as 1, 6 and 8, which leaves three classes of two cells.
//
// Where cells go in complementary pairs, the partners of a line's cells get the complements of its levels.
//
// The order of the lines is planned from an estimate of the tree. One search goes through all of that tree, and so can
// prove that there is no solution, or no other. Beside it, short dives start from first lines that make the other sums likely.
package linewise

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A decision moves one level from a class to the new class that a line splits off it. It is one depth of the search tree.
type decision struct {
	from, to *set
	// The complement of the level moves between the classes of the partners.
	partnersFrom, partnersTo *set
	// sameClass means that the previous decision drew on the same class. This one must then take
	// a higher level, so that each set is tried only once.
	sameClass bool
	// left is the number of the line's decisions that come after this one, and isFirst means that none comes before.
	left    int
	isFirst bool
	// cell is -1, except in the final decisions, which each give one cell its level and have no sum to meet.
	cell int
	// The preferred levels are tried first. They are those from a random one up, which makes the solution a random one.
	preferred set

	// reachable has a bit for each sum, modulo 64, that the line's later decisions may be able to make.
	reachable uint64
	// need is what this and the line's later decisions must add up to.
	need              int64
	untried           set
	taken             int
	level, complement set
}

// A search is a backtracking search that can be paused and resumed.
type search struct {
	*reduced
	decisions []decision
	// depth is the number of decisions that have been made. The search never undoes the first floor of them.
	depth, floor int
	isExhausted  bool
	// steps counts the work that it has done.
	steps uint64
	// forecasts has one for each line.
	forecasts []forecast
	// places has the index of each level among those that are left, or -1. pairs has an entry for each sum.
	places []int8
	pairs  []pairs
}

// pairs describes the pairs of levels that have one sum. either has both levels of each pair, and lower has the smaller.
type pairs struct {
	either, lower set
}

// A class is some cells that no line has yet told apart, and the levels that they have between them.
type class struct {
	cells    set
	levels   set
	opposite *class
	// These are set by logLikelihood. The sum of k random levels has the variance k·(size-k)·varianceFactor.
	size, mean, varianceFactor float64
}

func (r *reduced) newSearch(order []int, random *rand.Rand) *search {
	s := &search{reduced: r}
	all := &class{cells: below(len(r.open)), levels: below(len(r.open)), opposite: new(class)}
	if r.partner != nil {
		all.opposite = all
	}
	classes := []*class{all}
	for k, i := range order {
		classes = s.addLine(classes, r.lines[i], -1)
		s.forecasts = append(s.forecasts, s.forecastOf(classes, order[k+1:]))
	}
	for cell := range r.open {
		if r.partner == nil || r.partner[cell] > cell {
			classes = s.addLine(classes, line{cells: only(cell)}, cell)
		}
	}
	if len(r.levels) > 0 {
		s.tabulate()
		s.restart(len(s.decisions), random)
	}
	return s
}

// rewind undoes the decisions above the floor.
func (s *search) rewind() {
	for s.isExhausted = false; s.depth > s.floor; {
		s.back()
	}
}

// restart goes back to the floor, and gives each decision before end a new random order for its levels.
func (s *search) restart(end int, random *rand.Rand) {
	s.rewind()
	for i := s.floor; i < end; i++ {
		s.decisions[i].preferred = below(len(s.levels)).without(below(random.IntN(len(s.levels))))
	}
	s.begin(s.floor)
}

// addLine adds the decisions of a line, and returns the classes after it has split them. The largest class comes
// last, because a line's last level is looked up and not searched for.
func (s *search) addLine(classes []*class, l line, cell int) []*class {
	slices.SortStableFunc(classes, func(a, b *class) int { return cmp.Compare(a.cells.size(), b.cells.size()) })
	left := l.cells.size()
	for _, c := range classes {
		shared := c.cells.and(l.cells)
		if shared.isEmpty() {
			continue
		}
		split := &class{cells: shared, opposite: &class{cells: s.partnersOf(shared)}}
		split.opposite.opposite = split
		c.cells = c.cells.without(shared)
		c.opposite.cells = c.opposite.cells.without(split.opposite.cells)
		classes = append(slices.Clip(classes), split, split.opposite)
		for i := range shared.size() {
			left--
			s.decisions = append(s.decisions, decision{
				from: &c.levels, to: &split.levels, partnersFrom: &c.opposite.levels, partnersTo: &split.opposite.levels,
				sameClass: i > 0, left: left, isFirst: left == l.cells.size()-1, need: l.sum, cell: cell,
			})
		}
	}
	return slices.DeleteFunc(classes, func(c *class) bool { return c.cells.isEmpty() })
}

func (s *search) tabulate() {
	top := s.levels[len(s.levels)-1]
	s.places, s.pairs = slices.Repeat([]int8{-1}, int(top)+1), make([]pairs, 2*top+1)
	for i, level := range s.levels {
		s.places[level] = int8(i)
		for j, other := range s.levels {
			p := &s.pairs[level+other]
			if i != j {
				p.either = p.either.xor(only(i))
			}
			if i < j {
				p.lower = p.lower.xor(only(i))
			}
		}
	}
}

// begin works out which levels the decision at a depth can take.
func (s *search) begin(depth int) {
	d := &s.decisions[depth]
	untried := *d.from
	if d.isFirst {
		s.setReachable(s.decisions[depth : depth+d.left+1])
	} else {
		last := &s.decisions[depth-1]
		if d.need = last.need - s.levels[last.taken]; d.sameClass {
			untried = untried.without(below(last.taken))
		}
	}
	switch {
	case d.cell >= 0:
		// There is no sum to meet, so any level will do.
	case d.left == 0 && uint64(d.need) < uint64(len(s.places)) && s.places[d.need] >= 0:
		untried = untried.and(only(int(s.places[d.need])))
	case d.left == 0:
		untried = set{}
	case d.left == 1:
		untried = s.keepCompletable(untried, d.need, &s.decisions[depth+1])
	default:
		if d.reachable != anySum {
			untried = set{s.keepReachable(untried.low, 0, d), s.keepReachable(untried.high, 64, d)}
		}
		if d.left == 2 {
			untried = s.keepCompletableByTwo(untried, s.decisions[depth:depth+3])
		}
	}
	d.untried = untried
}

// anySum has every residue, and so rules nothing out.
const anySum = ^uint64(0)

// setReachable works out the reachable sums of a line's decisions, from the last one back, until they are too many
// to rule much out.
func (s *search) setReachable(line []decision) {
	reachable, ways := uint64(1), 1
	for i := len(line) - 1; i > 0 && len(line) > 2; i-- {
		from := *line[i].from
		if ways *= from.size(); ways > tuning.LinewiseMaxTrackedSums {
			reachable = anySum
		} else {
			reachable = s.addLevels(reachable, from.low, 0) | s.addLevels(reachable, from.high, 64)
		}
		line[i-1].reachable = reachable
	}
}

// addLevels returns the residues that come of adding any one of some levels to a reachable sum. The levels are one
// word of a set, whose lowest bit stands for the index first.
func (s *search) addLevels(reachable, levels uint64, first int) (wider uint64) {
	for ; levels != 0; levels &= levels - 1 {
		wider |= bits.RotateLeft64(reachable, int(s.levels[first+bits.TrailingZeros64(levels)]))
	}
	return wider
}

// keepReachable keeps the levels, of one word of a set, that leave a sum which the later decisions may be able to make.
func (s *search) keepReachable(levels uint64, first int, d *decision) (kept uint64) {
	for ; levels != 0; levels &= levels - 1 {
		i := bits.TrailingZeros64(levels)
		kept |= d.reachable >> (uint64(d.need-s.levels[first+i]) % 64) & 1 << (i % 64)
	}
	return kept
}

// keepCompletable keeps the levels for which the line's last decision can supply the rest of a sum.
func (s *search) keepCompletable(levels set, sum int64, last *decision) (kept set) {
	if uint64(sum) >= uint64(len(s.pairs)) {
		return set{}
	}
	pairs := &s.pairs[sum]
	if levels = levels.and(pairs.either); last.sameClass {
		levels = levels.and(pairs.lower)
	}
	from := [2]uint64{last.from.low, last.from.high}
	word := func(levels uint64, first int) (kept uint64) {
		for ; levels != 0; levels &= levels - 1 {
			i := bits.TrailingZeros64(levels)
			j := uint8(s.places[sum-s.levels[first+i]])
			kept |= from[j/64%2] >> (j % 64) & 1 << (i % 64)
		}
		return kept
	}
	return set{word(levels.low, 0), word(levels.high, 64)}
}

// keepCompletableByTwo keeps the levels for the first of three decisions after which the other two may make up the
// sum. Most levels fail, and this finds that out sooner than taking each would.
func (s *search) keepCompletableByTwo(levels set, decisions []decision) (kept set) {
	for next := *decisions[1].from; !levels.isEmpty(); {
		i := levels.first()
		if levels = levels.xor(only(i)); decisions[1].sameClass {
			next = next.without(below(i + 1))
		}
		if !s.keepCompletable(next, decisions[0].need-s.levels[i], &decisions[2]).isEmpty() {
			kept = kept.xor(only(i))
		}
	}
	return kept
}

// toggle makes or undoes a decision.
func (d *decision) toggle() {
	*d.from = d.from.xor(d.level)
	*d.to = d.to.xor(d.level)
	*d.partnersFrom = d.partnersFrom.xor(d.complement)
	*d.partnersTo = d.partnersTo.xor(d.complement)
}

// next takes up to so many steps, and returns the levels of the next solution if it reaches one.
func (s *search) next(steps uint64) []int64 {
	if !s.tryReaching(len(s.decisions), steps) {
		return nil
	}
	levels := s.solution()
	s.back()
	return levels
}

// tryReaching searches until end decisions have been made. It reports false if the steps or the tree run out first.
func (s *search) tryReaching(end int, steps uint64) bool {
	for last := s.steps + steps; s.steps < last && !s.isExhausted && s.depth < end; s.steps++ {
		d := &s.decisions[s.depth]
		if d.untried.isEmpty() {
			s.back()
			continue
		}
		choices := d.untried.and(d.preferred)
		if choices.isEmpty() {
			choices = d.untried
		}
		if s.take(d, choices.first()); s.depth < end {
			s.begin(s.depth)
		}
	}
	return s.depth == end && !s.isExhausted
}

func (s *search) take(d *decision, place int) {
	d.taken, d.level, d.complement = place, only(place), only(len(s.levels)-1-place)
	d.untried = d.untried.xor(d.level)
	d.toggle()
	s.depth++
}

func (s *search) back() {
	if s.isExhausted = s.depth == s.floor; !s.isExhausted {
		s.depth--
		s.decisions[s.depth].toggle()
	}
}

func (s *search) solution() []int64 {
	levels := slices.Clone(s.settled)
	for _, d := range s.decisions {
		if d.cell < 0 {
			continue
		}
		if levels[s.open[d.cell]] = s.levels[d.taken]; s.partner != nil {
			levels[s.open[s.partner[d.cell]]] = s.pairSum() - s.levels[d.taken]
		}
	}
	return levels
}
