package gophersat

import (
	"fmt"
	"iter"
	"slices"

	"github.com/crillab/gophersat/solver"

	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// maxBound is the most that gophersat can hold: it packs a constraint's
// bound into a word with two flags.
const maxBound = 1<<30 - 1

// A Formula is a list of constraints, held in the form that gophersat loads.
// Copies share memory, and none changes another.
type Formula struct {
	constraints []solver.PBConstr
	units       []int
	variables   int
}

// Collect copies the constraints into a Formula.
func Collect(constraints iter.Seq[encode.Constraint]) (Formula, error) {
	var f Formula
	for c := range constraints {
		total := int64(0)
		for _, t := range c.Terms {
			total += t.Weight
			f.variables = max(f.variables, int(t.Lit), int(-t.Lit))
		}
		if total > maxBound {
			return Formula{}, fmt.Errorf("gophersat cannot hold weights that add up to %d", total)
		}
		if c.Relation != encode.AtMost {
			f.atLeast(c.Terms, 1, c.Bound, total)
		}
		if c.Relation != encode.AtLeast {
			f.atLeast(c.Terms, -1, total-c.Bound, total)
		}
	}
	return f, nil
}

// atLeast adds a lower bound on the terms, whose literals it multiplies by
// sign. Their weights add up to total.
func (f *Formula) atLeast(terms []encode.Term, sign int, bound, total int64) {
	if bound <= 0 {
		return
	}
	c := solver.PBConstr{Lits: make([]int, len(terms)), AtLeast: int(min(bound, total+1))}
	for i, t := range terms {
		c.Lits[i] = sign * int(t.Lit)
	}
	switch {
	case bound == total:
		f.units = append(f.units, c.Lits...)
		return
	case total > int64(len(terms)):
		c.Weights = make([]int, len(terms))
		for i, t := range terms {
			c.Weights[i] = int(t.Weight)
		}
	case bound == total-1 && total <= tuning.SATMaxPairwise:
		for i, a := range c.Lits {
			for _, b := range c.Lits[:i] {
				f.constraints = append(f.constraints, solver.PropClause(a, b))
			}
		}
		return
	}
	f.constraints = append(f.constraints, c)
}

// With returns the formula with the literals asserted as well.
func (f Formula) With(lits ...encode.Lit) Formula {
	f.units = slices.Clip(f.units)
	for _, lit := range lits {
		f.units = append(f.units, int(lit))
		f.variables = max(f.variables, int(lit), int(-lit))
	}
	return f
}

func (f Formula) load() *solver.Problem {
	all := make([]solver.PBConstr, 0, len(f.constraints)+1)
	all = append(all, f.assertion())
	for _, c := range f.constraints {
		c.Weights = slices.Clone(c.Weights) // gophersat sorts and overwrites them
		all = append(all, c)
	}
	problem := solver.ParsePBConstrs(all)
	for i, c := range problem.Clauses {
		problem.Clauses[i] = plainIfPossible(c)
	}
	return problem
}

// assertion states all the units as 2·l₁ + … + 2·lₖ + spare ≥ 2k. The parser
// takes quadratic time over plain units, and linear time over this. The spare
// variable is the highest, so the solver also comes to know every other.
func (f Formula) assertion() solver.PBConstr {
	units := slices.Clone(f.units)
	slices.Sort(units)
	units = slices.Compact(units)
	return solver.PBConstr{
		Lits:    append(units, f.variables+1),
		Weights: append(slices.Repeat([]int{2}, len(units)), 1),
		AtLeast: 2 * len(units),
	}
}

// plainIfPossible turns a constraint that any one literal satisfies into a
// plain clause. The parser makes weighted constraints of everything, and the
// solver propagates those several times more slowly.
func plainIfPossible(c *solver.Clause) *solver.Clause {
	lits := make([]solver.Lit, c.Len())
	for i := range lits {
		if c.Weight(i) < c.Cardinality() {
			return c
		}
		lits[i] = c.Get(i)
	}
	return solver.NewClause(lits)
}
