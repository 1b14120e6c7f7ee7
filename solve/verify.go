package solve

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/figures"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

// MaxVerifiedOrder is the largest order that [Verify] takes.
const MaxVerifiedOrder = 1000

// A Verification says what [Verify] checked.
type Verification struct {
	// WholeFormula is true if gophersat checked everything, with the cells
	// asserted in the formula that [Count] uses. Where that would be too large
	// it checks the sums alone, on the binary digits of the cells, and that the
	// values differ is checked directly.
	WholeFormula bool
	// Sums is the number of equations that gophersat checked.
	Sums int
	// Among is the number of squares that gophersat enumerated, with this one
	// among them. That is done at order 3, with a line sum and no pool; otherwise it is 0.
	Among int
}

// Verify has gophersat confirm that the square answers the problem. If it does
// not, the error is a [*CrossCheckError].
func Verify(ctx context.Context, problem magicsquare.Problem, square magicsquare.Square, options ...Option) (Verification, error) {
	s := newSettings(options)
	sys, err := grid.New(problem)
	if err = cmp.Or(public(portfolio.Known(s.asked())), err); err != nil {
		return Verification{}, err
	}
	if sys.Order > MaxVerifiedOrder {
		return Verification{}, &EngineError{SAT, fmt.Sprintf("it verifies orders up to %d", MaxVerifiedOrder)}
	}
	if square.Order() != sys.Order {
		return Verification{}, &CrossCheckError{fmt.Sprintf("the square has order %d, not %d", square.Order(), sys.Order)}
	}
	v := Verification{WholeFormula: sat.Fits(&sys.Model)}
	for _, quantity := range sys.Quantities() {
		for range sys.CellEquations(quantity) {
			v.Sums++
		}
	}
	if !sys.HasLineSum() {
		v.Sums = len(sys.Totals)
	}
	if v.WholeFormula {
		err = sat.VerifyWhole(ctx, s.requestOf(sys.AsSystem(), engine.Finding).Query(), square.Cells())
	} else {
		err = verifySums(ctx, problem, square, func(done int) { s.progress(Progress{Engine: SAT, Done: done, Total: v.Sums}) })
	}
	if err == nil && sys.Order == 3 && sys.UsesAllValues() && sys.HasLineSum() {
		v.Among, err = findAmongAll(ctx, problem, square)
	}
	if err != nil {
		return Verification{}, public(err)
	}
	if err := problem.Check(square); err != nil {
		return Verification{}, &CrossCheckError{err.Error()}
	}
	return v, nil
}

// VerifyFigure is [Verify] for a figure that is small enough for gophersat to check the whole formula.
func VerifyFigure(ctx context.Context, problem figure.Problem, cells []int64, options ...Option) (Verification, error) {
	if problem.Figure.Len() > figures.MaxCells {
		return Verification{}, errTooLargeToVerify
	}
	sys, err := figures.New(problem)
	if err != nil {
		return Verification{}, err
	}
	m := sys.AsModel()
	switch {
	case !sat.Fits(m):
		return Verification{}, errTooLargeToVerify
	case len(cells) != m.Cells:
		return Verification{}, &CrossCheckError{problem.Check(cells).Error()}
	}
	if err := sat.VerifyWhole(ctx, newSettings(options).requestOf(sys, engine.Finding).Query(), cells); err != nil {
		return Verification{}, public(err)
	}
	if err := problem.Check(cells); err != nil {
		return Verification{}, &CrossCheckError{err.Error()}
	}
	return Verification{WholeFormula: true, Sums: len(slices.Collect(problem.Lines()))}, nil
}

var errTooLargeToVerify = &EngineError{SAT, "the figure is too large for it to verify, but check can add up its lines"}

func verifySums(ctx context.Context, problem magicsquare.Problem, square magicsquare.Square, progress func(done int)) error {
	sums, err := encode.SumsOf(problem, square)
	if err != nil {
		return engine.Disagreement(err.Error())
	}
	return sat.VerifySums(ctx, sums, progress)
}

func findAmongAll(ctx context.Context, problem magicsquare.Problem, square magicsquare.Square) (int, error) {
	count, found := 0, false
	for other, err := range All(ctx, problem, WithEngine(SAT)) {
		if err != nil {
			return 0, err
		}
		count, found = count+1, found || other.Equal(square)
	}
	if !found {
		return 0, &CrossCheckError{fmt.Sprintf("the square is not among the %d that gophersat enumerates", count)}
	}
	return count, nil
}
