package construct_test

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
)

func stepsOf(t *testing.T, p magicsquare.Problem, method construct.Method) ([]construct.Step, magicsquare.Square) {
	t.Helper()
	steps, err := construct.Steps(p, method)
	square, _ := construct.Build(p, method)
	if err != nil || len(steps) == 0 {
		t.Fatalf("%s, order %d: %v", method, p.Order, err)
	}
	return steps, square
}

// The walk is made again here, by its rule alone.
func TestTheWalksMovesAreThoseOfTheRule(t *testing.T) {
	for method, across := range map[construct.Method]int{construct.SiameseLeft: -1, construct.SiameseRight: 1} {
		for n := 1; n < 12; n += 2 {
			steps, square := stepsOf(t, magicsquare.Problem{Order: n}, method)
			at, move, taken := magicsquare.Cell{Col: n / 2}, construct.Start, map[magicsquare.Cell]bool{}
			for i, s := range steps {
				if s.Move != move || s.Placed.Cell != at || square.At(at.Row, at.Col) != int64(i+1) || !strings.HasPrefix(s.Text, fmt.Sprint(i+1, " goes at ", at)) || !strings.Contains(s.Text, string(move)) {
					t.Fatalf("%s, order %d: got %+v, want a %s to %v", method, n, s, move, at)
				}
				next := magicsquare.Cell{Row: (at.Row + n - 1) % n, Col: (at.Col + n + across) % n}
				switch taken[at] = true; {
				case taken[next]:
					at.Row, move = at.Row+1, construct.Drop
				case next.Row > at.Row || next.Col != at.Col+across:
					at, move = next, construct.Wrap
				default:
					at, move = next, construct.Climb
				}
			}
			if len(steps) != n*n {
				t.Errorf("%s, order %d: %d moves", method, n, len(steps))
			}
		}
	}
}

func numberIn(s construct.Step, r, c int) int64 {
	number, _ := strconv.ParseInt(s.Table[r][c], 10, 64)
	return number
}

func TestTheLastStageGivesTheSquare(t *testing.T) {
	for _, p := range []magicsquare.Problem{
		{Order: 7, Kind: magicsquare.Pandiagonal}, {Order: 9, Kind: magicsquare.Ultra}, {Order: 8, Kind: magicsquare.Ultra}, {Order: 12, Kind: magicsquare.MostPerfect},
		{Order: 8, Kind: magicsquare.Franklin}, {Order: 8, Kind: magicsquare.Bimagic}, {Order: 9, Kind: magicsquare.Bimagic}, {Order: 8},
	} {
		steps, square := stepsOf(t, p, construct.Auto)
		for i, want := range square.Cells() {
			r, c, got := i/p.Order, i%p.Order, int64(0)
			switch p.Kind {
			case magicsquare.Bimagic:
				for _, s := range steps[:len(steps)-1] {
					worth, _ := strconv.ParseInt(strings.TrimSuffix(s.Text[strings.LastIndex(s.Text, " ")+1:], "."), 10, 64)
					got += worth * numberIn(s, r, c)
				}
				got++
			case magicsquare.Magic:
				if got = numberIn(steps[1], r, c); got == 0 {
					got = 65 - numberIn(steps[0], r, c)
				}
			default:
				got = numberIn(steps[0], r, c) + numberIn(steps[1], r, c)
			}
			if got != want {
				t.Fatalf("%v, order %d: the stages give %d in cell %d, not %d", p.Kind, p.Order, got, i, want)
			}
		}
	}
}

func TestTheSwapsNamedAreThoseMade(t *testing.T) {
	steps, square := stepsOf(t, magicsquare.Problem{Order: 14}, construct.MATLAB)
	if want := "columns 1 to 3, but in the middle row of each half swap columns 2 to 4 instead. Swap the halves of columns 13 to 14 too."; !strings.HasSuffix(steps[2].Text, want) {
		t.Fatal(steps[2].Text)
	}
	for r := range 7 {
		swapped := []int{1, 2, 3, 13, 14}
		if r == 3 {
			swapped[0] = 4
		}
		for c := range 14 {
			if (numberIn(steps[1], r+7, c) == square.At(r, c)) != slices.Contains(swapped, c+1) {
				t.Errorf("row %d, column %d", r+1, c+1)
			}
		}
	}
}

func TestEachRingHasTheNumbersNamed(t *testing.T) {
	for n := 5; n <= 10; n++ {
		steps, square := stepsOf(t, magicsquare.Problem{Order: n}, construct.Bordered)
		for i, s := range slices.Backward(steps[1:]) {
			var least, most, from, to, sum, got int64
			if _, err := fmt.Sscanf(s.Text, "Add a ring of %d to %d and %d to %d. Choose its top row and left column to add up to %d", &least, &most, &from, &to, &sum); err != nil {
				t.Fatal(err)
			}
			edge := len(steps) - 2 - i
			for c := edge; c < n-edge; c++ {
				value := square.At(edge, c)
				if got += value; value < least || value > to || most < value && value < from {
					t.Errorf("order %d: %d is not as in %q", n, value, s.Text)
				}
			}
			if got != sum {
				t.Errorf("order %d: the top row has %d, and not as in %q", n, got, s.Text)
			}
		}
	}
}

func TestTheStepsOfAnyValuesAreThoseOfTheUsualOnes(t *testing.T) {
	for order := 1; order <= 8; order++ {
		want, _ := construct.Steps(magicsquare.Problem{Order: order}, construct.Auto)
		got, _ := construct.Steps(magicsquare.Problem{Order: order, Values: magicsquare.AnyValues()}, construct.Auto)
		if !reflect.DeepEqual(got, want) || len(got) == 0 && order != 2 {
			t.Errorf("order %d: %v, want %v", order, got, want)
		}
	}
}
