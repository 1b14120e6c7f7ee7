package solve_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
)

// This walks the table and the list of engines, so that a new entry of either is tested at once.
func TestEveryKindThroughEveryEngineAndTheChecker(t *testing.T) {
	t.Parallel()
	for _, entry := range kinds.WithLineSum() {
		t.Run(entry.Name, func(t *testing.T) {
			t.Parallel()
			kind, found := magicsquare.Kind(entry.Set.Canonical()), 0
			for _, p := range smallProblems(t, kind) {
				want := oracle.Squares(p)
				found += len(want)
				for _, engine := range solve.Engines(solve.Counting) {
					if err := compare(t, p, engine, want); err != nil {
						t.Errorf("%s engine: %.300v\n%s", engine, err, oracle.Describe(p))
					}
				}
				checkerAgrees(t, p, want)
			}
			if found == 0 {
				t.Error("no problem had an answer, which tests too little")
			}
			built := 0
			for order := 5; order <= 12; order++ {
				if p, isBuilt := puzzleOf(t, magicsquare.Problem{Order: order, Kind: kind}); isBuilt {
					findersAgree(t, p)
					built++
				}
			}
			if built == 0 {
				t.Error("no square was built, so no finder was tried")
			}
		})
	}
}

// smallProblems are few enough in answers for gophersat and for brute force.
func smallProblems(t *testing.T, kind magicsquare.Kind) []magicsquare.Problem {
	t.Helper()
	problems := []magicsquare.Problem{{Order: 1}, {Order: 2}, {Order: 3}, {Order: 4, Givens: topRow(1, 8, 13)},
		{Order: 4, Values: values(t, "0..2"), Sum: new(int64(4)), AllowRepeats: true}}
	if square, err := construct.Build(magicsquare.Problem{Order: 5, Kind: kind}, construct.Auto); err == nil {
		p := magicsquare.Problem{Order: 5}
		for cell, value := range square.Cells()[:13] {
			p.Givens = append(p.Givens, given(cell/5, cell%5, value))
		}
		problems = append(problems, p)
	}
	for i := range problems {
		problems[i].Kind = kind
	}
	return problems
}

// checkerAgrees shows the checker every semi-magic answer, of which it must pass just those of the kind.
func checkerAgrees(t *testing.T, p magicsquare.Problem, want [][]int64) {
	t.Helper()
	loose := p
	loose.Kind = magicsquare.Semi
	passed := slices.DeleteFunc(oracle.Squares(loose), func(cells []int64) bool {
		square, err := magicsquare.NewSquare(p.Order, cells)
		return err != nil || p.Check(square) != nil
	})
	if !slices.EqualFunc(passed, want, slices.Equal) {
		t.Errorf("the checker passes %d squares, want %d\n%s", len(passed), len(want), oracle.Describe(p))
	}
}

// puzzleOf blanks some cells of a built square, if one can be built.
func puzzleOf(t *testing.T, p magicsquare.Problem) (_ magicsquare.Problem, isBuilt bool) {
	t.Helper()
	built, err := construct.Build(p, construct.Auto)
	if _, none := errors.AsType[*magicsquare.NoSquareError](err); none {
		if solve.Refute(p) == "" {
			t.Errorf("construct says %q, but solve has no reason", err)
		}
		return p, false
	}
	if errors.Is(err, construct.ErrNoMethod) {
		return p, false
	}
	if err == nil {
		err = p.Check(built)
	}
	if err != nil {
		t.Fatalf("order %d: %v", p.Order, err)
	}
	cells := built.Cells()
	for _, cell := range rand.New(rand.NewPCG(1, 2)).Perm(len(cells))[p.Order:] {
		p.Givens = append(p.Givens, given(cell/p.Order, cell%p.Order, cells[cell]))
	}
	return p, true
}

// findersAgree has every finder complete a puzzle that has a square. Each must find one if it takes the problem, and refuse if not.
func findersAgree(t *testing.T, p magicsquare.Problem) {
	t.Helper()
	for _, engine := range solve.Engines(solve.Finding) {
		if engine == solve.SAT && p.Order > 8 {
			continue // it states every order in the same way, and large formulas are slow to load
		}
		c, err := solve.Complete(t.Context(), p, solve.WithEngine(engine))
		if !takes(t, engine, p) {
			if _, refused := errors.AsType[*solve.EngineError](err); !refused {
				t.Errorf("%s engine, order %d: got %v, want a refusal", engine, p.Order, err)
			}
			continue
		}
		if err == nil && c.Status == solve.None {
			err = fmt.Errorf("it finds none: %s", c.Reason)
		}
		if err != nil || p.Check(c.Square) != nil {
			t.Errorf("%s engine, order %d: %v", engine, p.Order, err)
		}
	}
}
