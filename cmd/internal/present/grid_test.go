package present

import (
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
)

func TestTheGridMarksSumsAndCells(t *testing.T) {
	square, _ := magicsquare.NewSquare(3, []int64{1, 8, 6, 3, 5, 7, 4, 9, 2})
	want := "" +
		"     │  1*  8*  6 │ 15 \n" +
		"     │  3   5   7 │ 15 \n" +
		"     │  4   9   2 │ 15 \n" +
		"     └────────────┘\n" +
		"  15    8* 22* 15    8*\n"
	if got := drawGrid(square, magicsquare.Check(square), magicsquare.Rules{}, Style{Columns: 80}); got != want {
		t.Errorf("got\n%s", got)
	}
	if got := drawGrid(square, magicsquare.Check(square), magicsquare.Rules{}, Style{Columns: 80, Colour: true}); strings.Count(got, "\x1b[1;31m") != 5 {
		t.Errorf("got\n%q", got)
	}
}
