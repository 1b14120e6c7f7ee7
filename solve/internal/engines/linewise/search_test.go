package linewise

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

// The engine says "none" and "unique" by coming to the end of its search, so that must miss nothing.
func TestACompleteSearchAgreesWithBruteForce(t *testing.T) {
	answered, paired := 0, 0
	for seed := range uint64(500) {
		p := oracle.RandomProblem(seed, 3+int(seed%3))
		sys, err := grid.New(p)
		if err != nil || sys.Refute() != nil || engine.Refuse(New(&engine.Query{Model: &sys.Model}), &sys.Model) != nil || testing.Short() && seed > 100 {
			continue
		}
		var got [][]int64
		if b, _ := reduce(&sys.Model); b != nil {
			for s := b.newSearch(b.cheapestOrder(2).lines, rand.New(rand.NewPCG(seed, 1))); !s.isExhausted; {
				if levels := s.next(7); levels != nil {
					got = append(got, sys.ToValues(levels))
				}
			}
			paired += min(len(b.partner), 1)
		}
		slices.SortFunc(got, slices.Compare)
		if want := oracle.Squares(p); !slices.EqualFunc(got, want, slices.Equal) {
			t.Errorf("seed %d: %d solutions, want %d\n%s", seed, len(got), len(want), oracle.Describe(p))
		}
		answered += min(len(got), 1)
	}
	if !testing.Short() && (answered < 50 || paired < 2) {
		t.Errorf("%d problems have answers and %d have pairs, which tests too little", answered, paired)
	}
}
