package search

import (
	"context"
	"slices"
)

const (
	// A tree is split into units of about nodesPerUnit nodes, but no further once
	// it has enoughUnits, and never into tooManyUnits.
	nodesPerUnit = 300_000
	enoughUnits  = 2_000
	tooManyUnits = 200_000
	// A tree whose bound is below worthSampling is nearly always walked in seconds, as the bound ignores the rules.
	worthSampling = 1e11
	// A count gets more units where each would have over longUnit nodes, which take a second or two.
	longUnit = 1e8
)

// A Unit is a part of the tree: the levels of the free cells of the first steps.
type Unit []int64

// Units divides the tree into parts that can be done in any order. They come in
// the order of the tree. above counts the boards at each depth before theirs.
func (p *Plan) Units(ctx context.Context) (units []Unit, above []uint64) {
	return p.divide(ctx, unitsFor(p.cost))
}

func unitsFor(nodes float64) float64 { return min(enoughUnits, nodes/nodesPerUnit) }

// divide goes down until there are as many units as are wanted, if it can.
func (p *Plan) divide(ctx context.Context, wanted float64) (units []Unit, above []uint64) {
	units, w := []Unit{nil}, p.NewWalker(ctx)
	for depth := 0; depth < (len(p.steps)+1)/2 && float64(len(units)) < wanted; depth++ {
		var finer []Unit
		for _, unit := range units {
			if !w.explore(unit, depth+1, tooManyUnits, func() bool {
				finer = append(finer, append(slices.Clip(unit), w.board.levels[p.steps[depth].cell]))
				return len(finer) < tooManyUnits
			}) {
				return units, above
			}
		}
		units, above = finer, append(above, uint64(len(units)))
	}
	return units, above
}

// slicesToCount divides the tree for a count, finely enough that threads share the work and that the first part
// is soon done. above counts the boards at each depth, down to that of the slices' units.
func (p *Plan) slicesToCount(ctx context.Context) (all []Slice, above []uint64) {
	wanted := unitsFor(p.cost)
	if p.MostWork() > worthSampling {
		// The planner's guess can be thousands of times too small, as for a pool, so the tree is sampled.
		nodes := p.Work(tooManyUnits * longUnit)
		wanted = max(wanted, unitsFor(nodes), min(nodes/longUnit, tooManyUnits))
	}
	units, above := p.divide(ctx, wanted)
	// A step with too many levels to list cannot give units. It is cut into ranges of levels instead.
	ranges := int64(1)
	if hasManyLevels := p.model.Values.Len() > enoughUnits; hasManyLevels && len(units) > 0 && len(above) < p.stepsMade() {
		ranges = max(int64(wanted)/int64(len(units)), 1)
	}
	width := p.start.top/ranges + 1
	for _, unit := range units {
		for i := range ranges {
			all = append(all, Slice{Unit: unit, Low: i * width, High: (i+1)*width - 1})
		}
	}
	return all, append(above, uint64(len(units)))
}
