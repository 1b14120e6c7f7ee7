package model

import "slices"

const (
	// Equations are reduced modulo a number only if they have up to maxResidueEntries coefficients, counting the
	// zeros, and for up to maxEchelonWork steps. That takes in an associative square of order 38, and keeps the
	// longest delay to some hundredths of a second.
	maxResidueEntries = 1 << 21
	maxEchelonWork    = 1 << 24
)

// openEquations returns an equation between the amounts of the open cells for each of a quantity's Sums, in their
// order. It returns nil if they are too large to reduce, or if one of them fails by itself.
func (m *Model) openEquations(q *Quantity) (all []Equation) {
	if m.Cells*m.Cells > 2*maxResidueEntries {
		return nil
	}
	given := slices.Repeat([]int64{-1}, m.Cells)
	for _, g := range m.Givens {
		given[g.Cell] = q.Of(g.Index)
	}
	for e := range q.Sums {
		e = q.OnCells(e)
		open := e.Terms[:0]
		for _, t := range e.Terms {
			if amount := given[t.Variable]; amount < 0 {
				open = append(open, t)
			} else {
				e.Right -= t.Coef * amount
			}
		}
		all = append(all, Equation{Terms: open, Right: e.Right})
		if failsAlone := len(open) == 0 && e.Right != 0; failsAlone || len(all)*m.Cells > maxResidueEntries {
			return nil
		}
	}
	return all
}

// residueOf returns a remainder that is never negative.
func residueOf(n, modulus int64) int64 { return (n%modulus + modulus) % modulus }

// A residueRow is a combination of some equations, modulo a small number. It has the coefficient of each cell, then
// the right-hand side, and then how many times it takes each equation.
type residueRow []uint8

// residueRows returns a row for each equation. The shortest come first, as they make the plainest proofs.
func residueRows(cells int, equations []Equation, modulus int64) (rows []residueRow) {
	order := make([]int, len(equations))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return len(equations[a].Terms) - len(equations[b].Terms) })
	for _, i := range order {
		row := make(residueRow, cells+1+len(equations))
		for _, t := range equations[i].Terms {
			row[t.Variable] = uint8(residueOf(t.Coef, modulus))
		}
		row[cells], row[cells+1+i] = uint8(residueOf(equations[i].Right, modulus)), 1
		rows = append(rows, row)
	}
	return rows
}

// A pivot is a row that was used to clear a cell from the others. Its coefficients and its right-hand side are multiples of the factor.
type pivot struct {
	row    residueRow
	factor int64
}

// powerOf has the modulus of the elimination for each prime. What holds modulo a lower power is found on the way.
var powerOf = map[int64]int64{2: 32, 3: 27, 5: 25, 7: 49}

// An echelon is some equations after Gaussian elimination modulo a power of a prime.
type echelon struct {
	cells   int
	modulus int64
	pivots  []pivot
	// failed, unless nil, is a row whose coefficients are all multiples of divisor, and whose right-hand side is not.
	failed  residueRow
	divisor int64
	work    int
}

// newEchelon eliminates the cells, from the last to the first. Only a coefficient with no factor of the prime can
// clear any other. When there is no such one left, all the rest are multiples of the prime, and those with just one
// factor of it take their turn, and so on. Unless the work runs out, a row fails exactly if there is no solution.
func newEchelon(cells int, equations []Equation, prime int64) *echelon {
	modulus := powerOf[prime]
	e, rest := &echelon{cells: cells, modulus: modulus}, residueRows(cells, equations, modulus)
	for e.divisor = prime; e.divisor <= modulus; e.divisor *= prime {
		canClear := func(coef uint8) bool { return coef != 0 && coef%uint8(e.divisor) != 0 }
		for cell := cells - 1; cell >= 0; cell-- {
			i := slices.IndexFunc(rest, func(row residueRow) bool { return canClear(row[cell]) })
			if i < 0 {
				continue
			}
			chosen := rest[i]
			e.pivots, rest = append(e.pivots, pivot{chosen, e.divisor / prime}), slices.Delete(rest, i, i+1)
			if e.clear(cell, chosen, rest); e.work > maxEchelonWork {
				return e
			}
		}
		if i := slices.IndexFunc(rest, func(row residueRow) bool { return canClear(row[cells]) }); i >= 0 {
			e.failed = rest[i]
			break
		}
	}
	return e
}

// clear adds to each row the multiple of the pivot that takes a cell out of it.
func (e *echelon) clear(cell int, pivot residueRow, rows []residueRow) {
	places, modulus := make([]int, 0, 64), uint32(e.modulus)
	for place, entry := range pivot {
		if entry != 0 {
			places = append(places, place)
		}
	}
	for _, row := range rows {
		if row[cell] == 0 {
			continue
		}
		times := uint32(1)
		for (uint32(row[cell])+times*uint32(pivot[cell]))%modulus != 0 {
			times++
		}
		for _, place := range places {
			row[place] = uint8((uint32(row[place]) + times*uint32(pivot[place])) % modulus)
		}
		e.work += len(places)
	}
}

// equationsModulo returns what the pivots say modulo a divisor of the echelon's modulus. Dividing a pivot by its factor
// gives an equation that no elimination modulo that divisor would find.
func (e *echelon) equationsModulo(modulus int64) (all []Equation) {
	for _, p := range e.pivots {
		if p.factor*modulus > e.modulus {
			continue
		}
		equation := Equation{Right: int64(p.row[e.cells]) / p.factor % modulus}
		for cell, entry := range p.row[:e.cells] {
			if entry != 0 && int64(entry)/p.factor%modulus != 0 {
				equation.Terms = append(equation.Terms, Term{cell, int64(entry) / p.factor})
			}
		}
		all = append(all, equation)
	}
	return all
}
