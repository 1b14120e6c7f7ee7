package solve

import (
	"context"
	"errors"
	"math"
	"math/big"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
	"github.com/magicsquare/magicsquare/solve/internal/teach/explain"
)

// A Status says how many ways there are to complete a square.
type Status string

// The statuses.
const (
	Unique   Status = "unique"
	Multiple Status = "multiple"
	// Found means that there is a way, and that whether there is another could
	// not be settled quickly.
	Found Status = "found"
	None  Status = "none"
)

// A Completion is what [Complete] finds.
type Completion struct {
	Status Status
	// Square is an answer, unless the status is None.
	Square magicsquare.Square
	Engine Engine

	// Reason says why there is none.
	Reason string
	// Conflict, if the givens are at fault, has some that no square has together.
	Conflict []magicsquare.Given
	// Minimal means that with any one of those dropped, some square has the rest.
	// It is false only where that could not be settled quickly.
	Minimal bool

	// Least is the square's sum or product, if [Smallest] found it.
	Least *big.Int `json:",omitempty"`
	// Notation is that of all these numbers. It is the problem's, unless any values call for a finer one.
	Notation magicsquare.Notation `json:",omitzero"`
}

// Complete finds one square that answers the problem, and says whether it is the
// only one. That there is none is a result and not an error. If it can show
// neither within a fixed amount of work, the error is an [*OutOfReachError].
//
// Of any values, it prefers small positive ones. They are all fractions if the problem has a notation.
func Complete(ctx context.Context, problem magicsquare.Problem, options ...Option) (Completion, error) {
	return newSettings(options).onSquare(ctx, problem, completeAny)
}

// A completion is of a square or of a figure. It has the cells as one list, which is how the public type for figures has them.
type completion = FigureCompletion

// A completer finds one answer to a problem of any figure.
type completer func(context.Context, system.Problem, settings) (completion, error)

func (s settings) onSquare(ctx context.Context, problem magicsquare.Problem, find completer) (Completion, error) {
	flat, err := grid.Flatten(problem)
	if err != nil {
		return Completion{}, err
	}
	c, err := find(ctx, flat, s)
	if err != nil {
		return Completion{}, public(err)
	}
	square, _ := magicsquare.NewSquare(problem.Order, c.Cells) // no cells make the zero Square
	return Completion{
		Status: c.Status, Square: square, Engine: c.Engine, Reason: c.Reason,
		Conflict: grid.Placed(problem.Order, c.Conflict), Minimal: c.Minimal, Least: c.Least, Notation: c.Notation,
	}, nil
}

// completeAny is complete, but also takes any fractions.
func completeAny(ctx context.Context, problem system.Problem, s settings) (completion, error) {
	if s.consecutive {
		return s.completeConsecutive(ctx, problem)
	}
	if takesAnyFraction(problem) {
		return s.completeFractions(ctx, problem)
	}
	c, err := complete(ctx, problem, s)
	c.Notation = problem.Notation
	return c, err
}

func complete(ctx context.Context, problem system.Problem, s settings) (c completion, _ error) {
	s = s.metered(s.budgetOr(tuning.Patience))
	r, cells, err := s.find(ctx, problem, s.budgetOr(tuning.Patience))
	if unbounded, ok := errors.AsType[*system.Unbounded](err); ok {
		return s.completeUnbounded(ctx, problem, unbounded)
	}
	switch {
	case errors.Is(err, portfolio.ErrNoStrategy) && problem.AllowRepeats:
		return s.completeWithoutRepeats(ctx, problem)
	case err != nil:
		return c, err
	case cells == nil && s.effort > 0:
		return completion{Status: None, Engine: Engine(r.Winner.Name()), Reason: explain.Briefly(r.Request)}, nil
	case cells == nil:
		conflict, err := explain.Why(ctx, r.Request)
		return completion{Status: None, Engine: Engine(r.Winner.Name()), Reason: conflict.Reason, Conflict: system.GivensOf(r.Model, conflict.Givens), Minimal: conflict.Minimal}, err
	default:
		return completionOf(ctx, r, cells)
	}
}

// budgetOr returns the budget that the options ask for, or the usual one if they ask for none.
func (s settings) budgetOr(usual uint64) uint64 {
	switch {
	case s.effort > 0:
		return s.effort
	case s.force:
		return math.MaxUint64
	default:
		return usual
	}
}

// find returns the cells of a square, or nil if there is none.
func (s settings) find(ctx context.Context, problem system.Problem, budget uint64) (*portfolio.Race, []int64, error) {
	q, err := s.metered(budget).requestToFind(problem)
	if err != nil {
		return nil, nil, err
	}
	r, err := portfolio.NewRace(q, s.seed, s.seeded)
	if err != nil {
		return nil, nil, err
	}
	r.MaxBudget = s.budgetOr(r.MaxBudget)
	cells, err := r.Find(ctx, budget)
	return r, cells, err
}

// completionOf checks the square that a race found, and asks whether it is the only one.
func completionOf(ctx context.Context, r *portfolio.Race, cells []int64) (c completion, err error) {
	c.Engine, c.Cells = Engine(r.Winner.Name()), cells
	if err = r.Distrust(r.Winner.Name(), cells); err == nil {
		c.Status, err = settleUniqueness(ctx, r, cells)
	}
	return c, err
}

// completeWithoutRepeats is for a square that is too large to search with repeats. A square without them is an
// answer too. But that there is none without repeats, or only one, proves nothing about the problem as it was asked.
func (s settings) completeWithoutRepeats(ctx context.Context, problem system.Problem) (completion, error) {
	problem.AllowRepeats = false
	c, err := complete(ctx, problem, s)
	if _, invalid := errors.AsType[*magicsquare.ProblemError](err); invalid || c.Status == None {
		return completion{}, portfolio.ErrNoStrategy
	}
	if c.Status == Unique {
		c.Status = Found
	}
	return c, err
}

// settleUniqueness looks for a square other than the given one.
func settleUniqueness(ctx context.Context, r *portfolio.Race, cells []int64) (Status, error) {
	switch {
	case len(r.Givens) == r.Cells:
		return Unique, nil
	case r.Cells > 1 && !r.Repeats && r.Asymmetry() == nil:
		return Multiple, nil // a rotation of the square is another answer
	}
	switch other, err := r.FindAnother(ctx, cells); {
	case errors.Is(err, portfolio.ErrUndecided), errors.Is(err, context.DeadlineExceeded):
		return Found, nil
	case err != nil:
		return "", err
	case other == nil:
		return Unique, nil
	default:
		return Multiple, r.Distrust(r.Winner.Name(), other)
	}
}

// Refute returns a sentence that says why no square answers the problem, if that
// can be seen without a search. Otherwise, and for a problem that is not valid, it returns "".
func Refute(problem magicsquare.Problem) string {
	sys, err := grid.New(problem)
	if err != nil {
		return ""
	}
	return whyNone(sys.AsSystem())
}

func whyNone(sys system.System) string {
	if r := sys.Refute(); r != nil {
		return sys.NoAnswer(r.Reason).Error()
	}
	return ""
}
