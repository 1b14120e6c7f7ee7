package task

import (
	"context"
	"iter"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/job"
)

// The library has one call for a square, and another for a figure. Each function here makes whichever suits the problem.

func count(ctx context.Context, p shape.Problem, options ...solve.Option) (solve.Tally, error) {
	if p.Figure != nil {
		return solve.CountFigure(ctx, p.OfFigure(), options...)
	}
	return solve.Count(ctx, p.OfSquare, options...)
}

func countBy(ctx context.Context, p shape.Problem, by request.Breakdown, options ...solve.Option) (solve.Tally, []solve.Part, error) {
	switch cell := by.Cell; {
	case by.Property != "" && p.Figure == nil:
		return solve.CountByProperty(ctx, p.OfSquare, by.Property, options...)
	case by.Property != "":
		return solve.CountFigureByProperty(ctx, p.OfFigure(), by.Property, options...)
	case p.Figure == nil:
		return solve.CountBy(ctx, p.OfSquare, cell, options...)
	case cell == nil:
		return solve.CountFigureBy(ctx, p.OfFigure(), nil, options...)
	default:
		return solve.CountFigureBy(ctx, p.OfFigure(), &cell.Col, options...)
	}
}

func prove(ctx context.Context, p shape.Problem, to solve.Evidence, options ...solve.Option) (solve.Tally, error) {
	if p.Figure != nil {
		return solve.ProveFigure(ctx, p.OfFigure(), to, options...)
	}
	return solve.Prove(ctx, p.OfSquare, to, options...)
}

// PlanJob divides a count into units, in a folder.
func PlanJob(ctx context.Context, dir string, p shape.Problem, options job.PlanOptions) (*job.Job, error) {
	if p.Figure != nil {
		return job.PlanFigure(ctx, dir, p.OfFigure(), options)
	}
	return job.Plan(ctx, dir, p.OfSquare, options)
}

// ProblemOfJob returns what a job counts.
func ProblemOfJob(j *job.Job) shape.Problem {
	if p, isFigure := j.Figure(); isFigure {
		return shape.FromFigure(p)
	}
	return shape.Problem{OfSquare: j.Problem()}
}

// converted yields each result of the library in another form.
func converted[From, To any](results iter.Seq2[From, error], convert func(From) To) iter.Seq2[To, error] {
	return func(yield func(To, error) bool) {
		results(func(result From, err error) bool { return yield(convert(result), err) })
	}
}

func solutions(ctx context.Context, p shape.Problem, options ...solve.Option) iter.Seq2[picture.Diagram, error] {
	if p.Figure != nil {
		return converted(solve.AllFigures(ctx, p.OfFigure(), options...), func(cells []int64) picture.Diagram { return present.DiagramOf(p, cells) })
	}
	return converted(solve.All(ctx, p.OfSquare, options...), func(square magicsquare.Square) picture.Diagram {
		return picture.Diagram{Square: square, Givens: p.Givens, Notation: p.Notation}
	})
}

func refute(p shape.Problem) string {
	if p.Figure != nil {
		return solve.RefuteFigure(p.OfFigure())
	}
	return solve.Refute(p.OfSquare)
}

func complete(ctx context.Context, p shape.Problem, options ...solve.Option) (present.Completion, error) {
	if p.Figure != nil {
		c, err := solve.CompleteFigure(ctx, p.OfFigure(), options...)
		return completionOf(p, c), err
	}
	c, err := solve.Complete(ctx, p.OfSquare, options...)
	return present.Completion{Completion: c, Problem: p}, err
}

func smallest(ctx context.Context, p shape.Problem, options ...solve.Option) (present.Completion, error) {
	if p.Figure != nil {
		c, err := solve.SmallestFigure(ctx, p.OfFigure(), options...)
		return completionOf(p, c), err
	}
	c, err := solve.Smallest(ctx, p.OfSquare, options...)
	return present.Completion{Completion: c, Problem: p}, err
}

func completionOf(p shape.Problem, c solve.FigureCompletion) present.Completion {
	return present.Completion{Problem: p, Cells: c.Cells, Completion: solve.Completion{
		Status: c.Status, Engine: c.Engine, Reason: c.Reason, Conflict: shape.InOneRow(c.Conflict), Minimal: c.Minimal, Least: c.Least, Notation: c.Notation,
	}}
}

func stepsTo(ctx context.Context, c present.Completion) ([]solve.Step, error) {
	if c.Problem.Figure == nil {
		return solve.Steps(ctx, c.Problem.OfSquare, c.Completion)
	}
	found, err := solve.FigureSteps(ctx, c.Problem.OfFigure(), solve.FigureCompletion{Status: c.Status, Cells: c.Cells, Notation: c.Notation})
	steps := make([]solve.Step, len(found))
	for i, s := range found {
		steps[i] = solve.Step{Given: shape.Placed(s.Given), Before: s.Before, Reason: s.Reason, IsTrial: s.IsTrial}
	}
	return steps, err
}

func markWritten(ctx context.Context, puzzle shape.Problem, written []magicsquare.Given) (solve.Marking, error) {
	if puzzle.Figure == nil {
		return solve.Mark(ctx, puzzle.OfSquare, written)
	}
	found, err := solve.MarkFigure(ctx, puzzle.OfFigure(), shape.Numbered(written))
	m := solve.Marking{RightSoFar: found.RightSoFar, Mistakes: shape.InOneRow(found.Mistakes), Reason: found.Reason}
	for _, c := range found.Changed {
		m.Changed = append(m.Changed, solve.Change{Given: shape.Placed(c.Given), Written: c.Written})
	}
	for _, cell := range found.Empty {
		m.Empty = append(m.Empty, puzzle.CellAt(cell))
	}
	return m, err
}

func makePuzzles(ctx context.Context, p shape.Problem, wanted solve.PuzzleOptions, options ...solve.Option) iter.Seq2[present.Puzzle, error] {
	if p.Figure != nil {
		return converted(solve.FigurePuzzles(ctx, p.OfFigure(), wanted, options...), func(made solve.FigurePuzzle) present.Puzzle {
			return present.Puzzle{Clues: shape.InOneRow(made.Clues), Solution: made.Solution, SumGiven: made.SumGiven}
		})
	}
	return converted(solve.Puzzles(ctx, p.OfSquare, wanted, options...), func(made solve.Puzzle) present.Puzzle {
		return present.Puzzle{Clues: made.Clues, Solution: made.Solution.Cells(), SumGiven: made.SumGiven}
	})
}

func newFormula(format encode.Format, p shape.Problem, options encode.Options) (*encode.Formula, error) {
	if p.Figure != nil {
		return encode.NewFigure(format, p.OfFigure(), options)
	}
	return encode.NewFor(format, p.OfSquare, options)
}

func cubes(ctx context.Context, p shape.Problem, wanted int, options ...solve.Option) ([]encode.Cube, error) {
	if p.Figure != nil {
		return solve.FigureCubes(ctx, p.OfFigure(), wanted, options...)
	}
	return solve.Cubes(ctx, p.OfSquare, wanted, options...)
}
