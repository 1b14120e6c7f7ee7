package lift

import (
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// BenchmarkUnits walks the first few units of some long counts.
func BenchmarkUnits(b *testing.B) {
	primes, err := magicsquare.ParseValues("primes:67..251")
	if err != nil {
		b.Fatal(err)
	}
	for _, c := range []struct {
		name    string
		problem magicsquare.Problem
		oneIn   int
	}{
		{"ultra7", magicsquare.Problem{Order: 7, Kind: magicsquare.Pandiagonal | magicsquare.Associative}, 20},
		{"bordered6", magicsquare.Problem{Order: 6, Kind: magicsquare.Bordered}, 40},
		{"primes6", magicsquare.Problem{Order: 6, Kind: magicsquare.Pandiagonal, Values: primes}, 200},
		{"givens7", pandiagonalPuzzle(), 1},
	} {
		b.Run(c.name, func(b *testing.B) {
			t := treeOf(b, c.problem)
			d := t.divide(b.Context(), t.countingRoot(), tuning.LiftEnoughUnits)
			for b.Loop() {
				w := t.newWalker(b.Context())
				for i := 0; i < len(d.units); i += c.oneIn {
					w.walk(d.nodeOf(d.units[i]))
				}
				b.ReportMetric(float64(w.spent()), "modelled-ns")
				b.ReportMetric(float64(w.leaves), "leaves")
			}
		})
	}
}
