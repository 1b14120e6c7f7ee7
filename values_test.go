package magicsquare_test

import (
	"errors"
	"math"
	"slices"
	"strings"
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

func TestParseValues(t *testing.T) {
	for text, want := range map[string][]int64{
		"1..4":             {1, 2, 3, 4},
		"-8..9:4":          {-8, -4, 0, 4, 8},
		"29, 5,17":         {5, 17, 29},
		"1..5:2,2..4:2":    {1, 2, 3, 4, 5},
		"7,-3..-1,10,20":   {-3, -2, -1, 7, 10, 20},
		"squares:-5..16,7": {0, 1, 4, 7, 9, 16},
		"Squares:5..24":    {9, 16},
		"squares:9223372030926249001..9223372036854775807": {9223372030926249001},
		"primes:1480028129..1480028171":                    {1480028129, 1480028141, 1480028153, 1480028159, 1480028171},
		"0":                                                {0},
		"-9223372036854775808,9223372036854775807":   {math.MinInt64, math.MaxInt64},
		"-9223372036854775807,0,9223372036854775807": {-math.MaxInt64, 0, math.MaxInt64},
	} {
		// What String writes must read back as the same set.
		for _, set := range []magicsquare.Values{values(t, text), values(t, values(t, text).String())} {
			var got []int64
			for k := range set.Len() {
				got = append(got, set.At(k))
				if index, ok := set.Index(set.At(k)); !ok || index != k {
					t.Errorf("%s: Index(%d) = %d, %v", text, set.At(k), index, ok)
				}
				for _, near := range []int64{set.At(k) - 1, set.At(k) + 1} {
					if _, ok := set.Index(near); ok != slices.Contains(want, near) {
						t.Errorf("%s: Index(%d) says %v", text, near, ok)
					}
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s: got %v", text, got)
			}
		}
	}
}

func TestBadValuesNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		"":                         "not a whole number",
		"1-9":                      "write 7, 1..16",
		"squares:10..15":           "no perfect square",
		"squares:-9..-1":           "no perfect square",
		"squares:9":                "as in squares:1..100",
		"squares:1..100:2":         "no step, as in squares:1..100",
		"squares:1.5..100":         "two whole numbers and no step, as in squares:1..100",
		"squares:0..1000000000000": "limit",
		"9..1":                     "write 1..9",
		"1..9:0":                   "1 or more",
		"1..5,3":                   "3 is listed twice",
		"1..99999999999999999999":  "64 bits",
		"1..9999999999":            "limit",
		"0,1..1999999999":          "limit",
	} {
		_, err := magicsquare.ParseValues(text)
		if _, typed := errors.AsType[*magicsquare.ProblemError](err); !typed || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
