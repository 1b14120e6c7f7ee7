package solve

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Smallest is [Complete], for a square with the least sum or product that the problem
// allows. It proves that by ruling out each smaller one. Any values are positive here. The status
// says whether another square has that same total.
//
// The proof takes no heed of [WithSeed]. The seed chooses the square afterwards, unless that search runs out of time.
//
// If the proof is out of reach, the error is an [*OutOfReachError] that has the [Bounds].
func Smallest(ctx context.Context, problem magicsquare.Problem, options ...Option) (Completion, error) {
	if err := grid.NeedLineSum(problem, "the smallest square goes by"); err != nil {
		return Completion{}, err
	}
	return newSettings(options).onSquare(ctx, problem, smallest)
}

// Bounds say what is known so far of the least sum or product.
type Bounds struct {
	// No square has a total below Lower. Upper is the total of the best square that was found. Each is nil until it is known.
	Lower, Upper *big.Int
	// Cells are those of that square, row by row.
	Cells []int64
	// TotalWasOpen means that the square came from a search that left the total open. Otherwise the search had the total Upper.
	TotalWasOpen bool
}

// WithBounds has [Smallest] call report as the bounds close, from when the lower one is known. It should return quickly.
func WithBounds(report func(Bounds)) Option { return func(s *settings) { s.bounds = report } }

func smallest(ctx context.Context, problem system.Problem, s settings) (completion, error) {
	c, err := minimize(ctx, problem, s)
	c.Notation = problem.Notation
	return c, err
}

func minimize(ctx context.Context, problem system.Problem, s settings) (completion, error) {
	if takesAnyFraction(problem) {
		return completion{}, &magicsquare.ProblemError{Field: "values", Reason: "fractions have no least, so there is no smallest " + problem.Board.Noun() + " of any: say which values are allowed"}
	}
	if i := slices.IndexFunc(problem.Givens, isNotPositive); i >= 0 && problem.Values.IsAny() {
		return completion{}, &magicsquare.ProblemError{Field: "givens", Reason: fmt.Sprintf("the given %d at %s is not positive, as any values must be for there to be a least sum", problem.Givens[i].Value, problem.Board.Describe(problem.Givens[i].Cell))}
	}
	s = s.metered(s.budgetOr(tuning.SmallestBudget))
	if s.consecutive {
		return s.minimizeConsecutive(ctx, problem)
	}
	c, err := newMinimizer(s, problem).runOnEveryTotal(ctx)
	if errors.Is(err, errWholeIsRuledOut) {
		return complete(ctx, problem, s) // which also names the givens that are at fault
	}
	return c, err
}

// runOnEveryTotal runs the minimizer with one candidate for each total that the problem might have.
func (m *minimizer) runOnEveryTotal(ctx context.Context) (completion, error) {
	// With no budget, this only states the problem, refutes it or constructs a square.
	whole, err := m.search(ctx, m.problem, 0)
	if unbounded, ok := errors.AsType[*system.Unbounded](err); ok {
		return m.runOnPositiveTotals(ctx, unbounded)
	}
	if err == nil {
		err = m.learnFromWhole(whole)
	}
	if err != nil {
		return completion{}, err
	}
	values := whole.race.Values
	m.maySearchWhole = values.IsProgression() || values.Len() <= tuning.SmallestMaxWholeList
	c, err := m.run(ctx, candidatesOf(m.problem, system.PossibleTotals(whole.race.Narrowed().System)))
	if c.Status == None {
		err = m.searchWhole(ctx) // if one search can rule out every total, it can give a better reason
	}
	return c, err
}

// runOnPositiveTotals is for any values that the equations do not bound.
func (m *minimizer) runOnPositiveTotals(ctx context.Context, unbounded *system.Unbounded) (completion, error) {
	if m.engine == SAT {
		return completion{}, &EngineError{SAT, unbounded.Error()}
	}
	if i := slices.IndexFunc(unbounded.Fixed, isNotPositive); i >= 0 && unbounded.Sum == nil {
		board, g := m.problem.Board, unbounded.Fixed[i]
		return completion{Status: None, Engine: Search, Reason: fmt.Sprintf(
			"no %s of positive numbers meets the problem: the sums force %s to be %d", board.Title(m.problem), board.Describe(g.Cell), g.Value)}, nil
	}
	return m.run(ctx, candidatesOf(m.problem, system.PositiveTotals(m.problem, unbounded)))
}

func isNotPositive(g figure.Given) bool { return g.Value <= 0 }
