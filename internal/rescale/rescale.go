// Package rescale states the same numbers in a notation whose denominator is a multiple of their own.
package rescale

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/numeral"
)

// Common returns the coarsest notation that has the numbers of both, unless its denominator would be past the limit.
func Common(a, b magicsquare.Notation) (magicsquare.Notation, error) {
	b.Decimal, b.Mixed = a.Decimal || b.Decimal, a.Mixed || b.Mixed
	return b.Including(big.NewRat(1, max(a.Denominator, 1)))
}

func values(s *numeral.Scaler, v magicsquare.Values) (magicsquare.Values, error) {
	if v.Len() == 0 || s.Factor == 1 {
		return v, s.Err
	}
	first, last := s.Times(v.At(0)), s.Times(v.At(v.Len()-1))
	switch {
	case s.Err != nil:
		return v, s.Err
	case v.Len() > 2 && v.IsProgression():
		return magicsquare.Range(first, last, s.Times(v.At(1))-first)
	}
	all := make([]int64, v.Len())
	for k := range all {
		all[k] = s.Times(v.At(k))
	}
	return magicsquare.List(all...)
}

// Rules is for squares of one order.
func Rules(r magicsquare.Rules, n magicsquare.Notation, order int) (_ magicsquare.Rules, err error) {
	s := numeral.NewScaler(r.Notation.Denominator, n.Denominator)
	if r.Sum != nil {
		r.Sum = new(s.Times(*r.Sum))
	}
	if r.Product != nil {
		r.Product = new(big.Int).Mul(r.Product, numeral.Power(s.Factor, order))
	}
	r.Notation = n
	r.Values, err = values(s, r.Values)
	return r, err
}

// Problem lets any values take in the finer fractions.
func Problem(p magicsquare.Problem, n magicsquare.Notation) (magicsquare.Problem, error) {
	rules, badRules := Rules(p.Rules(), n, p.Order)
	givens, badGivens := Givens(p.Givens, p.Notation, n)
	p.Notation, p.Values, p.Sum, p.Product, p.Givens = n, rules.Values, rules.Sum, rules.Product, givens
	return p, cmp.Or(badRules, badGivens)
}

// Givens returns a copy of some givens, restated from one notation in another.
func Givens(givens []magicsquare.Given, from, to magicsquare.Notation) ([]magicsquare.Given, error) {
	s, scaled := numeral.NewScaler(from.Denominator, to.Denominator), slices.Clone(givens)
	for i, g := range givens {
		scaled[i].Value = s.Times(g.Value)
	}
	return scaled, s.Err
}

// Square takes one of whole numbers.
func Square(square magicsquare.Square, n magicsquare.Notation) (magicsquare.Square, error) {
	s, cells := numeral.NewScaler(1, n.Denominator), slices.Clone(square.Cells())
	for i, value := range cells {
		cells[i] = s.Times(value)
	}
	square, err := magicsquare.NewSquare(square.Order(), cells)
	return square, cmp.Or(s.Err, err)
}

// Numerators returns the problem of whole numbers that has the same answers, times the denominator.
// An antimagic problem has none, since its numerators' sums would not be consecutive, and is returned as it is.
func Numerators(p magicsquare.Problem) magicsquare.Problem {
	if p.Kind.Includes(magicsquare.Antimagic) {
		return p
	}
	if !p.Notation.IsWhole() && p.Values.Len() == 0 && !p.Values.IsAny() && p.Product == nil {
		p.Values = p.Pool()
	}
	p.Notation = magicsquare.Notation{}
	return p
}

// FigureNumerators is [Numerators] for a figure.
func FigureNumerators(p figure.Problem) figure.Problem {
	if !p.Notation.IsWhole() && p.Validate() != nil {
		return p // whoever takes it will give the error, in its own notation
	}
	if !p.Notation.IsWhole() && p.Product == nil {
		p.Values = p.Pool()
	}
	p.Notation = magicsquare.Notation{}
	return p
}
