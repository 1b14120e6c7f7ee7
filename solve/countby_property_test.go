package solve_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"testing"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/property"
)

func tableBy(t *testing.T, problem magicsquare.Problem, name property.Name) (parts []solve.Part, totals map[string]int64) {
	t.Helper()
	_, parts, err := solve.CountByProperty(t.Context(), problem, name, solve.WithEngine(solve.Search))
	if err != nil {
		t.Fatalf("%s, by %s: %v", oracle.Describe(problem), name, err)
	}
	totals = map[string]int64{}
	for _, part := range parts {
		totals[part.Value.String()] = part.Total.Int64()
	}
	return parts, totals
}

func TestTablesOfOrderFourAreThePublishedOnes(t *testing.T) {
	problem, want := magicsquare.Problem{Order: 4}, map[string]int64{}
	for i, classes := range []int64{48, 48, 48, 96, 96, 304, 56, 56, 56, 56, 8, 8} {
		want[fmt.Sprint(i+1)] = 8 * classes
	}
	if _, got := tableBy(t, problem, property.DudeneyType); !maps.Equal(got, want) {
		t.Errorf("the types are %v", got)
	}
	if _, got := tableBy(t, problem, property.Determinant); got["0"] != 8*640 {
		t.Errorf("%d have determinant 0", got["0"])
	}
	// The most water is in OEIS A201126.
	if parts, _ := tableBy(t, problem, property.Retention); parts[len(parts)-1].Value.Int64() != 15 {
		t.Errorf("the retentions are %v", parts)
	}
}

func TestTablesByPropertyAgreeWithBruteForce(t *testing.T) {
	for seed := range uint64(40) {
		problem := oracle.RandomProblem(seed, 3)
		want := map[property.Name]map[string]int64{property.Determinant: {}, property.Rank: {}, property.Retention: {}}
		for _, cells := range oracle.Squares(problem) {
			square, _ := magicsquare.NewSquare(3, cells)
			set, err := property.Of(t.Context(), square, magicsquare.Notation{})
			if err != nil {
				t.Fatal(err)
			}
			want[property.Determinant][set.Determinant.RatString()]++
			want[property.Rank][fmt.Sprint(*set.Rank)]++
			want[property.Retention][set.Retention.RatString()]++
		}
		for name, totals := range want {
			if _, got := tableBy(t, problem, name); !maps.Equal(got, totals) {
				t.Errorf("%s, by %s: got %v, want %v", oracle.Describe(problem), name, got, totals)
			}
		}
	}
}

func TestTheListingOfATableHasAForecastOfItsOwn(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var expected time.Duration
	problem := magicsquare.Problem{Order: 3, Values: values(t, "1..100000000")}
	_, _, err := solve.CountByProperty(ctx, problem, property.Rank, solve.Consecutive(), solve.WithThreads(1), solve.WithProgress(func(p solve.Progress) {
		if p.Expected > time.Hour {
			expected = p.Expected
			cancel()
		}
	}))
	if !errors.Is(err, context.Canceled) || expected > 24*time.Hour {
		t.Errorf("expected %v, and got %v", expected, err)
	}
}
