package solve_test

import (
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve"
)

func values(tb testing.TB, text string) magicsquare.Values {
	tb.Helper()
	v, err := magicsquare.ParseValues(text)
	if err != nil {
		tb.Fatal(err)
	}
	return v
}

func given(row, col int, value int64) magicsquare.Given {
	return magicsquare.Given{Cell: magicsquare.Cell{Row: row, Col: col}, Value: value}
}

func topRow(cells ...int64) []magicsquare.Given {
	givens := make([]magicsquare.Given, len(cells))
	for col, value := range cells {
		givens[col] = given(0, col, value)
	}
	return givens
}

func collect(tb testing.TB, p magicsquare.Problem, options ...solve.Option) (all [][]int64) {
	tb.Helper()
	for square, err := range solve.All(tb.Context(), p, options...) {
		if err != nil {
			tb.Fatal(err)
		}
		all = append(all, square.Cells())
	}
	return all
}

func count(tb testing.TB, p magicsquare.Problem, options ...solve.Option) solve.Tally {
	tb.Helper()
	tally, err := solve.Count(tb.Context(), p, options...)
	if err != nil {
		tb.Fatal(err)
	}
	return tally
}
