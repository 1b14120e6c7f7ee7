package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A planner looks for the order of free cells that makes the smallest search
// tree, by branch and bound over a rough model of its size. The order affects
// only speed: every order finds the same orbits.
type planner struct {
	model      *model.Model
	symmetries model.Symmetries
	// cells are those that are open at the start. sums has the open cells of each equation that is worth finishing.
	cells       []int
	sums        [][]int
	cellsPerSum int
	// likelihoods[i] says how likely sum i is to come out right, compared with a sum whose target is the easiest.
	likelihoods []float64
	// cheapest has the least cost at which each set of filled cells has been reached.
	cheapest      map[string]float64
	best          partialPlan
	effort, limit float64
}

// A partialPlan is the first few free cells of an order.
type partialPlan struct {
	elimination *model.Elimination
	cells       []int
	filled      int
	// width estimates the nodes at the last step so far, with no symmetry broken. cost estimates the nodes at all the
	// steps so far, with symmetry broken.
	width, cost float64
	// growth is the factor by which the last extension multiplied the nodes, for each cell that it filled.
	growth float64
}

// cheapestOrder returns the free cells in the best order that it finds, and the estimated size of their tree.
func cheapestOrder(m *model.Model, start *start, sketch *model.Elimination, symmetries model.Symmetries, effort float64) ([]int, float64) {
	p := &planner{model: m, limit: effort, cellsPerSum: start.cellsPerSum, symmetries: symmetries, cheapest: map[string]float64{}}
	p.cells = slices.DeleteFunc(m.OpenCells(), func(cell int) bool { return !sketch.IsOpen(cell) })
	sumsThrough := map[int]int{}
	for e := range m.Equations() {
		cells := m.CellsOf(e)
		isLong, likelihood := len(cells) > 2, start.likelihood(m, e)
		cells = slices.DeleteFunc(cells, func(cell int) bool { return !sketch.IsOpen(cell) })
		for _, cell := range cells {
			sumsThrough[cell]++
		}
		if isLong && len(cells) > 0 {
			p.sums, p.likelihoods = append(p.sums, cells), append(p.likelihoods, likelihood)
		}
	}
	for _, implied := range m.Hints.Implied {
		cells, likelihood := m.CellsOf(implied), start.likelihood(m, m.LevelQuantity().Restate(implied))
		if cells = slices.DeleteFunc(cells, func(cell int) bool { return !sketch.IsOpen(cell) }); likelihood < 1 && len(cells) > 0 {
			p.sums, p.likelihoods = append(p.sums, cells), append(p.likelihoods, likelihood)
		}
	}
	for _, sum := range p.sums {
		slices.SortStableFunc(sum, func(a, b int) int { return sumsThrough[b] - sumsThrough[a] })
	}
	p.explore(partialPlan{elimination: sketch, filled: m.Cells - len(p.cells), width: 1})
	return withFewerDivisions(m, sketch, p.best.cells), p.bestCost()
}

// bestCost returns the cost of the best order so far, with a rough allowance for a group that is too large for
// symmetryFactor.
func (p *planner) bestCost() float64 {
	if len(p.symmetries) > tuning.SearchMaxPlannedSymmetries {
		return p.best.cost / math.Sqrt(float64(len(p.symmetries)))
	}
	return p.best.cost
}

// withFewerDivisions lets a forced cell trade places with its step's free one, where that leaves fewer formulas
// that divide. For example, b = a/2 becomes a = 2b. A formula that divides cannot be tested by shifting a bit set.
func withFewerDivisions(m *model.Model, sketch *model.Elimination, cells []int) []int {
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
			if isDividedCell := f.Divisor != 1 && m.IsCell(f.Variable); fewest == 0 || !isDividedCell {
				continue
			}
			if trial := before.Clone(); dividing(trial.Clone().Fix(f.Variable)) < fewest {
				fewest, cells[i], sketch = dividing(trial.Fix(f.Variable)), f.Variable, trial
			}
		}
	}
	return cells
}

func (p *planner) explore(partial partialPlan) {
	if partial.filled == p.model.Cells {
		p.best = partial
		return
	}
	for _, next := range p.extensions(partial) {
		hasAnOrder := p.best.elimination != nil
		if hasAnOrder && p.effort > min(p.limit, p.bestCost()/tuning.SearchNodesPerEffort) {
			return
		}
		key := next.elimination.Key()
		earlier, seen := p.cheapest[key]
		wasReachedAsCheaply, cannotBeatTheBest := seen && earlier <= next.cost, hasAnOrder && p.best.cost <= next.cost
		if wasReachedAsCheaply || cannotBeatTheBest {
			continue
		}
		p.cheapest[key] = next.cost
		p.explore(next)
	}
}

