package task

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/solve"
)

// ErrNoSquares is for a list that is empty.
var ErrNoSquares = errors.New("there are no such squares")

// A List goes through the first squares of a problem, in an order that is the same on every run.
type List struct {
	Runner
	Problem      shape.Problem
	UpToSymmetry bool
	// Limit is the most that are wanted.
	Limit int64
	// AvoidSAT is for a process that does other work too, as gophersat serves one caller at a time.
	AvoidSAT bool
	// Force looks for the first square until the context ends, and not only for the usual effort.
	Force bool
}

// Up to maxSortedOrder, every engine lists the same squares in the same order.
const maxSortedOrder = 4

func (t List) squares(ctx context.Context) iter.Seq2[picture.Diagram, error] {
	if t.AvoidSAT && t.Problem.Figure == nil && t.Problem.Order <= maxSortedOrder {
		if engine, _ := solve.EngineFor(t.Problem.OfSquare, solve.Auto); engine == solve.SAT {
			t.Engine = solve.Search
		}
	}
	options := withOptionIf(t.UpToSymmetry, solve.UpToSymmetry(), t.options())
	return solutions(ctx, t.Problem, withOptionIf(t.Force, solve.Force(), options)...)
}

// Write writes the squares as they are found. After the first, and then now and again, it says how many are written.
func (t List) Write(ctx context.Context, w *present.SquareWriter, progress func(written int64)) error {
	return stream(w, t.squares(ctx), t.Limit, progress)
}

// Collect returns the squares, less so many of the first, and says whether any lie past the limit. With an error, it has those that came before.
func (t List) Collect(ctx context.Context, skip int64) (found []picture.Diagram, hasMore bool, _ error) {
	seen := int64(0)
	for square, err := range t.squares(ctx) {
		if err != nil || seen == t.Limit {
			return found, err == nil, err
		}
		if seen++; seen > skip {
			found = append(found, square)
		}
	}
	return found, false, nil
}

// WhyEmpty gives the reason for a list with no square, if one can be seen without a search.
func (t List) WhyEmpty() error {
	if reason := refute(t.Problem); reason != "" {
		return errors.New(reason)
	}
	if t.Problem.Figure != nil {
		return fmt.Errorf("there are no such %ss", t.Problem.Noun())
	}
	return ErrNoSquares
}
