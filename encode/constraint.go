package encode

import "math"

// A Lit is a variable, numbered from 1, or its negation, as in DIMACS.
type Lit int32

// always stands for true, and its negation for false, while a clause is being
// built. No constraint mentions it.
const always Lit = math.MaxInt32

// A Term counts its weight when its literal is true.
type Term struct {
	Weight int64
	Lit    Lit
}

// A Relation compares a constraint's sum with its bound.
type Relation uint8

// The relations.
const (
	AtLeast Relation = iota
	AtMost
	Exactly
)

// A Constraint is a pseudo-Boolean constraint. Its weights are positive, and
// no variable appears twice. A clause is one with weights of 1 and a bound of
// at least 1.
type Constraint struct {
	Terms    []Term
	Relation Relation
	Bound    int64
}

// An emitter hands constraints to a consumer, one at a time and through one
// buffer, and numbers the helper variables.
type emitter struct {
	yield     func(Constraint) bool
	terms     []Term
	variables int
	stopped   bool
	// satisfied means that the clause in hand has a literal that is always true.
	satisfied bool
}

// fresh returns the first of count new variables.
func (e *emitter) fresh(count int) Lit {
	e.variables += count
	return Lit(e.variables - count + 1)
}

// add puts a term in the constraint that is being built.
func (e *emitter) add(weight int64, lit Lit) { e.terms = append(e.terms, Term{weight, lit}) }

// finish emits the constraint that is being built.
func (e *emitter) finish(relation Relation, bound int64) {
	e.stopped = e.stopped || !e.yield(Constraint{e.terms, relation, bound})
	e.terms = e.terms[:0]
}

// or puts literals in the clause that is being built.
func (e *emitter) or(lits ...Lit) {
	for _, lit := range lits {
		switch lit {
		case always:
			e.satisfied = true
		case -always:
		default:
			e.add(1, lit)
		}
	}
}

// clause emits the terms added so far, with the given literals, as a clause.
func (e *emitter) clause(lits ...Lit) {
	if e.or(lits...); e.satisfied {
		e.terms, e.satisfied = e.terms[:0], false
		return
	}
	e.finish(AtLeast, 1)
}
