package magicsquare_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
)

func squareOf(t *testing.T, text string) magicsquare.Square {
	t.Helper()
	var cells []int64
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, "/", " ")) {
		value, err := strconv.ParseInt(word, 10, 64)
		if err != nil {
			t.Fatal(err)
		}
		cells = append(cells, value)
	}
	square, err := magicsquare.NewSquare(int(math.Sqrt(float64(len(cells)))), cells)
	if err != nil {
		t.Fatal(err)
	}
	return square
}

func TestSquaresThatFoolCheckers(t *testing.T) {
	for text, want := range map[string]string{
		"2 9 4 / 6 1 8 / 7 5 3": "the diagonal from top left sums to 6: 9 short of 15|the diagonal from top right sums to 12: 3 short of 15",
		"2 4 9 / 6 8 1 / 7 3 5": "the diagonal from top right sums to 24: 9 over 15",
		"9 8 3 / 4 5 6 / 7 2 1": "row 1 sums to 20: 5 over 15|row 3 sums to 10: 5 short of 15|column 1 sums to 20: 5 over 15|column 3 sums to 10: 5 short of 15",
		"5 5 5 / 5 5 5 / 5 5 5": "5 is repeated, 9 times in all: row 1, column 1; row 1, column 2; row 1, column 3; row 2, column 1; and 5 more|missing: 1, 2, 3, 4, and 4 more values",
		"4 3 / 1 2":             "row 1 sums to 7: 2 over 5|row 2 sums to 3: 2 short of 5|the diagonal from top left sums to 6: 1 over 5|the diagonal from top right sums to 4: 1 short of 5",
		"7 0 5 / 2 4 6 / 3 8 1": "",
	} {
		square := squareOf(t, text)
		report := magicsquare.Check(square)
		if got := strings.Join(report.Problems(4), "|"); got != want || report.OK != (want == "") || report.OK != (magicsquare.Rules{}).Pass(square) {
			t.Errorf("%s: ok %v, %s", text, report.OK, got)
		}
	}
	if !(magicsquare.Rules{AllowRepeats: true}).Check(squareOf(t, "5 5 5 5 5 5 5 5 5")).OK {
		t.Error("nine 5s fail with repeats allowed")
	}
	if r := magicsquare.Check(squareOf(t, "7 0 5 2 4 6 3 8 1")); r.Normal || r.Sum.Int64() != 12 {
		t.Errorf("0..8: %+v", r)
	}
}

func TestSumsDoNotWrapRound(t *testing.T) {
	for _, step := range []int64{1 << 60, 3 << 60} {
		cells := squareOf(t, "8 1 6 3 5 7 4 9 2").Cells()
		for i := range cells {
			cells[i] = cells[i]*step + cells[i] // wraps, so the sums agree modulo 2⁶⁴ alone
		}
		square, _ := magicsquare.NewSquare(3, cells)
		if report := magicsquare.Check(square); report.OK || len(report.Kinds) > 0 || (magicsquare.Rules{}).Pass(square) {
			t.Errorf("passed:\n%v", square)
		}
	}
	cells := squareOf(t, "8 1 6 3 5 7 4 9 2").Cells()
	for i := range cells {
		cells[i] += math.MaxInt64 - 9
	}
	square, _ := magicsquare.NewSquare(3, cells)
	if report := magicsquare.Check(square); !report.OK || report.Sum.String() != "27670116110564327409" {
		t.Errorf("%+v", report)
	}
}

func TestWhatElseASquareIs(t *testing.T) {
	const pfeffermann = `56 34 8 57 18 47 9 31 / 33 20 54 48 7 29 59 10 / 26 43 13 23 64 38 4 49 / 19 5 35 30 53 12 46 60 /
		15 25 63 2 41 24 50 40 / 6 55 17 11 36 58 32 45 / 61 16 42 52 27 1 39 22 / 44 62 28 37 14 51 21 3`
	for text, want := range map[string]string{
		"16 3 2 13 5 10 11 8 9 6 7 12 4 15 14 1":                            "[semi magic associative] false false false",
		"7 12 1 14 2 13 8 11 16 3 10 5 9 6 15 4":                            "[semi magic pandiagonal most-perfect] false false false",
		"23 1 2 20 19 22 16 9 14 4 5 11 13 15 21 8 12 17 10 18 7 25 24 6 3": "[semi magic] true false false",
		"1 15 24 8 17 23 7 16 5 14 20 4 13 22 6 12 21 10 19 3 9 18 2 11 25": "[semi magic pandiagonal associative ultra] false false false",
		"1 2 3 4 / 4 3 2 1 / 2 1 4 3 / 3 4 1 2":                             "[semi magic pandiagonal most-perfect] false true true",
		"2 9 4 6 1 8 7 5 3":                                                 "[semi] false false false",
		pfeffermann:                                                         "[semi magic] false true false",
	} {
		r := magicsquare.Check(squareOf(t, text))
		if got := fmt.Sprintf("%v %v %v %v", r.Kinds, r.Bordered, r.Bimagic, r.Trimagic); got != want {
			t.Errorf("%s: %s", text, got)
		}
	}
}

// A repair must be found exactly when trying every swap and change finds one.
func TestRepairsAgreeWithTryingEverything(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	kinds := []magicsquare.Kind{magicsquare.Magic, magicsquare.Semi, magicsquare.Associative, magicsquare.Pandiagonal, magicsquare.MostPerfect, magicsquare.Compact, magicsquare.Complete}
	mended := 0
	for range 3000 {
		n := 3 + random.IntN(3)
		rules := magicsquare.Rules{Kind: kinds[random.IntN(len(kinds))], Normal: random.IntN(3) == 0, AllowRepeats: random.IntN(4) == 0}
		values, _ := magicsquare.Range(1, 99, 1+random.Int64N(2))
		good, err := construct.Build(magicsquare.Problem{Order: n, Kind: rules.Kind, Values: values}, construct.Auto)
		if err != nil {
			continue
		}
		cells := good.Cells()
		for range 1 + random.IntN(5)/4 {
			if a, b := random.IntN(n*n), random.IntN(n*n); random.IntN(2) == 0 {
				cells[a], cells[b] = cells[b], cells[a]
			} else {
				cells[a] = random.Int64N(30)
			}
		}
		passes := func(change func(cells []int64)) bool {
			changed := slices.Clone(cells)
			change(changed)
			square, _ := magicsquare.NewSquare(n, changed)
			return rules.Pass(square)
		}
		square, _ := magicsquare.NewSquare(n, cells)
		report, exists := rules.Check(square), false
		if report.OK != rules.Pass(square) || report.OK != (len(report.Problems(3)) == 0) {
			t.Fatalf("%+v: the verdicts differ on\n%v", rules, square)
		}
		for a := 0; a < n*n && !report.OK; a++ {
			for b := range 60 {
				exists = exists || passes(func(c []int64) { c[a] = int64(b) }) || b < a && passes(func(c []int64) { c[a], c[b] = c[b], c[a] })
			}
		}
		works := len(report.Repair) > 0 && passes(func(c []int64) {
			for _, g := range report.Repair {
				c[g.Row*n+g.Col] = g.Value
			}
		})
		if exists && !works || len(report.Repair) > 0 && !works {
			t.Fatalf("%+v: repair %v of\n%v", rules, report.Repair, square)
		}
		if works {
			mended++
		}
	}
	if mended < 1000 {
		t.Errorf("only %d squares were mended", mended)
	}
}
