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

const (
	// A tree that costs up to wholeSeconds is walked unit by unit. What is left of it
	// is finished at once when that costs no more than finishAhead rounds or, for a second square, than proofSeconds.
	wholeSeconds, proofSeconds engine.Seconds = 600, 3
	finishAhead                               = 64
	// Guesses get so many rounds' worth in each, while there are any.
	guessShare = 2
)

// A hunter is the engine's racer, and keeps its place from race to race.
type hunter struct {
	*solver
	*engine.Hunt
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

func (s *solver) Racers(ctx context.Context, hunt *engine.Hunt) []engine.Racer {
	if s.hunter == nil {
		s.hunter = &hunter{solver: s, Hunt: hunt, ctx: ctx}
	}
	s.hunter.found = nil
	return []engine.Racer{{Run: s.hunter.run}}
}

func (h *hunter) run(budget uint64) (cells []int64, exhausted bool, _ error) {
	allowed := float64(budget) * perTry
	if h.Asked != Name && allowed < float64(h.startCost())*1e9/4 {
		return nil, false, engine.ErrIdle
	}
	if h.tree().plain == nil {
		return nil, true, nil
	}
	work := h.workWithin(wholeSeconds)
	if work > finishAhead*allowed/16 && h.Known == nil && len(h.Givens) > 0 {
		h.tryGuesses(allowed)
	}
	switch {
	case h.found != nil:
	case work <= float64(wholeSeconds)*1e9:
		exhausted = h.walkOn(budget)
	case !h.tryProbing(allowed) && len(h.guesses) == 0:
		return nil, false, engine.ErrIdle
	}
	return h.found, exhausted, h.ctx.Err()
}

func (h *hunter) newWalker(group *perm.Group) *walker {
	w := h.tree().newWalker(h.ctx)
	w.found = func(levels []int64) bool { return h.offer(levels, group) }
	return w
}

// tryGuesses begins again at a guess that it could not finish.
func (h *hunter) tryGuesses(allowed float64) {
	t := h.tree()
	if rank := t.plain.rank(); !h.hasGuessed && rank <= maxGuessedRank && float64(perPattern<<rank) <= allowed {
		h.guesses, h.hasGuessed = t.guesses(), true
	}
	w := h.newWalker(t.plain.group)
	for w.allow(guessShare * allowed); len(h.guesses) > 0; h.guesses = h.guesses[1:] {
		if w.walk(h.guesses[0].node); w.isStopped {
			break
		}
	}
}

// walkOn takes more units, and reports whether none is left.
func (h *hunter) walkOn(budget uint64) bool {
	if h.whole == nil {
		h.whole = new(h.tree().divide(h.ctx, h.root(), h.work/unitWork))
		if h.Seeded {
			h.first = h.Random.IntN(len(h.whole.units) + 1)
		}
	}
	units, allowed := h.whole.units, float64(budget)*perTry
	if len(units) == 0 {
		return true
	}
	ahead := finishAhead * allowed
	if h.Known != nil {
		ahead = min(4*ahead, float64(proofSeconds)*1e9)
	}
	if left := h.work * (1 - float64(h.done)/float64(len(units))); left <= ahead {
		allowed = 4 * max(left, allowed)
	}
	w := h.newWalker(h.whole.root.group)
	for ; h.done < len(units) && float64(w.spent()) < allowed; h.done++ {
		if w.walk(h.whole.nodeOf(units[parallel.Scattered(h.first+h.done, len(units))])); w.isStopped {
			break
		}
	}
	h.Spent += max(uint64(float64(w.spent())/perTry), budget) - budget
	return h.done == len(units)
}

// tryProbing walks random samples of the tree. Unless it is asked to, it does not if the pilot came nowhere near a leaf.
func (h *hunter) tryProbing(allowed float64) bool {
	if t := h.tree(); h.sample == nil {
		h.sample = t.newSurvey(h.ctx, []*node{t.plain}, pilot{children: 4, nodes: 100, budget: 5e5, most: math.Inf(1)})
		h.sample.found = func(levels []int64) bool { return h.offer(levels, t.plain.group) }
		if h.Seeded {
			h.sample.thinning.random = rand.New(rand.NewPCG(h.Random.Uint64(), 1))
		}
	}
	s := h.sample
	if h.Asked != Name && s.deepest < len(s.digits)-1 {
		return false
	}
	for s.allow(allowed); !s.isStopped; {
		s.probe()
	}
	return true
}

// offer takes a leaf, and reports whether to go on.
func (h *hunter) offer(levels []int64, group *perm.Group) bool {
	first := perm.Identity(len(levels))
	if h.Seeded {
		first = group.Random(h.Random)
	}
	for p := range group.Members() {
		if cells := h.tree().square(levels, first.Then(p)); !slices.Equal(cells, h.Known) {
			h.found = cells
			break
		}
	}
	return h.found == nil
}
