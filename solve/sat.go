package solve

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/gophersat"
)

// maxSATVariables limits cells × values, and so the solver's memory to about
// 300 MB. With the usual values, it admits order 16.
const maxSATVariables = 1 << 16

func satSupports(sys *system.System) bool {
	return int64(sys.Cells)*int64(sys.Values.Len()) <= maxSATVariables
}

func errTooLargeForSAT(sys *system.System) error {
	return &EngineError{SAT, fmt.Sprintf("cells times values is %d, past its limit of %d", int64(sys.Cells)*int64(sys.Values.Len()), maxSATVariables)}
}

// An enumeration finds one square of each orbit of the problem's symmetries, by
// solving the formula, blocking the square found, and solving again until the
// formula is unsatisfiable.
//
// The work is divided into cubes, one for each value of the first open cell,
// each with a fresh solver, so that the blocking clauses stay few. The ascents
// make that cell the smallest of its rivals, the cells that a symmetry can bring
// there.
//
// Complementing the values swaps how far the smallest rival is from the bottom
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
	rivals      []int

	solves, conflicts int
}

func newEnumeration(sys *system.System, symmetries system.Symmetries) (*enumeration, error) {
	if !satSupports(sys) {
		return nil, errTooLargeForSAT(sys)
	}
	open := sys.OpenCells()
	e := &enumeration{sys: sys, symmetries: symmetries, complements: sys.KeepsComplement()}
	if len(open) > 0 {
		e.first = open[0]
	}
	var options encode.Options
	e.rivals = []int{e.first}
	for _, a := range symmetries.Ascents(open) {
		options.Ascending = append(options.Ascending, [2]magicsquare.Cell{sys.Position(a.Low), sys.Position(a.High)})
		if a.Low == e.first {
			e.rivals = append(e.rivals, a.High)
		}
	}
	var err error
	if e.formula, err = encode.New(sys.Problem, options); err != nil {
		return nil, err
	}
	e.collected, err = gophersat.Collect(e.formula.Constraints())
	return e, err
}

func (e *enumeration) holds(cell int, value int64) encode.Lit {
	return e.formula.Holds(e.sys.Position(cell), value)
}

// fromTop returns the k-th largest value.
func (e *enumeration) fromTop(k int) int64 { return e.sys.Values.At(e.sys.Values.Len() - 1 - k) }

// cubes leaves out those that have no room for the rivals.
func (e *enumeration) cubes() int {
	room := e.sys.Values.Len() - len(e.rivals)
	if e.complements {
		room /= 2
	}
	return room + 1
}

// cube returns the formula with the first open cell fixed to the k-th value.
func (e *enumeration) cube(k int) gophersat.Formula {
	units := []encode.Lit{e.holds(e.first, e.sys.Values.At(k))}
	for _, rival := range e.rivals {
		for beyond := range k {
			units = append(units, -e.holds(rival, e.sys.Values.At(beyond)))
			if e.complements {
				units = append(units, -e.holds(rival, e.fromTop(beyond)))
			}
		}
	}
	return e.collected.With(units...)
}

// complement returns the other square that one of cube k stands for, or nil.
func (e *enumeration) complement(k int, cells []int64) []int64 {
	if !e.complements || slices.ContainsFunc(e.rivals, func(rival int) bool { return cells[rival] == e.fromTop(k) }) {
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
	solver := gophersat.New(e.cube(k))
	seen := map[string]bool{}
	for {
		answer, err := solver.Solve(ctx)
		if e.solves, e.conflicts = e.solves+1, e.conflicts+answer.Conflicts; err != nil || !answer.Satisfiable {
			return err
		}
		square, err := e.formula.Square(answer.Model)
		if err != nil {
			return &CrossCheckError{"gophersat gave a model in which " + err.Error()}
		}
		cells := square.Cells()
		key := fmt.Sprint(cells)
		if seen[key] || cells[e.first] != e.sys.Values.At(k) {
			return &CrossCheckError{"gophersat gave a model that had been ruled out: " + key}
		}
		seen[key] = true
		if other := e.complement(k, cells); !found(cells) || other != nil && !found(other) {
			return nil
		}
		solver.Block(e.spell(cells))
	}
}

// spell returns the literals that say that the cells hold the values.
func (e *enumeration) spell(cells []int64) []encode.Lit {
	lits := make([]encode.Lit, len(cells))
	for cell, value := range cells {
		lits[cell] = e.holds(cell, value)
	}
	return lits
}

// findBySAT returns the cells of a square other than the known one, or nil if there is none.
func findBySAT(ctx context.Context, sys *system.System, known []int64) ([]int64, error) {
	e, err := newEnumeration(sys, system.NoSymmetries())
	if err != nil {
		return nil, err
	}
	solver := gophersat.New(e.collected)
	if known != nil {
		solver.Block(e.spell(known))
	}
	answer, err := solver.Solve(ctx)
	if err != nil || !answer.Satisfiable {
		return nil, err
	}
	square, err := e.formula.Square(answer.Model)
	if err == nil && slices.Equal(square.Cells(), known) {
		err = errors.New("the square had been ruled out")
	}
	if err != nil {
		return nil, &CrossCheckError{"gophersat gave a model in which " + err.Error()}
	}
	return square.Cells(), nil
}

func countBySAT(ctx context.Context, sys *system.System, s settings, stats *Stats) (*big.Int, error) {
	e, err := newEnumeration(sys, sys.Symmetries())
	if err != nil {
		return nil, err
	}
	defer func() {
		*stats = Stats{Units: e.cubes(), Symmetries: len(e.symmetries), Solves: e.solves, Conflicts: e.conflicts}
	}()
	s.threads = 1 // solvers take turns in any case
	return addUp(ctx, SAT, e.cubes(), s, func() unitCounter {
		return func(k int) (squares uint64, err error) {
			err = e.run(ctx, k, func([]int64) bool {
				squares += uint64(len(e.symmetries))
				return true
			})
			return squares, err
		}
	})
}

// listBySAT calls yield on the cells of every answer, until it returns false.
// Sorting need hold back only part of them: once cube k is done, so is every
// square with the k-th value or less in the first open cell.
func listBySAT(ctx context.Context, sys *system.System, sorted bool, s settings, yield func([]int64) bool) error {
	e, err := newEnumeration(sys, sys.Symmetries())
	if err != nil {
		return err
	}
	var waiting [][]int64
	wanted := true
	release := func(upTo int64) {
		for wanted && len(waiting) > 0 && waiting[0][e.first] <= upTo {
			wanted, waiting = yield(waiting[0]), waiting[1:]
		}
	}
	for k := 0; k < e.cubes() && wanted; k++ {
		err := e.run(ctx, k, func(cells []int64) bool {
			for _, symmetry := range e.symmetries {
				waiting = append(waiting, symmetry.Apply(cells))
			}
			if !sorted {
				release(e.fromTop(0))
			}
			return wanted
		})
		if err != nil {
			return err
		}
		slices.SortFunc(waiting, slices.Compare)
		release(sys.Values.At(k))
		s.progress(Progress{SAT, k + 1, e.cubes()})
	}
	release(e.fromTop(0))
	return nil
}
