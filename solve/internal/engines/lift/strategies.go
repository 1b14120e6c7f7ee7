package lift

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare/internal/perm"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/parallel"
)

// The engine's strategies.
const (
	// Walking tries guesses, and then walks the whole tree or, if that is too large but a trial came near a leaf, random samples of it.
	Walking engine.StrategyName = "lift: walking"
	// BlindProbing walks random samples of a tree that Walking has no hope of.
	BlindProbing engine.StrategyName = "lift: blind probing"
)

const (
	// A tree that costs up to wholeSeconds is walked unit by unit.
	wholeSeconds engine.Seconds = 600
	// Guesses are tried where the tree would take more than guessAfterTurns, and get guessShare turns' worth in each.
	guessAfterTurns, guessShare = 4, 2
)

// A finder has the engine's strategies, and keeps their place from race to race.
type finder struct {
	*solver
	*engine.RaceState
	ctx   context.Context
	found []int64

	// whole is for a tree that can be finished. Its units are taken in a scattered order from first on, and done are barren.
	whole       *division
	first, done int
	// guesses are tried before all else. sample is for a tree that cannot be finished.
	guesses    []guess
	hasGuessed bool
	sample     *survey
}

func (s *solver) Strategies(ctx context.Context, race *engine.RaceState) []engine.Strategy {
	if s.finder == nil {
		s.finder = &finder{solver: s, RaceState: race, ctx: ctx}
	}
	s.finder.found = nil
	return []engine.Strategy{{Name: Walking, Run: s.finder.walk}, {Name: BlindProbing, Run: s.finder.probeBlindly}}
}

func (f *finder) walk(budget engine.Budget) (cells []int64, exhausted bool, _ error) {
	if f.tree().plain == nil {
		return nil, true, nil
	}
	allowed, work := float64(budget.Tries)*perTry, f.workWithin(wholeSeconds)
	if isCompleting := f.Known == nil && len(f.Givens) > 0; isCompleting && work > guessAfterTurns*allowed {
		f.tryGuesses(allowed)
	}
	switch {
	case f.found != nil:
	case work <= float64(wholeSeconds)*1e9:
		exhausted = f.walkOn(budget)
	case f.trialCameNear():
		f.probe(allowed)
	case len(f.guesses) == 0:
		return nil, false, engine.ErrIdle
	}
	return f.found, exhausted, f.ctx.Err()
}

func (f *finder) probeBlindly(budget engine.Budget) ([]int64, bool, error) {
	if f.sample == nil || f.trialCameNear() {
		return nil, false, engine.ErrIdle
	}
	f.probe(float64(budget.Tries) * perTry)
	return f.found, false, f.ctx.Err()
}

func (f *finder) newWalker(group *perm.Group) *walker {
	w := f.tree().newWalker(f.ctx)
	w.found = func(levels []int64) bool { return f.offer(levels, group) }
	return w
}

// tryGuesses begins again at a guess that it could not finish.
func (f *finder) tryGuesses(allowed float64) {
	t := f.tree()
	if rank := t.plain.rank(); !f.hasGuessed && rank <= maxGuessedRank && float64(perPattern<<rank) <= allowed {
		f.guesses, f.hasGuessed = t.guesses(), true
	}
	w := f.newWalker(t.plain.group)
	for w.allow(guessShare * allowed); len(f.guesses) > 0; f.guesses = f.guesses[1:] {
		if w.walk(f.guesses[0].node); w.isStopped {
			break
		}
	}
}

// walkOn takes more units, and reports whether none is left.
func (f *finder) walkOn(budget engine.Budget) bool {
	if f.whole == nil {
		f.whole = new(f.tree().divide(f.ctx, f.root(), f.work/unitWork))
		if f.Seeded {
			f.first = f.Random.IntN(len(f.whole.units) + 1)
		}
	}
	units, allowed := f.whole.units, float64(budget.Tries)*perTry
	if len(units) == 0 {
		return true
	}
	if left := f.work * (1 - float64(f.done)/float64(len(units))); left <= budget.ToFinish*perTry {
		allowed = 4 * max(left, allowed)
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

// trialCameNear reports whether a trial run came within one digit of a leaf.
func (f *finder) trialCameNear() bool {
	if t := f.tree(); f.sample == nil {
		f.sample = t.newSurvey(f.ctx, []*node{t.plain}, pilot{children: 4, nodes: 100, budget: 5e5, most: math.Inf(1)})
		f.sample.found = func(levels []int64) bool { return f.offer(levels, t.plain.group) }
		if f.Seeded {
			f.sample.thinning.random = rand.New(rand.NewPCG(f.Random.Uint64(), 1))
		}
	}
	return f.sample.deepest >= len(f.sample.digits)-1
}

// probe walks random samples of the tree.
func (f *finder) probe(allowed float64) {
	for f.sample.allow(allowed); !f.sample.isStopped; {
		f.sample.probe()
	}
}

// offer takes a leaf, and reports whether to go on.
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
