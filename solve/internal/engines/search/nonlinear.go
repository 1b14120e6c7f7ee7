package search

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
)

// isLinear reports whether the equations, and values that all differ, are the whole of a problem.
func isLinear(m *model.Model) bool { return !m.Repeats && !m.Multiplies() && m.SumsOfSquares == nil }

// addTests has each line's squares added up at the step that fills it, and products tested exactly at the end.
func (p *Plan) addTests() {
	if p.model.Multiplies() && len(p.steps) > 0 {
		p.steps[len(p.steps)-1].isSound = p.model.ProductsHold
	}
	if p.model.SumsOfSquares == nil {
		return
	}
	// filled[0] has the lines that are full at the start, which the refutation has compared.
	filled, stepOf := make([][][]int, len(p.steps)+1), map[int]int{}
	for i, s := range p.steps {
		for _, cell := range s.cells() {
			stepOf[cell] = i + 1
		}
	}
	for e := range p.model.SumsOfSquares {
		line := p.model.CellsOf(e)
		last := stepOf[slices.MaxFunc(line, func(a, b int) int { return stepOf[a] - stepOf[b] })]
		filled[last] = append(filled[last], line)
	}
	first := slices.Concat(filled...)[0]
	sum, known := p.model.SumOfSquares()
	for i, lines := range filled[1:] {
		if len(lines) == 0 {
			continue
		}
		p.steps[i].isSound = func(levels []int64) bool {
			want := sum
			if !known {
				want = model.SquaresIn(first, levels)
			}
			return !slices.ContainsFunc(lines, func(line []int) bool { return model.SquaresIn(line, levels) != want })
		}
	}
}
