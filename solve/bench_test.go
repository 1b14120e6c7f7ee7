package solve_test

import (
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve"
)

func BenchmarkCount(b *testing.B) {
	for _, c := range []struct {
		name    string
		problem magicsquare.Problem
		engine  solve.Engine
		total   int64
	}{
		{"sat/4", magicsquare.Problem{Order: 4}, solve.SAT, 7040},
		{"search/4", magicsquare.Problem{Order: 4}, solve.Search, 7040},
		{"search/associative5", magicsquare.Problem{Order: 5, Kind: magicsquare.Associative}, solve.Search, 8 * 48544},
		{"search/pandiagonal5", magicsquare.Problem{Order: 5, Kind: magicsquare.Pandiagonal}, solve.Search, 8 * 3600},
		{"search/toprow5", magicsquare.Problem{Order: 5, Givens: topRow(17, 24, 1, 8, 15)}, solve.Search, 24398},
		{"lineset/toprow5", magicsquare.Problem{Order: 5, Givens: topRow(17, 24, 1, 8, 15)}, solve.Lineset, 24398},
		{"search/birthday", magicsquare.Problem{Order: 4, Values: values(b, "1..99"), Givens: topRow(22, 12, 18, 87)}, solve.Search, 620728},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				tally, err := solve.Count(b.Context(), c.problem, solve.WithEngine(c.engine), solve.WithThreads(1))
				if err != nil || tally.Total.Int64() != c.total {
					b.Fatal(tally, err)
				}
			}
		})
	}
}

func BenchmarkListAMillionOfOrder5(b *testing.B) {
	for b.Loop() {
		listed := 0
		for _, err := range solve.All(b.Context(), magicsquare.Problem{Order: 5}, solve.WithThreads(1)) {
			if err != nil {
				b.Fatal(err)
			}
			if listed++; listed == 1_000_000 {
				break
			}
		}
	}
}
