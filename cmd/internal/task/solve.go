package task

import (
	"context"
	"slices"
	"time"

	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/solve"
)

// A Solve finds one square. The same one serves for each problem of a file.
type Solve struct {
	Runner
	Smallest bool
	// Bounds, unless nil, is told as the bounds on the least total close.
	Bounds func(solve.Bounds)
	// Date, unless nil, asks for a birthday square, which must answer the problem too.
	Date *time.Time
	// Steps asks how a person would find it, and Hint for only the first of those.
	Steps, Hint bool
	// Seed, unless nil, asks for a random square.
	Seed *int64
	// Force goes on until the context ends, and not only for the usual effort.
	Force bool
}

// ErrDateInFigure refuses a birthday square of any other shape.
var ErrDateInFigure = request.NotForFigures(message.Date, "makes a 4×4 square")

// Run fails only if it has no answer: that there is no square is one.
func (t Solve) Run(ctx context.Context, problem shape.Problem) (c present.Completion, err error) {
	if t.Date != nil && problem.Figure != nil {
		return c, ErrDateInFigure
	}
	find, options := complete, t.findingOptions()
	if t.Smallest {
		find = smallest
	}
	wantsSteps := t.Steps || t.Hint
	if wantsSteps { // an order that they refuse is better known before the search
		if _, err = stepsTo(ctx, present.Completion{Problem: problem, Completion: solve.Completion{Status: solve.None}}); err != nil {
			return c, err
		}
	}
	if t.Date != nil {
		var b solve.BirthdaySquare
		b, err = solve.Birthday(ctx, *t.Date, problem.OfSquare, options...)
		c.Completion, c.Problem.OfSquare, c.WhyRepeats, c.Patterns = b.Completion, b.Problem, b.WhyRepeats, b.Patterns
	} else {
		c, err = find(ctx, problem, options...)
	}
	if c.IsHint = t.Hint; err == nil && wantsSteps {
		c.Steps, err = stepsTo(ctx, c)
	}
	if isUnexplained := c.Status == solve.None && len(c.Conflict) == 0; isUnexplained && problem.Values.IsAny() && !t.Consecutive {
		c.Conflict = blamedGivens(ctx, problem)
	}
	return c, err
}

func (t Solve) findingOptions() []solve.Option {
	options := withOptionIf(t.Force, solve.Force(), append(t.options(), solve.WithBounds(t.Bounds)))
	if t.Seed != nil {
		options = append(options, solve.WithSeed(uint64(*t.Seed)))
	}
	return options
}

// Advice must not hold up the answer, so it is sought only for small squares, and briefly.
const (
	maxAdvisedCells = 144
	adviceEffort    = time.Second / 2
)

// Decide says whether a problem has a square, if that is known with as little effort as advice may take.
func Decide(ctx context.Context, problem request.ParsedProblem) (hasSquare, isKnown bool) {
	if problem.Len() > maxAdvisedCells {
		return false, false
	}
	c, err := complete(ctx, problem.Problem, solve.WithEffort(adviceEffort))
	return err == nil && c.Status != solve.None, err == nil
}

// Remedy returns a change with which a problem that has no square has one, or nil.
func (t Solve) Remedy(ctx context.Context, problem request.ParsedProblem) request.Change {
	if problem.Len() > maxAdvisedCells || t.Date != nil || t.Consecutive { // The alternatives know nothing of those two rules.
		return nil
	}
	for _, other := range problem.Alternatives() {
		// The user's options are left out, as the sat engine cannot be held to an effort.
		c, err := completeBriefly(ctx, other.Problem, problem.Algebra)
		if err != nil || c.Status == solve.None {
			continue // a change that is refused, or is not settled, is just not advised
		}
		// The smallest square of any values is one of positive whole numbers.
		needsPositive := t.Smallest && other.Problem.Values.IsAny()
		isPositive := c.Notation.IsWhole() && slices.Min(c.Diagram().Cells()) > 0
		if isPositive || !needsPositive {
			return other.Change
		}
	}
	return nil
}
