package lift

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"sync"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// Name is what users call the engine.
const Name engine.Name = "lift"

const (
	// maxOrder bounds the work of solving the equations, however many cells are given.
	maxOrder = 32
	// With more than vastRank free cells, the first few digits alone have more patterns than anyone could walk.
	vastRank = 30
	// Up to smallOrder, with evenly spaced values, a search is done in about the time that it takes to compare the two.
	smallOrder = 5
)

type solver struct {
	*engine.Query
	// tree must not be asked for if there is a refutation.
	tree func() *tree
	// work is the estimate so far, which is whole unless it is past workLimit.
	work, workLimit float64
	hunter          *hunter
}

// New returns the engine, which counts, lists, finds, splits and samples.
func New(q *engine.Query) engine.Engine {
	return &solver{Query: q, tree: sync.OnceValue(func() *tree { return newTree(q.System) }), workLimit: -1}
}

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support {
	support := engine.Support{Families: kinds.Any, Features: system.HasGivens, Start: s.startCost()}
	open := s.Cells - len(s.Givens)
	switch free := open - s.GroupCount(); {
	case s.Order > maxOrder || open > maxCells:
		support.Limit = fmt.Sprintf("it takes up to %d open cells, at orders up to %d", maxCells, maxOrder)
	case s.Asked == Name || s.Task == engine.Estimating || s.Cells == 0:
	case 2*free > open || free > vastRank:
		support.Limit = "it is slow where equations are so few, and must be asked for"
	case s.Order <= smallOrder && s.HasEveryLevel() && !s.Confirming:
		support.Limit = "it gains nothing on so small a square, and must be asked for"
	}
	return support
}

// startCost is about what it takes to solve the equations, find the symmetries and estimate the rest.
func (s *solver) startCost() engine.Seconds {
	open := float64(s.Cells - len(s.Givens))
	return engine.Moment + engine.Seconds(1e-8*open*open*float64(s.Cells))
}

func (s *solver) Cost(matters engine.Range) (engine.Seconds, error) {
	switch {
	case s.Refutation != nil:
		return 0, nil
	case s.Task == engine.Listing:
		return s.listingCost(matters.Most), nil
	default:
		return s.startCost() + engine.Seconds(s.workWithin(matters.Most)/1e9), nil
	}
}

func (s *solver) root() *node {
	if s.Task == engine.Listing || s.Task == engine.Finding {
		return s.tree().symmetric()
	}
	return s.tree().halved()
}

// workWithin estimates the whole walk, in nanoseconds. If that takes longer than most, any such figure will do.
func (s *solver) workWithin(most engine.Seconds) float64 {
	if root := s.root(); root != nil && s.work > s.workLimit && float64(most)*1e9 > s.work {
		s.workLimit = float64(most) * 1e9
		s.work = s.tree().workUnder(context.Background(), root, s.workLimit)
	}
	return s.work
}

func (s *solver) divide(ctx context.Context, root *node) division {
	wanted := min(s.workWithin(enoughUnits*unitWork/1e9)/unitWork, enoughUnits)
	if s.Task == engine.Counting && wanted == enoughUnits {
		// No time left can be told until the first unit is done.
		wanted = max(wanted, s.workWithin(tooManyUnits*longUnit/1e9)/longUnit)
	}
	return s.tree().divide(ctx, root, wanted)
}

func (s *solver) Count(ctx context.Context) (engine.Count, error) {
	t := s.tree()
	root, symmetries := s.root(), big.NewInt(1)
	if root != nil {
		symmetries = root.group.Order()
	}
	if order, _ := symmetries.Float64(); s.Confirming && order*s.workWithin(1) < 1e9 {
		root, symmetries = t.plain, big.NewInt(1)
	}
	var (
		mu      sync.Mutex
		walkers []*walker
	)
	d := s.divide(ctx, root)
	leaves, err := s.AddUp(ctx, Name, s.Threads, len(d.units), func() func(int) (uint64, error) {
		w := t.newWalker(ctx)
		mu.Lock()
		defer mu.Unlock()
		walkers = append(walkers, w)
		return func(unit int) (uint64, error) { return w.count(d.nodeOf(d.units[unit])) }
	})
	if err != nil {
		return engine.Count{}, err
	}
	count := engine.Count{Total: leaves.Mul(leaves, symmetries), Units: len(d.units), Digits: make([]uint64, len(t.digits))}
	if symmetries.IsInt64() && symmetries.Int64() <= math.MaxInt {
		count.Symmetries = int(symmetries.Int64())
	}
	copy(count.Digits, d.above)
	for _, w := range walkers {
		for depth := range count.Digits {
			count.Digits[depth] += w.tallies[depth].nodes
		}
	}
	return count, nil
}

// count returns the number of leaves under a node, which may be nil.
func (w *walker) count(n *node) (uint64, error) {
	w.leaves = 0
	w.walk(n)
	return w.leaves, w.ctx.Err()
}
