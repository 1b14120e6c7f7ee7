package task

import (
	"context"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/solve"
)

// Puzzles makes all that are wanted, or none.
func Puzzles(ctx context.Context, problem request.ParsedProblem, wanted solve.PuzzleOptions, seed int64, options ...solve.Option) (present.Puzzles, error) {
	made := present.Puzzles{Problem: problem.Problem, Seed: seed, OwnSums: problem.Sums.Len() > 0}
	wanted.Sums = &problem.Sums
	for puzzle, err := range solve.Puzzles(ctx, problem.Problem, wanted, append(options, solve.WithSeed(uint64(seed)))...) {
		if err != nil {
			return present.Puzzles{}, err
		}
		made.All = append(made.All, puzzle)
	}
	return made, nil
}
