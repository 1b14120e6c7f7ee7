package solve

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/primes"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/pools"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Smallest is [Complete], for a square with the least sum or product that the problem
// allows. It proves that by ruling out each smaller one. Any values are positive here. The status
// says whether another square has that same total.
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
	// [Complete] finds the same square again, given the same options. The problem must have the total Upper, unless
	// WithoutTotal is set, and must have these Values, unless they are empty.
	WithoutTotal bool
	Values       magicsquare.Values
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
	// With no budget, this only states the problem, refutes it or constructs a square.
	r, cells, err := s.find(ctx, problem, 0)
	var totals iter.Seq[*big.Int]
	switch unbounded, isUnbounded := errors.AsType[*system.Unbounded](err); {
	case isUnbounded && s.engine == SAT:
		return completion{}, &EngineError{SAT, unbounded.Error()}
	case isUnbounded && unbounded.Sum == nil && slices.ContainsFunc(unbounded.Fixed, isNotPositive):
		g := unbounded.Fixed[slices.IndexFunc(unbounded.Fixed, isNotPositive)]
		return completion{Status: None, Engine: Search, Reason: fmt.Sprintf(
			"no %s of positive numbers meets the problem: the sums force %s to be %d", problem.Board.Title(problem), problem.Board.Describe(g.Cell), g.Value)}, nil
	case isUnbounded:
		totals = positiveTotals(problem, unbounded)
	case err != nil && !errors.Is(err, portfolio.ErrUndecided):
		return completion{}, err
	case err == nil && cells == nil:
		return complete(ctx, problem, s)
	default:
		totals = system.PossibleTotals(r.Narrowed().System)
	}
	m := newMinimizer(s, problem)
	m.maySearchWhole = r != nil && (r.Values.IsProgression() || r.Values.Len() <= tuning.SmallestMaxWholeList)
	m.consider(r, cells)
	c, err := m.run(ctx, m.candidatesOf(totals))
	if err == nil && c.Status == None {
		err = m.searchWhole(ctx)
	}
	if errors.Is(err, errWholeIsRuledOut) {
		return complete(ctx, problem, s) // which also names the givens that are at fault
	}
	return c, err
}

// candidatesOf yields the problem with each of some totals. A nil total means that no more can be listed.
func (m *minimizer) candidatesOf(totals iter.Seq[*big.Int]) iter.Seq2[*candidate, error] {
	return func(yield func(*candidate, error) bool) {
		for total := range totals {
			if c, err := m.candidateOf(total); !yield(c, err) || err != nil {
				return
			}
		}
	}
}

func (m *minimizer) candidateOf(total *big.Int) (*candidate, error) {
	switch {
	case total == nil:
		return nil, errTooManyTotals
	case m.hasLongList() && !m.seeded: // the square that a seed gives depends on the values
		return &candidate{total: total, values: pools.Affordable(m.problem, total)}, nil
	case !m.problem.Values.IsAny() || m.problem.Multiplies():
		return &candidate{total: total, values: m.problem.Values}, nil
	}
	most := max(total.Int64(), int64(m.problem.Board.Len()))
	for _, g := range m.problem.Givens {
		most = max(most, g.Value)
	}
	values, err := magicsquare.Range(1, most, 1)
	if err != nil {
		return nil, errTooManyTotals
	}
	return &candidate{total: total, values: values}, nil
}

func (m *minimizer) hasLongList() bool {
	return m.problem.Values.Len() > tuning.SmallestLongList && !m.problem.Values.IsProgression()
}

func isNotPositive(g figure.Given) bool { return g.Value <= 0 }

// positiveTotals yields, in ascending order, the totals that a square of any positive values may have. A product
// must be a multiple of every given. If the totals pass 64 bits, it ends with nil.
func positiveTotals(p system.Problem, unbounded *system.Unbounded) iter.Seq[*big.Int] {
	return func(yield func(*big.Int) bool) {
		if unbounded.Sum != nil {
			yield(big.NewInt(*unbounded.Sum))
			return
		}
		if p.Multiplies() && len(p.Givens) == 0 {
			yieldLeanProducts(yield)
			return
		}
		total, step := big.NewInt(p.Board.LeastSum()), big.NewInt(1)
		if p.AllowRepeats {
			total.SetInt64(int64(len(p.Board.FirstLine())))
		}
		for _, g := range p.Givens {
			value := big.NewInt(g.Value)
			if p.Multiplies() {
				step.Mul(step, value.Quo(value, new(big.Int).GCD(nil, nil, step, value)))
			} else if value.Cmp(total) > 0 {
				total = value
			}
		}
		if p.Multiplies() {
			total.Set(step)
		}
		for total.IsInt64() && yield(total) {
			total = new(big.Int).Add(total, step)
		}
		if !total.IsInt64() {
			yield(nil)
		}
	}
}

// yieldLeanProducts yields the numbers in which no prime has a higher power than a smaller prime has: 1, 2, 4, 6, 8, 12
// and so on, and then nil. The least product of any values is one of them. To rename the primes in every cell keeps the
// products equal and the cells different, and to give the smaller primes the higher powers makes the product no larger.
func yieldLeanProducts(yield func(*big.Int) bool) {
	// Such numbers are the products of 2, 2×3, 2×3×5 and so on. The last of those that fits in 64 bits ends with 47.
	small, _ := primes.Between(2, 47, math.MaxInt32)
	for queue := []int64{1}; len(queue) > 0; queue = queue[1:] {
		if !yield(big.NewInt(queue[0])) {
			return
		}
		factor := int64(1)
		for _, prime := range small {
			if factor *= prime; queue[0] > math.MaxInt64/factor {
				break
			}
			if at, isQueued := slices.BinarySearch(queue, queue[0]*factor); !isQueued {
				queue = slices.Insert(queue, at, queue[0]*factor)
			}
		}
	}
	yield(nil)
}
