package transform

import (
	"math/bits"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
)

// A table says how to weigh the ways to put some values into some pairs of columns, each of which has a frequency.
//
// Two values that are d apart, in a pair of columns with the frequency t, weigh wᵗᵈ + w⁻ᵗᵈ: one term for each way round.
// That is called their cosine. A way to fill several pairs weighs the product of their cosines, and an entry of the table
// adds up all the ways for its values. It does so by sharing the values between two smaller tables, in every way.
//
// What to add and multiply is the same for all frequencies, so it is listed once.
type table struct {
	// columnPairs is the number of pairs of columns, and cellsEach the number of values that each one takes. That is 2, but in the
	// middle row it is 1, and the distance is then that of the value from the mean.
	columnPairs, cellsEach int
	// left has the first columns and right has the others. Where there is just one pair of columns, there are no smaller tables.
	left, right *table
	// entries numbers the tuples that a larger table has asked for. Tuples with the same distances share an entry.
	entries map[uint64]int

	// Each entry is the sum of so many products, of the pairs that come next.
	lengths []uint16
	pairs   []lanes.Pair
	// distances is for one pair of columns, where each product is a cosine times 1. It numbers those cosines.
	distances []int32
}

func newTable(columnPairs, cellsEach int) *table {
	t := &table{columnPairs: columnPairs, cellsEach: cellsEach, entries: map[uint64]int{}}
	if columnPairs > 1 {
		t.left, t.right = newTable((columnPairs+1)/2, cellsEach), newTable(columnPairs/2, cellsEach)
	}
	return t
}

// subsets[n][k] has the sets of k of the first n places.
var subsets = func() (all [maxOrder + 1][maxOrder + 1][]uint8) {
	for n := range all {
		for set := range uint(1) << n {
			k := bits.OnesCount(set)
			all[n][k] = append(all[n][k], uint8(set))
		}
	}
	return all
}()

// shares returns the ways to choose, from so many values, those that go to the left table or into the only pair of columns.
func (t *table) shares(values int) []uint8 { return subsets[values][(t.columnPairs+1)/2*t.cellsEach] }

// addWays adds the ways to place some values to the last entry. If there is a value too many, any one may be left for the middle column.
func (t *table) addWays(values tuple) {
	for _, share := range t.shares(values.len) {
		left, right := values.split(share)
		if t.columnPairs > 1 {
			t.addProduct(t.left.entryOf(&left), t.right.entryOf(&right))
			continue
		}
		t.addProduct(t.cosineOf(&left), 0)
		if right.lastCountsTwice {
			t.addProduct(t.cosineOf(&left), 0) // the last value is the one left over, so this way counts twice
		}
	}
}

func (t *table) addProduct(left, right int) {
	t.pairs = append(t.pairs, lanes.NewPair(left, right))
	t.lengths[len(t.lengths)-1]++
}

// extendTo adds entries with no ways, until there are so many.
func (t *table) extendTo(entries int) {
	t.lengths = append(t.lengths, make([]uint16, entries-len(t.lengths))...)
}

func (t *table) cosineOf(values *tuple) int {
	distance := values.values[0] / 2
	if t.cellsEach == 2 {
		distance = (values.values[1] - values.values[0]) / 2
	}
	if !slices.Contains(t.distances, distance) {
		t.distances = append(t.distances, distance)
	}
	return slices.Index(t.distances, distance)
}

func (t *table) entryOf(values *tuple) int {
	key := t.keyOf(values)
	entry, exists := t.entries[key]
	if !exists {
		entry = len(t.lengths)
		t.entries[key] = entry
		t.extendTo(entry + 1)
		t.addWays(*values)
	}
	return entry
}

// keyOf packs up to four values, or else the gaps between them in whichever direction gives less. None of those is 0.
func (t *table) keyOf(values *tuple) uint64 {
	const fieldBits = 16 // twice maxSpread fits
	var forwards, backwards uint64
	all := values.values[:values.len]
	if t.cellsEach == 1 {
		for _, value := range all {
			forwards = forwards<<fieldBits | uint64(value)
		}
		return forwards
	}
	for i := range len(all) - 1 {
		gap := uint64(all[i+1] - all[i])
		forwards, backwards = forwards<<fieldBits|gap, backwards|gap<<(fieldBits*i)
	}
	if values.lastCountsTwice {
		return ^forwards // its direction matters, and it must differ from every other key
	}
	return min(forwards, backwards)
}

// A weigher has the memory in which one thread works out a table's entries.
type weigher struct {
	*table
	leftWeigher, rightWeigher *weigher
	leftEntries, rightEntries []lanes.Vector
}

func (t *table) newWeigher() *weigher {
	if t.columnPairs == 1 {
		return &weigher{table: t, leftEntries: make([]lanes.Vector, len(t.distances)), rightEntries: make([]lanes.Vector, 1)}
	}
	return &weigher{t, t.left.newWeigher(), t.right.newWeigher(), make([]lanes.Vector, len(t.left.lengths)), make([]lanes.Vector, len(t.right.lengths))}
}

// weigh works out the entries. Each pair of columns has a frequency in each lane.
func (w *weigher) weigh(entries []lanes.Vector, c *cosines, frequencies []lanes.Vector) {
	if w.columnPairs == 1 {
		for i, distance := range w.distances {
			w.leftEntries[i] = c.at(uint32(distance), &frequencies[0])
		}
		w.rightEntries[0] = lanes.All(c.field.Number(1))
	} else {
		w.leftWeigher.weigh(w.leftEntries, c, frequencies[:w.left.columnPairs])
		w.rightWeigher.weigh(w.rightEntries, c, frequencies[w.left.columnPairs:])
	}
	c.field.SumPairs(entries, w.lengths, w.pairs, w.leftEntries, w.rightEntries)
}
