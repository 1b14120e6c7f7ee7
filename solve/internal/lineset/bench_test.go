package lineset

import (
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
)

func BenchmarkOrder5(b *testing.B) {
	sys, err := system.New(magicsquare.Problem{Order: 5})
	if err != nil {
		b.Fatal(err)
	}
	for name, k := range map[string]kernel{"fastest": fastestKernel(), "plain": plain} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				plan := NewPlan(sys)
				counter, total := &Counter{plan: plan, kernel: k}, uint64(0)
				for unit := range plan.Units() {
					total += counter.Count(unit)
				}
				if total != 8*275_305_224 {
					b.Fatalf("counted %d squares in %d units", total, plan.Units())
				}
			}
		})
	}
}
