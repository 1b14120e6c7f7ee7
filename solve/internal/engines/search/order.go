package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/system"
)

const (
	// inRange is roughly how often a line's last cell comes out between the
	// smallest value and the largest.
	inRange = 0.65
	// Planning may take one unit of effort, a coefficient copied, for every
	// nodesPerEffort nodes that the best plan so far will visit, up to a limit.
	nodesPerEffort = 12
	// FullEffort is the highest limit that is worth setting. It takes a tenth of a second or two.
	FullEffort = 20_000_000
	// maxWeighedSymmetries is the largest group that the cost model looks into.
	maxWeighedSymmetries = 256
)

// A planner looks for the order of free cells that makes the smallest search
// tree, by branch and bound over a rough model of its size. The order affects
// only speed: every order finds the same orbits.
type planner struct {
	sys        *system.System
	symmetries system.Symmetries
	// cells are those open at the start, and lines have only those.
	cells []int
	lines []system.Group
	// odds[i] is how much rarer the sum that line i needs is than the commonest.
	odds          []float64
	cheapest      map[string]float64
	best          draft
	effort, limit float64
}

// A draft is the beginning of an order.
type draft struct {
	elimination *system.Elimination
	cells       []int
	filled      int
	// width is the number of nodes at the last step before symmetries are
	// broken, and cost the number in the whole tree after.
	width, cost float64
	// growth is what the last move multiplied the width by, for each cell filled.
	growth float64
}

// cheapestOrder returns the free cells, and the model's size for their tree.
func cheapestOrder(sys *system.System, start *start, sketch *system.Elimination, symmetries system.Symmetries, effort float64) ([]int, float64) {
	p := &planner{sys: sys, limit: effort, symmetries: symmetries, cheapest: map[string]float64{}}
	p.cells = slices.DeleteFunc(sys.OpenCells(), func(cell int) bool { return !sketch.IsOpen(cell) })
	crossings := map[int]int{}
	for group := range sys.Groups() {
		long, odds := len(group) > 2, start.odds(sys, group)
		group = slices.DeleteFunc(group, func(cell int) bool { return !sketch.IsOpen(cell) })
		for _, cell := range group {
			crossings[cell]++
		}
		if long && len(group) > 0 {
			p.lines, p.odds = append(p.lines, group), append(p.odds, odds)
		}
	}
	for _, group := range sys.ImpliedGroups() {
		odds := start.odds(sys, group)
		if group = slices.DeleteFunc(group, func(cell int) bool { return !sketch.IsOpen(cell) }); odds < 1 && len(group) > 0 {
			p.lines, p.odds = append(p.lines, group), append(p.odds, odds)
		}
	}
	for _, line := range p.lines {
		slices.SortStableFunc(line, func(a, b int) int { return crossings[b] - crossings[a] })
	}
	p.explore(draft{elimination: sketch, filled: sys.Cells - len(p.cells), width: 1})
	return withPlainSlopes(sys, sketch, p.best.cells), p.discounted()
}

// discounted returns the best cost so far, less a share for a group that the model leaves out.
func (p *planner) discounted() float64 {
	if len(p.symmetries) > maxWeighedSymmetries {
		return p.best.cost / math.Sqrt(float64(len(p.symmetries)))
	}
	return p.best.cost
}

// withPlainSlopes lets a forced cell trade places with its step's free one, where
// that leaves fewer formulas that divide. Those cannot be tested by shifting.
func withPlainSlopes(sys *system.System, sketch *system.Elimination, cells []int) []int {
	dividing := func(forced []system.Formula) (count int) {
		for _, f := range forced {
			if f.Divisor > 1 && f.Cell != sys.SumVariable() {
				count++
			}
		}
		return count
	}
	for i, cell := range cells {
		before := sketch.Clone()
		forced := sketch.Fix(cell)
		fewest := dividing(forced)
		for _, f := range forced {
			if fewest == 0 || f.Divisor == 1 || f.Cell == sys.SumVariable() {
				continue
			}
			if trial := before.Clone(); dividing(trial.Clone().Fix(f.Cell)) < fewest {
				fewest, cells[i], sketch = dividing(trial.Fix(f.Cell)), f.Cell, trial
			}
		}
	}
	return cells
}

