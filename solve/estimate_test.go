package solve_test

import (
	"context"
	"errors"
	"math"
	"testing"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve"
)

func TestEstimatesComeNearPublishedCounts(t *testing.T) {
	t.Parallel()
	for kind, counts := range map[magicsquare.Kind][]float64{
		magicsquare.Magic: {1, 880, 275_305_224, 1.7753889e19, 3.79809e34, 5.2225e54},
		magicsquare.Semi:  {9, 68_688, 579_043_051_200, 9.459066e22},
	} {
		for i, want := range counts {
			if testing.Short() && i > 1 {
				break
			}
			got, err := solve.Estimate(t.Context(), magicsquare.Problem{Order: 3 + i, Kind: kind}, 0.06)
			// Twice the 95% interval is four standard errors.
			if err != nil || got.Precision() > 0.06 || math.Abs(got.Log10-math.Log10(want)) > got.Log10High-got.Log10Low || got.Published == "" {
				t.Errorf("%v, order %d: %+v, %v", kind, 3+i, got, err)
			}
		}
	}
}

func TestEstimatesOfOtherKindsComeNearPublishedCounts(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		order int
		kind  magicsquare.Kind
		want  float64
	}{
		{6, magicsquare.Bordered, 736_347_893_760},
		{7, magicsquare.Ultra, 20_190_684},
		{7, magicsquare.Associative, 1.125154e18},
		{7, magicsquare.Pandiagonal, 1.21e17},
		{8, magicsquare.Ultra, 4.677e15},
		{6, magicsquare.Magic, 1.7753889e19},
	} {
		got, err := solve.Estimate(t.Context(), magicsquare.Problem{Order: c.order, Kind: c.kind}, 0.15, solve.WithEngine(solve.Lift))
		if err != nil || got.Exact != nil || math.Abs(got.Log10-math.Log10(c.want)) > got.Log10High-got.Log10Low {
			t.Errorf("%v, order %d: %+v, %v", c.kind, c.order, got, err)
		}
		if testing.Short() {
			break
		}
	}
}

func TestAQuickCountStandsInForAnEstimate(t *testing.T) {
	got, err := solve.Estimate(t.Context(), magicsquare.Problem{Order: 8, Kind: magicsquare.Franklin}, 0.05)
	if err != nil || got.Exact.Int64() != 1_105_920 || got.Precision() != 0 || got.Engine != solve.Lift {
		t.Errorf("%+v, %v", got, err)
	}
	_, err = solve.Estimate(t.Context(), magicsquare.Problem{Order: 4, Kind: magicsquare.Ultra}, 0.05)
	if _, none := errors.AsType[*magicsquare.NoSquareError](err); !none {
		t.Error(err)
	}
}

func TestAnEstimateDependsOnTheSeedAlone(t *testing.T) {
	estimate := func(seed uint64, threads int) solve.Interval {
		interval, err := solve.Estimate(t.Context(), magicsquare.Problem{Order: 4}, 0.06, solve.WithSeed(seed), solve.WithThreads(threads))
		if err != nil {
			t.Fatal(err)
		}
		return interval
	}
	if one := estimate(7, 1); one != estimate(7, 5) || one == estimate(8, 1) {
		t.Error(one)
	}
	if testing.Short() {
		return
	}
	bordered := magicsquare.Problem{Order: 7, Kind: magicsquare.Bordered}
	one, err := solve.Estimate(t.Context(), bordered, 1, solve.WithThreads(1))
	if other, _ := solve.Estimate(t.Context(), bordered, 1, solve.WithThreads(3)); err != nil || one != other {
		t.Error(one, other, err)
	}
}

// expiring is a context whose deadline passes when a test says so.
type expiring struct{ context.Context }

func (e expiring) Err() error {
	if e.Context.Err() != nil {
		return context.DeadlineExceeded
	}
	return nil
}

func (expiring) Deadline() (time.Time, bool) { return time.Time{}, false }

func TestADeadlineLeavesAWiderInterval(t *testing.T) {
	for _, runs := range []int{1, 20} {
		ctx, cancel := context.WithCancel(t.Context())
		got, err := solve.Estimate(expiring{ctx}, magicsquare.Problem{Order: 4}, 0.001, solve.WithThreads(1), solve.WithProgress(func(p solve.Progress) {
			if p.Done == runs {
				cancel()
			}
		}))
		cancel()
		if runs == 1 && !errors.Is(err, context.DeadlineExceeded) || runs > 1 && (err != nil || got.Runs != runs) {
			t.Errorf("after %d runs: %+v, %v", runs, got, err)
		}
	}
}
