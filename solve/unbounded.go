package solve

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/pools"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Lattice cannot be asked for. It names a square of any values that was drawn from the solutions of the equations.
const Lattice Engine = "lattice"

// maxCoefficient ends the random draws, whose cells are sums of multiples of a basis and must fit in 64 bits.
const maxCoefficient = 1 << 40

// completeUnbounded finds a square of any values where the equations do not bound them. It searches larger and
// larger pools, so that the numbers are as small as possible. If those fail, it draws a random solution of the equations.
func (s settings) completeUnbounded(ctx context.Context, problem magicsquare.Problem, unbounded *grid.Unbounded) (Completion, error) {
	if s.engine == SAT {
		return Completion{}, &EngineError{SAT, unbounded.Error()}
	}
	if square, built := pools.Powers(problem); built {
		return Completion{Status: Multiple, Square: square, Engine: Construct}, nil
	}
	budget := uint64(tuning.PoolBudget)
	if unbounded.HasSquares() {
		budget = tuning.PoolBudgetWithFallback
	}
	left := s.budgetOr(math.MaxUint64) // for all the pools together
	for pool := range pools.For(problem, unbounded) {
		if left == 0 {
			break
		}
		bounded := problem
		if bounded.Values = pool; bounded.Validate() != nil {
			continue
		}
		r, cells, err := s.find(ctx, bounded, max(budget, tuning.PoolTriesPerCell*uint64(problem.Order*problem.Order)))
		if r != nil {
			left -= min(left, r.Spent)
		}
		switch {
		case errors.Is(err, portfolio.ErrNoStrategy) && problem.AllowRepeats:
			return s.completeWithoutRepeats(ctx, problem)
		case errors.Is(err, portfolio.ErrUndecided), err == nil && cells == nil:
			// A larger pool may have a square.
		case err != nil:
			return Completion{}, err
		case unbounded.HasSquares():
			square, err := r.Checked(r.Winner.Name(), cells)
			return Completion{Status: Multiple, Square: square, Engine: Engine(r.Winner.Name())}, err
		default:
			c, err := completionOf(ctx, r, cells)
			if c.Status == Unique {
				c.Status = Found // a larger pool may have another
			}
			return c, err
		}
	}
	random := rand.New(rand.NewPCG(s.seed, 0))
	for bound := int64(1); unbounded.HasSquares() && bound < maxCoefficient; bound += 1 + bound/tuning.LatticeGrowthDivisor {
		if square, err := magicsquare.NewSquare(problem.Order, unbounded.Draw(random, bound)); err == nil && problem.Check(square) == nil {
			return Completion{Status: Multiple, Square: square, Engine: Lattice}, nil
		}
	}
	return Completion{}, engine.OutOfReach("gave up: no square of small numbers was found. That does not rule out one of larger numbers")
}
