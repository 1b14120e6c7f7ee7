package solve

import (
	"context"
	"fmt"
	"math/big"
	"sync"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve/internal/lineset"
	"github.com/magicsquare/magicsquare/solve/internal/search"
)

// A Tally is an exact count.
type Tally struct {
	Total *big.Int
	// UpToSymmetry counts each class of 8 rotations and reflections once. It is
	// nil where givens break that symmetry.
	UpToSymmetry *big.Int
	Engine       Engine
	// ConfirmedBy is the second engine that agreed, if one was asked for. Above
	// order 4, a count that has a Reason needs none.
	ConfirmedBy Engine
	// Reason, unless empty, says why the count is plainly 0.
	Reason string
	Stats  Stats
}

// Stats say where the work of a count went. They are the same on every run.
type Stats struct {
	// Units is the number of parts into which the count was divided.
	Units int
	// Symmetries is how many squares each one that [SAT] or [Search] finds stands for.
	Symmetries int
	// Depths is for Search, and has an entry for each step from none on.
	Depths []Depth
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
// gets an [*OutOfReachError] at once, unless there is the option [Force].
func Count(ctx context.Context, problem magicsquare.Problem, options ...Option) (Tally, error) {
	s := newSettings(options)
	q, err := newQuestion(problem, search.Orbits)
	if err != nil {
		return Tally{}, err
	}
	engines, err := q.enginesToCount(s)
	if err != nil {
		return Tally{}, err
	}
	tally, err := q.count(ctx, engines[0], s)
	if err != nil {
		return Tally{}, err
	}
	for _, second := range engines[1:] {
		// Where it can afford to, the second count shares no symmetry with the first.
		if second == Search && q.refutation == nil && q.searchIsWithin(1e6) {
			q.plan = func() (*search.Plan, error) { return planOf(q.System, search.Plain, search.FullEffort) }
		}
		other, err := q.count(ctx, second, s)
		if err != nil {
			return Tally{}, err
		}
		if tally.ConfirmedBy = second; other.Total.Cmp(tally.Total) != 0 {
			return Tally{}, &CrossCheckError{fmt.Sprintf("the %s engine counts %v squares, but the %s engine counts %v", tally.Engine, tally.Total, second, other.Total)}
		}
	}
	tally.UpToSymmetry = q.Classes(tally.Total)
	return tally, nil
}

// enginesToCount returns one engine, or two for a cross-check, and refuses at
// once if either would take too long.
func (q *question) enginesToCount(s settings) ([]Engine, error) {
	first, err := q.chooseEngine(counting, s.engine, "")
	if err != nil {
		return nil, err
	}
	engines := []Engine{first}
	if s.secondEngine && (q.refutation == nil || q.Order <= maxSATOrder) {
		second, _ := q.chooseEngine(counting, Auto, first)
		engines = append(engines, second)
	}
	for _, engine := range engines {
		if err := q.withinReach(engine, s); err != nil {
			return nil, err
		}
	}
	return engines, nil
}

func (q *question) count(ctx context.Context, engine Engine, s settings) (Tally, error) {
	tally, err := Tally{Total: new(big.Int), Engine: engine}, ctx.Err()
	if q.refutation != nil {
		tally.Reason = q.refutation.Reason
	}
	switch {
	case err != nil, q.isSettledFor(engine):
	case engine == Lineset:
		plan := lineset.NewPlan(q.System)
		tally.Stats.Units = plan.Units()
		tally.Total, err = addUp(ctx, engine, plan.Units(), s, func() unitCounter {
			counter := plan.NewCounter()
			return func(unit int) (uint64, error) { return counter.Count(unit), nil }
		})
	case engine == Search:
		tally.Total, err = q.countBySearch(ctx, s, &tally.Stats)
	default:
		tally.Total, err = countBySAT(ctx, q.System, s, &tally.Stats)
	}
	return tally, err
}

// isSettledFor reports whether a refutation spares an engine its work. At small
// orders SAT works all the same, which makes it a check on the refutation.
func (q *question) isSettledFor(engine Engine) bool {
	return q.refutation != nil && (engine != SAT || q.Order > maxSATOrder || !satSupports(q.System))
}

func (q *question) countBySearch(ctx context.Context, s settings, stats *Stats) (*big.Int, error) {
	plan, err := q.plan()
	if err != nil {
		return nil, err
	}
	var (
		mu      sync.Mutex
		walkers []*search.Walker
	)
	units, above := plan.Units(ctx)
	total, err := addUp(ctx, Search, len(units), s, func() unitCounter {
		walker := plan.NewWalker(ctx)
		mu.Lock()
		defer mu.Unlock()
		walkers = append(walkers, walker)
		return func(unit int) (uint64, error) { return walker.Count(units[unit]) }
	})
	stats.Units, stats.Symmetries = len(units), len(plan.Symmetries())
	for depth, filled := range plan.Filled() {
		d := Depth{Filled: filled}
		if depth < len(above) {
			d.Squares = above[depth]
		}
		for _, walker := range walkers {
			d.Squares += walker.Nodes()[depth]
		}
		stats.Depths = append(stats.Depths, d)
	}
	return total, err
}
