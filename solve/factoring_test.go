package solve_test

import (
	"errors"
	"testing"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
)

func TestLocalSearchFindsLargeSquaresOfProductsAndCompletesThem(t *testing.T) {
	t.Parallel()
	for _, p := range []magicsquare.Problem{
		{Order: 6, Values: values(t, "1..300")},
		{Order: 8, Values: values(t, "10..2000")},
		{Order: 6, Values: values(t, "1..2000"), Kind: magicsquare.Associative},
	} {
		p.Multiply = true
		square := complete(t, p, solve.WithEngine(solve.Anneal), solve.WithSeed(3)).Square
		for row := range p.Order / 2 {
			p.Givens = append(p.Givens, magicsquare.Given{Cell: magicsquare.Cell{Row: row, Col: 2 * row}, Value: square.At(row, 2*row)})
		}
		complete(t, p, solve.WithEngine(solve.Anneal), solve.WithEffort(time.Second/4))
	}
}

func TestLocalSearchOfProductsAgreesWithBruteForce(t *testing.T) {
	t.Parallel()
	solvable, found := 0, 0
	for seed := range uint64(300) {
		p := oracle.RandomOpenProblem(seed, 3)
		if !p.Multiplies() || p.Values.IsAny() {
			continue
		}
		hasSquare := len(oracle.Squares(p)) > 0
		if hasSquare {
			solvable++
		}
		c, err := solve.Complete(t.Context(), p, solve.WithEngine(solve.Anneal), solve.WithEffort(time.Millisecond))
		if _, gaveUp := errors.AsType[*solve.OutOfReachError](err); gaveUp {
			continue
		}
		if err != nil || hasSquare != (c.Status != solve.None) || hasSquare && p.Check(c.Square) != nil {
			t.Fatalf("%s: %v, %v", oracle.Describe(p), c, err)
		}
		if hasSquare {
			found++
		}
	}
	// Many of these pools are too sparse to cross a prime at a time.
	if found < 20 {
		t.Errorf("it solved %d of %d", found, solvable)
	}
}
