package encode

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// checkGadget shows that a gadget has exactly one model for each assignment of
// its inputs that holds, and none for the others.
func checkGadget(t *testing.T, inputs int, emit func(e *emitter), holds func(truth func(Lit) bool) bool) {
	t.Helper()
	var c counter
	e := &emitter{variables: inputs, yield: func(k Constraint) bool { c.add(k); return true }}
	emit(e)
	models := make([]int, 1<<inputs)
	c.models(e.variables, func(model []bool) {
		assignment := 0
		for i, value := range model[:inputs] {
			if value {
				assignment |= 1 << i
			}
		}
		models[assignment]++
	})
	for assignment, count := range models {
		want := holds(func(lit Lit) bool { return (assignment>>(max(lit, -lit)-1)&1 == 1) == (lit > 0) })
		if count > 1 || (count == 1) != want {
			t.Fatalf("assignment %b has %d models, and holds: %v", assignment, count, want)
		}
	}
}

func meets(k Constraint) func(func(Lit) bool) bool {
	return func(truth func(Lit) bool) bool {
		sum := int64(0)
		for _, t := range k.Terms {
			if truth(t.Lit) {
				sum += t.Weight
			}
		}
		return k.Relation == AtMost && sum <= k.Bound || k.Relation == AtLeast && sum >= k.Bound || sum == k.Bound
	}
}

func TestCountsAsClauses(t *testing.T) {
	for size := range 15 {
		for _, relation := range []Relation{AtLeast, AtMost, Exactly} {
			k := Constraint{Relation: relation, Bound: 1}
			for lit := range Lit(size) {
				k.Terms = append(k.Terms, Term{1, lit + 1})
			}
			checkGadget(t, size, func(e *emitter) { asClauses(e, k) }, meets(k))
		}
	}
}

func TestWeightedEqualities(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range 400 {
		k := Constraint{Relation: Exactly, Bound: random.Int64N(4) / 3}
		scale, factor := []int64{1, 9, 1 << 40}[random.IntN(3)], 1+random.Int64N(2)
		for lit := range Lit(random.IntN(9)) {
			k.Terms = append(k.Terms, Term{factor * (1 + random.Int64N(scale)), (lit + 1) * Lit(2*random.IntN(2)-1)})
			k.Bound += random.Int64N(2) * k.Terms[lit].Weight
		}
		for _, gadget := range []func(*emitter, Constraint){asClauses, inLowestTerms, func(e *emitter, k Constraint) {
			equality(e, slices.Clone(k.Terms), k.Bound)
		}} {
			checkGadget(t, len(k.Terms), func(e *emitter) { gadget(e, k) }, meets(k))
		}
	}
}

func TestUnarySums(t *testing.T) {
	a, b := unary{1, 2, 3}, unary{4, 5, 6, 7}
	for amount := range 9 {
		checkGadget(t, 7, func(e *emitter) {
			for _, lit := range []Lit{2, 3, 5, 6, 7} {
				e.clause(-lit, lit-1)
			}
			e.clause(plus(e, a, b).atLeast(amount))
		}, func(truth func(Lit) bool) bool {
			sum := 0
			for _, u := range []unary{a, b} {
				for i, lit := range u {
					if truth(lit) {
						if sum++; i > 0 && !truth(lit-1) {
							return false
						}
					}
				}
			}
			return sum >= amount
		})
	}
}
