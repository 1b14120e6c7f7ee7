package solve

import (
	"context"
	"fmt"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/rescale"
	"github.com/magicsquare/magicsquare/solve/internal/teach/pupil"
)

// maxStepsOrder is the documented limit of [Steps].
const maxStepsOrder = 30

// A Step fills one cell, from those that were known before it.
type Step struct {
	magicsquare.Given
	// Before, unless empty, is a sentence that says how the sum has just become known.
	Before string
	// Reason is a clause with the rule and its arithmetic.
	Reason string
	// IsTrial means that no rule settled a cell, so a value had to be tried.
	IsTrial bool
}

// Steps says how a person would come to the square that [Complete] found, always by the simplest rule that
// applies. Its numbers are in the completion's notation. It goes up to order 30. It is empty, and not nil, if there is no blank or no square.
func Steps(ctx context.Context, problem magicsquare.Problem, c Completion) ([]Step, error) {
	steps := []Step{}
	if problem.Order > maxStepsOrder {
		return nil, &magicsquare.ProblemError{Field: "order", Reason: fmt.Sprintf("steps are worked out up to order %d", maxStepsOrder)}
	}
	if c.Status == None {
		return steps, nil
	}
	problem, err := rescale.Problem(problem, c.Notation)
	if err == nil {
		err = problem.Check(c.Square)
	}
	if err != nil {
		return nil, fmt.Errorf("the square does not answer the problem: %w", err)
	}
	worked, err := pupil.Work(ctx, problem, c.Square)
	for _, s := range worked {
		steps = append(steps, Step(s))
	}
	return steps, err
}
