package anneal

import (
	"context"
	"fmt"
	"math"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// Name is what users call the engine.
const Name engine.Name = "anneal"

// MinOrder is the first at which a search alone is not always quick.
const MinOrder = 6

type solver struct {
	*engine.Query
}

// New returns the engine, which finds.
func New(q *engine.Query) engine.Engine { return &solver{q} }

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	support := engine.Support{Families: kinds.Lines | kinds.BrokenDiagonals | kinds.OppositePairs, Features: system.HasGivens | system.HasPool}
	switch {
	case s.Families.Has(kinds.OppositePairs) && !s.UsesAllValues():
		support.Limit = "it takes opposite pairs only with just as many values as cells"
	case s.AsksMoreThanMagic() && s.Order > maxCooledOrder:
		support.Limit = fmt.Sprintf("it takes %s squares only up to order %d", s.Problem.Kind.Adjective(), maxCooledOrder)
	}
	return support
}

// Cost is unbounded, since the engine can never say that there is no square.
func (*solver) Cost(engine.Range) (engine.Seconds, error) { return engine.Seconds(math.Inf(1)), nil }

func (s *solver) Racers(ctx context.Context, h *engine.Hunt) (racers []engine.Racer) {
	if s.Asked != Name && s.Order < MinOrder {
		return nil
	}
	local, open := newFinder(ctx, s.System, h.Random), s.Cells-len(s.Givens)
	searchable := open <= system.MaxOpenCells
	if known := h.Known; known != nil && !searchable {
		racers = append(racers, engine.Racer{Run: func(budget uint64) ([]int64, bool, error) {
			if budget > engine.FirstRound {
				return nil, false, nil
			}
			return local.vary(known), false, nil
		}})
	}
	// Few open cells are mended soon or never, and fewer still are better searched than cooled.
	mendShare, coolShare := uint64(1), uint64(1)
	if searchable {
		mendShare = 16
	}
	if s.Asked != Name && searchable && open < 5*s.Order {
		coolShare = 8
	}
	return append(racers,
		engine.Racer{Run: func(budget uint64) ([]int64, bool, error) { return local.mend(budget / mendShare), false, nil }},
		engine.Racer{Run: func(budget uint64) ([]int64, bool, error) { return local.cool(budget / coolShare), false, nil }})
}
