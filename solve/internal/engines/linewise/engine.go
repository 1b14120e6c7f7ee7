package linewise

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// Name is what users call the engine.
const Name engine.Name = "linewise"

const (
	// From minOrder on, no line has a cell twice. maxTop bounds the tables of levels.
	minOrder, maxTop = 3, 1 << 16
	// The engine joins a race in the round of joinRound tries, and stays out if a square would take over hopeless steps.
	joinRound, hopeless       = 8 * engine.FirstRound, 1e11
	stepsPerTry, stepsPerTurn = 4, 1 << 16
	// It takes largeShare rounds' worth in each, once its model says that a square is no more than nearBy rounds away.
	largeShare, nearBy = 12, 256
	// maxSecondLook bounds a round once a square is known.
	maxSecondLook = 1 << 25
)

type solver struct {
	*engine.Query
	isStarted bool
	// walk is nil if the engine stays out, or there is plainly no square.
	walk     *walk
	isBarren bool
	// order has the model of the tree. diver settles so many of its lines, and shares the time with the walk.
	order  draft
	diver  *walk
	lines  int
	random *rand.Rand
}

// New returns the engine, which finds.
func New(q *engine.Query) engine.Engine { return &solver{Query: q} }

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	support := engine.Support{Families: kinds.Any, Features: system.HasGivens}
	// A given may settle its partner.
	if s.Order < minOrder || s.Cells-2*len(s.Givens) > maxOpen || s.Cells-len(s.Givens) > system.MaxOpenCells || s.Top() > maxTop {
		support.Limit = tooLarge
	}
	return support
}

var tooLarge = fmt.Sprintf("it takes orders from %d with up to %d cells that no line settles, and values up to %d steps apart", minOrder, maxOpen, maxTop)

// Cost is unbounded, since the engine only ever races.
func (*solver) Cost(engine.Range) (engine.Seconds, error) { return engine.Seconds(math.Inf(1)), nil }

func (s *solver) Racers(ctx context.Context, h *engine.Hunt) []engine.Racer {
	return []engine.Racer{{Run: func(budget uint64) ([]int64, bool, error) {
		if !s.isStarted && (s.Asked == Name || budget >= joinRound) {
			if err := s.start(h); err != nil {
				return nil, false, err
			}
		}
		switch {
		case s.isBarren:
			return nil, true, nil
		case s.walk == nil:
			return nil, false, engine.ErrIdle
		}
		steps := budget * stepsPerTry
		if s.order.perSquare() <= nearBy*float64(steps) {
			steps *= largeShare
		}
		if h.Known != nil {
			steps = min(steps, maxSecondLook)
		}
		return s.run(ctx, steps, h.Known)
	}}}
}

func (s *solver) start(h *engine.Hunt) error {
	b, fits := boardOf(s.System)
	if s.isStarted, s.isBarren = true, fits && b == nil; !fits && s.Asked == Name {
		return &engine.Refusal{Engine: Name, Reason: tooLarge}
	}
	if b == nil {
		return nil
	}
	if s.order = b.cheapestOrder(1); s.order.work > 1e6 && s.order.perSquare() < 1e3*hopeless {
		s.order = b.cheapestOrder(40)
	}
	if s.order.perSquare() > hopeless && s.Asked != Name {
		return nil
	}
	s.random = rand.New(rand.NewPCG(h.Random.Uint64(), 1))
	s.walk, s.diver, s.lines = b.newWalk(s.order.lines, s.random), b.newWalk(s.order.lines, s.random), b.linesToDive(s.order)
	return nil
}

func (d draft) perSquare() float64 { return d.work / max(math.Exp(d.width), 1) }

func (s *solver) run(ctx context.Context, steps uint64, known []int64) (cells []int64, exhausted bool, _ error) {
	// Dives get the larger share only if the whole tree is far out of reach.
	share := uint64(1)
	if s.order.work > nearBy*float64(steps) {
		share = 8
	}
	for last := s.walk.steps + s.diver.steps + steps; s.walk.steps+s.diver.steps < last && !s.walk.isOver && ctx.Err() == nil; {
		var levels []int64
		if s.lines > 0 && s.diver.steps < share*s.walk.steps/2 {
			levels = s.diver.dive(s.lines, s.random)
		} else {
			levels = s.walk.next(stepsPerTurn)
		}
		if levels != nil && !slices.Equal(s.ToValues(levels), known) {
			return levels, false, nil
		}
	}
	return nil, s.walk.isOver, ctx.Err()
}
