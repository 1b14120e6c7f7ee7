package linewise

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// Name is what users call the engine.
const Name engine.Name = "linewise"

// Walking is the engine's one strategy.
const Walking engine.StrategyName = "linewise"

const (
	// A model needs as many cells as a square of minOrder. maxTop bounds the tables of levels.
	minOrder, maxTop          = 3, 1 << 16
	stepsPerTry, stepsPerTurn = 4, 1 << 16
	// The order of the lines is planned again, with a wideBeam, if its tree has over worthPlanning steps and a solution takes fewer than pastPlanning.
	wideBeam, worthPlanning, pastPlanning = 40, 1e6, 1e14
	// Dives get diveShare halves of what the walk gets, in place of one half, if the whole tree would take over farTurns.
	diveShare, farTurns = 8, 256
)

type solver struct {
	*engine.Query
	isPlanned bool
	// board is nil if there is plainly no solution, or if the model does not fit.
	board *board
	fits  bool
	// order has the lines in turn, and an estimate of their tree. walk goes through
	// all of that. diver settles so many lines at random, and shares the time with it.
	order  draft
	walk   *walk
	diver  *walk
	lines  int
	random *rand.Rand
}

// New returns the engine, which finds.
func New(q *engine.Query) engine.Engine { return &solver{Query: q} }

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	support := engine.Support{Features: model.HasGivens}
	// A given may settle its partner.
	isTooOpen := s.Cells-2*len(s.Givens) > maxOpen || s.OpenCount() > model.MaxOpenCells
	if isTooOpen || s.Cells < minOrder*minOrder || s.Top() > maxTop {
		support.Limit = tooLarge
	}
	return support
}

var tooLarge = fmt.Sprintf("it takes orders from %d with up to %d cells that no line settles, and values up to %d steps apart", minOrder, maxOpen, maxTop)

func (s *solver) Strategies(ctx context.Context, race *engine.RaceState) []engine.Strategy {
	return []engine.Strategy{{Name: Walking, Expected: s.expectedTries, Run: func(budget engine.Budget) ([]int64, bool, error) {
		switch s.plan(); {
		case !s.fits:
			return nil, false, &engine.Refusal{Engine: Name, Reason: tooLarge}
		case s.board == nil:
			return nil, true, nil
		case s.walk == nil:
			s.startWalks(race.Random)
		}
		return s.run(ctx, budget.Tries*stepsPerTry, race.Known)
	}}}
}

func (s *solver) expectedTries() float64 {
	switch s.plan(); {
	case !s.fits:
		return math.Inf(1)
	case s.board == nil:
		return 0
	default:
		return s.order.perSolution() / stepsPerTry
	}
}

// plan chooses the order of the lines, the first time that it is called.
func (s *solver) plan() {
	if s.isPlanned {
		return
	}
	s.isPlanned = true
	if s.board, s.fits = boardOf(s.Model); s.board == nil {
		return
	}
	s.order = s.board.cheapestOrder(1)
	if s.order.work > worthPlanning && s.order.perSolution() < pastPlanning {
		s.order = s.board.cheapestOrder(wideBeam)
	}
}

func (s *solver) startWalks(seeds *rand.Rand) {
	s.random = rand.New(rand.NewPCG(seeds.Uint64(), 1))
	s.walk, s.diver = s.board.newWalk(s.order.lines, s.random), s.board.newWalk(s.order.lines, s.random)
	s.lines = s.board.linesToDive(s.order)
}

func (d draft) perSolution() float64 { return d.work / max(math.Exp(d.width), 1) }

func (s *solver) run(ctx context.Context, steps uint64, known []int64) (cells []int64, exhausted bool, _ error) {
	share := uint64(1)
	if s.order.work > farTurns*float64(steps) {
		share = diveShare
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
