package search

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
)

// isLinear reports whether a model asks only that linear equations hold, and that the cells all differ.
func isLinear(m *model.Model) bool { return !m.Repeats && !m.Multiplies() && m.SumsOfSquares == nil }

// addNonlinearTests has each sum of squares tested at the step that fills its last cell. Products are searched as
// sums of rounded logarithms, so they are multiplied out exactly at the last step.
func (p *Plan) addNonlinearTests() {
	if p.model.Multiplies() && len(p.steps) > 0 {
		p.steps[len(p.steps)-1].nonlinearTest = p.model.ProductsHold
	}
	if p.model.SumsOfSquares == nil {
		return
	}
	// filled[d] has the sums that are full after d steps. Those that are full at the start agree, or the model would be refuted.
	filled, stepOf := make([][][]int, len(p.steps)+1), map[int]int{}
	for i, s := range p.steps {
		for _, cell := range s.cells() {
			stepOf[cell] = i + 1
		}
	}
	for e := range p.model.SumsOfSquares {
		sum := p.model.CellsOf(e)
		last := stepOf[slices.MaxFunc(sum, func(a, b int) int { return stepOf[a] - stepOf[b] })]
		filled[last] = append(filled[last], sum)
	}
	first := slices.Concat(filled...)[0]
	target, known := p.model.SumOfSquares()
	for i, sums := range filled[1:] {
		if len(sums) == 0 {
			continue
		}
		p.steps[i].nonlinearTest = func(levels []int64) bool {
			want := target
			if !known {
				want = model.SquaresIn(first, levels)
			}
			return !slices.ContainsFunc(sums, func(sum []int) bool { return model.SquaresIn(sum, levels) != want })
		}
	}
}
