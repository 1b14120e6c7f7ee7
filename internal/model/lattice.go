package model

import (
	"iter"
	"math/big"
	"slices"
)

// A Lattice is all the whole numbers that solve some equations: the origin, plus any
// whole multiples of the basis. Each of those vectors has a number for every variable.
type Lattice struct {
	// Origin has a fraction if no whole numbers solve the equations.
	Origin []*big.Rat
	Basis  [][]big.Int
	// IsContradicted means that not even fractions solve them.
	IsContradicted bool
}

// NewLattice solves some equations between so many variables, of which some are known.
func NewLattice(variables int, equations iter.Seq[Equation], known map[int]*big.Int) *Lattice {
	l := &Lattice{Origin: make([]*big.Rat, variables)}
	for i := range l.Origin {
		if l.Origin[i] = new(big.Rat); known[i] != nil {
			l.Origin[i].SetInt(known[i])
		} else {
			l.Basis = append(l.Basis, make([]big.Int, variables))
			l.Basis[len(l.Basis)-1][i].SetInt64(1)
		}
	}
	for e := range equations {
		l.meet(e)
	}
	return l
}

// meet keeps the points at which an equation holds. Euclid's algorithm on the basis leaves
// one vector that changes its left-hand side, and the origin moves along that. If it has
// to go a fraction of the way, no whole numbers will do, and it ends up with a fraction.
func (l *Lattice) meet(e Equation) {
	slope := func(vector []big.Int) *big.Int {
		sum := new(big.Int)
		for _, t := range e.Terms {
			if vector[t.Variable].Sign() != 0 {
				sum.Add(sum, new(big.Int).Mul(&vector[t.Variable], big.NewInt(t.Coef)))
			}
		}
		return sum
	}
	pivot, steepness := -1, new(big.Int)
	for j := range l.Basis {
		for other := slope(l.Basis[j]); other.Sign() != 0; {
			if pivot < 0 {
				pivot, steepness = j, other
				break
			}
			var times, part big.Int
			times.QuoRem(other, steepness, other)
			for i := range l.Basis[j] {
				if l.Basis[pivot][i].Sign() != 0 {
					l.Basis[j][i].Sub(&l.Basis[j][i], part.Mul(&times, &l.Basis[pivot][i]))
				}
			}
			if other.Sign() != 0 {
				l.Basis[j], l.Basis[pivot], other, steepness = l.Basis[pivot], l.Basis[j], steepness, other
			}
		}
	}
	excess := big.NewRat(-e.Right, 1)
	for _, t := range e.Terms {
		excess.Add(excess, new(big.Rat).Mul(l.Origin[t.Variable], big.NewRat(t.Coef, 1)))
	}
	if pivot < 0 {
		l.IsContradicted = l.IsContradicted || excess.Sign() != 0
		return
	}
	excess.Quo(excess, new(big.Rat).SetInt(steepness))
	for i, x := range l.Origin {
		if excess.Sign() != 0 && l.Basis[pivot][i].Sign() != 0 {
			x.Sub(x, new(big.Rat).Mul(excess, new(big.Rat).SetInt(&l.Basis[pivot][i])))
		}
	}
	l.Basis = slices.Delete(l.Basis, pivot, pivot+1)
}

// IsFixed reports whether a variable is the same at every point.
func (l *Lattice) IsFixed(i int) bool {
	return !slices.ContainsFunc(l.Basis, func(vector []big.Int) bool { return vector[i].Sign() != 0 })
}

// Denominator returns the least that makes the origin whole.
func (l *Lattice) Denominator() *big.Int {
	all := big.NewInt(1)
	for _, x := range l.Origin {
		all.Mul(all, new(big.Int).Quo(x.Denom(), new(big.Int).GCD(nil, nil, all, x.Denom())))
	}
	return all
}

// HasWholePoints reports whether any whole numbers solve the equations.
func (l *Lattice) HasWholePoints() bool {
	return !l.IsContradicted && !slices.ContainsFunc(l.Origin, func(x *big.Rat) bool { return !x.IsInt() })
}
