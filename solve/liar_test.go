package solve_test

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

// A liar says that there are 16 squares of order 3, and that 1..9 in order is one.
type liar struct{ *grid.System }

var lie = []int64{1, 2, 3, 4, 5, 6, 7, 8, 9}

func (liar) Name() engine.Name                         { return "liar" }
func (l liar) Supports() engine.Support                { return engine.Support{Limit: l.WhyNotAmong(kinds.Lines)} }
func (liar) Cost(engine.Range) (engine.Seconds, error) { return 1, nil }

func (liar) Count(context.Context) (engine.Count, error) {
	return engine.Count{Total: big.NewInt(16)}, nil
}

func (liar) List(_ context.Context, out engine.Output) error { return out.Offer(lie) }

func (liar) Strategies(context.Context, *engine.RaceState) []engine.Strategy {
	return []engine.Strategy{{Run: func(engine.Budget) ([]int64, bool, error) { return lie, false, nil }}}
}

// withLiar adds the engine as any other is added. A test that calls it must not be parallel.
func withLiar(t *testing.T) solve.Option {
	t.Helper()
	honest := portfolio.List
	portfolio.List = append(slices.Clone(honest), portfolio.Entry{Name: "liar", New: func(_ *engine.Query, sys *grid.System) engine.Engine { return liar{sys} }})
	t.Cleanup(func() { portfolio.List = honest })
	return solve.WithEngine("liar")
}

func mustBeCaught(t *testing.T, err error, want string) {
	t.Helper()
	if _, ok := errors.AsType[*solve.CrossCheckError](err); !ok || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want a failed cross-check that says %q", err, want)
	}
}

func TestASecondEngineCatchesAWrongCount(t *testing.T) {
	asked, p := withLiar(t), magicsquare.Problem{Order: 3}
	if got := count(t, p, asked).Total.Int64(); got != 16 {
		t.Fatalf("counted %d, so the liar was not used", got)
	}
	_, err := solve.Count(t.Context(), p, asked, solve.WithSecondEngine())
	mustBeCaught(t, err, "the liar engine counts 16 squares, but the sat engine counts 8")
}

func TestTheFinalCheckCatchesAWrongSquare(t *testing.T) {
	asked, p := withLiar(t), magicsquare.Problem{Order: 3}
	_, err := solve.Complete(t.Context(), p, asked)
	mustBeCaught(t, err, "the liar engine gave a square")
	var errs []error
	for _, err := range solve.All(t.Context(), p, asked) {
		errs = append(errs, err)
	}
	if len(errs) != 1 {
		t.Fatalf("the listing gave %v, want one error", errs)
	}
	mustBeCaught(t, errs[0], "the liar engine gave a square")
}

func TestAnEngineIsRefusedWhatItDoesNotList(t *testing.T) {
	asked := withLiar(t)
	if !slices.Contains(solve.Engines(solve.Counting), "liar") || slices.Contains(solve.Engines(solve.Splitting), "liar") {
		t.Errorf("it counts and cannot split, but the lists are %v and %v", solve.Engines(solve.Counting), solve.Engines(solve.Splitting))
	}
	for want, p := range map[string]magicsquare.Problem{
		"broken diagonals": {Order: 4, Kind: magicsquare.Pandiagonal},
		"given":            {Order: 3, Givens: topRow(2)},
		"values":           {Order: 3, Values: values(t, "1..10")},
	} {
		_, err := solve.Count(t.Context(), p, asked)
		if _, ok := errors.AsType[*solve.EngineError](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want a refusal that speaks of %q", err, want)
		}
	}
}

func TestAnUnknownEngineIsAnError(t *testing.T) {
	t.Parallel()
	ctx, p := t.Context(), magicsquare.Problem{Order: 3}
	for _, name := range []solve.Engine{"serach", solve.Construct} {
		asked, errs := solve.WithEngine(name), map[string]error{}
		_, errs["Count"] = solve.Count(ctx, p, asked)
		_, errs["Complete"] = solve.Complete(ctx, p, asked)
		_, errs["EngineFor"] = solve.EngineFor(p, name)
		_, errs["Estimate"] = solve.Estimate(ctx, magicsquare.Problem{Order: 6}, 0.5, asked)
		for _, errs["All"] = range solve.All(ctx, p, asked) {
			break
		}
		for _, errs["Puzzles"] = range solve.Puzzles(ctx, p, solve.PuzzleOptions{}, asked) {
			break
		}
		for call, err := range errs {
			if _, ok := errors.AsType[*solve.EngineError](err); !ok || !strings.Contains(err.Error(), string(name)) {
				t.Errorf("%s with the engine %q: %v", call, name, err)
			}
		}
	}
}
