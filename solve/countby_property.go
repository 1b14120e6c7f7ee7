package solve

import (
	"cmp"
	"context"
	"fmt"
	"math"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/figures"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/measure"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/property"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// CountByProperty is [CountBy] for a table by a property. It goes through every square, and gets an [*OutOfReachError] if
// that would take one core over a day, unless there is the option [Force]. The values are those of the numerators: with
// fractions, a retention is over the denominator, and a determinant over its power to the order.
func CountByProperty(ctx context.Context, problem magicsquare.Problem, name property.Name, options ...Option) (Tally, []Part, error) {
	flat, err := grid.Flatten(problem)
	if err != nil {
		return Tally{}, nil, err
	}
	layout, err := measure.OfSquare(problem.Order)
	if err != nil {
		return Tally{}, nil, err
	}
	if name == property.DudeneyType && !hasDudeneyTypes(problem) {
		return Tally{}, nil, errNoDudeneyTypes
	}
	tally, parts, err := newSettings(options).countByProperty(ctx, flat, layout, name)
	return tally, parts, public(err)
}

// CountFigureByProperty is [CountByProperty] for a rectangle or a hexagon.
func CountFigureByProperty(ctx context.Context, problem figure.Problem, name property.Name, options ...Option) (Tally, []Part, error) {
	flat, err := figures.Flatten(problem)
	if err != nil {
		return Tally{}, nil, err
	}
	if name == property.DudeneyType {
		return Tally{}, nil, errNoDudeneyTypes
	}
	layout, err := measure.OfFigure(problem.Figure)
	if err != nil {
		return Tally{}, nil, err
	}
	tally, parts, err := newSettings(options).countByProperty(ctx, flat, layout, name)
	return tally, parts, publicOf(flat.Board.Noun(), err)
}

var errNoDudeneyTypes error = &magicsquare.ProblemError{
	Field: "by", Reason: "Dudeney's types are those of the magic squares of order 4 that have each of 1..16 once, and whose lines add"}

func hasDudeneyTypes(p magicsquare.Problem) bool {
	isMagic := p.Kind.Includes(magicsquare.Magic) && !p.Multiply && p.Product == nil
	isNormal := p.Notation.IsWhole() && p.Pool().String() == "1..16" && !p.AllowRepeats
	return p.Order == 4 && isMagic && isNormal
}

func (s settings) countByProperty(ctx context.Context, problem system.Problem, layout measure.Layout, name property.Name) (Tally, []Part, error) {
	g, err := gaugeOf(ctx, layout, name)
	if err != nil {
		return Tally{}, nil, err
	}
	// The count may use symmetries and tables, but the listing has to visit every square, and so is nearly all of the work.
	const shareOfCount = 0.05
	progress, listing := &tableProgress{report: s.progress}, s
	s.progress, listing.progress = progress.between(0, shareOfCount), progress.between(shareOfCount, 1)
	// An engine that was asked for makes the count, which it may be able to do without being able to list.
	listing.engine, listing.upToSymmetry, listing.inAnyOrder = Auto, false, true
	fill, err := listing.planTable(ctx, problem, g)
	if err != nil {
		return Tally{}, nil, err
	}
	tally, err := count(ctx, problem, s)
	if err != nil || tally.Total.Sign() == 0 {
		return tally, nil, err
	}
	total, _ := tally.Total.Float64()
	if err := s.checkTableCost(problem, costToMeasure(problem, total)); err != nil {
		return Tally{}, nil, err
	}
	var t table
	if err := cmp.Or(fill(&t, tally), ctx.Err()); err != nil {
		return Tally{}, nil, err
	}
	parts := t.sorted()
	return tally, parts, checkParts(parts, tally.Total)
}

// planTable returns the work that fills a table once the squares are counted, unless that is plainly out of reach.
func (s settings) planTable(ctx context.Context, problem system.Problem, g gauge) (fill func(*table, Tally) error, _ error) {
	if s.consecutive { // each run of values has an engine of its own
		return func(t *table, _ Tally) error {
			return list(ctx, problem, s, func(cells []int64) error { return cmp.Or(g.enter(t, cells, 1), ctx.Err()) })
		}, nil
	}
	q, err := s.request(problem, engine.Listing)
	if err != nil {
		return nil, err
	}
	lister, err := portfolio.ChooseFastest(q)
	if err != nil {
		return nil, err
	}
	fill = func(t *table, tally Tally) error { return g.enterAll(ctx, t, q, lister.(engine.Lister), tally) }
	return fill, s.checkListingReach(ctx, q, lister)
}

// checkListingReach refuses what it can before the count, which may itself be long. An engine's cost
// is that of its search, and leaves out the many squares that each of its finds may stand for.
func (s settings) checkListingReach(ctx context.Context, q *portfolio.Request, lister engine.Engine) error {
	if q.Refutation != nil {
		return nil
	}
	cost, err := portfolio.Cost(lister, engine.Range{Least: minute, Most: maxDays * day})
	if err != nil {
		return err
	}
	if isLong := minute < cost && cost <= day; isLong && q.Square != nil && isEstimable(q.Square) {
		sampling := s.requestOf(q.System, engine.Estimating)
		sampling.Progress = func(engine.Name, int, int) {}
		// If there is no estimate, the count will tell.
		if classes, err := sample(ctx, sampling, MaxPrecision, 1); err == nil {
			cost += costToMeasure(q.Problem(), 8*math.Pow(10, classes.Log10Low))
		}
	}
	return s.checkTableCost(q.Problem(), cost)
}

func costToMeasure(problem system.Problem, squares float64) engine.Seconds {
	return engine.Seconds(squares * float64(problem.Board.Len()) * tuning.MeasuredCellSeconds)
}

func (s settings) checkTableCost(problem system.Problem, cost engine.Seconds) error {
	refusal := fmt.Sprintf("a table by a property is out of reach: it goes through every %s, and ", problem.Board.Title(problem))
	switch days := float64(cost / day); {
	case math.IsInf(days, 1):
		return &OutOfReachError{Reason: refusal + "there are more open cells than any search can cover"}
	case days > 1 && !s.force:
		return &OutOfReachError{Reason: refusal + "that would take one core " + lengthOf(days), Days: days}
	default:
		return nil
	}
}
