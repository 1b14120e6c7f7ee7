package cover

import (
	"math/bits"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
)

// A Problem says what sets make up a cover.
type Problem struct {
	Layout
	// Degrees has the number of variables that a set of each family may have.
	Degrees []int
	// Taken has the family of each set of a cover. It may list up to four, and may repeat them.
	Taken []int
}

// Memory is about what a [Plan] takes, and what each [Counter] does.
func (p Problem) Memory() engine.Memory {
	const stepBytesOfTerm = 20 // a step has 12, and there are under two for each term
	terms := int64(p.start(len(p.Degrees)))
	return engine.Memory{Shared: terms * stepBytesOfTerm, EachThread: terms * lanes.VectorBytes}
}

// start returns where a family's coefficients begin. They follow those of the families before it.
func (p Problem) start(family int) (place int) {
	for _, degree := range p.Degrees[:family] {
		place += p.Terms(degree)
	}
	return place
}

// A Plan lists the additions that evaluate the polynomials, whatever their coefficients are. Threads may share it.
//
// The first few variables are those of a block, and are given all their values at once. The others are walked in
// the order of a Gray code, so that one changes at a time. Write a polynomial as p + qx, where x is its last variable.
// The walk goes forwards through p, with x at -1. It then raises x to +1 by adding 2q to p, and goes backwards
// through the sum. All that is done in place, so p is changed by its own walk before 2q is added to it. That is
// right because q is held just as a walk through it would have left it.
//
// The terms of p that have the highest degree have no partner in q. That is why a low degree saves work.
type Plan struct {
	Problem
	// opening prepares the coefficients for a walk forwards.
	opening []lanes.Step
	// changes has the steps that raise each variable, and then those that lower it.
	changes [MaxItems][2][]lanes.Step
	// points has those of a block at which an even number of variables is -1, and then the others.
	points [2][]uint8
}

// The directions of a walk. The first raises its last variable, and the second lowers it.
const forwards, backwards = 0, 1

// A part of a polynomial is the terms in its first few variables, or those times some product of the later ones.
type part struct {
	// starts has where the terms of each degree begin.
	starts            [maxDegree + 1]int
	degree, variables int
}

// NewPlan plans a problem.
func NewPlan(problem Problem) *Plan {
	p := &Plan{Problem: problem, opening: make([]lanes.Step, 0, 2*problem.start(len(problem.Degrees)))}
	for family, degree := range p.Degrees {
		whole := part{degree: degree, variables: Set(p.Layout).Len()}
		for d := range degree + 1 {
			whole.starts[d] = p.start(family) + p.Terms(d-1)
		}
		p.open(whole, forwards)
		// Each variable changes by 2, so a term is doubled once for each that it has.
		for _, start := range whole.starts[1 : degree+1] {
			p.opening = append(p.opening, lanes.NewStep(start, start, p.start(family+1)-start, +1))
		}
		for rest := whole; rest.variables > lanes.BlockVariables; rest.variables-- {
			change := &p.changes[rest.variables-1]
			change[forwards], change[backwards] = rest.addSlope(change[forwards], +1), rest.addSlope(change[backwards], -1)
		}
	}
	used := min(Set(p.Layout).Len(), lanes.BlockVariables)
	for point := range uint(1) << used {
		negatives := used - bits.OnesCount(point)
		p.points[negatives%2] = append(p.points[negatives%2], uint8(point))
	}
	return p
}

// open adds the steps that prepare a part for a walk in some direction, but for the doubling.
func (p *Plan) open(rest part, direction int) {
	if rest.degree == 0 || rest.variables == 0 {
		return
	}
	firstValue := -1
	if direction == backwards && rest.variables > lanes.BlockVariables {
		firstValue = +1
	}
	p.opening = rest.addSlope(p.opening, firstValue)
	p.open(rest.slope(), backwards)
	rest.variables--
	p.open(rest, forwards)
}

// slope returns q, where the part is p + qx and x is its last variable.
func (whole part) slope() part {
	q := part{degree: whole.degree - 1, variables: whole.variables - 1}
	for d := range whole.degree {
		q.starts[d] = whole.starts[d+1] + choose[q.variables][d+1]
	}
	return q
}

// addSlope appends the steps that add q, times a sign, to p.
func (whole part) addSlope(steps []lanes.Step, sign int) []lanes.Step {
	q := whole.slope()
	for d := range min(q.degree, q.variables) + 1 {
		steps = append(steps, lanes.NewStep(whole.starts[d], q.starts[d], choose[q.variables][d], sign))
	}
	return steps
}
