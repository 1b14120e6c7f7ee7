package solve_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
)

func complete(t *testing.T, p magicsquare.Problem, options ...solve.Option) solve.Completion {
	t.Helper()
	c, err := solve.Complete(t.Context(), p, options...)
	if err == nil {
		err = p.Check(c.Square)
	}
	if err != nil {
		t.Fatalf("%.300s: %v", oracle.Describe(p), err)
	}
	return c
}

// keeping gives a problem some cells of a random answer to it.
func keeping(t *testing.T, p magicsquare.Problem, count int, seed uint64) magicsquare.Problem {
	t.Helper()
	square, n := complete(t, p, solve.WithSeed(seed+100)).Square, p.Order
	for _, cell := range rand.New(rand.NewPCG(seed, 0)).Perm(n * n)[:count] {
		p.Givens = append(p.Givens, given(cell/n, cell%n, square.At(cell/n, cell%n)))
	}
	return p
}

func scattered(n, count int) (givens []magicsquare.Given) {
	random := rand.New(rand.NewPCG(uint64(n), 0))
	cells, values := random.Perm(n*n), random.Perm(n*n)
	for i, cell := range cells[:count] {
		givens = append(givens, given(cell/n, cell%n, int64(values[i]+1)))
	}
	return givens
}

func TestAnnealingCompletesLargeSquares(t *testing.T) {
	t.Parallel()
	nearlyFull := keeping(t, magicsquare.Problem{Order: 30}, 0, 1)
	square := complete(t, nearlyFull, solve.WithSeed(5)).Square
	for i := range 29 {
		nearlyFull.Givens = append(nearlyFull.Givens, given(i, 3, square.At(i, 3)), given(7, i, square.At(7, i)), given(i, i, square.At(i, i)))
	}
	for _, p := range []magicsquare.Problem{
		{Order: 200, Givens: scattered(200, 200)},
		{Order: 41, Givens: scattered(41, 100), Kind: magicsquare.Semi},
		{Order: 41, Givens: scattered(41, 100), Values: values(t, "1..2000000000")},
		{Order: 41, Givens: scattered(41, 100), Values: values(t, "-500..3000"), Sum: new(int64(40_000))},
		{Order: 25, Values: values(t, "-100000000000000..100000000000000:100000000000")},
		{Order: 22, Values: values(t, "1..200,301..2000:3")},
		keeping(t, magicsquare.Problem{Order: 40}, 800, 1),
		keeping(t, magicsquare.Problem{Order: 21, Kind: magicsquare.Associative}, 20, 1),
		keeping(t, magicsquare.Problem{Order: 24, Kind: magicsquare.Associative}, 20, 1),
		keeping(t, magicsquare.Problem{Order: 5, Kind: magicsquare.Pandiagonal}, 2, 1),
		nearlyFull,
	} {
		c := complete(t, p, solve.WithEngine(solve.Anneal))
		if again := complete(t, p, solve.WithEngine(solve.Anneal), solve.WithSeed(1)); c.Engine != solve.Anneal || c.Status != solve.Multiple || !again.Square.Equal(c.Square) {
			t.Errorf("%.300s: %s by %s", oracle.Describe(p), c.Status, c.Engine)
		}
	}
}

func TestPeelingMendsValuesThatAreFarApart(t *testing.T) {
	t.Parallel()
	complete(t, magicsquare.Problem{Order: 11, Values: values(t, "squares:1..100000")}, solve.WithEffort(time.Second))
}

func TestOrderNineWithAnyNumberOfCellsKept(t *testing.T) {
	t.Parallel()
	for _, count := range []int{0, 1, 10, 20, 30, 35, 40, 52, 55, 60, 70, 80, 81} {
		if c := complete(t, keeping(t, magicsquare.Problem{Order: 9}, count, uint64(count))); count <= 30 && c.Status != solve.Multiple || count >= 70 && c.Status != solve.Unique {
			t.Errorf("%d cells: %s", count, c.Status)
		}
	}
}

// The instances are other people's files, which are not part of the repository.
func TestCSPLib(t *testing.T) {
	t.Parallel()
	names, _ := filepath.Glob(filepath.Join(os.Getenv("MAGICSQUARE_SAMPLES"), "csplib", "*.dat"))
	if len(names) == 0 {
		t.Skip("MAGICSQUARE_SAMPLES names no folder with csplib/*.dat")
	}
	for _, name := range names {
		file, err := os.Open(name)
		if err != nil {
			t.Fatal(err)
		}
		for puzzle, err := range read.Puzzles(file, read.Options{}) {
			if err != nil {
				t.Fatal(err)
			}
			complete(t, magicsquare.Problem{Order: puzzle.Order, Givens: puzzle.Givens})
		}
		_ = file.Close()
	}
	if len(names) != 40 {
		t.Errorf("found %d instances", len(names))
	}
}

