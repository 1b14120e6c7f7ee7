package model_test

import (
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/perm"
)

func generalOf(t *testing.T, p magicsquare.Problem) *model.General {
	t.Helper()
	sys, err := grid.New(p)
	if err != nil {
		t.Fatal(err)
	}
	return sys.General()
}

func TestSymmetriesAreWholeAndPassTheChecker(t *testing.T) {
	for _, c := range []struct {
		order int
		kind  magicsquare.Kind
		want  int64
	}{
		{3, magicsquare.Magic, 8},
		{4, magicsquare.Magic, 32},
		{6, magicsquare.Magic, 192},
		{5, magicsquare.Semi, 2 * 120 * 120},
		// Each of these two is one orbit.
		{4, magicsquare.Pandiagonal, 8 * 48},
		{5, magicsquare.Pandiagonal, 8 * 3600},
		// The ring turns and has its sides reordered, apart from the square inside.
		{6, magicsquare.Bordered, 8 * 24 * 24 * 32},
		// Ollerenshaw and Brée's 42 principal reversible squares.
		{12, magicsquare.MostPerfect, 8 * 22_295_347_200 / 42},
	} {
		p := magicsquare.Problem{Order: c.order, Kind: c.kind}
		all := generalOf(t, p)
		group := all.Symmetries(nil)
		if group.Order().Int64() != c.want {
			t.Errorf("%v, order %d: %v symmetries, want %d", c.kind, c.order, group.Order(), c.want)
		}
		built, err := construct.Build(p, construct.Auto)
		if err != nil {
			t.Fatal(err)
		}
		for _, generator := range group.Generators() {
			from, cells := built.Cells(), append([]int64(nil), built.Cells()...)
			for i, to := range generator {
				cells[all.Cells[to]] = from[all.Cells[i]]
			}
			if image, err := magicsquare.NewSquare(c.order, cells); err != nil || p.Check(image) != nil {
				t.Errorf("%v, order %d: %v is no symmetry", c.kind, c.order, generator)
			}
		}
	}
}

func TestASwapThatIsNoSymmetryIsCaught(t *testing.T) {
	all := generalOf(t, magicsquare.Problem{Order: 4})
	for a := range all.Cells {
		for b := range a + 1 {
			swap := perm.Identity(len(all.Cells))
			if swap[a], swap[b] = swap[b], swap[a]; model.IsBrokenBy(all.Space, swap) != (a != b) {
				t.Errorf("cells %d and %d", a, b)
			}
		}
	}
}
