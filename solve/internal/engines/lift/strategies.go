package lift

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare/internal/perm"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/parallel"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// The engine's strategies.
const (
	// Walking tries guesses, and then walks the whole tree. If that is too large, it walks random samples, provided
	// that a pilot run came near a leaf.
	Walking engine.StrategyName = "lift: walking"
	// BlindProbing walks random samples even though the pilot run did not come near a leaf.
	BlindProbing engine.StrategyName = "lift: blind probing"
)

// A finder has the engine's strategies, and keeps their place from race to race.
type finder struct {
	*solver
	*engine.RaceState
	ctx   context.Context
	found []int64

	// whole is for a tree that can be finished. Its units are taken in a scattered order, beginning at first. done
	// counts those that have been walked to the end with nothing found.
	whole       *division
	first, done int
	// guesses are tried before all else.
	guesses    []guess
	hasGuessed bool
	// sampler is for a tree that cannot be finished.
	sampler *sampler
}

func (s *solver) Strategies(ctx context.Context, race *engine.RaceState) []engine.Strategy {
	if s.finder == nil {
		s.finder = &finder{solver: s, RaceState: race, ctx: ctx}
	}
	s.finder.found = nil
	return []engine.Strategy{{Name: Walking, Run: s.finder.walk}, {Name: BlindProbing, Run: s.finder.sampleBlindly}}
}

func (f *finder) walk(budget engine.Budget) (cells []int64, exhausted bool, _ error) {
	if f.tree().plainRoot == nil {
		return nil, true, nil
	}
	allowed, work := float64(budget.Tries)*perTry, f.workWithin(tuning.LiftMaxWalkedSeconds)
	if isCompleting := f.Known == nil && len(f.Givens) > 0; isCompleting && work > tuning.LiftGuessAfterTurns*allowed {
		f.tryGuesses(allowed)
	}
	switch {
	case f.found != nil:
	case work <= float64(tuning.LiftMaxWalkedSeconds)*1e9:
		exhausted = f.walkOn(budget)
	case f.pilotCameNear():
		f.walkSamples(allowed)
	case len(f.guesses) == 0:
		return nil, false, engine.ErrIdle
	}
	return f.found, exhausted, f.ctx.Err()
}

func (f *finder) sampleBlindly(budget engine.Budget) ([]int64, bool, error) {
	if f.sampler == nil || f.pilotCameNear() {
		return nil, false, engine.ErrIdle
	}
	f.walkSamples(float64(budget.Tries) * perTry)
	return f.found, false, f.ctx.Err()
}

func (f *finder) newWalker(group *perm.Group) *walker {
	w := f.tree().newWalker(f.ctx)
	w.found = func(levels []int64) bool { return f.offer(levels, group) }
	return w
}

// tryGuesses walks the guesses in turn. One that the turn is too short for is begun again in the next.
func (f *finder) tryGuesses(allowed float64) {
	t := f.tree()
	rank := t.plainRoot.rank()
	canAffordToGuess := rank <= tuning.LiftMaxGuessedRank && float64(nanoseconds(tuning.LiftPatternWork)<<rank) <= allowed
	if !f.hasGuessed && canAffordToGuess {
		f.guesses, f.hasGuessed = t.guesses(), true
	}
	w := f.newWalker(t.plainRoot.group)
	for w.allow(tuning.LiftGuessShare * allowed); len(f.guesses) > 0; f.guesses = f.guesses[1:] {
		if w.walk(f.guesses[0].node); w.isStopped {
			break
		}
	}
}

// walkOn takes more units, and reports whether none is left.
func (f *finder) walkOn(budget engine.Budget) bool {
	if f.whole == nil {
		f.whole = new(f.tree().divide(f.ctx, f.root(), f.work/tuning.LiftUnitWork))
		if f.Seeded {
			f.first = f.Random.IntN(len(f.whole.units) + 1)
		}
	}
	units, allowed := f.whole.units, float64(budget.Tries)*perTry
	if len(units) == 0 {
		return true
	}
	if left := f.work * (1 - float64(f.done)/float64(len(units))); left <= budget.ToFinish*perTry {
		allowed = tuning.LiftFinishMargin * max(left, allowed)
	}
	w := f.newWalker(f.whole.root.group)
	for ; f.done < len(units) && float64(w.spent()) < allowed; f.done++ {
		if w.walk(f.whole.nodeOf(units[parallel.Scattered(f.first+f.done, len(units))])); w.isStopped {
			break
		}
	}
	f.Spent += max(uint64(float64(w.spent())/perTry), budget.Tries) - budget.Tries
	return f.done == len(units)
}

// pilotCameNear reports whether a pilot run came near enough to a leaf for sampling to have a hope.
func (f *finder) pilotCameNear() bool {
	if t := f.tree(); f.sampler == nil {
		f.sampler = t.newSampler(f.ctx, []*node{t.plainRoot}, quickPilot(tuning.LiftFindChildren, math.Inf(1)))
		f.sampler.found = func(levels []int64) bool { return f.offer(levels, t.plainRoot.group) }
		if f.Seeded {
			f.sampler.subsampling.random = rand.New(rand.NewPCG(f.Random.Uint64(), 1))
		}
	}
	return f.sampler.deepest >= len(f.sampler.digits)-tuning.LiftFindNearDigits
}

// walkSamples walks random samples of the tree.
func (f *finder) walkSamples(allowed float64) {
	for f.sampler.allow(allowed); !f.sampler.isStopped; {
		f.sampler.walkSample()
	}
}

// offer takes a solution from a leaf's orbit, other than the known one, and reports whether to go on looking.
func (f *finder) offer(levels []int64, group *perm.Group) bool {
	first := perm.Identity(len(levels))
	if f.Seeded {
		first = group.Random(f.Random)
	}
	for p := range group.Members() {
		if cells := f.tree().solution(levels, first.Then(p)); !slices.Equal(cells, f.Known) {
			f.found = cells
			break
		}
	}
	return f.found == nil
}
