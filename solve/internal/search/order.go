package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/internal/system"
)

const (
	// inRange is roughly how often a line's last cell comes out between the
	// smallest value and the largest.
	inRange = 0.65
	// Planning may take one unit of effort, a coefficient copied, for every
	// nodesPerEffort nodes that the best plan so far will visit, up to maxEffort.
	nodesPerEffort = 1
	maxEffort      = 20_000_000
	// maxWeighedSymmetries is the largest group that the cost model looks into.
	maxWeighedSymmetries = 256
)

// A planner looks for the order of free cells that makes the smallest search
// tree, by branch and bound over a rough model of its size. The order affects
// only speed: every order finds the same orbits.
type planner struct {
	sys        *system.System
	symmetries system.Symmetries
	lines      []system.Group
	cheapest   map[string]float64
	best       draft
	effort     float64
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

func cheapestOrder(sys *system.System, settled *system.Elimination, symmetries system.Symmetries) []int {
	p := &planner{sys: sys, symmetries: symmetries, cheapest: map[string]float64{}}
	crossings := make([]int, sys.Cells)
	for group := range sys.Groups() {
		for _, cell := range group {
			crossings[cell]++
		}
		if len(group) > 2 {
			p.lines = append(p.lines, group)
		}
	}
	for _, line := range p.lines {
		slices.SortStableFunc(line, func(a, b int) int { return crossings[b] - crossings[a] })
	}
	start := draft{elimination: settled, width: 1}
	for cell := range sys.Cells {
		if !settled.IsOpen(cell) {
			start.filled++
		}
	}
	p.explore(start)
	return p.best.cells
}

func (p *planner) explore(d draft) {
	if d.filled == p.sys.Cells {
		p.best = d
		return
	}
	for _, next := range p.moves(d) {
		if p.best.elimination != nil && p.effort > min(maxEffort, p.best.cost/nodesPerEffort) {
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
	for _, line := range p.lines {
		if slices.ContainsFunc(line, d.elimination.IsOpen) {
			moves = append(moves, p.extend(d, line))
		}
	}
	for cell := range p.sys.Cells {
		if d.elimination.IsOpen(cell) && (p.sys.Order <= 7 || len(moves) == 0) {
			if next := p.extend(d, []int{cell}); next.filled > d.filled+1 || len(moves) == 0 {
				moves = append(moves, next)
			}
		}
	}
	slices.SortStableFunc(moves, func(a, b draft) int { return cmp.Compare(a.growth, b.growth) })
	return moves
}

func (p *planner) extend(d draft, cells []int) draft {
	next := d
	next.elimination, next.cells = d.elimination.Clone(), slices.Clip(d.cells)
	values, span := float64(p.sys.Values.Len()), float64(p.sys.Top()+1)
	for _, cell := range cells {
		if !next.elimination.IsOpen(cell) {
			continue
		}
		p.effort += float64(len(p.lines) * p.sys.Cells)
		next.cells = append(next.cells, cell)
		next.width *= values - float64(next.filled)
		next.filled++
		for _, f := range next.elimination.Fix(cell) {
			if f.Cell == p.sys.SumVariable() {
				continue
			}
			if len(f.Terms) > 2 {
				next.width *= inRange * (values - float64(next.filled)) / span / float64(f.Divisor)
			}
			next.filled++
		}
		next.cost += next.width / p.cut(next.elimination)
	}
	next.growth = math.Pow(next.width/p.cut(next.elimination)/(d.width/p.cut(d.elimination)), 1/float64(next.filled-d.filled))
	return next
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
