package search

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/system"
)

// isLinear reports whether the equations, and values that all differ, are the whole of a problem.
func isLinear(sys *system.System) bool { return !sys.Repeats && !sys.Multiplies() && sys.Squared == 0 }

// addTests has each line's squares added up at the step that fills it, and products tested exactly at the end.
func (p *Plan) addTests() {
	if p.sys.Multiplies() && len(p.steps) > 0 {
		p.steps[len(p.steps)-1].isSound = p.sys.ProductsAgree
	}
	if p.sys.Squared == 0 {
		return
	}
	// filled[0] has the lines that are full at the start, which Refute has compared.
	filled, stepOf := make([][]system.Group, len(p.steps)+1), map[int]int{}
	for i, s := range p.steps {
		for _, cell := range s.cells() {
			stepOf[cell] = i + 1
		}
	}
	for _, line := range p.sys.RulesOf(p.sys.Squared) {
		last := stepOf[slices.MaxFunc(line, func(a, b int) int { return stepOf[a] - stepOf[b] })]
		filled[last] = append(filled[last], line)
	}
	first := slices.Concat(filled...)[0]
	sum, known := p.sys.SumOfSquares()
	for i, lines := range filled[1:] {
		if len(lines) == 0 {
			continue
		}
		p.steps[i].isSound = func(levels []int64) bool {
			want := sum
			if !known {
				want = system.SquaresIn(first, levels)
			}
			return !slices.ContainsFunc(lines, func(line system.Group) bool { return system.SquaresIn(line, levels) != want })
		}
	}
}
