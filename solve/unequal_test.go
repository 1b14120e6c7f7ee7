package solve_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
)

func TestSumsThatDifferThroughEveryEngine(t *testing.T) {
	t.Parallel()
	problems := []magicsquare.Problem{
		{Order: 2, Kind: magicsquare.Antimagic, Values: values(t, "1..7")},
		{Order: 2, Kind: magicsquare.Hetero, Values: values(t, "1..4,70,100,170")},
		{Order: 2, Kind: magicsquare.Antimagic, Values: values(t, "1..70"), Givens: topRow(66, 63)},
		{Order: 3, Kind: magicsquare.Antimagic, Values: values(t, "0..2"), AllowRepeats: true},
	}
	for seed := range uint64(30) {
		problems = append(problems, oracle.RandomUnequalProblem(seed, 1+int(seed%5)))
	}
	answered := map[magicsquare.Kind]int{}
	for i, p := range problems {
		want := oracle.Squares(p)
		answered[p.Kind] += min(len(want), 1)
		for _, engine := range solve.Engines(solve.Counting) {
			if isSlow := engine == solve.SAT && (len(want) > 30 || i%3 > 0); isSlow || engine == solve.Auto {
				continue
			}
			if err := compare(t, p, engine, want); err != nil {
				t.Errorf("%s engine: %.300v\n%s", engine, err, oracle.Describe(p))
			}
		}
		status := []solve.Status{solve.None, solve.Unique, solve.Multiple}[min(len(want), 2)]
		if c, err := solve.Complete(t.Context(), p, solve.WithSeed(uint64(i)), solve.WithEffort(time.Second)); err != nil || c.Status != status {
			t.Errorf("Complete is %s (%v), and there are %d\n%s", c.Status, err, len(want), oracle.Describe(p))
		}
	}
	if min(answered[magicsquare.Hetero], answered[magicsquare.Antimagic]) < 4 {
		t.Errorf("the problems with answers were %v, which tests too little", answered)
	}
}

// OEIS A050257 has 299,710 antimagic squares of order 4, "modulo rotations and reflections". Those are the
// classes under all 32 rearrangements that take lines to lines: no total of 8 times that could be divided among them.
func TestPublishedCountsOfSumsThatDiffer(t *testing.T) {
	t.Parallel()
	for want, p := range map[int64]magicsquare.Problem{
		24_960:       {Order: 3, Kind: magicsquare.Hetero},
		0:            {Order: 3, Kind: magicsquare.Antimagic},
		32 * 299_710: {Order: 4, Kind: magicsquare.Antimagic},
	} {
		if got := count(t, p); got.Total.Int64() != want || got.UpToSymmetry.Int64() != want/8 {
			t.Errorf("counted %v and %v classes, want %d: %s", got.Total, got.UpToSymmetry, want, oracle.Describe(p))
		}
	}
}

func TestLargeSquaresWhoseSumsDifferAreFoundAndListed(t *testing.T) {
	t.Parallel()
	for _, p := range []magicsquare.Problem{
		{Order: 20, Kind: magicsquare.Antimagic},
		{Order: 7, Kind: magicsquare.Antimagic, Values: values(t, "1..60"), Givens: topRow(1, 60, 30)},
		{Order: 30, Kind: magicsquare.Hetero},
	} {
		var listed []string
		for square, err := range solve.All(t.Context(), p) {
			if err != nil || p.Check(square) != nil || slices.Contains(listed, square.String()) {
				t.Fatalf("listed %v (%v): %s", square, err, oracle.Describe(p))
			}
			if listed = append(listed, square.String()); len(listed) == 2 {
				break
			}
		}
		if c, err := solve.Complete(t.Context(), p); err != nil || p.Check(c.Square) != nil || len(listed) < 2 {
			t.Errorf("%v, and %d were listed: %s", err, len(listed), oracle.Describe(p))
		}
		if _, err := solve.Count(t.Context(), p); !errors.As(err, new(*solve.OutOfReachError)) {
			t.Errorf("the count gave %v: %s", err, oracle.Describe(p))
		}
	}
}

func TestWhatNeedsALineSumIsRefused(t *testing.T) {
	ctx, p := t.Context(), magicsquare.Problem{Order: 4, Kind: magicsquare.Antimagic}
	_, smallest := solve.Smallest(ctx, p)
	_, _, bySum := solve.CountBy(ctx, p, nil)
	_, steps := solve.Steps(ctx, p, solve.Completion{Status: solve.None})
	_, birthday := solve.Birthday(ctx, time.Date(1887, 12, 22, 0, 0, 0, 0, time.UTC), p)
	var puzzle error
	for _, puzzle = range solve.Puzzles(ctx, p, solve.PuzzleOptions{}) {
		break
	}
	for i, err := range []error{smallest, bySum, steps, birthday, puzzle} {
		if refusal, ok := errors.AsType[*magicsquare.ProblemError](err); !ok || !strings.Contains(refusal.Reason, "antimagic squares have none") {
			t.Errorf("call %d gave %v", i, err)
		}
	}
}

// Order 17 is past the size of gophersat's whole formula.
func TestVerifyTellsWhetherSumsAreConsecutive(t *testing.T) {
	t.Parallel()
	for _, order := range []int{4, 17} {
		p := magicsquare.Problem{Order: order, Kind: magicsquare.Antimagic}
		c, err := solve.Complete(t.Context(), p)
		if err == nil {
			_, err = solve.Verify(t.Context(), p, c.Square)
		}
		if err != nil {
			t.Fatal(err)
		}
		cells := c.Square.Cells()
		slices.Sort(cells)
		sorted, _ := magicsquare.NewSquare(order, cells)
		if _, err := solve.Verify(t.Context(), p, sorted); err == nil || !strings.Contains(err.Error(), "gophersat") {
			t.Errorf("order %d: a wrong square gave %v", order, err)
		}
	}
}

// The share of random squares that the checker passes is an estimate that owes nothing to any engine.
func TestAnEstimateOfHeterosquaresAgreesWithRandomSquares(t *testing.T) {
	t.Parallel()
	const draws, arrangements = 20_000, 20_922_789_888_000 // 16!
	p, random, passed := magicsquare.Problem{Order: 4, Kind: magicsquare.Hetero}, rand.New(rand.NewPCG(1, 2)), 0.0
	for range draws {
		var cells []int64
		for _, number := range random.Perm(16) {
			cells = append(cells, int64(number+1))
		}
		if square, _ := magicsquare.NewSquare(4, cells); p.Rules().Pass(square) {
			passed++
		}
	}
	got, err := solve.Estimate(t.Context(), p, 0.05)
	if want := math.Log10(passed / draws * arrangements / 8); err != nil || math.Abs(got.Log10-want) > 0.04 {
		t.Errorf("10^%.3f (%v), want 10^%.3f", got.Log10, err, want)
	}
}

func TestTooManyValuesForSumsThatDifferNamesTheStatedLimit(t *testing.T) {
	t.Parallel()
	p := magicsquare.Problem{Order: 3, Kind: magicsquare.Hetero, Values: values(t, "1..5000000")}
	_, countErr := solve.Count(t.Context(), p)
	_, findErr := solve.Complete(t.Context(), p)
	for _, err := range []error{countErr, findErr} {
		if err == nil || !strings.Contains(err.Error(), "up to 4194304 values") {
			t.Errorf("got %v, want the limit of 4194304 values", err)
		}
	}
}
