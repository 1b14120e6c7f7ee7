package task

import (
	"context"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/solve"
)

// Verify has gophersat check a constructed square, and says what it checked.
func Verify(ctx context.Context, problem magicsquare.Problem, square magicsquare.Square, options ...solve.Option) (string, error) {
	// Of a pool, the square has only the smallest values.
	problem.Values, _ = square.Values()
	v, err := solve.Verify(ctx, problem, square, options...)
	if err != nil {
		return "", err
	}
	return present.Verification(v), nil
}
