// Package property measures a square as a matrix, and as a landscape of towers. The square need not be magic.
// Every result is exact. A square may have up to order 100, and a figure up to 10,000 cells.
package property

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/measure"
	"github.com/magicsquare/magicsquare/internal/numeral"
)

// A Name is that of one property, by which package solve can divide a count.
type Name string

// The properties, which a [Set] describes.
const (
	Determinant Name = "determinant"
	Rank        Name = "rank"
	Retention   Name = "retention"
	DudeneyType Name = "type"
)

// A Set has the properties of one square or figure. Its numbers are not numerators, but what those stand for.
type Set struct {
	// Determinant is nil unless there are as many rows as columns, and Rank is nil for a hexagon.
	Determinant *big.Rat
	Rank        *int
	// Retention is the water that stays if each cell is a tower of its height. Water passes between
	// towers that share a side, and runs off at the edge, even from a tower whose height is negative.
	Retention *big.Rat
	// DudeneyType is from 1 to 12 for a magic square of 1..16, and otherwise 0. It names the pattern of the pairs that add up to 17.
	DudeneyType int
}

// Of measures a square of numerators. The zero Notation is for whole numbers.
func Of(ctx context.Context, s magicsquare.Square, n magicsquare.Notation) (Set, error) {
	layout, err := measure.OfSquare(s.Order())
	if err != nil {
		return Set{}, err
	}
	return ofSquare(ctx, layout, measure.Widened(s.Cells()), numeral.Power(n.Denominator, 1))
}

// OfExact measures a square of fractions, or of whole numbers of any size.
func OfExact(ctx context.Context, s magicsquare.ExactSquare) (Set, error) {
	layout, err := measure.OfSquare(len(s.Rows))
	if err != nil {
		return Set{}, err
	}
	denominator := big.NewInt(1)
	for r, row := range s.Rows {
		if len(row) != len(s.Rows) || slices.Contains(row, nil) {
			return Set{}, &magicsquare.ProblemError{Field: "cells", Reason: fmt.Sprintf("row %d does not have %d numbers", r+1, len(s.Rows))}
		}
		for _, number := range row {
			shared := new(big.Int).GCD(nil, nil, denominator, number.Denom())
			denominator.Mul(denominator, shared.Quo(number.Denom(), shared))
		}
	}
	var numerators []*big.Int
	for _, number := range slices.Concat(s.Rows...) {
		numerator := new(big.Int).Quo(denominator, number.Denom())
		numerators = append(numerators, numerator.Mul(numerator, number.Num()))
	}
	return ofSquare(ctx, layout, numerators, denominator)
}

// OfFigure is [Of] for a rectangle or a hexagon. Any other figure is an error.
func OfFigure(ctx context.Context, f figure.Figure, cells []int64, n magicsquare.Notation) (Set, error) {
	layout, err := measure.OfFigure(f)
	if err != nil {
		return Set{}, err
	}
	if len(cells) != f.Len() {
		return Set{}, &magicsquare.ProblemError{Field: "cells", Reason: fmt.Sprintf("%v has %d cells, not %d", f, f.Len(), len(cells))}
	}
	return of(ctx, layout, measure.Widened(cells), numeral.Power(n.Denominator, 1))
}

func ofSquare(ctx context.Context, layout measure.Layout, numerators []*big.Int, denominator *big.Int) (Set, error) {
	dudeneyType := dudeneyTypeOf(numerators, denominator)
	set, err := of(ctx, layout, numerators, denominator)
	set.DudeneyType = dudeneyType
	return set, err
}

// of overwrites the numerators.
func of(ctx context.Context, layout measure.Layout, numerators []*big.Int, denominator *big.Int) (Set, error) {
	set := Set{Retention: new(big.Rat).SetFrac(layout.Retention(numerators), denominator)}
	if !layout.IsMatrix() {
		return set, nil
	}
	rank, determinant, err := measure.Eliminate(ctx, numerators, layout.Columns)
	if err != nil {
		return Set{}, err
	}
	if set.Rank = &rank; layout.IsSquare() {
		set.Determinant = new(big.Rat).SetFrac(determinant, new(big.Int).Exp(denominator, big.NewInt(int64(layout.Rows)), nil))
	}
	return set, nil
}

func dudeneyTypeOf(numerators []*big.Int, denominator *big.Int) int {
	var cells [16]int64
	if len(numerators) != len(cells) {
		return 0
	}
	for i, numerator := range numerators {
		value, remainder := new(big.Int).QuoRem(numerator, denominator, new(big.Int))
		if remainder.Sign() != 0 || !value.IsInt64() {
			return 0
		}
		cells[i] = value.Int64()
	}
	if square, _ := magicsquare.NewSquare(4, cells[:]); !(magicsquare.Rules{Normal: true}).Pass(square) {
		return 0
	}
	return measure.DudeneyType(cells[:])
}
