package solve

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/parallel"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

// A Part is how many squares have one sum, product, value or property.
type Part struct {
	Value, Total *big.Int
}

// CountBy is [Count], with a table of the totals by the value of a cell or, if that is nil, by the line
// sum or product. It is sorted, and has no total of 0. The parts are counted apart from the whole, and must add up to it.
// [WithProgress] hears of all those counts as one piece of work.
func CountBy(ctx context.Context, problem magicsquare.Problem, cell *magicsquare.Cell, options ...Option) (Tally, []Part, error) {
	flat, err := grid.Flatten(problem)
	if err != nil {
		return Tally{}, nil, err
	}
	if err := grid.NeedLineSum(problem, "a table by sum goes by"); err != nil && cell == nil {
		return Tally{}, nil, err
	}
	var number *int
	if cell != nil {
		if !isInside(*cell, problem.Order) {
			return Tally{}, nil, cmp.Or[error](problem.Validate(), &magicsquare.ProblemError{Field: "by", Reason: fmt.Sprintf("%v is outside a square of order %d", *cell, problem.Order)})
		}
		number = new(cell.Row*problem.Order + cell.Col)
	}
	tally, parts, err := countInParts(ctx, flat, number, newSettings(options))
	if err != nil {
		return Tally{}, nil, public(err)
	}
	return tally, parts, nil
}

func countInParts(ctx context.Context, problem system.Problem, cell *int, s settings) (tally Tally, parts []Part, _ error) {
	sys, err := s.system(problem)
	if err != nil {
		return tally, nil, err
	}
	hasOnePart := cell == nil && sys.AsModel().Totals[0].IsKnown
	if sys.Narrowed().AsModel().Values.Len() > maxParts && !hasOnePart {
		return tally, nil, errTableTooLong
	}
	if cell != nil {
		if err := s.checkReachOfParts(ctx, problem); err != nil {
			return tally, nil, err
		}
	}
	sys = sys.Narrowed()
	d, progress := divide(sys, cell), &tableProgress{report: s.progress}
	var wholeShare float64
	if !hasOnePart {
		wholeShare = s.shareOfWhole(problem, d)
		s.progress = progress.between(0, wholeShare)
	}
	if tally, err = count(ctx, problem, s); err != nil || tally.Total.Sign() == 0 {
		return tally, nil, err
	}
	s.secondEngine, s.force, s.withoutClasses = false, true, true
	s.progress = progress.between(wholeShare, 1)
	switch {
	case cell == nil && sys.AsModel().Totals[0].IsKnown:
		for total := range system.PossibleTotals(sys) {
			parts = append(parts, Part{total, tally.Total})
		}
	case d.problemOf != nil:
		parts, err = s.countEach(ctx, d)
	default:
		parts, err = s.countByListing(ctx, problem)
	}
	return tally, parts, cmp.Or(err, checkParts(parts, tally.Total))
}

// checkReachOfParts is for a table by a cell, whose parts each have a further given. They are about as much work as
// the whole, and so need no check of their own, unless the whole is counted by an engine that takes no givens.
func (s settings) checkReachOfParts(ctx context.Context, problem system.Problem) error {
	if s.consecutive {
		w, err := s.windowed(problem, false)
		if err != nil {
			return err
		}
		typical, windows, err := w.sample(ctx)
		if windows == 0 {
			return err
		}
		return w.checkReachOfParts(ctx, typical)
	}
	q, err := s.request(problem, engine.Counting)
	if err != nil || q.Refutation != nil {
		return err
	}
	whole, err := portfolio.Choose(q)
	if err != nil || whole.Supports().Features&model.HasGivens != 0 {
		return err
	}
	if q.Asked != "" {
		return &engine.Refusal{Engine: whole.Name(), Reason: "it counts only the whole, and not by the value of a cell"}
	}
	other, err := portfolio.ChooseSecond(q, whole.Name())
	if err != nil {
		return err
	}
	why, days, err := whyOutOfReach(q, other, s.force)
	if why == "" {
		return err
	}
	return &OutOfReachError{Days: days, Reason: fmt.Sprintf("a table by a cell is out of reach: the %s engine counts only the whole, and %s", whole.Name(), why)}
}

func isInside(cell magicsquare.Cell, order int) bool {
	return min(cell.Row, cell.Col) >= 0 && max(cell.Row, cell.Col) < order
}

// A division has the values that head the lines of a table, and gives the problem of each line.
type division struct {
	values    []*big.Int
	problemOf func(value *big.Int) system.Problem
}

// divide returns the zero division if there are too many possible totals to count each by itself.
func divide(sys system.System, cell *int) division {
	switch {
	case cell != nil:
		return byValue(sys, *cell)
	case system.HasFewSums(sys.AsModel()):
		return division{slices.Collect(system.PossibleTotals(sys)), sys.Problem().WithTotal}
	default:
		return division{}
	}
}

// byValue has each value that a cell may hold, and the problem with that value given there.
func byValue(sys system.System, cell int) (d division) {
	values, whole := sys.AsModel().Values, sys.Problem()
	for k := range values.Len() {
		value := values.At(k)
		if !slices.ContainsFunc(whole.Givens, func(g figure.Given) bool { return g.Cell == cell && g.Value != value }) {
			d.values = append(d.values, big.NewInt(value))
		}
	}
	d.problemOf = func(value *big.Int) system.Problem {
		part := whole
		part.Givens = append(slices.Clip(part.Givens), figure.Given{Cell: cell, Value: value.Int64()})
		return part
	}
	return d
}

// countEach takes the parts in a scattered order. The middle sums cost far more than the outer ones, and so the pace stays even.
func (s settings) countEach(ctx context.Context, d division) (parts []Part, _ error) {
	progress, lines := &tableProgress{report: s.progress}, len(d.values)
	for i := range lines {
		value := d.values[parallel.Scattered(i, lines)]
		s.progress = progress.between(float64(i)/float64(lines), float64(i+1)/float64(lines))
		tally, err := count(ctx, d.problemOf(value), s)
		if err != nil {
			return nil, err
		}
		s.progress(Progress{Engine: tally.Engine, Done: 1, Total: 1})
		if tally.Total.Sign() != 0 {
			parts = append(parts, Part{value, tally.Total})
		}
	}
	slices.SortFunc(parts, compareParts)
	return parts, nil
}

// countByListing lists every square and tallies its total. It is for products and for widely spread values, where
// there are too many possible totals to count each by itself.
func (s settings) countByListing(ctx context.Context, problem system.Problem) ([]Part, error) {
	var t table
	s.upToSymmetry, s.inAnyOrder = false, true
	err := list(ctx, problem, s, func(cells []int64) error {
		t.add(problem.TotalOf(cells), 1)
		return ctx.Err()
	})
	return t.sorted(), err
}
