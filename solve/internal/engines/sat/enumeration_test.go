package sat

import (
	"testing"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

func TestThePartsOfTheCubesHaveEachSquareOnce(t *testing.T) {
	withSquares := 0
	for seed := range uint64(12) {
		p := oracle.RandomProblem(seed, 3)
		sys, err := grid.New(p)
		if err != nil || sys.OpenCount() < 2 || sys.Refute() != nil {
			continue
		}
		q := &engine.Query{Model: &sys.Model, Task: engine.Counting, Check: sys.AsSystem().Check}
		e, err := newEnumeration(q, q.Symmetries())
		if err != nil {
			t.Fatal(err)
		}
		total, parts := 0, q.Values.Len()
		for unit := range e.cubes() * parts {
			if err := e.run(t.Context(), unit/parts, e.part(q.OpenCells()[1:2], unit%parts), func([]int64) bool {
				total += len(e.symmetries)
				return true
			}); err != nil {
				t.Fatal(err)
			}
		}
		if want := len(oracle.Squares(p)); total != want {
			t.Errorf("%s: %d, want %d", oracle.Describe(p), total, want)
		}
		withSquares += min(total, 1)
	}
	if withSquares < 3 {
		t.Errorf("only %d problems had squares", withSquares)
	}
}
