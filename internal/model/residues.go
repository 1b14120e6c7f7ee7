package model

import (
	"cmp"
	"slices"
)

const (
	// The search for residues gives up after maxResidueWork steps, which take under a millisecond. More would refute
	// larger problems, but delay each one of a pool such as the primes.
	maxResidueWork = 1 << 18
	// With up to fewFreeResidues cells that no equation settles, it can hope to finish, and gets maxFinishingWork, which is
	// about a tenth of a second. It needs that long only where an engine would need far longer.
	fewFreeResidues  = 18
	maxFinishingWork = 1 << 25
	// It is not begun with more than maxResidueValues, as it has to go through them all.
	maxResidueValues = 1 << 14
)

// placedModuli are the powers of primes that are tried.
var placedModuli = [...]struct{ prime, power int64 }{{2, 2}, {3, 3}, {2, 4}, {5, 5}, {7, 7}, {2, 8}}

// Unplaceable says that the residues of the levels, modulo some number, cannot be placed in the cells so as to meet the equations.
//
// Of the 49 primes that could make an associative square with the centre 617, all leave 2 when divided by 3, except for
// 3 and 1231. Whichever row has one of those needs the other, and so does its column.
type Unplaceable struct {
	// Counts says how many of the levels have each residue.
	Counts []int
	// BySize means that some placings were ruled out only because no levels with those residues have the right total.
	BySize bool
}

// UnplaceableResidues returns nil if it finds no such modulus. No value may be given twice, unless they may repeat.
func (m *Model) UnplaceableResidues() *Unplaceable {
	isTooLarge := m.Values.Len() > maxResidueValues || m.OpenCount() > MaxOpenCells
	if m.Multiplies() || m.HasEveryLevel() || isTooLarge {
		return nil
	}
	levels := m.Levels()
	var equations []Equation
	for _, modulus := range placedModuli {
		counts := make([]int, modulus.power)
		for _, level := range levels {
			counts[level%modulus.power]++
		}
		if !areLopsided(counts, len(levels)) {
			continue
		}
		if equations == nil {
			equations = m.openEquations(m.LevelQuantity())
		}
		e := newEchelon(m.Cells, equations, modulus.prime)
		if e.failed != nil {
			return &Unplaceable{Counts: counts}
		}
		if p := m.newResiduePlacer(e.equationsModulo(modulus.power), modulus.power); !p.mayFill(0) {
			return &Unplaceable{counts, p.bySize}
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

// A residueClass is the levels that have one residue.
type residueClass struct {
	residue int64
	// levels are those that are not given, in ascending order, and held is the number of open cells that have the residue.
	levels []int64
	held   int
}

// A residuePlacer is a backtracking search that gives each open cell a residue, in the order of the cells.
type residuePlacer struct {
	open    []int
	modulus int64
	repeats bool
	// endingAt has the equations whose last cell is each one.
	endingAt [][]Equation
	// classes has the commonest first.
	classes  []residueClass
	residues []int64
	// If hasTotal, the levels of the open cells all differ, and add up to total.
	hasTotal, bySize bool
	total            int64
	workLeft         int
}

func (m *Model) newResiduePlacer(equations []Equation, modulus int64) *residuePlacer {
	p := &residuePlacer{
		open: m.OpenCells(), modulus: modulus, repeats: m.Repeats, workLeft: maxResidueWork,
		endingAt: make([][]Equation, m.Cells), classes: make([]residueClass, modulus), residues: make([]int64, m.Cells),
	}
	if len(p.open)-len(equations) <= fewFreeResidues {
		p.workLeft = maxFinishingWork
	}
	for _, e := range equations {
		last := e.Terms[len(e.Terms)-1].Variable
		p.endingAt[last] = append(p.endingAt[last], e)
	}
	levels := m.OpenLevels()
	if m.Repeats {
		levels = m.Levels()
	}
	for _, level := range levels {
		c := &p.classes[level%modulus]
		c.residue, c.levels = level%modulus, append(c.levels, level)
	}
	p.classes = slices.DeleteFunc(p.classes, func(c residueClass) bool { return len(c.levels) == 0 })
	slices.SortStableFunc(p.classes, func(a, b residueClass) int { return cmp.Compare(len(b.levels), len(a.levels)) })
	p.total, p.hasTotal = m.totalOfOpenCells()
	return p
}

// totalOfOpenCells returns what their levels add up to, if that is known and they all differ.
func (m *Model) totalOfOpenCells() (total int64, isKnown bool) {
	fitsInt64 := m.Top() < 1<<62/int64(m.Cells)
	if m.Repeats || len(m.Totals) == 0 || !m.Totals[0].IsKnown || !fitsInt64 {
		return 0, false
	}
	lines := m.Partition(m.Cells)
	total = int64(lines) * m.Totals[0].Sum
	for _, g := range m.Givens {
		total -= m.Level(g.Index)
	}
	return total, lines > 0
}

// mayFill reports whether the open cells from some place on can be filled. If the work runs out, it reports true.
func (p *residuePlacer) mayFill(place int) bool {
	if p.workLeft < 0 {
		return true
	}
	if place == len(p.open) {
		return p.mayHaveTotal()
	}
	cell := p.open[place]
	for i := range p.classes {
		c := &p.classes[i]
		p.residues[cell] = c.residue
		isUsedUp := c.held == len(c.levels) && !p.repeats
		if p.workLeft--; isUsedUp || slices.ContainsFunc(p.endingAt[cell], p.breaks) {
			continue
		}
		c.held++
		if p.mayFill(place + 1) {
			return true
		}
		c.held--
	}
	return false
}

func (p *residuePlacer) breaks(e Equation) bool {
	sum := int64(0)
	for _, t := range e.Terms {
		sum += t.Coef * p.residues[t.Variable]
	}
	p.workLeft -= len(e.Terms)
	return sum%p.modulus != e.Right
}

// mayHaveTotal compares the total with those of the least and the greatest levels that have the residues placed.
func (p *residuePlacer) mayHaveTotal() bool {
	if !p.hasTotal {
		return true
	}
	var least, most int64
	for _, c := range p.classes {
		for k := range c.held {
			least, most = least+c.levels[k], most+c.levels[len(c.levels)-1-k]
		}
	}
	p.workLeft -= len(p.open)
	fits := least <= p.total && p.total <= most
	p.bySize = p.bySize || !fits
	return fits
}
