package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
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
	model      *model.Model
	symmetries model.Symmetries
	// cells are those open at the start, and lines have only those.
	cells      []int
	lines      [][]int
	lineLength int
	// odds[i] is how much rarer the sum that line i needs is than the commonest.
	odds          []float64
	cheapest      map[string]float64
	best          draft
	effort, limit float64
}

// A draft is the beginning of an order.
type draft struct {
	elimination *model.Elimination
	cells       []int
	filled      int
	// width is the number of nodes at the last step before symmetries are
	// broken, and cost the number in the whole tree after.
	width, cost float64
	// growth is what the last move multiplied the width by, for each cell filled.
	growth float64
}

// cheapestOrder returns the free cells, and the model's size for their tree.
func cheapestOrder(m *model.Model, start *start, sketch *model.Elimination, symmetries model.Symmetries, effort float64) ([]int, float64) {
	p := &planner{model: m, limit: effort, lineLength: start.lineLength, symmetries: symmetries, cheapest: map[string]float64{}}
	p.cells = slices.DeleteFunc(m.OpenCells(), func(cell int) bool { return !sketch.IsOpen(cell) })
	crossings := map[int]int{}
	for e := range m.Equations() {
		group := m.CellsOf(e)
		long, odds := len(group) > 2, start.odds(m, e)
		group = slices.DeleteFunc(group, func(cell int) bool { return !sketch.IsOpen(cell) })
		for _, cell := range group {
			crossings[cell]++
		}
		if long && len(group) > 0 {
			p.lines, p.odds = append(p.lines, group), append(p.odds, odds)
		}
	}
	for _, implied := range m.Hints.Implied {
		group, odds := m.CellsOf(implied), start.odds(m, m.LevelQuantity().Restate(implied))
		if group = slices.DeleteFunc(group, func(cell int) bool { return !sketch.IsOpen(cell) }); odds < 1 && len(group) > 0 {
			p.lines, p.odds = append(p.lines, group), append(p.odds, odds)
		}
	}
	for _, line := range p.lines {
		slices.SortStableFunc(line, func(a, b int) int { return crossings[b] - crossings[a] })
	}
	p.explore(draft{elimination: sketch, filled: m.Cells - len(p.cells), width: 1})
	return withPlainSlopes(m, sketch, p.best.cells), p.discounted()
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
func withPlainSlopes(m *model.Model, sketch *model.Elimination, cells []int) []int {
	dividing := func(forced []model.Forced) (count int) {
		for _, f := range forced {
			if f.Divisor > 1 && m.IsCell(f.Variable) {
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
			if fewest == 0 || f.Divisor == 1 || !m.IsCell(f.Variable) {
				continue
			}
			if trial := before.Clone(); dividing(trial.Clone().Fix(f.Variable)) < fewest {
				fewest, cells[i], sketch = dividing(trial.Fix(f.Variable)), f.Variable, trial
			}
		}
	}
	return cells
}

func (p *planner) explore(d draft) {
	if d.filled == p.model.Cells {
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
func (p *planner) openLines(d draft) (lines [][]int) {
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
		case p.effort+float64(len(p.lines)*d.elimination.Size()*p.lineLength) <= p.limit:
			lines = append(lines, line)
		case open < fewest:
			lines, fewest = [][]int{line}, open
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
		next.width = min(next.width*float64(p.model.Choices(next.filled)), 1e300)
		next.filled++
		for _, f := range next.elimination.Fix(cell) {
			if !p.model.IsCell(f.Variable) {
				continue
			}
			next.width *= chanceOfFit(p.model, next.filled, len(f.Terms), f.Divisor)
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
// the rules pair cells off, a short formula is most likely a complement, which always does.
func chanceOfFit(m *model.Model, filled, terms int, divisor int64) float64 {
	switch left := float64(m.Choices(filled)); {
	case terms <= 2 && m.Hints.MayPairCells:
		return 1
	case m.Multiplies(): // logarithms are far apart, but their sums are not spread evenly
		return inRange * left / float64(4*m.Values.Len()) / float64(divisor)
	default:
		return inRange * left / float64(m.Top()+1) / float64(divisor)
	}
}

// cut returns the factor that symmetry breaking takes off the width: the number
// of ways in which the symmetries rearrange the filled cells among themselves.
func (p *planner) cut(e *model.Elimination) float64 {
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
