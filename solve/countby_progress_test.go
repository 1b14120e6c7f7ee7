package solve_test

import (
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve"
)

func TestATableReportsItsProgressAsOnePieceOfWork(t *testing.T) {
	t.Parallel()
	for _, cell := range []*magicsquare.Cell{nil, {Row: 1, Col: 1}} {
		var reports []solve.Progress
		_, _, err := solve.CountBy(t.Context(), magicsquare.Problem{Order: 4, Values: values(t, "1..18")}, cell,
			solve.WithProgress(func(p solve.Progress) { reports = append(reports, p) }))
		if err != nil || len(reports) < 10 {
			t.Fatalf("by %v: %d reports, and then %v", cell, len(reports), err)
		}
		for i, p := range reports[1:] {
			if before := reports[i]; p.Done < before.Done || p.Total != before.Total || p.Engine != before.Engine {
				t.Fatalf("by %v: %v follows %v", cell, p, before)
			}
		}
		if last := reports[len(reports)-1]; last.Done != last.Total {
			t.Errorf("by %v: it ends at %v", cell, last)
		}
	}
}
