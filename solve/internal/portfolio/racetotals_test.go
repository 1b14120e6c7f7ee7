package portfolio

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

func TestRacesOfSingleTotalsAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	outcomes := map[bool]int{}
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 33))
		p := magicsquare.Problem{Order: 3, Kind: magicsquare.Associative, Multiply: seed%2 == 0}
		list := []int64{1, 2, 3, 4, 6, 9, 12, 18, 36, 5, 7, 8, 10, 24}
		random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
		p.Values, _ = magicsquare.List(list[:12]...)
		if seed%3 == 0 {
			p.Givens = []magicsquare.Given{{Value: list[0]}}
		}
		race, err := NewRace(NewRequest(systemOf(t, p).AsSystem(), engine.Finding), seed, false)
		if err != nil {
			t.Fatal(err)
		}
		var byTotal totalsRace
		cells, decided, err := byTotal.turn(t.Context(), race, math.MaxUint64)
		byTotal.close()
		hasSquare := len(oracle.Squares(p)) > 0
		if !decided || err != nil || hasSquare != (cells != nil) || hasSquare && race.Check(cells) != nil {
			t.Fatalf("%s: %v, %v, %v", oracle.Describe(p), cells, decided, err)
		}
		outcomes[hasSquare]++
	}
	if outcomes[true] < 10 || outcomes[false] < 10 {
		t.Errorf("too few of one outcome: %v", outcomes)
	}
}
