// Package linewise completes crowded squares by choosing each line's values as a set.
//
// Cells that are in just the same lines so far form a part, which has a set of levels. The next line takes from
// each part as many levels as it has cells there. So the order within a line is not tried, but
// follows from the lines that cross it. Where cells go in pairs, a line's partners get the complements.
package linewise

import (
	"cmp"
	"math/bits"
	"math/rand/v2"
	"slices"
)

// A pick moves one level from a part to the new one that a line splits off it.
type pick struct {
	from, to *set
	// fromOpposite and toOpposite are the parts of the partners, where the complement moves.
	fromOpposite, toOpposite *set
	// follows means that the last pick was for the same part, and must be of a lower level.
	follows bool
	// left is the number of later picks of the line, and sum is what it needs, if this is its first.
	left    int
	isFirst bool
	// cell is -1, but in a pick that settles one cell and has no sum.
	cell int
	// Levels are tried from those in late on, which makes the square a random one.
	late set

	// reach has a bit for each sum, modulo 64, that the later picks of the line may be able to make.
	reach uint64
	// need is what this and the later picks of the line must add up to.
	need              int64
	untried           set
	taken             int
	level, complement set
}

// A walk is a search, depth first, that can stop and go on.
type walk struct {
	*board
	picks []pick
	// depth picks are made, and it does not go back on the first floor of them.
	depth, floor int
	isOver       bool
	// steps counts all that it has done.
	steps uint64
	// outlooks has one for each line.
	outlooks []outlook
	// places has the place of each level, or -1. pairs has an entry for each sum.
	places []int8
	pairs  []pairs
}

// pairs has each level that makes up a sum with another, and those of them that are the lower.
type pairs struct {
	either, lower set
}

// A part is some cells, and the levels that they have between them.
type part struct {
	cells    set
	levels   set
	opposite *part
	// These describe the levels, for a likelihood.
	size, mean, spread float64
}

func (b *board) newWalk(order []int, random *rand.Rand) *walk {
	w := &walk{board: b}
	all := &part{cells: below(len(b.open)), levels: below(len(b.open)), opposite: new(part)}
	if b.partner != nil {
		all.opposite = all
	}
	parts := []*part{all}
	for k, i := range order {
		parts = w.addLine(parts, b.lines[i], -1)
		w.outlooks = append(w.outlooks, w.outlookOf(parts, order[k+1:]))
	}
	for cell := range b.open {
		if b.partner == nil || b.partner[cell] > cell {
			parts = w.addLine(parts, line{cells: only(cell)}, cell)
		}
	}
	if len(b.levels) > 0 {
		w.tabulate()
		w.restart(len(w.picks), random)
	}
	return w
}

// rewind takes back the picks above the floor.
func (w *walk) rewind() {
	for w.isOver = false; w.depth > w.floor; {
		w.back()
	}
}

// restart goes back to the floor, with a new order for the levels of each pick up to an end.
func (w *walk) restart(end int, random *rand.Rand) {
	w.rewind()
	for i := w.floor; i < end; i++ {
		w.picks[i].late = below(len(w.levels)).without(below(random.IntN(len(w.levels))))
	}
	w.begin(w.floor)
}

// addLine has the largest part's picks come last, since the last of a line is looked up.
func (w *walk) addLine(parts []*part, l line, cell int) []*part {
	slices.SortStableFunc(parts, func(a, b *part) int { return cmp.Compare(a.cells.size(), b.cells.size()) })
	left := l.cells.size()
	for _, p := range parts {
		shared := p.cells.and(l.cells)
		if shared.isEmpty() {
			continue
		}
		split := &part{cells: shared, opposite: &part{cells: w.partnersOf(shared)}}
		split.opposite.opposite = split
		p.cells = p.cells.without(shared)
		p.opposite.cells = p.opposite.cells.without(split.opposite.cells)
		parts = append(slices.Clip(parts), split, split.opposite)
		for i := range shared.size() {
			left--
			w.picks = append(w.picks, pick{
				from: &p.levels, to: &split.levels, fromOpposite: &p.opposite.levels, toOpposite: &split.opposite.levels,
				follows: i > 0, left: left, isFirst: left == l.cells.size()-1, need: l.sum, cell: cell,
			})
		}
	}
	return slices.DeleteFunc(parts, func(p *part) bool { return p.cells.isEmpty() })
}

func (w *walk) tabulate() {
	top := w.levels[len(w.levels)-1]
	w.places, w.pairs = slices.Repeat([]int8{-1}, int(top)+1), make([]pairs, 2*top+1)
	for i, level := range w.levels {
		w.places[level] = int8(i)
		for j, other := range w.levels {
			p := &w.pairs[level+other]
			if i != j {
				p.either = p.either.xor(only(i))
			}
			if i < j {
				p.lower = p.lower.xor(only(i))
			}
		}
	}
}

