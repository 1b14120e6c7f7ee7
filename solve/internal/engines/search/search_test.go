package search

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/oracle"
)

func planFor(t *testing.T, p magicsquare.Problem) *Plan {
	t.Helper()
	sys, err := grid.New(p)
	if err != nil {
		t.Fatal(err)
	}
	if sys.Refute() != nil {
		return nil
	}
	plan, err := NewPlan(&sys.Model, sys.Symmetries(), tuning.SearchFullEffort)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

// Small trees get no batch search by themselves, so this test claims that they are large.
func TestBothExpandersAgreeWithTheWalker(t *testing.T) {
	upTo := func(last int64) magicsquare.Values { v, _ := magicsquare.Range(1, last, 1); return v }
	problems := []magicsquare.Problem{
		{Order: 4}, {Order: 3, Values: upTo(63)}, {Order: 3, Kind: magicsquare.Semi, Values: upTo(17)},
		{Order: 4, Kind: magicsquare.Pandiagonal, Values: upTo(26)}, {Order: 5, Kind: magicsquare.Associative}, {Order: 5, Kind: magicsquare.Ultra, Values: upTo(37)},
		{Order: 4, Kind: magicsquare.Associative, Values: upTo(63), Sum: new(int64(40))},
		{Order: 4, Kind: magicsquare.MostPerfect, Values: upTo(63), Sum: new(int64(200))},
		{Order: 3, Values: upTo(64)}, {Order: 3, Values: upTo(86)},
		{Order: 4, Kind: magicsquare.MostPerfect, Values: upTo(127), Sum: new(int64(256))},
	}
	// Few random problems are wide.
	for sum := int64(165); sum < 195; sum += 3 {
		problems = append(problems, magicsquare.Problem{Order: 3, Values: upTo(120), Sum: new(sum)})
	}
	for seed := range uint64(900) {
		p := oracle.RandomProblem(seed, 3+int(seed%3))
		p.Givens = p.Givens[:len(p.Givens)*4/5]
		problems = append(problems, p)
	}
	var results []batchResult
	wide := 0
	for _, p := range problems {
		plan := planFor(t, p)
		if plan == nil {
			continue
		}
		if plan.guessedNodes = math.Inf(1); plan.exactBatches() == nil || plan.EstimateTries(1e9) > 3e6 {
			continue
		}
		plain := expander(expandPlainly)
		if plan.exactBatches().span == wideLevels {
			plain, wide = expandWidePlainly, wide+1
		}
		count, solutions := searchWith(t, plan, plain)
		results = append(results, batchResult{p, plan, count, solutions})

		var want [][]int64
		plan.NewWalker(t.Context()).Solutions(nil, math.MaxUint64, func(cells []int64) bool { want = append(want, cells); return true })
		slices.SortFunc(want, slices.Compare)
		if got := slices.SortedFunc(slices.Values(solutions), slices.Compare); int(count) != len(want)*len(plan.symmetries) || !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("counted %d and listed %d orbits, want %d orbits: %s", count, len(got), len(want), oracle.Describe(p))
		}
	}
	if len(results) < 100 || wide < 10 {
		t.Errorf("only %d problems were searched in batches, and %d of them with wide sets", len(results), wide)
	}

	t.Run("assembly", func(t *testing.T) {
		if fastest, _ := fastestExpanders(); reflect.ValueOf(fastest).Pointer() == reflect.ValueOf(expandPlainly).Pointer() {
			t.Skip("needs AVX2, and a build with assembly")
		}
		for _, want := range results {
			count, solutions := searchWith(t, want.plan, want.plan.exactBatches().newSearch(t.Context(), nil).expand)
			if count != want.count || !slices.EqualFunc(solutions, want.solutions, slices.Equal) {
				t.Fatalf("counted %d and listed %d orbits, want %d and %d in the same order: %s",
					count, len(solutions), want.count, len(want.solutions), oracle.Describe(want.problem))
			}
		}
	})
}

// A batchResult has what the plain expander found.
type batchResult struct {
	problem   magicsquare.Problem
	plan      *Plan
	count     uint64
	solutions [][]int64
}

