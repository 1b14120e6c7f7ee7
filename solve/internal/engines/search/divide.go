package search

import (
	"context"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A Prefix names a node, by the levels of the free cells of the first steps. nil is the root.
type Prefix []int64

// prefixes divides the tree into subtrees, which come in the tree's order. above counts the nodes at each depth
// before theirs.
func (p *Plan) prefixes(ctx context.Context) (prefixes []Prefix, above []uint64) {
	return p.divide(ctx, unitsFor(p.guessedNodes))
}

func unitsFor(nodes float64) float64 {
	return min(tuning.SearchEnoughUnits, nodes/tuning.SearchNodesPerUnit)
}

// divide goes down until there are as many prefixes as are wanted, if it can.
func (p *Plan) divide(ctx context.Context, wanted float64) (prefixes []Prefix, above []uint64) {
	prefixes, w := []Prefix{nil}, p.NewWalker(ctx)
	deepest := (len(p.steps) + tuning.SearchPrefixStepsDivisor - 1) / tuning.SearchPrefixStepsDivisor
	for depth := 0; depth < deepest && float64(len(prefixes)) < wanted; depth++ {
		var finer []Prefix
		for _, prefix := range prefixes {
			if !w.explore(prefix, depth+1, tuning.SearchTooManyUnits, func() bool {
				finer = append(finer, append(slices.Clip(prefix), w.current.levels[p.steps[depth].cell]))
				return len(finer) < tuning.SearchTooManyUnits
			}) {
				return prefixes, above
			}
		}
		prefixes, above = finer, append(above, uint64(len(prefixes)))
	}
	return prefixes, above
}

// partsToCount divides the tree for a count, finely enough that threads share the work and that the first part is
// soon done. above counts the nodes at each depth, down to that of the parts' prefixes.
func (p *Plan) partsToCount(ctx context.Context) (all []Part, above []uint64) {
	wanted := unitsFor(p.guessedNodes)
	if p.MostTries() > tuning.SearchWorthSampling {
		// The planner's guess can be thousands of times too small, as when there are more values than cells, so the tree is sampled.
		nodes := p.EstimateTries(tuning.SearchTooManyUnits * tuning.SearchLongUnitNodes)
		wanted = max(wanted, unitsFor(nodes), min(nodes/tuning.SearchLongUnitNodes, tuning.SearchTooManyUnits))
	}
	prefixes, above := p.divide(ctx, wanted)
	// A step with too many levels to list cannot give prefixes. It is cut into ranges of levels instead.
	ranges := int64(1)
	hasManyLevels, hasNextStep := p.model.Values.Len() > tuning.SearchEnoughUnits, len(prefixes) > 0 && len(above) < p.stepsMade()
	if hasManyLevels && hasNextStep {
		ranges = max(int64(wanted)/int64(len(prefixes)), 1)
	}
	width := p.start.top/ranges + 1
	for _, prefix := range prefixes {
		for i := range ranges {
			all = append(all, Part{Prefix: prefix, Low: i * width, High: (i+1)*width - 1})
		}
	}
	return all, append(above, uint64(len(prefixes)))
}
