package montecarlo

import (
	"context"
	"fmt"
	"math"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// Name is what users call the engine.
const Name engine.Name = "montecarlo"

type solver struct {
	*engine.Query
}

// New returns the engine, which samples.
func New(q *engine.Query) engine.Engine { return &solver{q} }

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	support := engine.Support{Families: kinds.Lines}
	if s.Order < MinOrder || s.Order > MaxOrder || !s.IsNormal() {
		support.Limit = fmt.Sprintf("it takes the values 1..n², at orders %d to %d", MinOrder, MaxOrder)
	}
	return support
}

// Cost is 0, since no other sampler comes near where this one can be used.
func (*solver) Cost(engine.Range) (engine.Seconds, error) { return 0, nil }

func (s *solver) Sampling(context.Context) (engine.Sampling, error) {
	return engine.Sampling{Patience: math.MaxInt, NewRun: func(ctx context.Context) engine.Run {
		sampler := NewSampler(s.Order, !s.Families.Has(kinds.Diagonals))
		return func(seed, number uint64) (float64, error) { return sampler.Run(ctx, seed, number) }
	}}, nil
}