func searchWith(t *testing.T, plan *Plan, expand expander) (count uint64, solutions [][]int64) {
	t.Helper()
	w := plan.NewWalker(t.Context())
	w.exact = plan.exactBatches().newSearch(t.Context(), w.nodes)
	w.exact.expand = expand
	count, err := w.Count(nil)
	if err != nil {
		t.Fatal(err)
	}
	w.AllSolutions(nil, func(cells []int64) bool { solutions = append(solutions, cells); return true })
	return count, solutions
}

// At these orders a line can be off by 256, which the relaxed search does not see.
func TestFindGivesJustWhatWalkingDoes(t *testing.T) {
	several := 0
	for seed := range uint64(48) {
		n, random := 6+int(seed%6), rand.New(rand.NewPCG(seed, 0))
		p := magicsquare.Problem{Order: n, Kind: []magicsquare.Kind{magicsquare.Magic, magicsquare.Semi}[seed/6%2]}
		square, _ := construct.Build(p, construct.Auto)
		for _, cell := range random.Perm(n * n)[3*n+2:] {
			p.Givens = append(p.Givens, magicsquare.Given{Cell: magicsquare.Cell{Row: cell / n, Col: cell % n}, Value: square.At(cell/n, cell%n)})
		}
		plan := planFor(t, p)
		if plan.guessedNodes = math.Inf(1); plan.relaxedBatches() == nil || plan.EstimateTries(1e9) > 1e6 {
			continue
		}
		var want, got [][]int64
		plan.NewWalker(t.Context()).Solutions(nil, math.MaxUint64, func(cells []int64) bool { want = append(want, cells); return true })
		done := plan.NewWalker(t.Context()).Find(nil, random, math.MaxUint64, func(cells []int64) bool { got = append(got, cells); return true })
		slices.SortFunc(got, slices.Compare)
		slices.SortFunc(want, slices.Compare)
		if !done || len(want) == 0 || !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("found %d squares, want %d: %s", len(got), len(want), oracle.Describe(p))
		}
		if len(want) > 1 {
			several++
		}
	}
	if several < 10 {
		t.Errorf("only %d problems had several squares", several)
	}
}

func TestSamplingComesNearTheWork(t *testing.T) {
	pool, _ := magicsquare.Range(1, 700, 1)
	for _, p := range []magicsquare.Problem{{Order: 4}, {Order: 5, Kind: magicsquare.Associative}, {Order: 3, Values: pool, Sum: new(int64(900))}} {
		plan := planFor(t, p)
		w := plan.NewWalker(t.Context())
		w.Solutions(nil, math.MaxUint64, func([]int64) bool { return true })
		if ratio := plan.EstimateTries(math.Inf(1)) / float64(w.Tries()); ratio < 0.6 || ratio > 1.6 || float64(w.Tries()) > plan.MostTries() {
			t.Errorf("%s: the estimate is %.2f of the work", oracle.Describe(p), ratio)
		}
	}
}

// With more levels than a step can list, a count goes by ranges of levels.
func TestRangesOfLevelsCoverTheTreeOnce(t *testing.T) {
	// Around the centre c, a 3×3 square is a choice of 0 < a < b, with b ≠ 2a and a+b < c, in 8 orientations.
	const centre = 250_001
	want := uint64(0)
	for a := uint64(1); 2*a+1 < centre; a++ {
		if want += 8 * (centre - 1 - 2*a); 3*a < centre {
			want -= 8
		}
	}
	values, _ := magicsquare.Range(1, 2*centre-1, 1)
	plan := planFor(t, magicsquare.Problem{Order: 3, Values: values, Sum: new(int64(3 * centre))})
	plan.countLastStepAtOnce()
	parts, above := plan.partsToCount(t.Context())
	got, walker := uint64(0), plan.NewWalker(t.Context())
	for _, part := range parts {
		solutions, err := walker.countWithin(part)
		if got += solutions; err != nil {
			t.Fatal(err)
		}
	}
	if got != want || len(parts) < 100 || len(above) != 1 {
		t.Errorf("%d squares in %d parts, under %v nodes; want %d in ranges of the first step", got, len(parts), above, want)
	}
}
