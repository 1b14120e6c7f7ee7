package model

import (
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare/internal/perm"
)

// A General solution is all the whole numbers that solve the equations of a model that uses all its values.
// The model's solutions are those among them that are made of the right levels.
type General struct {
	// Space has the cells that the equations leave open.
	*Space
	// Levels are what is left for those cells, in ascending order.
	Levels []int64
	// Settled has the level of every other cell.
	Settled []int64
}

// General returns nil if the equations alone show that there is no solution. The model must not be refuted.
func (m *Model) General() *General {
	known := map[int]*big.Int{}
	for i, total := range m.Totals {
		if total.IsKnown {
			known[m.Cells+i] = big.NewInt(total.Sum)
		}
	}
	for _, g := range m.Givens {
		known[g.Cell] = big.NewInt(m.Level(g.Index))
	}
	l := NewLattice(m.Cells+len(m.Totals), m.Equations(), known)
	if !l.HasWholePoints() {
		return nil
	}
	all := &General{Levels: m.Levels(), Settled: make([]int64, m.Cells)}
	var open []int
	for cell := range m.Cells {
		if !l.IsFixed(cell) {
			open = append(open, cell)
			continue
		}
		level := l.Origin[cell].Num()
		k, isLeft := slices.BinarySearch(all.Levels, level.Int64())
		if !isLeft || !level.IsInt64() {
			return nil
		}
		all.Settled[cell], all.Levels = level.Int64(), slices.Delete(all.Levels, k, k+1)
	}
	all.Space = newSpace(l, open, m.Equations())
	return all
}

// Symmetries returns the permutations of the open cells that turn solutions into solutions, and keep
// a mark on each cell, if there are marks. There must be no more of those cells than [perm.MaxPoints].
func (all *General) Symmetries(marks []uint64) *perm.Group { return findSymmetries(marks, all.Space) }

// PairSum returns what each level that is left makes with its complement, if they all have one.
func (all *General) PairSum() (sum int64, ok bool) {
	for i, level := range all.Levels {
		if both := level + all.Levels[len(all.Levels)-1-i]; i == 0 {
			sum = both
		} else if both != sum {
			return 0, false
		}
	}
	return sum, len(all.Levels) > 1
}
