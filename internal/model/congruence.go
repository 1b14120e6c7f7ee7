package model

import (
	"cmp"
	"math/big"
	"slices"
)

// A Congruence is a proof that no whole amounts meet the equations. It adds up multiples of them, so that each open
// cell is counted a multiple of Modulus times, while the right-hand sides come to a number that is no such multiple.
//
// In an associative square of order 6, take the top three rows and the left three columns, less the nine pairs that
// join the top right quadrant to the bottom left. That counts the top left quadrant twice, and no other cell. So three
// times the line sum must be even, in levels.
type Congruence struct {
	Modulus int64
	// Prime is that of the [Quantity] whose amounts are added up.
	Prime int64
	// Weights says how many times each of the model's Sums is taken, and Counts how many times each open cell then is.
	Weights, Counts []int64
	// Total is what the counted amounts would have to add up to.
	Total *big.Int
}

// FailedCongruence returns nil if it finds none. It looks only if every total is known.
func (m *Model) FailedCongruence() *Congruence {
	if slices.ContainsFunc(m.Totals, func(t Total) bool { return !t.IsKnown }) {
		return nil
	}
	for _, q := range m.quantitiesOfTotal() {
		equations := m.openEquations(q)
		for _, prime := range [...]int64{2, 3, 5, 7} {
			if hasConstantSolution(equations, powerOf[prime]) {
				continue
			}
			if e := newEchelon(m.Cells, equations, prime); e.failed != nil {
				return e.congruence(equations, q.Prime)
			}
		}
	}
	return nil
}

// quantitiesOfTotal returns the levels or, for products, the exponents of each prime that divides the first total.
func (m *Model) quantitiesOfTotal() (all []*Quantity) {
	if !m.Multiplies() {
		return []*Quantity{m.LevelQuantity()}
	}
	for _, prime := range m.Primes() {
		if new(big.Int).Rem(m.Totals[0].Product, big.NewInt(prime)).Sign() == 0 {
			all = append(all, m.exponentQuantity(prime))
		}
	}
	return all
}

// hasConstantSolution reports whether one residue in every cell meets the equations. That spares most problems the elimination.
func hasConstantSolution(equations []Equation, modulus int64) bool {
	for residue := range modulus {
		fails := func(e Equation) bool {
			left := int64(0)
			for _, t := range e.Terms {
				left += t.Coef
			}
			return (left*residue-e.Right%modulus)%modulus != 0
		}
		if !slices.ContainsFunc(equations, fails) {
			return true
		}
	}
	return false
}

// congruence works the failed row out again in whole numbers.
func (e *echelon) congruence(equations []Equation, prime int64) *Congruence {
	c := &Congruence{Modulus: e.divisor, Prime: prime, Weights: make([]int64, len(equations)), Counts: make([]int64, e.cells), Total: new(big.Int)}
	for i, weight := range e.failed[e.cells+1:] {
		nearZero := int64(weight) % c.Modulus
		if 2*nearZero > c.Modulus {
			nearZero -= c.Modulus
		}
		c.take(i, equations[i], nearZero)
	}
	// A weight may change its sign, by a step of the modulus. The proof is easiest to follow when it counts the fewest cells.
	for isShorter := true; isShorter; {
		isShorter = false
		for i, equation := range slices.Backward(equations) {
			across := -c.Modulus * int64(cmp.Compare(c.Weights[i], 0))
			if c.countsFewerWith(equation, across) {
				c.take(i, equation, across)
				isShorter = true
			}
		}
	}
	return c
}

// take adds a multiple of the i-th equation.
func (c *Congruence) take(i int, e Equation, times int64) {
	c.Weights[i] += times
	for _, t := range e.Terms {
		c.Counts[t.Variable] += times * t.Coef
	}
	c.Total.Add(c.Total, new(big.Int).Mul(big.NewInt(times), big.NewInt(e.Right)))
}

// countsFewerWith reports whether adding a multiple of an equation brings the counts nearer to 0.
func (c *Congruence) countsFewerWith(e Equation, times int64) bool {
	change := int64(0)
	for _, t := range e.Terms {
		before := c.Counts[t.Variable]
		after := before + times*t.Coef
		change += max(after, -after) - max(before, -before)
	}
	return change < 0
}
