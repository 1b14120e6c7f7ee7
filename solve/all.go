package solve

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"math"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/search"
)

// maxSortedOrder is the largest order whose squares All yields sorted.
const maxSortedOrder = 4

// All yields the squares that answer the problem, each one checked, in memory that
// does not grow with their number. Up to order 4 they come in lexicographic order;
// above that, in an order that is the same on every run. An error, if there is
// one, comes last.
//
// At large orders, All yields one square and its rearrangements. If
// those run out, it ends with an [*OutOfReachError].
func All(ctx context.Context, problem magicsquare.Problem, options ...Option) iter.Seq2[magicsquare.Square, error] {
	return func(yield func(magicsquare.Square, error) bool) {
		err := list(ctx, problem, newSettings(options), func(square magicsquare.Square) error {
			if err := ctx.Err(); err != nil {
				return err
			}
			if !yield(square, nil) {
				return errEnough
			}
			return nil
		})
		if err = cmp.Or(err, ctx.Err()); err != nil && !errors.Is(err, errEnough) {
			yield(magicsquare.Square{}, err)
		}
	}
}

var errEnough = errors.New("no more squares are wanted")

// A sink takes squares until it returns an error.
type sink func(magicsquare.Square) error

// A lister turns what an engine finds into checked squares, and keeps the first error.
type lister struct {
	*question
	engine       Engine
	upToSymmetry bool
	sink         sink
	err          error
}

// put reports whether more are wanted.
func (l *lister) put(cells []int64) bool {
	if l.upToSymmetry {
		if square, err := magicsquare.NewSquare(l.Order, cells); err == nil && !square.IsFrenicle() {
			return true
		}
	}
	square, err := l.checked(l.engine, cells)
	if l.err = err; err == nil {
		l.err = l.sink(square)
	}
	return l.err == nil
}

func (l *lister) putOrbit(symmetries system.Symmetries) func(cells []int64) bool {
	return func(cells []int64) bool {
		for _, symmetry := range symmetries {
			if !l.put(symmetry.Apply(cells)) {
				return false
			}
		}
		return true
	}
}

func list(ctx context.Context, problem magicsquare.Problem, s settings, to sink) error {
	style := search.Orbits
	if problem.Order <= maxSortedOrder {
		style = search.Sorted
	}
	q, err := newQuestion(problem, style)
	if err != nil {
		return err
	}
	if s.upToSymmetry && !q.KeepsRotations() {
		return system.ErrAsymmetric
	}
	l := &lister{question: q, upToSymmetry: s.upToSymmetry, sink: to}
	if l.engine, err = q.chooseEngine(listing, s.engine, ""); err != nil {
		return err
	}
	switch {
	case q.isSettledFor(l.engine):
	case l.engine == SAT:
		err = listBySAT(ctx, q.System, style == search.Sorted, s, l.put)
	case s.engine == Auto && q.suitsRearranging():
		err = l.listRearrangements(ctx, s)
	default:
		err = l.listBySearch(ctx, s)
	}
	return cmp.Or(l.err, err)
}

func (l *lister) listBySearch(ctx context.Context, s settings) error {
	plan, err := l.plan()
	if err != nil {
		return err
	}
	// A vast tree has vast barren parts, so its listing begins at a known square.
	if l.Order == 5 && !l.searchIsWithin(1e11) || l.Order > 5 && !l.searchIsWithin(1e8) {
		first, err := l.firstSquare(ctx, s)
		if first != nil {
			plan.NewWalker(ctx).SquaresFrom(first, l.putOrbit(plan.Symmetries()))
		}
		return err
	}
	units, _ := plan.Units(ctx)
	return listInOrder(ctx, len(units), s, l.sink, func(ctx context.Context) unitLister {
		walker, own := plan.NewWalker(ctx), *l
		return func(unit int, to sink) error {
			own.sink = to
			walker.AllSquares(units[unit], own.putOrbit(plan.Symmetries()))
			return cmp.Or(own.err, ctx.Err())
		}
	})
}

// firstSquare returns the cells of one answer, or nil if there is none.
func (q *question) firstSquare(ctx context.Context, s settings) ([]int64, error) {
	s.engine, s.force = Auto, true
	f, err := newFinder(q.Problem, s)
	if err != nil {
		return nil, err
	}
	cells, err := f.first(ctx, math.MaxUint64)
	return cells, forCaller(err)
}
