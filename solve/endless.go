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

// completeEndless tries larger and larger pools, so that the numbers are as plain as may be.
func (s settings) completeEndless(ctx context.Context, problem magicsquare.Problem, endless *grid.Endless) (Completion, error) {
	if s.engine == SAT {
		return Completion{}, &EngineError{SAT, endless.Error()}
	}
	if square, built := pools.Powers(problem); built {
		return Completion{Status: Multiple, Square: square, Engine: Construct}, nil
	}
	budget := uint64(tuning.ShortWait)
	if endless.HasSquares() {
		budget /= 16 // there is another way
	}
	left := s.patience(math.MaxUint64) // for all the pools together
	for pool := range pools.For(problem, endless) {
		if left == 0 {
			break
		}
		bounded := problem
		if bounded.Values = pool; bounded.Validate() != nil {
			continue
		}
		r, cells, err := s.find(ctx, bounded, max(budget, 64*uint64(problem.Order*problem.Order)))
		if r != nil {
			left -= min(left, r.Spent)
		}
		switch {
		case errors.Is(err, portfolio.ErrNoStrategy) && problem.AllowRepeats:
			return s.completeWithoutRepeats(ctx, problem)
		case errors.Is(err, portfolio.ErrUndecided), err == nil && cells == nil:
		case err != nil:
			return Completion{}, err
		case endless.HasSquares():
			square, err := r.Checked(r.Winner.Name(), cells)
			return Completion{Status: Multiple, Square: square, Engine: Engine(r.Winner.Name())}, err
		default:
			c, err := completionOf(ctx, r, cells)
			if c.Status == Unique {
				c.Status = Found // of this pool
			}
			return c, err
		}
	}
	random := rand.New(rand.NewPCG(s.seed, 0))
	for reach := int64(1); endless.HasSquares() && reach < 1<<40; reach += 1 + reach/16 {
		if square, err := magicsquare.NewSquare(problem.Order, endless.Draw(random, reach)); err == nil && problem.Check(square) == nil {
			return Completion{Status: Multiple, Square: square, Engine: Lattice}, nil
		}
	}
	return Completion{}, engine.OutOfReach("gave up: no square of small numbers was found. That does not rule out one of larger numbers")
}
