package solve

import (
	"context"
	"fmt"
	"iter"
	"maps"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
)

// maxParts is the documented limit on the lines of a table.
const maxParts = 1_000_000

// A Part is how many squares have one sum, product or value.
type Part struct {
	Value, Total *big.Int
}

// CountBy is [Count], with a table of the totals by the value of a cell or, if that is nil, by the line
// sum or product. It is sorted, and has no total of 0. The parts are counted apart from the whole, and must add up to it.
func CountBy(ctx context.Context, problem magicsquare.Problem, cell *magicsquare.Cell, options ...Option) (Tally, []Part, error) {
	tally, parts, err := countInParts(ctx, problem, cell, newSettings(options))
	if err != nil {
		return Tally{}, nil, public(err)
	}
	return tally, parts, nil
}

func countInParts(ctx context.Context, problem magicsquare.Problem, cell *magicsquare.Cell, s settings) (tally Tally, parts []Part, _ error) {
	sys, err := s.system(problem)
	if err != nil {
		return tally, nil, err
	}
	hasOnePart := cell == nil && sys.SumKnown
	switch {
	case cell != nil && !isInside(*cell, problem.Order):
		return tally, nil, &magicsquare.ProblemError{Field: "by", Reason: fmt.Sprintf("%v is outside a square of order %d", *cell, problem.Order)}
	case sys.Narrowed().Values.Len() > maxParts && !hasOnePart:
		return tally, nil, &magicsquare.ProblemError{Field: "by", Reason: "a table is past the limit of 1,000,000 values"}
	}
	if tally, err = count(ctx, problem, s); err != nil || tally.Total.Sign() == 0 {
		return tally, nil, err
	}
	s.secondEngine, s.force, s.withoutClasses = false, true, true
	switch sys = sys.Narrowed(); {
	case cell == nil && sys.SumKnown:
		for total := range sys.PossibleTotals() {
			parts = append(parts, Part{total, tally.Total})
		}
	case cell != nil:
		parts, err = s.countEach(ctx, byValue(sys, *cell))
	case sys.HasFewSums():
		parts, err = s.countEach(ctx, bySum(sys))
	default:
		parts, err = s.countByListing(ctx, problem)
	}
	all := new(big.Int)
	for _, part := range parts {
		all.Add(all, part.Total)
	}
	if err == nil && all.Cmp(tally.Total) != 0 {
		err = &CrossCheckError{fmt.Sprintf("the parts add up to %v, but the whole count is %v", all, tally.Total)}
	}
	return tally, parts, err
}

func isInside(cell magicsquare.Cell, order int) bool {
	return min(cell.Row, cell.Col) >= 0 && max(cell.Row, cell.Col) < order
}

// byValue yields each value that a cell may hold, and the problem with that value given there.
func byValue(sys *grid.System, cell magicsquare.Cell) iter.Seq2[*big.Int, magicsquare.Problem] {
	return func(yield func(*big.Int, magicsquare.Problem) bool) {
		for k := range sys.Values.Len() {
			part, given := sys.Problem, magicsquare.Given{Cell: cell, Value: sys.Values.At(k)}
			part.Givens = append(slices.Clip(part.Givens), given)
			clashes := slices.ContainsFunc(part.Givens, func(g magicsquare.Given) bool { return g.Cell == cell && g != given })
			if !clashes && !yield(big.NewInt(given.Value), part) {
				return
			}
		}
	}
}

// bySum yields each possible line sum, and the problem with that sum fixed.
func bySum(sys *grid.System) iter.Seq2[*big.Int, magicsquare.Problem] {
	return func(yield func(*big.Int, magicsquare.Problem) bool) {
		for total := range sys.PossibleTotals() {
			if !yield(total, withTotal(sys.Problem, total)) {
				return
			}
		}
	}
}

func (s settings) countEach(ctx context.Context, problems iter.Seq2[*big.Int, magicsquare.Problem]) (parts []Part, _ error) {
	for value, problem := range problems {
		tally, err := count(ctx, problem, s)
		if err != nil {
			return nil, err
		}
		if tally.Total.Sign() != 0 {
			parts = append(parts, Part{value, tally.Total})
		}
	}
	return parts, nil
}

// countByListing lists every square and tallies its total. It is for products and for widely spread values, where
// there are too many possible totals to count each by itself.
func (s settings) countByListing(ctx context.Context, problem magicsquare.Problem) ([]Part, error) {
	parts, one := map[string]Part{}, big.NewInt(1)
	s.upToSymmetry, s.inAnyOrder = false, true
	err := list(ctx, problem, s, func(square magicsquare.Square) error {
		total := totalOf(problem, square.Cells())
		part, seen := parts[total.Text(16)]
		if !seen {
			part = Part{total, new(big.Int)}
			parts[total.Text(16)] = part
		}
		part.Total.Add(part.Total, one)
		return ctx.Err()
	})
	return slices.SortedFunc(maps.Values(parts), func(a, b Part) int { return a.Value.Cmp(b.Value) }), err
}
