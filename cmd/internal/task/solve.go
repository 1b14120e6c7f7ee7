// Package task does the work that every front end offers alike. It takes what package request
// has read, calls the library, and returns what package present shows.
package task

import (
	"context"
	"slices"
	"time"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/solve"
)

// A Solver finds one square.
type Solver struct {
	Smallest bool
	// Steps asks how a person would find it, and Hint for only the first of those.
	Steps, Hint bool
	Options     []solve.Option
}

// Solve fails only if it has no answer: that there is no square is one.
func (s Solver) Solve(ctx context.Context, problem request.ParsedProblem) (c present.Completion, err error) {
	find := solve.Complete
	if c.Problem, c.IsHint = problem.Problem, s.Hint; s.Smallest {
		find = solve.Smallest
	}
	if s.Steps || s.Hint { // an order that they refuse is better known before the search
		if _, err = solve.Steps(ctx, problem.Problem, solve.Completion{Status: solve.None}); err != nil {
			return c, err
		}
	}
	if c.Completion, err = find(ctx, problem.Problem, s.Options...); err == nil && (s.Steps || s.Hint) {
		c.Steps, err = solve.Steps(ctx, problem.Problem, c.Completion)
	}
	return c, err
}

// Advice must not hold up the answer, so it is sought only for small squares, and briefly.
const (
	maxAdvisedOrder = 12
	adviceEffort    = time.Second / 2
)

// Decide says whether a problem has a square, if that is known with as little effort as advice may take.
func Decide(ctx context.Context, problem request.ParsedProblem) (hasSquare, isKnown bool) {
	if problem.Order > maxAdvisedOrder {
		return false, false
	}
	c, err := solve.Complete(ctx, problem.Problem, solve.WithEffort(adviceEffort))
	return err == nil && c.Status != solve.None, err == nil
}

// Remedy returns a change with which a problem that has no square has one, or nil.
func (s Solver) Remedy(ctx context.Context, problem request.ParsedProblem) request.Change {
	if problem.Order > maxAdvisedOrder {
		return nil
	}
	for _, other := range problem.Alternatives() {
		// The user's options are left out, as the sat engine cannot be held to an effort.
		c, err := solve.Complete(ctx, other.Problem, solve.WithEffort(adviceEffort))
		if err != nil || c.Status == solve.None {
			continue // a change that is refused, or is not settled, is just not advised
		}
		// The smallest square of any values is one of positive whole numbers.
		needsPositive := s.Smallest && other.Values.IsAny()
		if !needsPositive || c.Notation.IsWhole() && slices.Min(c.Square.Cells()) > 0 {
			return other.Change
		}
	}
	return nil
}
