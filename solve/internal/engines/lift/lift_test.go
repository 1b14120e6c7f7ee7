package lift

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
)

func treeOf(tb testing.TB, problem magicsquare.Problem) *tree {
	tb.Helper()
	sys, err := grid.New(problem)
	if err != nil {
		tb.Fatal(err)
	}
	return newTree(&sys.Model)
}

// pandiagonalPuzzle has 12 givens and one solution.
func pandiagonalPuzzle() magicsquare.Problem {
	p := magicsquare.Problem{Order: 7, Kind: magicsquare.Pandiagonal}
	for cell, value := range map[int]int64{1: 38, 6: 46, 7: 27, 17: 49, 20: 9, 25: 23, 32: 29, 36: 26, 41: 34, 42: 8, 44: 7, 46: 48} {
		p.Givens = append(p.Givens, magicsquare.Given{Cell: magicsquare.Cell{Row: cell / 7, Col: cell % 7}, Value: value})
	}
	return p
}

func leavesUnder(t *testing.T, tr *tree, root *node, units float64) (leaves uint64) {
	t.Helper()
	d, w := tr.divide(t.Context(), root, units), tr.newWalker(t.Context())
	for _, u := range d.units {
		count, err := w.count(d.nodeOf(u))
		if err != nil {
			t.Fatal(err)
		}
		leaves += count
	}
	return leaves
}

// However deep the units are, and so wherever the sieve takes over with its orderings, the total is the same.
func TestSymmetriesAndUnitsChangeNoCount(t *testing.T) {
	for _, c := range []struct {
		order  int
		kind   magicsquare.Kind
		values string
	}{
		{4, magicsquare.Magic, "1..16"},
		{4, magicsquare.Magic, "1..8,1001..1008"},
		{4, magicsquare.Semi, "1..15,20"},
		{4, magicsquare.Semi, "0..3,1099511627776..1099511627779,2199023255552..2199023255555,3298534883328..3298534883331"},
		{5, magicsquare.Associative, "1..25"},
		{5, magicsquare.Bordered, "0..11,13,15..26"},
		{5, magicsquare.Pandiagonal, "1..5,9..13,17..21,65..69,129..133"},
	} {
		values, err := magicsquare.ParseValues(c.values)
		if err != nil {
			t.Fatal(err)
		}
		tr := treeOf(t, magicsquare.Problem{Order: c.order, Kind: c.kind, Values: values})
		want, symmetries := leavesUnder(t, tr, tr.plainRoot, 1), tr.symmetricRoot().group.Order().Uint64()
		for _, units := range []float64{1, 2, 30, 1000} {
			for _, root := range []*node{tr.symmetricRoot(), tr.countingRoot()} {
				if got := symmetries * leavesUnder(t, tr, root, units); got != want || want == 0 || symmetries == 1 {
					t.Errorf("%v in %v units: %d with %d symmetries, want %d", c, units, got, symmetries, want)
				}
			}
		}
	}
}

func TestSamplesAreUnbiased(t *testing.T) {
	for _, p := range []magicsquare.Problem{{Order: 4}, {Order: 4, Kind: magicsquare.Semi}, {Order: 5, Kind: magicsquare.Associative}} {
		tr := treeOf(t, p)
		e := tr.newSampler(t.Context(), []*node{tr.plainRoot}, pilotRun{children: 1.5, nodes: 100, budget: 1e6, most: math.Inf(1)})
		const walks = 20_000
		var sum, sumOfSquares float64
		for range walks {
			e.leaves = 0
			e.walkSample()
			estimate := float64(e.leaves) * e.weightAt(len(tr.digits))
			sum, sumOfSquares = sum+estimate, sumOfSquares+estimate*estimate
		}
		mean, want := sum/walks, float64(leavesUnder(t, tr, tr.plainRoot, 1))
		if miss := 4 * math.Sqrt((sumOfSquares/walks-mean*mean)/walks); math.Abs(mean-want) > miss || miss > want/5 {
			t.Errorf("%v, order %d: %.0f ± %.0f, want %.0f", p.Kind, p.Order, mean, miss, want)
		}
	}
}

func TestABadNameIsNoUnit(t *testing.T) {
	tr := treeOf(t, magicsquare.Problem{Order: 4})
	d := tr.divide(t.Context(), tr.symmetricRoot(), 2)
	good := tr.nameOf(d.nodeOf(d.units[slices.IndexFunc(d.units, func(u unit) bool { return d.nodeOf(u) != nil })]))
	if _, err := tr.nodeNamed(good); err != nil {
		t.Error(err)
	}
	for _, name := range []string{"", "xyz", "1", "-" + good, "1" + good, good + ",", strings.Repeat(good+",", 9) + good} {
		if _, err := tr.nodeNamed(name); err == nil {
			t.Errorf("%q is taken", name)
		}
	}
}
