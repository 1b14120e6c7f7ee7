package solve_test

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
)

func TestCompletionsAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	seen, conflicts := map[solve.Status]int{}, 0
	for seed := range uint64(240) {
		p, engine := oracle.RandomProblem(seed, 3+int(seed%5/2)), solve.Auto
		if seed%8 == 0 {
			engine = solve.SAT
		}
		if testing.Short() && seed%7 != 0 {
			continue
		}
		want := []solve.Status{solve.None, solve.Unique, solve.Multiple}[min(len(oracle.Squares(p)), 2)]
		if want == solve.None && p.Order == 5 && p.Kind == magicsquare.Semi {
			continue // its conflict can take seconds to find, and is too large to check below
		}
		c, err := solve.Complete(t.Context(), p, solve.WithEngine(engine))
		if err != nil || c.Status != want || want != solve.None && p.Check(c.Square) != nil || (want == solve.None) != (c.Reason != "") {
			t.Fatalf("seed %d: %+v, %v; want %s\n%s", seed, c, err, want, oracle.Describe(p))
		}
		if seen[want]++; want != solve.None || p.Order == 5 {
			continue
		}
		// Counting is another way to the same facts.
		has := func(givens []magicsquare.Given) bool {
			p := p
			p.Givens = givens
			return count(t, p).Total.Sign() > 0
		}
		if has(c.Conflict) || c.Minimal != (len(c.Conflict) > 0) {
			t.Fatalf("seed %d: %+v is no conflict\n%s", seed, c, oracle.Describe(p))
		}
		for i := range c.Conflict {
			if conflicts++; !has(slices.Delete(slices.Clone(c.Conflict), i, i+1)) {
				t.Fatalf("seed %d: %v can be dropped from %v\n%s", seed, c.Conflict[i], c.Conflict, oracle.Describe(p))
			}
		}
	}
	if !testing.Short() && min(seen[solve.None], seen[solve.Unique], seen[solve.Multiple], conflicts) < 15 {
		t.Errorf("too little was tested: %v, and %d givens in conflicts", seen, conflicts)
	}
}

func TestListingStreamsAtAnyOrder(t *testing.T) {
	t.Parallel()
	for _, p := range []magicsquare.Problem{
		{Order: 5}, {Order: 5, Values: values(t, "1..1000")}, {Order: 6}, {Order: 6, Givens: topRow(1, 2)}, {Order: 8, Kind: magicsquare.MostPerfect},
		{Order: 17}, {Order: 22, Kind: magicsquare.Semi}, {Order: 24, Kind: magicsquare.Associative}, {Order: 27, Kind: magicsquare.Pandiagonal},
	} {
		var lists [2][]magicsquare.Square
		var census magicsquare.Census
		for i, threads := range []int{1, 3} {
			for square, err := range solve.All(t.Context(), p, solve.WithThreads(threads)) {
				if err != nil || p.Check(square) != nil {
					t.Fatalf("%s: %v", oracle.Describe(p), err)
				}
				if census.Add(square); len(lists[i]) == 200 {
					break
				}
				lists[i] = append(lists[i], square)
			}
		}
		if census.Different() != 201 || !slices.EqualFunc(lists[0], lists[1], magicsquare.Square.Equal) {
			t.Errorf("%s: %d different squares", oracle.Describe(p), census.Different())
		}
	}
}

func TestThreadsDoNotChangeAWholeListing(t *testing.T) {
	t.Parallel()
	p := magicsquare.Problem{Order: 5, Givens: topRow(17, 24, 1, 8, 15)}
	one, four := collect(t, p, solve.WithThreads(1)), collect(t, p, solve.WithThreads(4))
	if len(one) != 24_398 || !slices.EqualFunc(one, four, slices.Equal) {
		t.Errorf("%d and %d squares", len(one), len(four))
	}
}

// A search that overran its effort would take minutes over these, and one that was cut short must not say "none".
func TestALittleEffortGivesUpEvenWithForce(t *testing.T) {
	t.Parallel()
	options := []solve.Option{solve.WithEffort(20 * time.Millisecond), solve.Force()}
	_, err := solve.Smallest(t.Context(), magicsquare.Problem{Order: 10, Kind: magicsquare.Associative, Values: magicsquare.AnyValues()}, options...)
	if !errors.As(err, new(*solve.OutOfReachError)) {
		t.Errorf("the least sum: got %v, want it out of reach", err)
	}
	_, err = solve.Complete(t.Context(), magicsquare.Problem{Order: 10, Kind: magicsquare.Bimagic}, options...)
	if !errors.As(err, new(*solve.OutOfReachError)) {
		t.Errorf("a bimagic square: got %v, want it out of reach", err)
	}
}

func TestALittleEffortIsNeverWrong(t *testing.T) {
	t.Parallel()
	seen := map[solve.Status]int{}
	for seed := range uint64(120) {
		p := oracle.RandomProblem(seed, 3+int(seed%5/2))
		want := []solve.Status{solve.None, solve.Unique, solve.Multiple}[min(len(oracle.Squares(p)), 2)]
		c, err := solve.Complete(t.Context(), p, solve.WithEffort(time.Microsecond))
		gaveUp := errors.As(err, new(*solve.OutOfReachError)) || c.Status == solve.Found && want != solve.None
		if seen[c.Status]++; !gaveUp && c.Status != want {
			t.Fatalf("seed %d: %+v, %v; want %s\n%s", seed, c, err, want, oracle.Describe(p))
		}
	}
	if seen[solve.None] == 0 || seen[solve.Unique] == 0 || seen[solve.Multiple] == 0 {
		t.Errorf("the statuses were %v", seen)
	}
}
