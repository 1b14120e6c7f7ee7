package solve

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/figures"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/measure"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
	"github.com/magicsquare/magicsquare/solve/property"
)

// CountByProperty is [CountBy] for a table by a property. It goes through every square, and gets an [*OutOfReachError] if
// that would take one core over a day, unless there is the option [Force]. The values are those of the numerators: with
// fractions, a retention is over the denominator, and a determinant over its power to the order.
// [WithProgress] hears of the count, and then of the listing.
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
	// An engine that was asked for makes the count, which it may be able to do without being able to list.
	listing := s
	listing.engine, listing.upToSymmetry, listing.inAnyOrder = Auto, false, true
	plan, err := listing.planTable(ctx, problem, g, moment)
	if err == nil {
		err = s.checkTableCost(problem, plan.search+costToMeasure(problem, plan.squares))
	}
	if err != nil {
		return Tally{}, nil, err
	}
	tally, err := count(ctx, problem, s)
	if err != nil || tally.Total.Sign() == 0 {
		return tally, nil, err
	}
	squares, _ := tally.Total.Float64()
	cost := plan.search + costToMeasure(problem, squares)
	if err := s.checkTableCost(problem, cost); err != nil {
		return Tally{}, nil, err
	}
	// The count may use symmetries and tables, so its pace says nothing of the listing's. That is reported as new work.
	s.progress(Progress{Engine: plan.engine, Total: 1, Expected: time.Duration(min(cost/engine.Seconds(s.threads), longestForecast)) * time.Second})
	var t table
	if err := cmp.Or(plan.fill(&t, tally), ctx.Err()); err != nil {
		return Tally{}, nil, err
	}
	parts := t.sorted()
	return tally, parts, checkParts(parts, tally.Total)
}

// A tablePlan has what can be known of a table before the count, which may itself be long.
type tablePlan struct {
	engine Engine
	// search is the engine's cost, which leaves out the many squares that each of its finds may stand for.
	search engine.Seconds
	// squares is a low estimate of their number, or 0 if none was made.
	squares float64
	// fill makes the table, once the squares are counted.
	fill func(*table, Tally) error
}

// planTable does not estimate a cost closely if it is negligible.
func (s settings) planTable(ctx context.Context, problem system.Problem, g gauge, negligible engine.Seconds) (plan tablePlan, _ error) {
	if s.consecutive {
		return s.planConsecutiveTable(ctx, problem, g)
	}
	q, lister, err := s.fastestLister(problem)
	if err != nil {
		return plan, err
	}
	plan.engine = Engine(lister.Name())
	plan.fill = func(t *table, tally Tally) error { return g.enterAll(ctx, t, q, lister, tally) }
	if q.Refutation != nil {
		return plan, nil
	}
	if plan.search, err = portfolio.Cost(lister, engine.Range{Least: negligible, Most: maxDays * day}); err != nil {
		return plan, err
	}
	if isLong := minute < plan.search && plan.search <= day; isLong && q.Square != nil && isEstimable(q.Square) {
		sampling := s.requestOf(q.System, engine.Estimating)
		sampling.Progress = func(engine.Name, int, int) {}
		// If there is no estimate, the count will tell.
		if classes, err := sample(ctx, sampling, MaxPrecision, 1); err == nil {
			plan.squares = 8 * math.Pow(10, classes.Log10Low)
		}
	}
	return plan, nil
}

// planConsecutiveTable multiplies up the plan of a typical window. Each window has an engine of its own to start.
func (s settings) planConsecutiveTable(ctx context.Context, problem system.Problem, g gauge) (plan tablePlan, _ error) {
	w, err := s.windowed(problem, false)
	if err != nil {
		return plan, err
	}
	typical, windows, err := w.sample(ctx)
	if windows > 0 {
		plan, err = w.planTable(ctx, typical, g, moment/engine.Seconds(windows))
	}
	plan.engine = cmp.Or(plan.engine, Search)
	plan.search = (plan.search + tuning.WindowStartSeconds) * engine.Seconds(windows)
	plan.squares *= windows
	plan.fill = func(t *table, tally Tally) error {
		return w.inTurn(ctx, func(window system.Problem, s settings) error {
			q, lister, err := s.fastestLister(window)
			if err != nil {
				return err
			}
			return g.enterAll(ctx, t, q, lister, tally)
		})
	}
	return plan, err
}

func (s settings) fastestLister(problem system.Problem) (*portfolio.Request, engine.Lister, error) {
	q, err := s.request(problem, engine.Listing)
	if err != nil {
		return nil, nil, err
	}
	e, err := portfolio.ChooseFastest(q)
	if err != nil {
		return nil, nil, err
	}
	return q, e.(engine.Lister), nil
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