func TestSeedsGiveDifferentSquares(t *testing.T) {
	t.Parallel()
	for _, kind := range []magicsquare.Kind{magicsquare.Magic, magicsquare.Associative, magicsquare.Pandiagonal, magicsquare.Ultra, magicsquare.MostPerfect} {
		for _, n := range []int{8, 9, 12, 25, 160} {
			if kind == magicsquare.MostPerfect && n%4 != 0 {
				continue
			}
			var census magicsquare.Census
			for _, seed := range []uint64{1, 2, 3, 4, 1} {
				census.Add(complete(t, magicsquare.Problem{Order: n, Kind: kind}, solve.WithSeed(seed)).Square)
			}
			if census.Different() < 2 || census.Different() > 4 {
				t.Errorf("order %d, %v: %d different squares from 4 seeds", n, kind, census.Different())
			}
		}
	}
}

func TestAnnealingNeverSaysNone(t *testing.T) {
	t.Parallel()
	p := magicsquare.Problem{Order: 4, Givens: []magicsquare.Given{given(0, 0, 1), given(1, 1, 2), given(0, 1, 3)}}
	if c, err := solve.Complete(t.Context(), p); err != nil || c.Status != solve.None || solve.Refute(p) != "" {
		t.Fatalf("%+v, %v", c, err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 50e6)
	defer cancel()
	if c, err := solve.Complete(ctx, p, solve.WithEngine(solve.Anneal)); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("%+v, %v", c, err)
	}
}

func TestALastCellThatIsGivenElsewhereIsNoneAtAnyOrder(t *testing.T) {
	t.Parallel()
	square := complete(t, magicsquare.Problem{Order: 31}).Square
	p := magicsquare.Problem{Order: 31, Givens: append(topRow(square.Rows()[0][:30]...), given(9, 9, square.At(0, 30)), given(5, 6, square.At(5, 6)))}
	if c, err := solve.Complete(t.Context(), p); err != nil || c.Status != solve.None || len(c.Conflict) != 31 {
		t.Errorf("%+v, %v", c, err)
	}
}

func TestConstructedSquaresAreFittedToAFewGivens(t *testing.T) {
	t.Parallel()
	one, three := []magicsquare.Given{given(0, 1, 5)}, []magicsquare.Given{given(0, 1, 5), given(7, 3, 700), given(20, 28, 333)}
	for _, p := range []magicsquare.Problem{
		{Order: 7, Kind: magicsquare.Pandiagonal, Givens: one},
		{Order: 9, Kind: magicsquare.Pandiagonal, Givens: one},
		{Order: 24, Kind: magicsquare.MostPerfect, Givens: one},
		{Order: 200, Kind: magicsquare.Associative, Givens: three},
		{Order: 201, Kind: magicsquare.Associative, Givens: three},
		{Order: 32, Kind: magicsquare.Associative, Values: values(t, "1..2000"), Givens: one},
	} {
		if c := complete(t, p); c.Status == solve.Unique {
			t.Errorf("called the only solution: %s", oracle.Describe(p))
		}
	}
	beyond := magicsquare.Problem{Order: 200, Kind: magicsquare.Pandiagonal, Givens: three}
	if _, err := solve.Complete(t.Context(), beyond, solve.Force()); !errors.As(err, new(*solve.OutOfReachError)) {
		t.Errorf("got %v, want it out of reach", err)
	}
}

func TestGivensInAPatternAreCompleted(t *testing.T) {
	t.Parallel()
	const n = 60
	square := complete(t, magicsquare.Problem{Order: n}, solve.WithSeed(3)).Square
	for _, kept := range []func(r, c int) bool{
		func(r, c int) bool { return (r+c)%2 == 0 },
		func(r, c int) bool { return (2*r < n) == (2*c < n) },
	} {
		p := magicsquare.Problem{Order: n}
		for cell, value := range square.Cells() {
			if kept(cell/n, cell%n) {
				p.Givens = append(p.Givens, given(cell/n, cell%n, value))
			}
		}
		complete(t, p)
	}
}
