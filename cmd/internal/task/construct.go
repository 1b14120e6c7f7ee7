package task

import (
	"context"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/solve"
)

// A Construct builds a square by a direct method.
type Construct struct {
	Runner
	Problem magicsquare.Problem
	Method  construct.Method
	// Steps asks for the method's moves, and Verify has gophersat check the square.
	Steps, Verify bool
}

// Run finds the steps first, since they refuse a large order that would take long to build.
func (t Construct) Run(ctx context.Context) (c present.Construction, err error) {
	c.Problem = t.Problem
	if t.Steps {
		if c.Steps, err = construct.Steps(t.Problem, t.Method); err != nil {
			return c, err
		}
	}
	if c.Square, err = construct.Build(t.Problem, t.Method); err != nil || !t.Verify {
		return c, err
	}
	// Of a pool, the square has only the smallest values.
	t.Problem.Values, _ = c.Square.Values()
	verification, err := solve.Verify(ctx, t.Problem, c.Square, t.options()...)
	c.Verification = &verification
	return c, err
}
