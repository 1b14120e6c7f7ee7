package montecarlo

import (
	"context"
	"fmt"
	"math"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// Name is what users call the engine.
const Name engine.Name = "montecarlo"

type solver struct {
	*grid.System
}

// New returns the engine, which samples.
func New(_ *engine.Query, sys *grid.System) engine.Engine { return &solver{sys} }

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	support := engine.Support{Limit: s.WhyNotAmong(kinds.Lines)}
	if s.Order < MinOrder || s.Order > MaxOrder || !s.IsNormal() {
		support.Limit = fmt.Sprintf("it takes the values 1..n², at orders %d to %d", MinOrder, MaxOrder)
	}
	return support
}

func (s *solver) Sampling(context.Context) (engine.Sampling, error) {
	return engine.Sampling{Patience: math.MaxInt, NewRun: func(ctx context.Context) engine.Run {
		sampler := NewSampler(s.Order, !s.Families.Has(kinds.Diagonals))
		return func(seed, number uint64) (float64, error) { return sampler.Run(ctx, seed, number) }
	}}, nil
}
