package transform

import (
	"cmp"
	"context"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/cover"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// associative is the series for associative squares. Their top rows, and the left half of any middle row, settle the rest.
// The diagonals then take care of themselves, and so does any middle column.
//
// The rows are met by listing the lines that add up to 0. The columns are met by a discrete Fourier transform: weigh each
// half square by wᵗˢ, where s is a column's sum, and take the mean over all the frequencies t. That gives 1 where s is 0, and
// otherwise 0. Each term of the series is one vector of frequencies.
//
// By symmetry, the largest size is taken to be in the first row. Transposing pairs off the squares that have it in the middle row
// with those that have it in the middle column, so the first are left out and the second are counted twice.
type associative struct {
	sizes
	spectrum spectrum
	// odd has the sizes that are an odd number of levels.
	odd    cover.Set
	covers cover.Problem
}

// The families of sets that cover the sizes.
const (
	firstRow = iota
	otherRows
	middleRow
)

func newAssociative(s sizes) *associative {
	a := &associative{sizes: s, spectrum: spectrum{s.order / 2, periodOf(s)}}
	for item, twice := range s.twice {
		if twice%4 == 2 {
			a.odd |= 1 << item
		}
	}
	// The lines hold as many sizes as there are, and each whole row has an even number of odd ones. So among the odd
	// sizes, and among the others too, the parity of one follows from those of the rest.
	withoutOne := func(set cover.Set) cover.Set { return set & (set - 1) }
	others := s.all() &^ s.largest()
	a.covers = cover.Problem{
		Layout:  cover.Layout(withoutOne(others&a.odd) | withoutOne(others&^a.odd)),
		Degrees: []int{firstRow: s.order - 1, otherRows: s.order},
		Taken:   append([]int{firstRow}, slices.Repeat([]int{otherRows}, s.order/2-1)...),
	}
	if a.hasMiddle() {
		a.covers.Degrees, a.covers.Taken = append(a.covers.Degrees, s.order/2), append(a.covers.Taken, middleRow)
	}
	return a
}

func (a *associative) hasMiddle() bool { return a.order%2 == 1 }

func (a *associative) terms() int64 {
	noRowCanBalanceLargest := 2*a.sumOfLargest(1) > a.sumOfLargest(a.order)
	if noRowCanBalanceLargest || a.isRuledOutByParity() {
		return 0
	}
	return a.spectrum.len()
}

// isRuledOutByParity finds the two cases in which the layout or the period would be unsound. Neither has any square.
func (a *associative) isRuledOutByParity() bool {
	if a.hasMiddle() {
		return false
	}
	someRowIsOdd := a.odd.Len()%2 == 1
	// A quadrant must add up to 0, which an odd number of cells cannot do if the mean lies between two levels.
	quadrantIsNotWhole := a.order%4 == 2 && a.twice[0]%2 == 1
	return someRowIsOdd || quadrantIsNotWhole
}

// symmetries reorder and exchange the pairs of rows, do likewise with the columns, and transpose.
func (a *associative) symmetries() int64 {
	ofRows := factorial(a.order/2) << (a.order / 2)
	return 2 * ofRows * ofRows
}

func (a *associative) rootOrder() int64 { return a.spectrum.rootOrder() }

// likelyPairs is about how many products weigh the rows.
func (a *associative) likelyPairs() float64 {
	return a.likelyRows() * float64(len(newTable(a.order/2, 2).shares(a.order)))
}

func (a *associative) batchCost() engine.Seconds {
	return engine.Seconds(tuning.TransformBatchSeconds + tuning.TransformPointSeconds*float64(a.covers.Points()) + tuning.TransformPairSeconds*a.likelyPairs())
}

func (a *associative) startCost() engine.Seconds {
	return engine.Seconds(tuning.TransformListedPairSeconds * a.likelyPairs())
}

func (a *associative) memory() engine.Memory {
	const pairBytes, rowBytes = 4, 40 // a row has 12, but its list is copied as it grows
	m := a.covers.Memory()
	m.Shared += int64(pairBytes*a.likelyPairs() + rowBytes*a.likelyRows())
	return m
}

func (a *associative) prepare(ctx context.Context) (func() adder, error) {
	degrees, plan := a.covers.Degrees, cover.NewPlan(a.covers)
	tables := make([]*table, len(degrees))
	for family, lines := range a.linesOfFamilies() {
		tables[family] = a.tableOf(ctx, family, lines)
		tables[family].extendTo(a.covers.Terms(degrees[family]))
	}
	return func() adder {
		w := &associativeWorker{associative: a, counter: plan.NewCounter()}
		for _, t := range tables {
			w.weighers = append(w.weighers, t.newWeigher())
		}
		return w.add
	}, ctx.Err()
}

// A placedLine has the place of its set in the layout.
type placedLine struct {
	line
	place int32
}

func (a *associative) linesOfFamilies() [][]placedLine {
	lines := make([][]placedLine, len(a.covers.Degrees))
	add := func(family int, l line) {
		lines[family] = append(lines[family], placedLine{l, int32(a.covers.Place(l.set))})
	}
	for row := range a.rows(a.order) {
		if row.set&a.largest() != 0 {
			add(firstRow, row)
		} else {
			add(otherRows, row)
		}
	}
	if !a.hasMiddle() {
		return lines
	}
	for set := range a.sets(a.order / 2) {
		leavesEvenRows := (a.odd&^set).Len()%2 == 0
		if leavesEvenRows && set&a.largest() == 0 {
			add(middleRow, line{set: set})
		}
	}
	return lines
}

// tableOf returns a table whose entries are the weights of a family's sets. It stops short if the context ends.
func (a *associative) tableOf(ctx context.Context, family int, lines []placedLine) *table {
	t := newTable(a.order/2, 2)
	if family == middleRow {
		t = newTable(a.order/2, 1)
	}
	t.pairs = make([]lanes.Pair, 0, len(t.shares(a.order))*len(lines)) // growing it would take gigabytes more
	slices.SortFunc(lines, func(k, l placedLine) int { return cmp.Compare(k.place, l.place) })
	for _, l := range lines {
		if ctx.Err() != nil {
			break
		}
		t.extendTo(int(l.place) + 1)
		values := a.valuesOf(l.line)
		// The largest size is positive, and so is the last value of the first row. In the middle column, it stands for the transposed square too.
		values.lastCountsTwice = family == firstRow && a.hasMiddle()
		t.addWays(values)
	}
	return t
}

// An associativeWorker is one thread's part.
type associativeWorker struct {
	*associative
	weighers []*weigher
	counter  *cover.Counter
	cosines  *cosines
}

func (w *associativeWorker) add(ctx context.Context, field lanes.Field, first, end int64) (sum uint32, _ error) {
	if w.cosines == nil || w.cosines.field != field {
		w.cosines = newCosines(field, w.rootOrder())
	}
	rows := w.order / 2
	var (
		frequencies [len(vector{})]lanes.Vector
		orbits      lanes.Vector
	)
	for lane := range end - first {
		v := w.spectrum.vector(first + lane)
		for column, frequency := range v {
			frequencies[column][lane] = uint32(frequency)
		}
		orbits[lane] = field.Number(uint64(w.spectrum.orbit(v)))
	}
	for family, weigher := range w.weighers {
		weigher.weigh(w.counter.Weights(family), w.cosines, frequencies[:])
	}
	covers, err := w.counter.Sum(ctx, field)
	for lane := range covers {
		sum = field.Sum(sum, field.Product(orbits[lane], covers[lane]))
	}
	// Any row may be the one with the largest size, and each row may be negated.
	sum = field.Product(sum, field.Number(uint64(rows)<<rows))
	allVectors := field.Power(field.Number(uint64(w.spectrum.period)), uint64(rows))
	return field.Quotient(sum, field.Product(allVectors, field.Number(uint64(w.symmetries())))), err
}
