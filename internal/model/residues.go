package model

import (
	"cmp"
	"slices"
)

const (
	// The search for residues gives up after maxResidueWork steps, which take under a millisecond. More would refute
	// larger problems, but delay each one of a pool such as the primes.
	maxResidueWork = 1 << 18
	// It is not begun with more than maxResidueValues, as it has to go through them all.
	maxResidueValues = 1 << 14
)

// placedModuli are the powers of primes that are tried.
var placedModuli = [...]struct{ prime, power int64 }{{2, 2}, {3, 3}, {2, 4}, {5, 5}, {7, 7}, {2, 8}}

// UnplaceableResidues looks for a modulus such that the residues of the levels cannot be placed in the cells so as
// to meet the equations. It returns how many of the levels have each residue, or nil if it finds no such modulus.
//
// Of the 49 primes that could make an associative square with the centre 617, all leave 2 when divided by 3, except for
// 3 and 1231. Whichever row has one of those needs the other, and so does its column.
func (m *Model) UnplaceableResidues() (counts []int) {
	isTooLarge := m.Values.Len() > maxResidueValues || m.OpenCount() > MaxOpenCells
	if m.Multiplies() || m.HasEveryLevel() || isTooLarge {
		return nil
	}
	levels := m.Levels()
	var equations []Equation
	for _, modulus := range placedModuli {
		counts = make([]int, modulus.power)
		for _, level := range levels {
			counts[level%modulus.power]++
		}
		if !areLopsided(counts, len(levels)) {
			continue
		}
		if equations == nil {
			equations = m.openEquations(m.LevelQuantity())
		}
		e := newEchelon(m.Cells, equations, modulus.prime, modulus.power)
		if e.failed != nil || !m.newResiduePlacer(e, counts).mayFill(0) {
			return counts
		}
	}
	return nil
}

// areLopsided reports whether a third of the residues have less than half of their share of the values. Residues that
// are spread more evenly than that can nearly always be placed.
func areLopsided(counts []int, values int) bool {
	scarce := 0
	for _, count := range counts {
		if 2*count*len(counts) < values {
			scarce++
		}
	}
	return 3*scarce >= len(counts)
}

// A residuePlacer is a backtracking search that gives each open cell a residue, in the order of the cells.
type residuePlacer struct {
	open    []int
	modulus int64
	// endingAt has the equations whose last cell is each one.
	endingAt [][]Equation
	// left says how many more cells may have each residue, and commonest has the residues in the order to try them.
	left      []int
	commonest []int64
	residues  []int64
	work      int
}

func (m *Model) newResiduePlacer(e *echelon, counts []int) *residuePlacer {
	p := &residuePlacer{open: m.OpenCells(), modulus: e.modulus, endingAt: make([][]Equation, m.Cells), left: slices.Clone(counts), residues: make([]int64, m.Cells)}
	for _, row := range e.pivots {
		equation := Equation{Right: int64(row[m.Cells])}
		for cell, coef := range row[:m.Cells] {
			if coef != 0 {
				equation.Terms = append(equation.Terms, Term{cell, int64(coef)})
			}
		}
		last := equation.Terms[len(equation.Terms)-1].Variable
		p.endingAt[last] = append(p.endingAt[last], equation)
	}
	for residue, count := range counts {
		if count > 0 {
			p.commonest = append(p.commonest, int64(residue))
		}
		if m.Repeats {
			p.left[residue] = 2 * m.Cells // more than the givens and the open cells can take
		}
	}
	slices.SortStableFunc(p.commonest, func(a, b int64) int { return cmp.Compare(counts[b], counts[a]) })
	for _, g := range m.Givens {
		p.left[m.Level(g.Index)%p.modulus]--
	}
	return p
}

// mayFill reports whether the open cells from some place on can be filled. If the work runs out, it reports true.
func (p *residuePlacer) mayFill(place int) bool {
	if place == len(p.open) || p.work > maxResidueWork {
		return true
	}
	cell := p.open[place]
	for _, residue := range p.commonest {
		p.residues[cell] = residue
		if p.work++; p.left[residue] <= 0 || slices.ContainsFunc(p.endingAt[cell], p.breaks) {
			continue
		}
		p.left[residue]--
		if p.mayFill(place + 1) {
			return true
		}
		p.left[residue]++
	}
	return false
}

func (p *residuePlacer) breaks(e Equation) bool {
	sum := int64(0)
	for _, t := range e.Terms {
		sum += t.Coef * p.residues[t.Variable]
	}
	p.work += len(e.Terms)
	return sum%p.modulus != e.Right
}
