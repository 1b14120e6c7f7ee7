package model

import (
	"iter"
	"math/big"
	"slices"
	"sync"

	"github.com/magicsquare/magicsquare/internal/perm"
)

// A Space is a lattice of whole numbers as some of its cells see it: the origin, plus any whole multiples of the steps.
type Space struct {
	Cells []int
	// Origin and each step have a number for each of Cells.
	Origin []*big.Int
	Steps  [][]*big.Int

	// sums has the terms of each equation that are on those cells. Their variables are places in Cells.
	sums       [][]Term
	projection func() projection
}

// newSpace takes the lattice of some equations, which must have whole points. The cells must ascend.
func newSpace(l *Lattice, cells []int, equations iter.Seq[Equation]) *Space {
	s := &Space{Cells: cells, Steps: make([][]*big.Int, len(l.Basis))}
	for _, cell := range cells {
		s.Origin = append(s.Origin, l.Origin[cell].Num())
		for i, step := range l.Basis {
			s.Steps[i] = append(s.Steps[i], new(big.Int).Set(&step[cell]))
		}
	}
	for e := range equations {
		var terms []Term
		for _, t := range e.Terms {
			if place, found := slices.BinarySearch(cells, t.Variable); found {
				terms = append(terms, Term{place, t.Coef})
			}
		}
		s.sums = append(s.sums, terms)
	}
	s.projection = sync.OnceValue(s.project)
	return s
}

// keepsSums reports whether no sum changes when each cell changes by some amount.
func (s *Space) keepsSums(changeAt func(change *big.Int, place int)) bool {
	var sum, change, coef big.Int
	for _, terms := range s.sums {
		for _, t := range terms {
			if changeAt(&change, t.Variable); t.Coef != 1 {
				change.Mul(&change, coef.SetInt64(t.Coef))
			}
			sum.Add(&sum, &change)
		}
		if sum.Sign() != 0 {
			return false
		}
	}
	return true
}

// isBrokenBy reports whether a permutation changes some sum, in the origin or in a step.
func (s *Space) isBrokenBy(p perm.Perm) bool {
	for _, vector := range append(slices.Clip(s.Steps), s.Origin) {
		if !s.keepsSums(func(change *big.Int, i int) { change.Sub(vector[p[i]], vector[i]) }) {
			return true
		}
	}
	return false
}

// KeepsComplement reports whether taking each of the cells from a number turns points into points. It is enough that
// the origin becomes one, since the opposite of a step is a step.
func (s *Space) KeepsComplement(pairSum int64) bool {
	return s.keepsSums(func(change *big.Int, i int) {
		change.SetInt64(pairSum).Sub(change, s.Origin[i]).Sub(change, s.Origin[i])
	})
}
