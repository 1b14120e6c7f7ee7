package transform

import (
	"context"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/cover"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// bordered is the series for bordered squares of odd order. Such a square is rings round its centre, and the rings affect
// each other only by the sizes that they use. A ring's top row and the inside of its left column settle the rest of it.
// The top row adds up to 0, and the inside of the left column to the distance between the top row's corners.
//
// Each inner ring is counted outright, for every set of sizes. The outer ring has too many sets for that, so
// its top row and its left column are separate families. Each term of the series is one distance between its corners.
type bordered struct {
	sizes
	// distances has all that there are between two values, in half levels and ascending.
	distances []int
	covers    cover.Problem
}

// The families of sets that cover the sizes. Those of the inner rings follow, from the smallest.
const (
	topRow = iota
	leftColumn
	innerRings
)

func newBordered(s sizes) *bordered {
	b := &bordered{sizes: s, covers: cover.Problem{
		// The rings hold as many sizes as there are, so the parity of one follows from those of the rest.
		Layout:  cover.Layout(s.all() &^ 1),
		Degrees: []int{topRow: s.order, leftColumn: s.order - 2},
		Taken:   []int{topRow, leftColumn},
	}}
	for side := 3; side < s.order; side += 2 {
		b.covers.Taken = append(b.covers.Taken, len(b.covers.Degrees))
		b.covers.Degrees = append(b.covers.Degrees, 2*side-2)
	}
	for i, larger := range s.twice {
		for _, smaller := range s.twice[:i] {
			b.distances = append(b.distances, larger-smaller, larger+smaller)
		}
	}
	slices.Sort(b.distances)
	b.distances = slices.Compact(b.distances)
	return b
}

func (b *bordered) terms() int64 { return int64(len(b.distances)) }

// symmetries negate a ring's top row, exchange its corners, and reorder the inside of its top row and that of its left column.
// The series counts just one ring of each such set.
func (b *bordered) symmetries() int64 {
	product := int64(1)
	for side := 3; side <= b.order; side += 2 {
		product *= 4 * factorial(side-2) * factorial(side-2)
	}
	return product
}

func (*bordered) rootOrder() int64 { return 1 }

func (b *bordered) batchCost() engine.Seconds {
	return engine.Seconds(tuning.TransformBatchSeconds + tuning.TransformRingPointSeconds*float64(b.covers.Points()))
}

func (b *bordered) startCost() engine.Seconds {
	return tuning.TransformRingStartBatches * b.batchCost()
}

func (b *bordered) memory() engine.Memory {
	// The lists of rows and rings take about twice as much as one thread's polynomials.
	m := b.covers.Memory()
	m.Shared += 2 * m.EachThread
	return m
}

// ringParts lists the sets of the top rows and of the left columns, for a ring with some side. They are listed by
// the distance between the corners, and a set is there once for each way in which it has that distance.
func (b *bordered) ringParts(side int) (tops, lefts map[int][]cover.Set) {
	tops, lefts = map[int][]cover.Set{}, map[int][]cover.Set{}
	for row := range b.rows(side) {
		t := b.valuesOf(row)
		for i, larger := range t.values[:side] {
			for _, smaller := range t.values[:i] {
				distance := int(larger - smaller)
				tops[distance] = append(tops[distance], row.set)
			}
		}
	}
	for set := range b.sets(side - 2) {
		for _, sum := range b.signings(set) {
			distance := max(sum, -sum)
			lefts[distance] = append(lefts[distance], set)
		}
	}
	return tops, lefts
}

// countRings returns the number of rings with some side, at the place of each set.
func (b *bordered) countRings(side int) []uint32 {
	counts := map[cover.Set]uint32{}
	tops, lefts := b.ringParts(side)
	for distance := range tops {
		for _, top := range tops[distance] {
			for _, left := range lefts[distance] {
				if top&left == 0 {
					counts[top|left]++
				}
			}
		}
	}
	placed := make([]uint32, b.covers.Terms(2*side-2))
	for set, count := range counts {
		placed[b.covers.Place(set)] = count
	}
	return placed
}

func (b *bordered) prepare(ctx context.Context) (func() adder, error) {
	w, plan := borderedWorker{bordered: b}, cover.NewPlan(b.covers)
	w.parts[topRow], w.parts[leftColumn] = b.ringParts(b.order)
	for side := 3; side < b.order; side += 2 {
		w.rings = append(w.rings, b.countRings(side))
	}
	return func() adder {
		own := w
		own.counter = plan.NewCounter()
		return own.add
	}, ctx.Err()
}

// A borderedWorker is one thread's part. Only its counter is its own.
type borderedWorker struct {
	*bordered
	parts   [innerRings]map[int][]cover.Set
	rings   [][]uint32
	counter *cover.Counter
}

func (w *borderedWorker) add(ctx context.Context, field lanes.Field, first, end int64) (sum uint32, _ error) {
	one := field.Number(1)
	for family, byDistance := range w.parts {
		weights := w.counter.Weights(family)
		clear(weights)
		for lane, distance := range w.distances[first:end] {
			for _, set := range byDistance[distance] {
				weight := &weights[w.covers.Place(set)][lane]
				*weight = field.Sum(*weight, one)
			}
		}
	}
	for ring, counts := range w.rings {
		weights := w.counter.Weights(innerRings + ring)
		for place, count := range counts {
			weights[place] = lanes.All(field.Number(uint64(count)))
		}
	}
	covers, err := w.counter.Sum(ctx, field)
	for _, term := range covers {
		sum = field.Sum(sum, term)
	}
	return sum, err
}
