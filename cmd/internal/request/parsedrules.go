package request

import (
	"errors"
	"math/big"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/encode/read"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/numeral"
	"github.com/magicsquare/magicsquare/internal/rescale"
)

// ParsedRules are rules that are not yet over the same denominator as any square.
type ParsedRules struct {
	magicsquare.Rules
	// Total, unless nil, is a sum or product that the Rules could not hold as a plain whole number.
	Total *big.Rat
	// Figure is nil for squares.
	Figure *figure.Figure
}

// Shape returns a problem that has only the figure or, if there is none, the order.
func (r ParsedRules) Shape(order int) shape.Problem {
	return shape.Problem{OfSquare: magicsquare.Problem{Order: order}, Figure: r.Figure}
}

// problemOf takes these rules as they are over some denominator, and gives no cell.
func (r ParsedRules) problemOf(rules magicsquare.Rules, order int) shape.Problem {
	return shape.Problem{Figure: r.Figure, OfSquare: magicsquare.Problem{
		Order: order, Kind: rules.Kind, Values: rules.Values, Sum: rules.Sum, Groups: rules.Groups,
		AllowRepeats: rules.AllowRepeats, Multiply: rules.Multiply, Product: rules.Product, Notation: rules.Notation,
	}}
}

func (r ParsedRules) areWhole() bool { return r.Total == nil && r.Notation.IsWhole() }

// over returns the rules for one notation and length of line, over the denominator that they all share.
func (r ParsedRules) over(n magicsquare.Notation, lineLen int) (magicsquare.Rules, error) {
	common, err := rescale.Common(r.Notation, n)
	scaledProduct := func() *big.Rat {
		return new(big.Rat).Mul(r.Total, new(big.Rat).SetInt(numeral.Power(common.Denominator, lineLen)))
	}
	if err == nil && r.Total != nil && (!r.Multiply || !scaledProduct().IsInt()) {
		common, err = common.Including(r.Total)
	}
	if err != nil {
		return r.Rules, err
	}
	rules, err := rescale.Rules(r.Rules, common, lineLen)
	switch {
	case err != nil || r.Total == nil:
	case r.Multiply:
		rules.Product = scaledProduct().Num()
	default:
		rules.Sum = new(int64)
		*rules.Sum, err = common.Numerator(r.Total)
	}
	return rules, err
}

// Fit puts a square and the rules over one denominator. If some numerator would not fit
// in 64 bits, the entry is exact instead, and must be held to the Total too.
func (r ParsedRules) Fit(entry read.Entry) (magicsquare.Rules, read.Entry) {
	if entry.Exact == nil && r.areWhole() {
		return r.Rules, entry
	}
	if rules, square, err := r.numerators(entry); err == nil {
		entry.Square, entry.Exact = square, nil
		return rules, entry
	}
	return r.Rules, r.Exactly(entry)
}

func (r ParsedRules) numerators(entry read.Entry) (_ magicsquare.Rules, square magicsquare.Square, _ error) {
	if entry.Exact == nil {
		rules, err := r.over(magicsquare.Notation{}, entry.Square.Order())
		square, unfit := rescale.Square(entry.Square, rules.Notation)
		return rules, square, errors.Join(err, unfit)
	}
	rules, err := r.over(entry.Exact.Notation, len(entry.Exact.Rows))
	givens, unfit := entry.Exact.Givens(rules.Notation)
	if err = errors.Join(err, unfit); err == nil {
		square, err = SquareOf(len(entry.Exact.Rows), givens)
	}
	return rules, square, err
}

// SquareOf has 0 in each cell that is not given.
func SquareOf(order int, givens []magicsquare.Given) (magicsquare.Square, error) {
	cells := make([]int64, order*order)
	for _, g := range givens {
		cells[g.Row*order+g.Col] = g.Value
	}
	return magicsquare.NewSquare(order, cells)
}

// Exactly gives a square of whole numbers its exact form, unless the rules are in whole numbers too.
func (r ParsedRules) Exactly(entry read.Entry) read.Entry {
	if entry.Exact != nil || r.areWhole() {
		return entry
	}
	entry.Exact = &magicsquare.ExactSquare{Notation: magicsquare.Notation{Decimal: r.Notation.Decimal}}
	for _, row := range entry.Square.Rows() {
		numbers := make([]*big.Rat, len(row))
		for c, value := range row {
			numbers[c] = big.NewRat(value, 1)
		}
		entry.Exact.Rows = append(entry.Exact.Rows, numbers)
	}
	return entry
}

// givensOver returns the numerators of a puzzle's givens.
func givensOver(puzzle read.Puzzle, n magicsquare.Notation) ([]magicsquare.Given, error) {
	if puzzle.Exact != nil {
		return puzzle.Exact.Givens(n)
	}
	if n.IsWhole() {
		return puzzle.Givens, nil
	}
	return rescale.Givens(puzzle.Givens, magicsquare.Notation{}, n)
}

func notationOf(puzzle read.Puzzle) (n magicsquare.Notation) {
	if puzzle.Exact != nil {
		n = puzzle.Exact.Notation
	}
	return n
}
