package main

import (
	"cmp"
	"context"
	"errors"
	"iter"

	"github.com/spf13/pflag"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/encode/read"
)

var errAlgebraInList = errors.New("--summary compares squares of numbers, so it cannot go with algebra")

func defineAlgebraFlag(flags *pflag.FlagSet, isAlgebra *bool) {
	flags.BoolVar(isAlgebra, "algebra", false, "read lone letters as unknowns instead of blanks")
}

// readAlgebra visits the squares of a file that has algebra.
func (f squareFiles) readAlgebra(ctx context.Context, place present.Place, squares iter.Seq2[read.Algebra, error], visit func(present.Place, request.Entry) error) error {
	for square, err := range squares {
		if err = cmp.Or(err, ctx.Err()); err == nil {
			err = f.visitAlgebra(place, square, visit)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// visitAlgebra hands a square that was read as algebra to the function that suits it.
func (f squareFiles) visitAlgebra(place present.Place, square read.Algebra, visit func(present.Place, request.Entry) error) error {
	place = place.At(square.Line, square.Cell)
	switch {
	case square.Rows == nil:
		entry, _ := request.Finished(square.Puzzle)
		return visit(place, request.Entry{Entry: entry})
	case f.checkAlgebra == nil:
		return faultIn(place, errAlgebraInList)
	default:
		return f.checkAlgebra(place, square.Rows)
	}
}

// withoutAlgebra puts the value of each expression in its place, in puzzles whose answers are to be marked.
func withoutAlgebra(ctx context.Context, puzzles []request.ParsedProblem, file string) (err error) {
	for i, puzzle := range puzzles {
		if puzzles[i], err = task.WithoutAlgebra(ctx, puzzle); err != nil {
			return faultIn(placeIn(file, puzzle.Position.Line, puzzle.Position.Cell), err)
		}
	}
	return nil
}
