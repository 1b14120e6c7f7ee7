package task

import (
	"context"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/solve"
)

// Puzzles makes puzzles that each have one solution.
type Puzzles struct {
	Runner
	Problem request.ParsedProblem
	Wanted  solve.PuzzleOptions
	Seed    int64
}

// Run makes all that are wanted, or none.
func (t Puzzles) Run(ctx context.Context) (present.Puzzles, error) {
	made := present.Puzzles{Problem: t.Problem.Problem, Seed: t.Seed, OwnSums: t.Problem.Sums.Len() > 0}
	t.Wanted.Sums = &t.Problem.Sums
	for puzzle, err := range solve.Puzzles(ctx, made.Problem, t.Wanted, append(t.options(), solve.WithSeed(uint64(t.Seed)))...) {
		if err != nil {
			return present.Puzzles{}, err
		}
		made.All = append(made.All, puzzle)
	}
	return made, nil
}