// extensions returns the ways to go on, the best first. Each finishes a sum or, in a small model, fills one cell
// that forces another through a sum that the equations imply.
func (p *planner) extensions(partial partialPlan) []partialPlan {
	var all []partialPlan
	for _, sum := range p.openSums(partial) {
		all = append(all, p.extend(partial, sum))
	}
	isSmall := len(p.cells) <= tuning.SearchMaxCellsPlannedSingly
	for _, cell := range p.cells {
		if isWorthTrying := isSmall || len(all) == 0; !isWorthTrying || !partial.elimination.IsOpen(cell) {
			continue
		}
		next := p.extend(partial, []int{cell})
		if forcesAnother := next.filled > partial.filled+1; forcesAnother || len(all) == 0 {
			all = append(all, next)
		}
	}
	slices.SortStableFunc(all, func(a, b partialPlan) int { return cmp.Compare(a.growth, b.growth) })
	return all
}

// openSums returns the sums that have an open cell. If trying them all would take too much effort, it returns just
// one, with the fewest open cells.
func (p *planner) openSums(partial partialPlan) (sums [][]int) {
	fewest := math.MaxInt
	for _, sum := range p.sums {
		open := 0
		for _, cell := range sum {
			if partial.elimination.IsOpen(cell) {
				open++
			}
		}
		switch {
		case open == 0:
		case p.effort+float64(len(p.sums)*partial.elimination.Size()*p.cellsPerSum) <= p.limit:
			sums = append(sums, sum)
		case open < fewest:
			sums, fewest = [][]int{sum}, open
		}
	}
	return sums
}

// extend takes as free cells those of a list that are not yet filled. Each multiplies the width by its number of
// choices, and each cell that it forces multiplies the width by its chance of fitting.
func (p *planner) extend(partial partialPlan, cells []int) partialPlan {
	next := partial
	next.elimination, next.cells = partial.elimination.Clone(), slices.Clip(partial.cells)
	for _, cell := range cells {
		if !next.elimination.IsOpen(cell) {
			continue
		}
		p.effort += float64(next.elimination.Size())
		next.cells = append(next.cells, cell)
		next.width = min(next.width*float64(p.model.Choices(next.filled)), 1e300) // the cap keeps it finite
		next.filled++
		for _, f := range next.elimination.Fix(cell) {
			if !p.model.IsCell(f.Variable) {
				continue
			}
			next.width *= chanceOfFit(p.model, next.filled, len(f.Terms), f.Divisor)
			next.filled++
		}
		for i, sum := range p.sums {
			if p.likelihoods[i] < 1 && isFinishedBy(cell, sum, next.elimination) {
				next.width *= p.likelihoods[i]
			}
		}
		next.cost += next.width / p.symmetryFactor(next.elimination)
	}
	before, after := partial.width/p.symmetryFactor(partial.elimination), next.width/p.symmetryFactor(next.elimination)
	next.growth = math.Pow(after/before, 1/float64(next.filled-partial.filled))
	return next
}

// isFinishedBy reports whether a sum has a cell that was just filled, and no open one.
func isFinishedBy(cell int, sum []int, e *model.Elimination) bool {
	return slices.Contains(sum, cell) && !slices.ContainsFunc(sum, e.IsOpen)
}

// chanceOfFit returns roughly how often a forced cell comes out at an unused level. Where the constraints pair
// cells off, a short formula is most likely a cell's complement, which always fits.
func chanceOfFit(m *model.Model, filled, terms int, divisor int64) float64 {
	switch left := float64(m.Choices(filled)); {
	case terms <= 2 && m.Hints.MayPairCells:
		return 1
	case m.Multiplies(): // logarithms are far apart, but their sums are not spread evenly
		return tuning.SearchChanceInRange * left / float64(tuning.SearchOutcomesPerFactor*m.Values.Len()) / float64(divisor)
	default:
		return tuning.SearchChanceInRange * left / float64(m.Top()+1) / float64(divisor)
	}
}

// symmetryFactor returns the factor by which symmetry breaking divides the width: the number of ways in which the
// symmetries rearrange the filled cells among themselves.
func (p *planner) symmetryFactor(e *model.Elimination) float64 {
	if len(p.symmetries) > tuning.SearchMaxPlannedSymmetries {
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
