package sat

import (
	"context"
	"fmt"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/sat/gophersat"
)

// An enumeration finds one square of each orbit of the problem's symmetries, by
// solving the formula, blocking the square found, and solving again until the
// formula is unsatisfiable.
//
// The work is divided into cubes, one for each value of the first open cell,
// each with a fresh solver, so that the blocking clauses stay few. The ascents
// make that cell the smallest of its orbit, the cells that a symmetry can bring
// there.
//
// Complementing the values swaps how far the smallest of those is from the bottom
// with how far the largest is from the top. Where it keeps the problem, only
// squares in which the first distance is no greater are solved for, and one in
// which it is smaller stands for its complement as well.
type enumeration struct {
	sys         *system.System
	symmetries  system.Symmetries
	complements bool
	formula     *encode.Formula
	collected   gophersat.Formula
	first       int
	orbit       []int
	loop
}

func newEnumeration(sys *system.System, symmetries system.Symmetries) (*enumeration, error) {
	if err := checkSize(sys); err != nil {
		return nil, err
	}
	open := sys.OpenCells()
	e := &enumeration{sys: sys, symmetries: symmetries, complements: sys.KeepsComplement()}
	if len(open) > 0 {
		e.first = open[0]
	}
	var options encode.Options
	e.orbit = []int{e.first}
	for _, a := range symmetries.Ascents(busiestNext(sys, open)) {
		options.Ascending = append(options.Ascending, [2]magicsquare.Cell{sys.Position(a.Low), sys.Position(a.High)})
		if a.Low == e.first {
			e.orbit = append(e.orbit, a.High)
		}
	}
	var err error
	if e.formula, err = encode.New(sys.Problem, options); err != nil {
		return nil, err
	}
	e.collected, err = gophersat.Collect(e.formula.Constraints())
	return e, err
}

// busiestNext leaves the first cell first, and sorts the others by the groups that they are in. An
// ascent rules out more on cells that many sums depend on: at order 4 that saves a third of the conflicts.
func busiestNext(sys *system.System, cells []int) []int {
	groups := make([]int, sys.Cells)
	for group := range sys.Groups() {
		for _, cell := range group {
			groups[cell]++
		}
	}
	slices.SortStableFunc(cells[min(1, len(cells)):], func(a, b int) int { return groups[b] - groups[a] })
	return cells
}

func (e *enumeration) holds(cell int, value int64) encode.Lit {
	return e.formula.Holds(e.sys.Position(cell), value)
}

// fromTop returns the k-th largest value.
func (e *enumeration) fromTop(k int) int64 { return e.sys.Values.At(e.sys.Values.Len() - 1 - k) }

// cubes leaves out those that have no room for the orbit.
func (e *enumeration) cubes() int {
	room := e.sys.Values.Len() - len(e.orbit)
	if e.complements {
		room /= 2
	}
	return room + 1
}

// cube returns the formula with the first open cell fixed to the k-th value.
func (e *enumeration) cube(k int) gophersat.Formula {
	units := []encode.Lit{e.holds(e.first, e.sys.Values.At(k))}
	for _, cell := range e.orbit {
		for beyond := range k {
			units = append(units, -e.holds(cell, e.sys.Values.At(beyond)))
			if e.complements {
				units = append(units, -e.holds(cell, e.fromTop(beyond)))
			}
		}
	}
	return e.collected.With(units...)
}

// complement returns the other square that one of cube k stands for, or nil.
func (e *enumeration) complement(k int, cells []int64) []int64 {
	if !e.complements || slices.ContainsFunc(e.orbit, func(cell int) bool { return cells[cell] == e.fromTop(k) }) {
		return nil
	}
	other := make([]int64, len(cells))
	for cell, value := range cells {
		other[cell] = e.fromTop(0) - (value - e.sys.Values.At(0))
	}
	return other
}

// run calls found on the cells of one square from each orbit that cube k
// accounts for, until it returns false.
func (e *enumeration) run(ctx context.Context, k int, found func(cells []int64) bool) error {
	seen := map[string]bool{}
	return e.exhaust(ctx, gophersat.New(e.cube(k)), e.formula, func(square magicsquare.Square) (bool, error) {
		cells := square.Cells()
		key := fmt.Sprint(cells)
		if seen[key] || cells[e.first] != e.sys.Values.At(k) {
			return false, engine.Disagreement("gophersat gave a model that had been ruled out: " + key)
		}
		seen[key] = true
		other := e.complement(k, cells)
		return found(cells) && (other == nil || found(other)), nil
	})
}
