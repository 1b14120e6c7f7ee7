package solve

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"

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

// A gauge measures one property. Any goroutine may call it.
type gauge struct {
	measure func(cells []int64) (*big.Int, error)
	// isSymmetric means that no rotation or reflection changes the property.
	isSymmetric bool
}

func gaugeOf(ctx context.Context, layout measure.Layout, name property.Name) (gauge, error) {
	refuse := func(reason string) (gauge, error) {
		return gauge{}, &magicsquare.ProblemError{Field: "by", Reason: reason}
	}
	switch name {
	case property.Determinant:
		if !layout.IsSquare() {
			return refuse("a determinant needs a matrix with as many rows as columns")
		}
		// To turn a matrix upside down is to swap n/2 pairs of rows, and each swap changes the sign.
		return gauge{func(cells []int64) (*big.Int, error) {
			_, determinant, err := measure.EliminateWords(ctx, cells, layout.Columns)
			return determinant, err
		}, layout.Rows/2%2 == 0}, nil
	case property.Rank:
		if !layout.IsMatrix() {
			return refuse("a rank needs a matrix, whose rows are all of one length")
		}
		return gauge{func(cells []int64) (*big.Int, error) {
			rank, _, err := measure.EliminateWords(ctx, cells, layout.Columns)
			return big.NewInt(int64(rank)), err
		}, true}, nil
	case property.Retention:
		return gauge{func(cells []int64) (*big.Int, error) { return layout.RetentionOfWords(cells), nil }, true}, nil
	case property.DudeneyType:
		return gauge{func(cells []int64) (*big.Int, error) { return big.NewInt(int64(measure.DudeneyType(cells))), nil }, true}, nil
	default:
		return refuse(fmt.Sprintf("%.40q is not a property", string(name)))
	}
}

func (s settings) countByProperty(ctx context.Context, problem system.Problem, layout measure.Layout, name property.Name) (Tally, []Part, error) {
	g, err := gaugeOf(ctx, layout, name)
	if err != nil {
		return Tally{}, nil, err
	}
	// An engine that was asked for makes the count, which it may be able to do without being able to list.
	listing := s
	listing.engine, listing.inAnyOrder = Auto, true
	q, err := listing.request(problem, engine.Listing)
	if err != nil {
		return Tally{}, nil, err
	}
	lister, err := portfolio.ChooseFastest(q)
	if err != nil {
		return Tally{}, nil, err
	}
	if refusal, ok := errors.AsType[*OutOfReachError](checkReach(q, lister, s.force)); ok {
		return Tally{}, nil, &OutOfReachError{Reason: "a table by " + string(name) + " goes through every " + problem.Board.Noun() + ", and " + refusal.Reason, Days: refusal.Days}
	}
	tally, err := count(ctx, problem, s)
	if err != nil || tally.Total.Sign() == 0 {
		return tally, nil, err
	}
	total, _ := tally.Total.Float64()
	if days := total * float64(q.Cells) * tuning.MeasuredCellSeconds / day; days > 1 && !s.force {
		reason := "a table by %s is out of reach: it goes through all %v %ss, which would take one core %s"
		return Tally{}, nil, &OutOfReachError{Reason: fmt.Sprintf(reason, name, tally.Total, problem.Board.Noun(), lengthOf(days)), Days: days}
	}
	parts, err := g.tabulate(ctx, q, lister.(engine.Lister), tally)
	if err != nil {
		return Tally{}, nil, err
	}
	return tally, parts, checkParts(parts, tally.Total)
}

// tabulate measures each square on the thread that finds it. Where it can, it has one square stand for its whole class.
func (g gauge) tabulate(ctx context.Context, q *portfolio.Request, lister engine.Lister, tally Tally) ([]Part, error) {
	weight := int64(1)
	if hasEqualClasses := !q.Repeats && tally.UpToSymmetry != nil; hasEqualClasses && g.isSymmetric {
		weight = new(big.Int).Quo(tally.Total, tally.UpToSymmetry).Int64()
	}
	var t table
	err := lister.List(ctx, engine.Output{
		Admit: func(cells []int64) (bool, error) {
			if weight > 1 && !q.IsFirstOfClass(cells) {
				return false, nil
			}
			if err := q.Distrust(lister.Name(), cells); err != nil {
				return false, err
			}
			value, err := g.measure(cells)
			if err == nil && t.add(value, weight) > maxParts {
				err = errTableTooLong
			}
			return false, cmp.Or(err, ctx.Err())
		},
		Put: func([]int64) error { return nil },
	})
	return t.sorted(), cmp.Or(err, ctx.Err())
}
