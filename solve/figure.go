package solve

import (
	"context"
	"iter"
	"math/big"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/figures"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// The calls in this file do for any figure of up to 10,000 cells what their namesakes do for a square.

// CountFigure is [Count] for a figure. The classes are those of its own rotations and reflections.
func CountFigure(ctx context.Context, problem figure.Problem, options ...Option) (Tally, error) {
	flat, err := figures.Flatten(problem)
	if err != nil {
		return Tally{}, err
	}
	tally, err := count(ctx, flat, newSettings(options))
	return tally, publicOf(flat.Board.Noun(), err)
}

// CountFigureBy is [CountBy] for a figure.
func CountFigureBy(ctx context.Context, problem figure.Problem, cell *int, options ...Option) (Tally, []Part, error) {
	flat, err := figures.Flatten(problem)
	if err != nil {
		return Tally{}, nil, err
	}
	if cell != nil {
		if err := checkCell("by", problem.Figure, *cell); err != nil {
			return Tally{}, nil, err
		}
	}
	tally, parts, err := countInParts(ctx, flat, cell, newSettings(options))
	if err != nil {
		return Tally{}, nil, publicOf(flat.Board.Noun(), err)
	}
	return tally, parts, nil
}

// AllFigures is [All] for a figure. Up to 16 cells they come in lexicographic order, and with
// [UpToSymmetry] the one that stands for a class is its first in that order.
func AllFigures(ctx context.Context, problem figure.Problem, options ...Option) iter.Seq2[[]int64, error] {
	return func(yield func([]int64, error) bool) {
		flat, err := figures.Flatten(problem)
		if err == nil {
			err = listWhile(ctx, flat, newSettings(options), func(cells []int64) bool { return yield(cells, nil) })
			err = publicOf(flat.Board.Noun(), err)
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// A FigureCompletion is a [Completion] of a figure.
type FigureCompletion struct {
	Status Status
	// Cells are an answer, unless the status is None.
	Cells    []int64
	Engine   Engine
	Reason   string
	Conflict []figure.Given
	Minimal  bool
	Least    *big.Int             `json:",omitempty"`
	Notation magicsquare.Notation `json:",omitzero"`
}

// CompleteFigure is [Complete] for a figure. It takes a rectangle or cube of any size, if package construct can build that.
func CompleteFigure(ctx context.Context, problem figure.Problem, options ...Option) (FigureCompletion, error) {
	s := newSettings(options)
	if s.prefersToConstruct(problem) {
		if cells, err := construct.Figure(problem); err == nil {
			if err := problem.Check(cells); err != nil {
				return FigureCompletion{}, &CrossCheckError{"in the figure that was constructed, " + err.Error()}
			}
			// Its mirror image is another answer.
			return FigureCompletion{Status: Multiple, Cells: cells, Engine: Construct, Notation: problem.Notation}, nil
		}
	}
	return s.onFigure(ctx, problem, completeAny)
}

// prefersToConstruct leaves a random figure to the engines, unless it is too large for them.
func (s settings) prefersToConstruct(problem figure.Problem) bool {
	cells := problem.Figure.Len()
	if s.engine != Auto || cells == 1 || s.consecutive && problem.Pool().Len() != cells {
		return false
	}
	form, _ := problem.Figure.Form()
	isHardCube := form == "cube" && cells > tuning.MaxRandomCubeCells && problem.Pool().Len() == cells && !problem.AllowRepeats
	return !s.seeded || cells > model.MaxOpenCells || isHardCube
}

// SmallestFigure is [Smallest] for a figure.
func SmallestFigure(ctx context.Context, problem figure.Problem, options ...Option) (FigureCompletion, error) {
	return newSettings(options).onFigure(ctx, problem, smallest)
}

func (s settings) onFigure(ctx context.Context, problem figure.Problem, find completer) (FigureCompletion, error) {
	flat, err := figures.Flatten(problem)
	if err != nil {
		return FigureCompletion{}, err
	}
	c, err := find(ctx, flat, s)
	if err != nil {
		return FigureCompletion{}, publicOf(flat.Board.Noun(), err)
	}
	return c, nil
}

// RefuteFigure is [Refute] for a figure.
func RefuteFigure(problem figure.Problem) string {
	sys, err := figures.New(problem)
	if err != nil {
		return ""
	}
	return whyNone(sys)
}