func (p *planner) explore(d draft) {
	if d.filled == p.sys.Cells {
		p.best = d
		return
	}
	for _, next := range p.moves(d) {
		if p.best.elimination != nil && p.effort > min(p.limit, p.discounted()/nodesPerEffort) {
			return
		}
		key := next.elimination.Key()
		if earlier, seen := p.cheapest[key]; seen && earlier <= next.cost || p.best.elimination != nil && p.best.cost <= next.cost {
			continue
		}
		p.cheapest[key] = next.cost
		p.explore(next)
	}
}

// moves returns the drafts that go on by finishing a line or, at small orders,
// by one cell that forces another through an implied sum. The best come first.
func (p *planner) moves(d draft) []draft {
	var moves []draft
	for _, line := range p.openLines(d) {
		moves = append(moves, p.extend(d, line))
	}
	for _, cell := range p.cells {
		if d.elimination.IsOpen(cell) && (len(p.cells) <= 50 || len(moves) == 0) {
			if next := p.extend(d, []int{cell}); next.filled > d.filled+1 || len(moves) == 0 {
				moves = append(moves, next)
			}
		}
	}
	slices.SortStableFunc(moves, func(a, b draft) int { return cmp.Compare(a.growth, b.growth) })
	return moves
}

// openLines returns the lines that are not full or, if planning has already taken
// long, just one with the fewest open cells.
func (p *planner) openLines(d draft) (lines []system.Group) {
	fewest := math.MaxInt
	for _, line := range p.lines {
		open := 0
		for _, cell := range line {
			if d.elimination.IsOpen(cell) {
				open++
			}
		}
		switch {
		case open == 0:
		case p.effort+float64(len(p.lines)*d.elimination.Size()*p.sys.Order) <= p.limit:
			lines = append(lines, line)
		case open < fewest:
			lines, fewest = []system.Group{line}, open
		}
	}
	return lines
}

func (p *planner) extend(d draft, cells []int) draft {
	next := d
	next.elimination, next.cells = d.elimination.Clone(), slices.Clip(d.cells)
	for _, cell := range cells {
		if !next.elimination.IsOpen(cell) {
			continue
		}
		p.effort += float64(next.elimination.Size())
		next.cells = append(next.cells, cell)
		next.width = min(next.width*float64(p.sys.Choices(next.filled)), 1e300)
		next.filled++
		for _, f := range next.elimination.Fix(cell) {
			if f.Cell == p.sys.SumVariable() {
				continue
			}
			next.width *= chanceOfFit(p.sys, next.filled, len(f.Terms), f.Divisor)
			next.filled++
		}
		for i, line := range p.lines {
			if p.odds[i] < 1 && slices.Contains(line, cell) && !slices.ContainsFunc(line, next.elimination.IsOpen) {
				next.width *= p.odds[i]
			}
		}
		next.cost += next.width / p.cut(next.elimination)
	}
	next.growth = math.Pow(next.width/p.cut(next.elimination)/(d.width/p.cut(d.elimination)), 1/float64(next.filled-d.filled))
	return next
}

// chanceOfFit returns roughly how often a forced cell comes out at a free level. Where
// the kind pairs cells off, a short formula is most likely a complement, which always does.
func chanceOfFit(sys *system.System, filled, terms int, divisor int64) float64 {
	switch left := float64(sys.Choices(filled)); {
	case terms <= 2 && sys.Families&^kinds.Lines != 0:
		return 1
	case sys.Multiplies(): // logarithms are far apart, but their sums are not spread evenly
		return inRange * left / float64(4*sys.Values.Len()) / float64(divisor)
	default:
		return inRange * left / float64(sys.Top()+1) / float64(divisor)
	}
}

// cut returns the factor that symmetry breaking takes off the width: the number
// of ways in which the symmetries rearrange the filled cells among themselves.
func (p *planner) cut(e *system.Elimination) float64 {
	if len(p.symmetries) > maxWeighedSymmetries {
		return 1
	}
	keeping, fixing := 0, 0
next:
	for _, symmetry := range p.symmetries {
		moved := false
		for cell, from := range symmetry {
			if !e.IsOpen(cell) {
				if e.IsOpen(int(from)) {
					continue next
				}
				moved = moved || int(from) != cell
			}
		}
		if keeping++; !moved {
			fixing++
		}
	}
	return float64(keeping / fixing)
}
