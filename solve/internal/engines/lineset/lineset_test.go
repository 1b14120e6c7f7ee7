package lineset

import (
	"math/bits"
	"reflect"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
)

func planFor(tb testing.TB, p magicsquare.Problem) *Plan {
	tb.Helper()
	p.Order = order
	sys, err := grid.New(p)
	if err != nil {
		tb.Fatal(err)
	}
	return NewPlan(sys)
}

func total(p *Plan, k kernel) (squares uint64) {
	counter := &Counter{plan: p, kernel: k}
	for unit := range p.Units() {
		squares += counter.Count(unit)
	}
	return squares
}

func one(row, col int, value int64) []magicsquare.Given {
	return []magicsquare.Given{{Cell: magicsquare.Cell{Row: row, Col: col}, Value: value}}
}

func TestThereAre1394Series(t *testing.T) {
	if got := len(planFor(t, magicsquare.Problem{}).series); got != 1394 {
		t.Errorf("found %d series", got)
	}
}

func TestPublishedCountsByCentre(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	for value, classes := range map[int64]uint64{1: 4_365_792, 13: 19_079_744, 24: 5_464_716} {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			if got := total(planFor(t, magicsquare.Problem{Givens: one(2, 2, value)}), fastestKernel()); got != 8*classes {
				t.Errorf("%d squares have %d in the centre, want %d", got, value, 8*classes)
			}
		})
	}
}

func TestEveryPathHasOneBit(t *testing.T) {
	seen := map[path]bool{}
	for w, used := range paths.used {
		for ; used != 0; used &= used - 1 {
			p := paths.paths[w][bits.TrailingZeros64(used)]
			if !slices.Equal(slices.Sorted(slices.Values(p[:])), []uint8{0, 1, 2, 3, 4}) {
				t.Errorf("%v is no permutation", p)
			}
			seen[p] = true
		}
	}
	if len(seen) != 120 {
		t.Errorf("%d different paths, want 120", len(seen))
	}
}

// Counting by pairs is a shortcut for trying every layout against the given.
func TestOneGivenCountsAlikeWithAndWithoutCare(t *testing.T) {
	for cell := range cells {
		quick := planFor(t, magicsquare.Problem{Givens: one(cell/order, cell%order, 7)})
		careful := *quick
		careful.bytesSuffice = false
		unit := cell * quick.Units() / cells
		if got, want := quick.NewCounter().Count(unit), careful.NewCounter().Count(unit); got != want || got == 0 {
			t.Errorf("cell %d: %d squares by pairs, %d by layouts", cell, got, want)
		}
	}
}

// twins runs the plain kernel beside another, on the same input at every call.
func twins(t *testing.T, other kernel) kernel {
	t.Helper()
	same := func(name string, equal bool) {
		if !equal {
			t.Fatalf("the kernels differ in %s", name)
		}
	}
	copyOf := func(h *hits) *hits { return &hits{slices.Clone(h.sets), slices.Clone(h.tags), h.count} }
	sameHits := func(a, b *hits) bool {
		return slices.Equal(a.sets[:a.count], b.sets[:b.count]) && slices.Equal(a.tags[:a.count], b.tags[:b.count])
	}
	return kernel{
		planes: func(planes []uint64, columns []partition) {
			want := slices.Clone(planes)
			plain.planes(want, columns)
			other.planes(planes, columns)
			same("planes", slices.Equal(planes, want))
		},
		suits: func(suits, planes []uint64, quads []quad) {
			want := slices.Clone(suits)
			plain.suits(want, planes, quads)
			other.suits(suits, planes, quads)
			same("suits", slices.Equal(suits, want))
		},
		match: func(h *hits, m *matching, rows []choice, first int) {
			want := copyOf(h)
			plain.match(want, m, rows, first)
			other.match(h, m, rows, first)
			same("match", sameHits(h, want))
		},
		take: func(grids []matchedGrid, h *hits, rows, columns []partition) {
			want, left := slices.Clone(grids), copyOf(h)
			plain.take(want, left, rows, columns)
			other.take(grids, h, rows, columns)
			same("take", slices.Equal(grids, want) && sameHits(h, left))
		},
		transversals: func(sets []pathSet, grids []matchedGrid, s *blockSums) {
			want := slices.Clone(sets)
			plain.transversals(want, grids, s)
			other.transversals(sets, grids, s)
			same("transversals", slices.Equal(sets, want))
		},
		pairs: func(sets []pathSet, pr *pairing, scratch []uint64) uint64 {
			count := other.pairs(sets, pr, scratch)
			same("pairs", count == plain.pairs(sets, pr, scratch))
			return count
		},
	}
}

func TestTheFastestKernelEqualsThePlainOne(t *testing.T) {
	if reflect.ValueOf(fastestKernel().pairs).Pointer() == reflect.ValueOf(plain.pairs).Pointer() {
		t.Skip("needs AVX2, and a build with assembly")
	}
	wide, err := magicsquare.ParseValues("1..5,301..305,601..605,901..905,1201..1205")
	if err != nil {
		t.Fatal(err)
	}
	for _, problem := range []magicsquare.Problem{{}, {Givens: one(0, 1, 25)}, {Values: wide}} {
		plan := planFor(t, problem)
		counter, squares := &Counter{plan: plan, kernel: twins(t, fastestKernel())}, uint64(0)
		for unit := 0; unit < plan.Units(); unit += plan.Units()/60 + 1 {
			squares += counter.Count(unit)
		}
		if squares == 0 {
			t.Errorf("no squares to compare for %+v", problem)
		}
	}
}

func BenchmarkOrder5(b *testing.B) {
	for name, k := range map[string]kernel{"fastest": fastestKernel(), "plain": plain} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if got := total(planFor(b, magicsquare.Problem{}), k); got != 8*275_305_224 {
					b.Fatalf("counted %d squares", got)
				}
			}
		})
	}
}
