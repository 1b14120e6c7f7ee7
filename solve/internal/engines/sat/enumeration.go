package sat

import (
	"context"
	"fmt"
	"slices"

	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/modelformula"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat/gophersat"
)

// An enumeration finds one solution of each orbit under the model's symmetries. It solves the formula, blocks the
// solution found, and solves again, until the formula is unsatisfiable.
//
// The work is divided into cubes, one for each value of the first open cell. Each has a fresh solver, so that the
// blocking clauses stay few. Ordering constraints make that cell the smallest in its own orbit, which is the cells
// that a symmetry can move to its place.
//
// Complementing replaces the k-th smallest value by the k-th largest, and may be a symmetry of the model too.
// Suppose that the least value in the first cell's orbit is a ranks from the bottom, and the greatest is b ranks
// from the top. Complementing swaps a and b. So only solutions with a ≤ b are solved for, and one with a < b
// stands for its complement as well.
type enumeration struct {
	symmetries  model.Symmetries
	complements bool
	collected   gophersat.Formula
	first       int
	orbit       []int
	loop
}

func newEnumeration(q *engine.Query, symmetries model.Symmetries) (*enumeration, error) {
	if err := checkSize(q.Model); err != nil {
		return nil, err
	}
	open := q.OpenCells()
	e := &enumeration{symmetries: symmetries, complements: q.KeepsComplement(), loop: loop{Query: q}}
	if len(open) > 0 {
		e.first = open[0]
	}
	orderings := symmetries.Orderings(mostConstrainedNext(q.Model, open))
	e.orbit = []int{e.first}
	for _, o := range orderings {
		if o.Low == e.first {
			e.orbit = append(e.orbit, o.High)
		}
	}
	oneOfEachOrbit := *q.Model
	oneOfEachOrbit.Orderings = slices.Concat(q.Orderings, orderings)
	formula, err := modelformula.New(&oneOfEachOrbit, string(encode.Binary))
	if err != nil {
		return nil, err
	}
	e.collected, err = gophersat.Collect(formula.(*encode.Formula).Constraints())
	return e, err
}

// mostConstrainedNext leaves the first cell first, and sorts the others by the number of sums that they are in,
// most first. An ordering constraint rules out more on such cells: on the 4×4 magic squares that saves a third of the conflicts.
func mostConstrainedNext(m *model.Model, cells []int) []int {
	sums := make([]int, m.Cells)
	for e := range m.Sums {
		for _, cell := range m.CellsOf(e) {
			sums[cell]++
		}
	}
	slices.SortStableFunc(cells[min(1, len(cells)):], func(a, b int) int { return sums[b] - sums[a] })
	return cells
}

// fromTop returns the k-th largest value.
func (e *enumeration) fromTop(k int) int64 { return e.Values.At(e.Values.Len() - 1 - k) }

// cubes returns their number. It leaves out those in which too few values are left for the rest of the first cell's orbit.
func (e *enumeration) cubes() int {
	room := e.Values.Len() - len(e.orbit)
	if e.complements {
		room /= 2
	}
	return room + 1
}

// cube returns the literals that fix the first open cell to the k-th value.
func (e *enumeration) cube(k int) []encode.Lit {
	units := []encode.Lit{e.holds(e.first, e.Values.At(k))}
	for _, cell := range e.orbit {
		for beyond := range k {
			units = append(units, -e.holds(cell, e.Values.At(beyond)))
			if e.complements {
				units = append(units, -e.holds(cell, e.fromTop(beyond)))
			}
		}
	}
	return units
}

// part returns the literals that give some cells the values whose indexes are the digits of a number.
func (e *enumeration) part(cells []int, number int) (units []encode.Lit) {
	for _, cell := range cells {
		units = append(units, e.holds(cell, e.Values.At(number%e.Values.Len())))
		number /= e.Values.Len()
	}
	return units
}

// complement returns the other solution that one of cube k stands for, or nil.
func (e *enumeration) complement(k int, cells []int64) []int64 {
	if !e.complements || slices.ContainsFunc(e.orbit, func(cell int) bool { return cells[cell] == e.fromTop(k) }) {
		return nil
	}
	other := make([]int64, len(cells))
	for cell, value := range cells {
		other[cell] = e.fromTop(0) - (value - e.Values.At(0))
	}
	return other
}

// run calls found on the cells of one solution from each orbit that a part of cube k
// accounts for, until it returns false.
func (e *enumeration) run(ctx context.Context, k int, part []encode.Lit, found func(cells []int64) bool) error {
	units, seen := e.cube(k), map[string]bool{}
	if slices.ContainsFunc(part, func(lit encode.Lit) bool { return slices.Contains(units, -lit) }) {
		return nil // gophersat must not be given a literal and its negation in one constraint
	}
	return e.exhaust(ctx, gophersat.New(e.collected.With(append(units, part...)...)), func(cells []int64) (bool, error) {
		key := fmt.Sprint(cells)
		if seen[key] || cells[e.first] != e.Values.At(k) {
			return false, engine.Disagreement("gophersat gave a model that had been ruled out: " + key)
		}
		seen[key] = true
		other := e.complement(k, cells)
		return found(cells) && (other == nil || found(other)), nil
	})
}
