// Package transform counts associative and bordered squares without visiting them.
//
// In such a square each value faces its complement. Take the mean from every cell: half of the square then settles
// the rest, and holds each of some sizes once, with a sign. The count is written as a long sum, each of whose terms
// is a weighted count of the ways to share the sizes among a few lines. Package cover works out those terms modulo
// a prime, and the residues for several primes give the count. The manual's page on engines has a worked example.
package transform

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
)

// Name is what users call the engine.
const Name engine.Name = "transform"

// A set of sizes is one word, which has room for those of maxOrder.
const minOrder, maxOrder = 3, 8

// maxSpread is the most steps from the least value to the greatest. It keeps the number of terms within 64 bits, and leaves many
// primes that have the root of unity. The highest order has maxSpreadOfMaxOrder instead. Four values within that can have
// about 30,500 different sets of gaps, and a [lanes.Pair] can name 32,768 entries of its right table.
const maxSpread, maxSpreadOfMaxOrder = 10_000, 72

// A series is a count, divided by the number of its symmetries, as a sum of numbered terms.
type series interface {
	terms() int64
	// symmetries is the size of a group that moves every square, and so divides the count.
	symmetries() int64
	// rootOrder is that of a root of unity that each prime must have.
	rootOrder() int64
	// batchCost is that of as many terms as there are lanes, and startCost that of prepare.
	batchCost() engine.Seconds
	startCost() engine.Seconds
	memory() engine.Memory
	// prepare makes the tables that all threads share, and returns a way for each thread to get an adder.
	prepare(ctx context.Context) (func() adder, error)
}

// An adder adds up a batch of terms in a field. The batch has at most one for each lane.
type adder func(ctx context.Context, field lanes.Field, first, end int64) (uint32, error)

type solver struct {
	*grid.System
	query  *engine.Query
	series func() series
}

// New returns the engine, which counts and splits.
func New(q *engine.Query, sys *grid.System) engine.Engine {
	return &solver{sys, q, sync.OnceValue(func() series {
		if sys.Families.Has(kinds.RingPairs) {
			return newBordered(sizesOf(sys))
		}
		return newAssociative(sizesOf(sys))
	})}
}

func (*solver) Name() engine.Name { return Name }

func (s *solver) Supports() engine.Support { return engine.Support{Limit: s.whyNot()} }

func (s *solver) whyNot() string {
	pairs := kinds.OppositePairs
	if !s.Families.Has(pairs) && s.Order%2 == 1 {
		pairs = kinds.RingPairs
	}
	switch other := s.WhyNotAmong(kinds.Lines | pairs); {
	case !s.Families.Has(pairs):
		return "it counts only associative squares, and bordered squares of odd order"
	case other != "":
		return other
	case s.Features() != 0:
		return "it does not handle " + s.Features().String()
	case s.Order < minOrder || s.Order > maxOrder:
		return fmt.Sprintf("it counts only orders %d to %d", minOrder, maxOrder)
	case s.query.IsRefuted:
		return ""
	case !s.hasSymmetricValues():
		return "it needs values that are symmetric about their mean, and lines with that mean"
	case s.Top() > s.mostSpread():
		return fmt.Sprintf("its values may span at most %d of their common step at order %d, and these span %d", s.mostSpread(), s.Order, s.Top())
	default:
		return ""
	}
}

func (s *solver) hasSymmetricValues() bool {
	levels := s.Levels()
	for i, level := range slices.Backward(levels) {
		if level+levels[len(levels)-1-i] != s.Top() {
			return false
		}
	}
	return s.SumKnown && 2*s.Sum == int64(s.Order)*s.Top()
}

func (s *solver) mostSpread() int64 {
	if s.Order == maxOrder {
		return maxSpreadOfMaxOrder
	}
	return maxSpread
}

func (s *solver) Cost(engine.Range) (engine.Seconds, error) {
	if s.query.IsRefuted {
		return 0, nil
	}
	return s.costWith(s.likelyPrimes()), nil
}

func (s *solver) costWith(primes int) engine.Seconds {
	return s.series().startCost() + engine.Seconds(primes)*s.costOfPrime()
}

func (s *solver) costOfPrime() engine.Seconds {
	return engine.Seconds(s.batches()) * s.series().batchCost()
}

func (s *solver) batches() int64 { return (s.series().terms() + lanes.Count - 1) / lanes.Count }
