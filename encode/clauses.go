package encode

import "math/bits"

// maxPairwise is the longest "at most one" that is stated pair by pair.
const maxPairwise = 6

// asClauses emits a constraint as clauses. Every variable that it adds is a
// function of the constraint's own, so the number of models stays the same.
//
// It takes what a Formula has: clauses, "at most one", "exactly one", and
// equalities with any weights.
func asClauses(e *emitter, c Constraint) {
	isCount := weightSum(c.Terms) == int64(len(c.Terms))
	switch {
	case c.Relation == Exactly && (c.Bound != 1 || !isCount):
		adders(e, c.Terms, c.Bound)
		return
	case c.Relation != AtMost:
		e.terms = append(e.terms, c.Terms...)
		e.clause()
	}
	if c.Relation != AtLeast {
		lits := make([]Lit, len(c.Terms))
		for i, t := range c.Terms {
			lits[i] = t.Lit
		}
		atMostOne(e, lits)
	}
}

// atMostOne works in small groups, each with a variable that says that one of it
// is true, and then does the same to those. It overwrites lits.
func atMostOne(e *emitter, lits []Lit) {
	pairwise := func(group []Lit) {
		for i, a := range group {
			for _, b := range group[:i] {
				e.clause(-a, -b)
			}
		}
	}
	const size = 4
	for len(lits) > maxPairwise {
		leaders := lits[:0]
		for from := 0; from < len(lits); from += size {
			group := lits[from:min(from+size, len(lits))]
			pairwise(group)
			leaders = append(leaders, either(e, group...))
		}
		lits = leaders
	}
	pairwise(lits)
}

// either returns a literal that is true exactly when one of the others is.
func either(e *emitter, lits ...Lit) Lit {
	if len(lits) == 1 {
		return lits[0]
	}
	some := e.fresh(1)
	for _, lit := range lits {
		e.clause(-lit, some)
	}
	e.or(lits...)
	e.clause(-some)
	return some
}

// adders emits "the terms add up to total". Each term goes into the columns of
// its weight's binary digits, and adders bring each column down to one literal.
func adders(e *emitter, terms []Term, total int64) {
	if total < 0 || total > weightSum(terms) {
		e.clause()
		return
	}
	var columns [65][]Lit
	for _, t := range terms {
		for weight := uint64(t.Weight); weight != 0; weight &= weight - 1 {
			place := bits.TrailingZeros64(weight)
			columns[place] = append(columns[place], t.Lit)
		}
	}
	for place := range 64 {
		column := columns[place]
		for len(column) > 1 {
			inputs := column[:min(3, len(column))]
			sum, carry := adder(e, inputs)
			column, columns[place+1] = append(column[len(inputs):], sum), append(columns[place+1], carry)
		}
		digit := -always
		if len(column) > 0 {
			digit = column[0]
		}
		if total>>place&1 == 0 {
			digit = -digit
		}
		e.clause(digit)
	}
}

// adder adds two or three literals.
func adder(e *emitter, inputs []Lit) (sum, carry Lit) {
	sum, carry = e.fresh(1), e.fresh(1)
	a, b, c := inputs[0], inputs[1], -always
	if len(inputs) == 3 {
		c = inputs[2]
	}
	// Negating all five keeps an adder true, which gives the other half of its clauses.
	for _, s := range [2]Lit{1, -1} {
		a, b, c, sum, carry := s*a, s*b, s*c, s*sum, s*carry
		e.clause(-a, -b, -c, sum)
		for _, in := range [3][3]Lit{{a, b, c}, {b, c, a}, {c, a, b}} {
			e.clause(-in[0], in[1], in[2], sum)
			e.clause(-in[0], -in[1], carry)
			e.clause(-sum, -carry, in[0])
		}
	}
	return sum, carry
}
