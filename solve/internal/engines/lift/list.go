package lift

import (
	"bytes"
	"context"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

func (s *solver) List(ctx context.Context, out engine.Output) error {
	d := s.divide(ctx, s.tree().symmetricRoot())
	if s.Sorted {
		return s.listSorted(ctx, d.inUnits(), out)
	}
	return s.ListTree(ctx, d.inUnits(), out)
}

// listSorted holds all the solutions, with each value as its index, and sorts them. Only a model of very few cells
// is listed sorted, and those that users can state have under a million solutions.
func (s *solver) listSorted(ctx context.Context, tree engine.Tree, out engine.Output) error {
	type indexes [engine.MaxSortedCells]byte
	var all []indexes
	w := tree.NewWalker(ctx)
	for unit := range tree.Units {
		w.ListUnit(unit, func(cells []int64) bool {
			var p indexes
			for cell, value := range cells {
				k, _ := s.Values.Index(value)
				p[cell] = byte(k)
			}
			all = append(all, p)
			return true
		})
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	slices.SortFunc(all, func(a, b indexes) int { return bytes.Compare(a[:], b[:]) })
	for _, p := range all {
		cells := make([]int64, s.Cells)
		for cell := range cells {
			cells[cell] = s.Values.At(int(p[cell]))
		}
		if err := out.Offer(cells); err != nil {
			return err
		}
	}
	return nil
}
