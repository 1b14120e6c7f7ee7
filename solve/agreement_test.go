package solve_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
)

func TestEnginesAgreeWithBruteForce(t *testing.T) {
	for order, problems := range map[int]int{1: 30, 2: 20, 3: 100, 4: 50, 5: 30} {
		t.Run(fmt.Sprint("order ", order), func(t *testing.T) {
			t.Parallel()
			if testing.Short() {
				problems /= 8
			}
			answered := 0
			for seed := range uint64(problems) {
				p := oracle.RandomProblem(seed, order)
				want := oracle.Squares(p)
				answered += min(len(want), 1)
				for _, engine := range solve.Engines(solve.Counting) {
					if engine == solve.SAT && seed%4 != 0 {
						continue // it is by far the slowest
					}
					if err := compare(t, p, engine, want); err != nil {
						t.Errorf("seed %d, %s engine: %v\n%s", seed, engine, err, oracle.Describe(p))
					}
				}
			}
			if order != 2 && answered < problems/5 {
				t.Errorf("only %d of %d problems have answers, which tests too little", answered, problems)
			}
		})
	}
}

// takes says which problems of these tests each engine takes, so that a refusal cannot pass
// for agreement. The tests fail for a new engine until it has its line here.
func takes(t *testing.T, engine solve.Engine, p magicsquare.Problem) bool {
	t.Helper()
	hasOnlyLines := p.Groups == nil && (p.Kind == magicsquare.Magic || p.Kind == magicsquare.Semi)
	hasOnlySums := !p.Multiplies() && !p.Kind.Includes(magicsquare.Bimagic)
	usesAllValues := p.Pool().Len() == p.Order*p.Order && !p.AllowRepeats
	if p.Kind.Includes(magicsquare.Hetero) {
		return engine == solve.Auto || engine == solve.SAT || engine == solve.Unequal
	}
	switch engine {
	case solve.Unequal:
		return false
	case solve.Auto, solve.SAT, solve.Search:
		return true
	case solve.Lineset:
		return hasOnlyLines && hasOnlySums && usesAllValues && p.Order == 5
	case solve.Transfer:
		hasSmallSums := p.Pool().At(p.Pool().Len()-1)-p.Pool().At(0) < 10
		return hasOnlyLines && hasOnlySums && p.AllowRepeats && hasSmallSums
	case solve.Transform:
		return p.Kind == magicsquare.Associative && p.Groups == nil && p.Givens == nil && hasOnlySums && usesAllValues && p.Order >= 3
	case solve.Partition:
		return hasOnlyLines && hasOnlySums && usesAllValues && p.Order == 3 && p.Pool().IsProgression()
	case solve.Lift, solve.Linewise:
		return hasOnlySums && usesAllValues
	case solve.Anneal:
		return slices.Contains([]magicsquare.Kind{magicsquare.Magic, magicsquare.Semi, magicsquare.Pandiagonal, magicsquare.Associative, magicsquare.Ultra}, p.Kind)
	default:
		t.Fatalf("the tests do not say which problems the %s engine takes", engine)
		return false
	}
}

func compare(t *testing.T, p magicsquare.Problem, engine solve.Engine, want [][]int64) error {
	t.Helper()
	tally, err := solve.Count(t.Context(), p, solve.WithEngine(engine))
	if _, refused := errors.AsType[*solve.EngineError](err); refused && !takes(t, engine, p) {
		return nil
	}
	if err != nil {
		return err
	}
	if tally.Total.Int64() != int64(len(want)) {
		return fmt.Errorf("counted %v, want %d", tally.Total, len(want))
	}
	if tally.UpToSymmetry != nil && tally.UpToSymmetry.Int64() != int64(oracle.Classes(p.Order, want)) {
		return fmt.Errorf("counted %v classes, want %d", tally.UpToSymmetry, oracle.Classes(p.Order, want))
	}
	if !slices.Contains(solve.Engines(solve.Listing), engine) {
		return nil
	}
	got := collect(t, p, solve.WithEngine(engine))
	if p.Order > 4 {
		slices.SortFunc(got, slices.Compare)
	}
	if !slices.EqualFunc(got, want, slices.Equal) {
		return fmt.Errorf("listed %v, want %v", got, want)
	}
	if tally.UpToSymmetry != nil {
		if classes := len(collect(t, p, solve.WithEngine(engine), solve.UpToSymmetry())); tally.UpToSymmetry.Int64() != int64(classes) {
			return fmt.Errorf("counted %v classes, but listed %d", tally.UpToSymmetry, classes)
		}
	}
	return nil
}

// With few givens or none, the engines lean hardest on symmetry.
func TestSymmetryShortcutsAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	for _, p := range []magicsquare.Problem{
		{Order: 4},
		{Order: 4, Kind: magicsquare.Associative, Values: values(t, "1..17")},
		{Order: 4, Kind: magicsquare.MostPerfect, Values: values(t, "1..8,101..108")},
		{Order: 4, Givens: []magicsquare.Given{given(1, 1, 7)}},
		{Order: 4, Kind: magicsquare.Pandiagonal, Givens: []magicsquare.Given{given(0, 1, 8)}},
		{Order: 4, Kind: magicsquare.Semi, Givens: []magicsquare.Given{given(0, 0, 1), given(1, 1, 2), given(0, 1, 16)}},
		{Order: 3, Values: values(t, "1..15"), Givens: []magicsquare.Given{given(1, 1, 8)}},
		{Order: 3, Kind: magicsquare.Semi, Values: values(t, "-6..6"), Sum: new(int64(0))},
	} {
		if testing.Short() && p.Order == 4 && len(p.Givens) == 0 {
			continue
		}
		want := oracle.Squares(p)
		if len(want) == 0 {
			t.Errorf("no answers to compare: %s", oracle.Describe(p))
		}
		for _, engine := range []solve.Engine{solve.SAT, solve.Search, solve.Lift} {
			if err := compare(t, p, engine, want); err != nil {
				t.Errorf("%s engine: %.200v\n%s", engine, err, oracle.Describe(p))
			}
		}
	}
}

// From 40 values on, a sorted listing skips the top rows that a search of their own rules out.
func TestSortedListingsOfLargePoolsAgreeWithTheCount(t *testing.T) {
	t.Parallel()
	for _, givens := range [][]magicsquare.Given{append(topRow(1, 2), given(1, 1, 30)), topRow(39, 40, 20)} {
		p := magicsquare.Problem{Order: 4, Values: values(t, "1..40"), Givens: givens}
		got, want := collect(t, p), count(t, p).Total.Int64()
		if sorted := slices.IsSortedFunc(got, slices.Compare); !sorted || want == 0 || int64(len(slices.CompactFunc(got, slices.Equal))) != want {
			t.Errorf("listed %d of %d, sorted: %v\n%s", len(got), want, sorted, oracle.Describe(p))
		}
	}
}
