package solve_test

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode"
	"github.com/magicsquare/magicsquare/encode/read"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
)

type evidence struct {
	solve.Tally
	squares        []magicsquare.Square
	formula, proof [][]int
}

func proved(t *testing.T, p magicsquare.Problem) (e evidence, err error) {
	t.Helper()
	var squares, formula, proof strings.Builder
	if e.Tally, err = solve.Prove(t.Context(), p, solve.Evidence{Squares: &squares, Formula: &formula, Proof: &proof}); err != nil {
		return e, err
	}
	for entry, err := range read.Squares(strings.NewReader(squares.String()), read.Options{Order: p.Order}) {
		if err == nil {
			e.squares = append(e.squares, entry.Square)
		}
	}
	e.formula, e.proof = clausesOf(formula.String()), clausesOf(proof.String())
	return e, nil
}

func TestProofsCheckAndAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	some, none := 0, 0
	for seed := range uint64(72) {
		p := oracle.RandomProblem(seed, 1+int(seed%4))
		if seed%3 == 0 {
			p = oracle.RandomOpenProblem(seed, 1+int(seed%4))
		}
		want := oracle.Squares(p)
		// Values far apart make formulas that take seconds.
		if sys, _ := grid.New(p); len(want) > 100 || sys.Top() > 300 && !sys.Multiplies() || testing.Short() && seed > 20 {
			continue
		}
		e, err := proved(t, p)
		if err == nil {
			err = checkProof(e.formula, e.proof)
		}
		listed := len(want)
		if e.UpToSymmetry != nil && !p.AllowRepeats {
			listed = oracle.Classes(p.Order, want)
		}
		if err != nil || e.Total.Int64() != int64(len(want)) || len(e.squares) != listed {
			t.Errorf("seed %d: %v squares with %d listed, want %d and %d (%v)\n%s", seed, e.Total, len(e.squares), len(want), listed, err, oracle.Describe(p))
		}
		some, none = some+min(len(want), 1), none+1-min(len(want), 1)
	}
	if !testing.Short() && min(some, none) < 12 {
		t.Errorf("%d problems have squares and %d none, which tests too little", some, none)
	}
}

func TestAProofChecksWhereCubesAreDividedAgain(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes seconds")
	}
	t.Parallel()
	p := magicsquare.Problem{Order: 4, Givens: []magicsquare.Given{{Cell: magicsquare.Cell{Row: 1, Col: 1}, Value: 1}}}
	e, err := proved(t, p)
	if err == nil {
		err = checkProof(e.formula, e.proof)
	}
	if want := len(oracle.Squares(p)); err != nil || len(e.squares) != want {
		t.Errorf("%d squares, want %d (%v)", len(e.squares), want, err)
	}
	if e.Stats.Solves <= len(e.squares)+e.Stats.Units {
		t.Error("no cube was divided, which tests too little")
	}
}

func TestASpoiltProofIsRejected(t *testing.T) {
	t.Parallel()
	e, err := proved(t, magicsquare.Problem{Order: 3, Kind: magicsquare.Semi})
	if err != nil || len(e.squares) != 9 || checkProof(e.formula, e.proof) != nil {
		t.Fatal(len(e.squares), err)
	}
	for i := range e.squares { // their clauses come last
		at := len(e.formula) - 1 - i
		if checkProof(slices.Delete(slices.Clone(e.formula), at, at+1), e.proof) == nil {
			t.Errorf("the proof holds with clause %d dropped", at)
		}
	}
	// The first line's literals are all negated, and then just the last line is left.
	changed := slices.Clone(e.proof)
	changed[0] = nil
	for _, lit := range e.proof[0] {
		changed[0] = append(changed[0], lit^1)
	}
	if checkProof(e.formula, changed) == nil || checkProof(e.formula, e.proof[len(e.proof)-1:]) == nil || checkProof(e.formula, e.proof[:len(e.proof)-1]) == nil {
		t.Error("a changed proof holds")
	}
}

// A failing writer takes so many bytes.
type failing int

var errFull = errors.New("the disk is full")

func (f *failing) Write(p []byte) (int, error) {
	if *f -= failing(len(p)); *f < 0 {
		return 0, errFull
	}
	return len(p), nil
}

func TestAProofStopsWithItsWriterOrItsContext(t *testing.T) {
	p := magicsquare.Problem{Order: 4}
	if _, err := solve.Prove(t.Context(), p, solve.Evidence{Squares: io.Discard, Formula: io.Discard, Proof: new(failing(100_000))}); !errors.Is(err, errFull) {
		t.Error(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	p.Kind = magicsquare.Pandiagonal
	_, err := solve.Prove(ctx, p, solve.Evidence{Squares: io.Discard, Formula: io.Discard, Proof: io.Discard}, solve.WithProgress(func(solve.Progress) { cancel() }))
	if !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

func isIn(cube encode.Cube, order int, cells []int64) bool {
	return !slices.ContainsFunc(cube, func(r encode.CellRange) bool {
		return cells[r.Row*order+r.Col] < r.Least || cells[r.Row*order+r.Col] > r.Most
	})
}

func TestEachSquareIsInJustOneCube(t *testing.T) {
	t.Parallel()
	for seed := range uint64(120) {
		p, wanted := oracle.RandomProblem(seed, 1+int(seed%4)), []int{1, 2, 7, 50, 1000}[seed%5]
		if seed%3 == 0 {
			p = oracle.RandomOpenProblem(seed, 1+int(seed%4))
		}
		cubes, err := solve.Cubes(t.Context(), p, wanted)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		for _, cells := range oracle.Squares(p) {
			if in := slices.DeleteFunc(slices.Clone(cubes), func(c encode.Cube) bool { return !isIn(c, p.Order, cells) }); len(in) != 1 {
				t.Fatalf("seed %d: %v is in %v\n%s", seed, cells, in, oracle.Describe(p))
			}
		}
	}
}

func TestCubesAreAboutAsManyAsAskedForAndOfLikeSize(t *testing.T) {
	t.Parallel()
	p := magicsquare.Problem{Order: 4}
	for _, options := range [][]solve.Option{nil, {solve.UpToSymmetry()}} {
		squares := collect(t, p, append(options, solve.WithEngine(solve.Search))...)
		for _, wanted := range []int{4, 16, 40} {
			cubes, err := solve.Cubes(t.Context(), p, wanted, options...)
			largest, all := 0, 0
			for _, cube := range cubes {
				in := len(slices.DeleteFunc(slices.Clone(squares), func(cells []int64) bool { return !isIn(cube, 4, cells) }))
				largest, all = max(largest, in), all+in
			}
			if err != nil || all != len(squares) || 3*len(cubes) < 2*wanted || 2*len(cubes) > 3*wanted || largest > 3*all/wanted {
				t.Errorf("%d cubes for %d, with up to %d of %d squares (%v)", len(cubes), wanted, largest, all, err)
			}
		}
	}
}
