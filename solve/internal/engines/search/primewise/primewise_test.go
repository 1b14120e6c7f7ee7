package primewise

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/figures"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/internal/primes"
	"github.com/magicsquare/magicsquare/internal/system"
)

// decide walks the whole tree in short turns, and checks any solution. It must come to the same verdict without the symmetries.
func decide(t *testing.T, s system.System, groups ...model.Symmetries) (isSolvable bool) {
	t.Helper()
	m := s.AsModel()
	for i, symmetries := range append(groups, m.Symmetries()) {
		w := NewWalker(m, symmetries)
		for exhausted := false; w.Solution() == nil && !exhausted; {
			exhausted = w.Walk(t.Context(), 1000)
		}
		if w.Solution() != nil {
			if err := s.Check(w.Solution()); err != nil {
				t.Fatal(w.Solution(), err)
			}
		}
		if i > 0 && isSolvable != (w.Solution() != nil) {
			t.Fatal("the symmetries change the verdict on", s.Problem())
		}
		isSolvable = w.Solution() != nil
	}
	return isSolvable
}

// drawPool returns most of the divisors of a number, and a few values that do not divide it.
func drawPool(random *rand.Rand, product int64, most int) magicsquare.Values {
	list := append(primes.Divisors(product), 11, 13*product)
	slices.Sort(list)
	for len(list) > most || random.IntN(2) == 0 && len(list) > 1 {
		at := max(random.IntN(len(list)), random.IntN(len(list)))
		list = slices.Delete(list, at, at+1)
	}
	values, _ := magicsquare.List(list...)
	return values
}

func TestVerdictsAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	verdicts := map[bool]int{}
	compare := func(s system.System, err error, answers func() [][]int64, name string) {
		if err != nil || s.AsModel().Fault != "" || !Takes(s.AsModel()) {
			return
		}
		want := len(answers()) > 0
		if verdicts[want]++; decide(t, s, model.NoSymmetries()) != want {
			t.Fatalf("brute force says %v of %s", want, name)
		}
	}
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 1))
		product := []int64{120, 180, 216, 216, 240, 360, 1000}[random.IntN(7)]
		p := magicsquare.Problem{Order: 3, Product: big.NewInt(product), Values: drawPool(random, product, 15)}
		p.Kind = []magicsquare.Kind{magicsquare.Semi, magicsquare.Semi, magicsquare.Magic, magicsquare.Associative}[random.IntN(4)]
		for _, cell := range random.Perm(9)[:random.IntN(2)] {
			p.Givens = append(p.Givens, magicsquare.Given{Cell: magicsquare.Cell{Row: cell / 3, Col: cell % 3}, Value: p.Values.At(random.IntN(p.Values.Len()))})
		}
		if seed%2 == 1 {
			p = oracle.RandomOpenProblem(seed, 4)
		}
		if s, err := grid.New(p); err == nil {
			compare(s.AsSystem(), nil, func() [][]int64 { return oracle.Squares(p) }, oracle.Describe(p))
		}

		product = []int64{12, 24, 36, 48, 60, 72}[random.IntN(6)]
		f := figure.Problem{Product: big.NewInt(product), Values: drawPool(random, product, 8)}
		if f.Figure, _ = figure.Parse([]string{"triangle:3", "rectangle:2x3", "polygon:4x3"}[random.IntN(3)]); random.IntN(2) == 0 {
			f.Figure, _ = figure.Read(strings.NewReader([]string{"a b c\nc d e\n", "a b\nc d e\na d f\n"}[random.IntN(2)]), "own")
		}
		for _, cell := range random.Perm(f.Figure.Len())[:random.IntN(2)] {
			f.Givens = append(f.Givens, figure.Given{Cell: cell, Value: f.Values.At(random.IntN(f.Values.Len()))})
		}
		s, err := figures.New(f)
		compare(s, err, func() [][]int64 { return oracle.Figures(f) }, fmt.Sprint("figure ", seed))
	}
	if t.Log(verdicts); min(verdicts[true], verdicts[false]) < 50 {
		t.Error("too little was tested")
	}
}

// leastProduct tries each product whose exponents never rise, as the primes of any other could be renamed to make it less.
func leastProduct(t *testing.T, order int, kind magicsquare.Kind, most int64) int64 {
	t.Helper()
	least := int64(math.MaxInt64)
	var try func(product int64, next []int64, maxExponent int)
	try = func(product int64, next []int64, maxExponent int) {
		s, err := grid.New(magicsquare.Problem{Order: order, Kind: kind, Product: big.NewInt(product)})
		if err == nil && s.Fault == "" && Takes(&s.Model) && decide(t, s.AsSystem()) {
			least = min(least, product)
		}
		for exponent := 1; exponent <= maxExponent && product*next[0] <= most; exponent++ {
			product *= next[0]
			try(product, next[1:], exponent)
		}
	}
	try(1, []int64{2, 3, 5, 7, 11, 13, 17}, 63)
	return least
}

// The least products of magic squares are OEIS A114060. That of an associative square of order 3 is the same, as all are.
func TestPublishedLeastProducts(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		order int
		kind  magicsquare.Kind
		want  int64
	}{{3, magicsquare.Magic, 216}, {3, magicsquare.Associative, 216}, {4, magicsquare.Magic, 5040}, {5, magicsquare.Magic, 302400}} {
		if got := leastProduct(t, c.order, c.kind, c.want); got != c.want {
			t.Errorf("%v, order %d: the least product is %d, not %d", c.kind, c.order, got, c.want)
		}
	}
}
