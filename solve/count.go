package solve

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

// A Tally is an exact count.
type Tally struct {
	Total *big.Int
	// UpToSymmetry counts each class of 8 rotations and reflections once. It is
	// nil where givens or groups break that symmetry, and where OnlyTotal is set.
	UpToSymmetry *big.Int
	Engine       Engine
	// ConfirmedBy is the second engine that agreed, if one was asked for. Above
	// order 4, a count that has a Reason needs none.
	ConfirmedBy Engine
	// Reason, unless empty, says why the count is plainly 0.
	Reason string
	Stats  Stats
	// OnlyTotal, unless nil, says why counting the classes is out of reach. That happens only with repeats.
	OnlyTotal *OutOfReachError `json:",omitempty"`
}

// Stats say where the work of a count went. They are the same on every run.
type Stats struct {
	// Units is the number of parts into which the count was divided.
	Units int
	// Symmetries is how many squares each one that [SAT], [Search] or [Lift] finds stands for. It is 0 if an int cannot hold it.
	Symmetries int
	// Depths is for Search, and has an entry for each step from none on.
	Depths []Depth
	// Digits is for [Lift], and has the number of patterns that it followed with no binary digit fixed, with one, and so on.
	Digits []uint64 `json:",omitempty"`
	// Solves and Conflicts are for SAT.
	Solves, Conflicts int
}

// A Depth says how many partial squares had so many cells filled.
type Depth struct {
	Filled  int
	Squares uint64
}

// Count counts the squares that answer the problem. It returns a whole count
// or an error, never a part of one. A count that would take one core over a day
// gets an [*OutOfReachError] at once, unless there is the option [Force]. Without that, the
// classes are left out if they would take over a minute, and longer than the total.
func Count(ctx context.Context, problem magicsquare.Problem, options ...Option) (Tally, error) {
	flat, err := grid.Flatten(problem)
	if err != nil {
		return Tally{}, err
	}
	tally, err := count(ctx, flat, newSettings(options))
	return tally, public(err)
}

func count(ctx context.Context, problem system.Problem, s settings) (Tally, error) {
	if s.consecutive {
		return s.countConsecutive(ctx, problem)
	}
	forecaster := s.newForecaster()
	q, err := s.request(problem, engine.Counting)
	if err != nil {
		return Tally{}, err
	}
	counters, err := countersFor(q, s)
	if err != nil {
		return Tally{}, err
	}
	tally, err := countBy(ctx, q, counters[0], forecaster)
	if err != nil {
		return Tally{}, err
	}
	for _, second := range counters[1:] {
		other, err := countBy(ctx, q, second, forecaster)
		if err != nil {
			return Tally{}, err
		}
		if tally.ConfirmedBy = other.Engine; other.Total.Cmp(tally.Total) != 0 {
			return Tally{}, &CrossCheckError{fmt.Sprintf("the %s engine counts %v %ss, but the %s engine counts %v", tally.Engine, tally.Total, problem.Board.Noun(), other.Engine, other.Total)}
		}
	}
	if s.withoutClasses {
		return tally, nil
	}
	if err := s.addClasses(ctx, &tally, q, counters[0]); err != nil {
		return Tally{}, err
	}
	return tally, nil
}

// countersFor returns one engine, or two for a cross-check, and refuses at
// once if either would take too long.
func countersFor(q *portfolio.Request, s settings) ([]engine.Engine, error) {
	first, err := portfolio.Choose(q)
	if err != nil {
		return nil, err
	}
	counters := []engine.Engine{first}
	// A refutation needs no second engine, but a small problem can afford one.
	isWorthConfirming := q.Refutation == nil || q.IsSmall()
	if s.secondEngine && isWorthConfirming {
		second, err := portfolio.ChooseSecond(q, first.Name())
		if err != nil {
			return nil, err
		}
		counters = append(counters, second)
	}
	for i, e := range counters {
		err := checkReach(q, e, s.force)
		if refusal, ok := errors.AsType[*OutOfReachError](err); ok && i > 0 {
			err = &OutOfReachError{Reason: fmt.Sprintf("the %s engine can make this count, but none can confirm it: %s", first.Name(), refusal.Reason), Days: refusal.Days}
		}
		if err != nil {
			return nil, err
		}
	}
	return counters, nil
}

func countBy(ctx context.Context, q *portfolio.Request, e engine.Engine, f *forecaster) (Tally, error) {
	c, err := engine.Count{Total: new(big.Int)}, ctx.Err()
	if err == nil && !q.IsSettledFor(e) {
		defer f.watch(q, e)()
		c, err = e.(engine.Counter).Count(ctx)
	}
	return tallyOf(q, e.Name(), c), err
}

func tallyOf(q *portfolio.Request, name engine.Name, c engine.Count) Tally {
	tally := Tally{Total: c.Total, Engine: Engine(name), Stats: Stats{Units: c.Units, Symmetries: c.Symmetries, Digits: c.Digits, Solves: c.Solves, Conflicts: c.Conflicts}}
	for _, d := range c.Depths {
		tally.Stats.Depths = append(tally.Stats.Depths, Depth{d.Filled, d.Nodes})
	}
	if q.Refutation != nil {
		tally.Reason = q.Refutation.Reason
	}
	return tally
}