// begin works out what a pick can take.
func (w *walk) begin(depth int) {
	p := &w.picks[depth]
	untried := *p.from
	if p.isFirst {
		w.survey(w.picks[depth : depth+p.left+1])
	} else {
		last := &w.picks[depth-1]
		if p.need = last.need - w.levels[last.taken]; p.follows {
			untried = untried.without(below(last.taken))
		}
	}
	switch {
	case p.cell >= 0:
	case p.left == 0 && uint64(p.need) < uint64(len(w.places)) && w.places[p.need] >= 0:
		untried = untried.and(only(int(w.places[p.need])))
	case p.left == 0:
		untried = set{}
	case p.left == 1:
		untried = w.completing(untried, p.need, &w.picks[depth+1])
	default:
		if p.reach != anySum {
			untried = set{w.reaching(untried.low, 0, p), w.reaching(untried.high, 64, p)}
		}
		if p.left == 2 {
			untried = w.leadingOn(untried, w.picks[depth:depth+3])
		}
	}
	p.untried = untried
}

const anySum = ^uint64(0)

// survey sets the reach of a line's picks, going back from the last for as long as that rules much out.
func (w *walk) survey(line []pick) {
	reach, ways := uint64(1), 1
	for i := len(line) - 1; i > 0 && len(line) > 2; i-- {
		from := *line[i].from
		if ways *= from.size(); ways > maxWays {
			reach = anySum
		} else {
			reach = w.widened(reach, from.low, 0) | w.widened(reach, from.high, 64)
		}
		line[i-1].reach = reach
	}
}

// maxWays is about as many sums as leave a tenth of the 64 residues out.
const maxWays = 150

func (w *walk) widened(reach, levels uint64, first int) (wider uint64) {
	for ; levels != 0; levels &= levels - 1 {
		wider |= bits.RotateLeft64(reach, int(w.levels[first+bits.TrailingZeros64(levels)]))
	}
	return wider
}

// reaching keeps those of a word of levels that leave the later picks a sum in their reach.
func (w *walk) reaching(levels uint64, first int, p *pick) (kept uint64) {
	for ; levels != 0; levels &= levels - 1 {
		i := bits.TrailingZeros64(levels)
		kept |= p.reach >> (uint64(p.need-w.levels[first+i]) % 64) & 1 << (i % 64)
	}
	return kept
}

// completing keeps the levels with which the last pick of a line has one to make up a sum.
func (w *walk) completing(levels set, sum int64, last *pick) (kept set) {
	if uint64(sum) >= uint64(len(w.pairs)) {
		return set{}
	}
	pairs := &w.pairs[sum]
	if levels = levels.and(pairs.either); last.follows {
		levels = levels.and(pairs.lower)
	}
	from := [2]uint64{last.from.low, last.from.high}
	word := func(levels uint64, first int) (kept uint64) {
		for ; levels != 0; levels &= levels - 1 {
			i := bits.TrailingZeros64(levels)
			j := uint8(w.places[sum-w.levels[first+i]])
			kept |= from[j/64%2] >> (j % 64) & 1 << (i % 64)
		}
		return kept
	}
	return set{word(levels.low, 0), word(levels.high, 64)}
}

// leadingOn keeps the levels after which the last two of three picks may make up the sum. Most
// do not, and this finds that out sooner than taking them would.
func (w *walk) leadingOn(levels set, picks []pick) (kept set) {
	for next := *picks[1].from; !levels.isEmpty(); {
		i := levels.first()
		if levels = levels.xor(only(i)); picks[1].follows {
			next = next.without(below(i + 1))
		}
		if !w.completing(next, picks[0].need-w.levels[i], &picks[2]).isEmpty() {
			kept = kept.xor(only(i))
		}
	}
	return kept
}

// toggle makes or unmakes a pick.
func (p *pick) toggle() {
	*p.from = p.from.xor(p.level)
	*p.to = p.to.xor(p.level)
	*p.fromOpposite = p.fromOpposite.xor(p.complement)
	*p.toOpposite = p.toOpposite.xor(p.complement)
}

// next takes up to so many steps, and returns the levels of the next square if it comes to one.
func (w *walk) next(steps uint64) []int64 {
	if !w.tryReaching(len(w.picks), steps) {
		return nil
	}
	levels := w.square()
	w.back()
	return levels
}

// tryReaching goes on until so many picks are made.
func (w *walk) tryReaching(end int, steps uint64) bool {
	for last := w.steps + steps; w.steps < last && !w.isOver && w.depth < end; w.steps++ {
		p := &w.picks[w.depth]
		if p.untried.isEmpty() {
			w.back()
			continue
		}
		choices := p.untried.and(p.late)
		if choices.isEmpty() {
			choices = p.untried
		}
		if w.take(p, choices.first()); w.depth < end {
			w.begin(w.depth)
		}
	}
	return w.depth == end && !w.isOver
}

func (w *walk) take(p *pick, place int) {
	p.taken, p.level, p.complement = place, only(place), only(len(w.levels)-1-place)
	p.untried = p.untried.xor(p.level)
	p.toggle()
	w.depth++
}

func (w *walk) back() {
	if w.isOver = w.depth == w.floor; !w.isOver {
		w.depth--
		w.picks[w.depth].toggle()
	}
}

func (w *walk) square() []int64 {
	levels := slices.Clone(w.settled)
	for _, p := range w.picks {
		if p.cell < 0 {
			continue
		}
		if levels[w.open[p.cell]] = w.levels[p.taken]; w.partner != nil {
			levels[w.open[w.partner[p.cell]]] = w.pairSum() - w.levels[p.taken]
		}
	}
	return levels
}
