package solve_test

import (
	"testing"

	"github.com/magicsquare/magicsquare"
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
