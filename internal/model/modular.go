package model

import "slices"

// An engine may test equations modulo a power of 2 alone. That is exact if no levels can miss
// an equation by as much as the modulus.

// WorstMiss returns the most by which any levels can miss an equation.
func (m *Model) WorstMiss() (worst int64) {
	for e := range m.CellEquations(m.LevelQuantity()) {
		worst = max(worst, m.worstMissOf(e))
	}
	return worst
}

// worstMissOf takes an equation between the levels of cells.
func (m *Model) worstMissOf(e Equation) int64 {
	var up, down int64
	for _, t := range e.Terms {
		up, down = up+max(t.Coef, 0), down+min(t.Coef, 0)
	}
	return max(up*m.Top()-e.Right, e.Right-down*m.Top())
}

// IsExactModulo reports whether levels must meet the equations, if they meet all that follows from them modulo some number.
//
// That is so if the equations follow from some that cannot be missed by as much. An equation with an unknown total may
// have large coefficients, as 5(a + b) = 2S has, so the differences of like equations are tried too, as a + b = c + d is.
func (m *Model) IsExactModulo(modulus int64) bool {
	if m.WorstMiss() < modulus {
		return true
	}
	levels := m.LevelQuantity()
	var small []Equation
	keepIfSmall := func(e Equation) {
		if e = levels.OnCells(e); m.worstMissOf(e) < modulus {
			small = append(small, e)
		}
	}
	firstWith := map[Term]Equation{}
	for e := range m.Sums {
		keepIfSmall(e)
		i := slices.IndexFunc(e.Terms, func(t Term) bool { return !m.IsCell(t.Variable) })
		if i < 0 {
			continue
		}
		if first, isSeen := firstWith[e.Terms[i]]; isSeen {
			keepIfSmall(difference(e, first))
		} else {
			firstWith[e.Terms[i]] = e
		}
	}
	follows := Implication(m.Cells, slices.Values(small))
	for e := range m.CellEquations(levels) {
		if !follows(e) {
			return false
		}
	}
	return true
}

func difference(a, b Equation) Equation {
	terms := slices.Clone(a.Terms)
	for _, t := range b.Terms {
		terms = append(terms, Term{t.Variable, -t.Coef})
	}
	return Equation{Terms: merge(terms), Right: a.Right - b.Right}
}
