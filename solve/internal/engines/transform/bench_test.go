package transform

import (
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
)

// BenchmarkBatch times the first batch of terms, and sets that beside the cost that the engine predicts.
func BenchmarkBatch(b *testing.B) {
	for _, test := range []struct {
		name   string
		order  int
		kind   magicsquare.Kind
		values string
	}{
		{"associative4", 4, magicsquare.Associative, "1..16"},
		{"associative5", 5, magicsquare.Associative, "1..25"},
		{"associative6", 6, magicsquare.Associative, "-19,-17..-1,1..17,19"},
		{"associative7", 7, magicsquare.Associative, "1..49"},
		{"associative8", 8, magicsquare.Associative, "1..64"},
		{"bordered5", 5, magicsquare.Bordered, "1..25"},
		{"bordered7", 7, magicsquare.Bordered, "1..49"},
	} {
		b.Run(test.name, func(b *testing.B) {
			values, _ := magicsquare.ParseValues(test.values)
			sys, err := grid.New(magicsquare.Problem{Order: test.order, Kind: test.kind, Values: values})
			if err != nil {
				b.Fatal(err)
			}
			s := New(&engine.Query{Model: &sys.Model}, sys).(*solver)
			newAdder, err := s.series().prepare(b.Context())
			if err != nil {
				b.Fatal(err)
			}
			start := b.Elapsed()
			add, field := newAdder(), lanes.NewField(s.primesFor(s.provedBound())[0])
			for b.Loop() {
				if _, err := add(b.Context(), field, 0, lanes.Count); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(1e9*float64(s.series().batchCost()), "predicted-ns/op")
			b.ReportMetric(start.Seconds(), "start-s")
			b.ReportMetric(float64(s.series().startCost()), "predicted-start-s")
		})
	}
}
