package search

import (
	"context"
	"slices"
)

const (
	// A count is split into units of about nodesPerUnit nodes, but no further once
	// it has enoughUnits, and never into tooManyUnits.
	nodesPerUnit = 300_000
	enoughUnits  = 2_000
	tooManyUnits = 200_000
)

// A Unit is a part of the tree: the levels of the free cells of the first steps.
type Unit []int64

// Units divides the tree into parts that can be done in any order. They come in
// the order of the tree. above counts the boards at each depth before theirs.
func (p *Plan) Units(ctx context.Context) (units []Unit, above []uint64) {
	units, w := []Unit{nil}, p.NewWalker(ctx)
	wanted := min(enoughUnits, p.cost/nodesPerUnit)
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
