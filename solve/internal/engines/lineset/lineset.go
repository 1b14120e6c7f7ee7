// Package lineset counts the squares of order 5 without building them.
//
// A series is a set of 5 values with the magic sum. A square is a partition of
// the values into 5 series (its rows), a second partition (its columns) that
// meets each row once, and an order for both. Two such partitions, unordered,
// are a grid: it can be laid out as 120 × 120 semi-magic squares. A series that
// meets each row and column of a grid once is a transversal. Two transversals
// can be the diagonals when they share one value and their other values pair up
// into two rectangles; each such pair is laid out as 16 magic squares.
//
// One value is the pivot. Every grid has exactly one row and one column through
// it, its cross, so the crosses divide the count into independent units. A
// cross leaves a 4×4 block of values, in which the work is done on 16-bit sets:
// list the ways to finish the rows and the columns (partitions.go), match them
// by bit sets (matching.go), and test the 120 transversals of each grid at once
// (kernel.go).
//
// Transposing and complementing leave only a quarter of the crosses to be counted.
// The inner loops run in AVX2 assembly where the processor has it. Each has a twin in
// plain Go, which gives the same results, and which the build tag purego selects.
package lineset

import (
	"math/bits"
	"slices"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

const (
	order  = 5
	cells  = order * order
	centre = cells / 2
)

// A series is a set of values: bit k stands for the k-th smallest.
type series uint32

func (s series) complement() series { return series(bits.Reverse32(uint32(s)) >> (32 - cells)) }

// An arm is a row or column through the pivot, with the series that may run
// parallel to it.
type arm struct {
	series
	parallel []series
}

// A cross is the row and the column through the pivot. It stands for weight
// crosses, which symmetries of the problem show to have equal counts.
type cross struct {
	row, column *arm
	weight      uint64
}

// A Plan is a count divided into units. It is safe for concurrent use.
type Plan struct {
	levels  [cells]int64
	sum     int64
	semi    bool
	givens  givens
	series  []series
	crosses []cross
	// diagonals has the pairs of transversals that suit the pivot's cell.
	diagonals *pairing
	// bytesSuffice says that a sum of 5 levels is right if it is right mod 256.
	bytesSuffice bool
}

// NewPlan divides up the count of a problem that the engine supports.
func NewPlan(sys *grid.System) *Plan {
	p := &Plan{sum: sys.Sum, semi: !sys.Families.Has(kinds.Diagonals), givens: pivotFirst(sys.Givens)}
	if !sys.SumKnown || p.givens.repeatAValue() {
		return p
	}
	copy(p.levels[:], sys.Levels())
	var least, most int64
	for k := range order {
		least, most = least+p.levels[k], most+p.levels[cells-1-k]
	}
	p.bytesSuffice = max(p.sum-least, most-p.sum) < 256
	p.findSeries(0, 0, order, p.sum)
	p.diagonals = newPairing(p.givens)
	p.findCrosses(sys.KeepsComplement())
	return p
}

// findSeries adds to chosen, in every way, count values from index first up
// that sum to rest.
func (p *Plan) findSeries(chosen series, first, count int, rest int64) {
	if count == 1 {
		if k, found := slices.BinarySearch(p.levels[first:], rest); found {
			p.series = append(p.series, chosen|1<<(first+k))
		}
		return
	}
	for k := first; k < cells && p.levels[k]*int64(count) <= rest; k++ {
		p.findSeries(chosen|1<<k, k+1, count-1, rest-p.levels[k])
	}
}

// findCrosses keeps one cross of each orbit. It may use the complement only if that keeps the problem, and then the
// pivot is the middle value, which is its own complement.
func (p *Plan) findCrosses(complements bool) {
	pivot, transposes := series(1)<<p.givens.pivot(), p.givens.onOneDiagonal()
	columns := p.arms(p.givens.byColumn())
	for _, row := range p.arms(p.givens.byRow()) {
		for _, column := range columns {
			if row.series&column.series != pivot {
				continue
			}
			if weight := orbitWeight(row.series, column.series, transposes, complements); weight > 0 {
				p.crosses = append(p.crosses, cross{row, column, weight})
			}
		}
	}
}

// arms returns the arms that can run in one direction.
func (p *Plan) arms(given lineGivens) []*arm {
	allowed := slices.DeleteFunc(slices.Clone(p.series), func(s series) bool { return !given.allow(s) })
	apart := make([]series, len(allowed))
	var arms []*arm
	for _, s := range allowed {
		if s>>p.givens.pivot()&1 == 0 {
			continue
		}
		n := 0
		for _, other := range allowed {
			if apart[n] = other; other&s == 0 {
				n++
			}
		}
		arms = append(arms, &arm{s, slices.Clone(apart[:n])})
	}
	return arms
}

// orbitWeight returns how many crosses the symmetries turn this one into, or 0
// if one of the others stands for them all.
func orbitWeight(row, column series, transposes, complements bool) uint64 {
	key := func(row, column series) uint64 { return uint64(row)<<cells | uint64(column) }
	orbit := append(make([]uint64, 0, 4), key(row, column))
	if transposes {
		orbit = append(orbit, key(column, row))
	}
	if complements {
		orbit = append(orbit, key(row.complement(), column.complement()))
	}
	if transposes && complements {
		orbit = append(orbit, key(column.complement(), row.complement()))
	}
	if slices.Min(orbit) != orbit[0] {
		return 0
	}
	slices.Sort(orbit)
	return uint64(len(slices.Compact(orbit)))
}

// Units returns the number of units. Each takes under a millisecond or so.
func (p *Plan) Units() int { return len(p.crosses) }
