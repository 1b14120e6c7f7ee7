package solve_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve"
)

func TestASearchReportsItsBudgetUntilThatIsSpent(t *testing.T) {
	t.Parallel()
	hard := magicsquare.Problem{Order: 9, Kind: magicsquare.Pandiagonal, Values: values(t, "primes:2..1000")}
	var reports []solve.Progress
	options := []solve.Option{solve.WithEffort(20 * time.Millisecond), solve.WithProgress(func(p solve.Progress) { reports = append(reports, p) })}
	for name, search := range map[string]func() error{
		"Complete": func() error { _, err := solve.Complete(t.Context(), hard, options...); return err },
		"Smallest": func() error { _, err := solve.Smallest(t.Context(), hard, options...); return err },
		"All": func() (err error) {
			for _, err = range solve.All(t.Context(), hard, options...) {
				break
			}
			return err
		},
	} {
		reports = nil
		if _, gaveUp := errors.AsType[*solve.OutOfReachError](search()); !gaveUp {
			t.Fatalf("%s did not give up", name)
		}
		var last solve.Progress
		for _, p := range reports {
			if p.Expected > 0 {
				continue
			}
			if !p.IsBudget || p.Done <= last.Done {
				t.Fatalf("%s: %v follows %v", name, p, last)
			}
			last = p
		}
		if len(reports) < 3 || last.Done != last.Total {
			t.Errorf("%s reports %v", name, reports)
		}
	}
}

// Each part of this count would take years.
func TestACountWithSlowPartsSaysHowLongItShouldTake(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var first solve.Progress
	_, err := solve.Count(ctx, magicsquare.Problem{Order: 5, Kind: magicsquare.Hetero}, solve.Force(), solve.WithThreads(1),
		solve.WithProgress(func(p solve.Progress) {
			first = p
			cancel()
		}))
	if first.Engine != solve.Unequal || first.Done != 0 || first.Expected < 24*time.Hour {
		t.Errorf("it first reports %v, and ends with %v", first, err)
	}
}

func TestOnlyAHopelessBimagicSearchIsRefused(t *testing.T) {
	t.Parallel()
	_, err := solve.Complete(t.Context(), magicsquare.Problem{Order: 10, Kind: magicsquare.Bimagic}, solve.Force())
	if refusal, ok := errors.AsType[*solve.OutOfReachError](err); !ok || refusal.Forcible || !strings.Contains(refusal.Reason, "too rare") {
		t.Errorf("order 10: %v", err)
	}
	p := magicsquare.Problem{Order: 8, Kind: magicsquare.Bimagic}
	for cell, value := range complete(t, p).Square.Cells()[:48] {
		p.Givens = append(p.Givens, magicsquare.Given{Cell: magicsquare.Cell{Row: cell / 8, Col: cell % 8}, Value: value})
	}
	complete(t, p)
}
