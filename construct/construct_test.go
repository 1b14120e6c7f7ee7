package construct_test

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
)

func build(t *testing.T, n int, method construct.Method) magicsquare.Square {
	t.Helper()
	square, err := construct.Build(magicsquare.Problem{Order: n}, method)
	if err != nil {
		t.Fatal(err)
	}
	return square
}

func flat(square magicsquare.Square) string { return strings.Trim(fmt.Sprint(square.Cells()), "[]") }

func TestMethodsMatchThePublishedSquares(t *testing.T) {
	for _, c := range []struct {
		method construct.Method
		order  int
		begins string
	}{
		{construct.Auto, 3, "6 1 8 7 5 3 2 9 4"},
		{construct.SiameseRight, 3, "8 1 6 3 5 7 4 9 2"},
		{construct.Lozenge, 5, "18 24 5 6 12 22 3 9 15 16 1 7 13 19 25 10 11 17 23 4 14 20 21 2 8"},
		{construct.LUX, 6, "32 29 4 1 24 21 30 31 2 3 22 23 12 9 17 20 28 25 10 11 18 19 26 27 13 16 36 33 5 8 14 15 34 35 6 7"},
		{construct.Auto, 4, "16 2 3 13 5"},
		{construct.Auto, 6, "35 1 6 26 19 24 3"},
		{construct.MATLAB, 8, "64 2 3 61 60 6 7 57 9"},
		{construct.MATLAB, 10, "92 99 1 8 15 67 74 51 58 40 98"},
	} {
		if got := flat(build(t, c.order, c.method)); !strings.HasPrefix(got+" ", c.begins+" ") {
			t.Errorf("%s, order %d: %s", c.method, c.order, got)
		}
	}
}

// The digests pin each method's squares up to order 70: users rely on them.
func TestMethodsAreMagicWhereTheyFitAndNeverChange(t *testing.T) {
	odd, all := func(n int) bool { return n%2 == 1 }, func(n int) bool { return n != 2 }
	for _, c := range []struct {
		method construct.Method
		fits   func(n int) bool
		digest string
	}{
		{construct.SiameseLeft, odd, "5ac1952fec8d4165"},
		{construct.SiameseRight, odd, "ad69dd82504f2fc3"},
		{construct.Lozenge, odd, "6a7c4370f5da0ca5"},
		{construct.LUX, func(n int) bool { return n%4 == 2 && n > 2 }, "6995baee693ee24e"},
		{construct.MATLAB, all, "f01a41444147f9a0"},
		{construct.Bordered, all, "78834fad5c732cf6"},
	} {
		digest := sha256.New()
		for n := 1; n <= 70; n++ {
			problem := magicsquare.Problem{Order: n}
			square, err := construct.Build(problem, c.method)
			if (err == nil) != c.fits(n) || err == nil && problem.Check(square) != nil {
				t.Fatalf("%s, order %d: %v\n%v", c.method, n, err, square)
			}
			digest.Write([]byte(flat(square)))
		}
		if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != c.digest {
			t.Errorf("%s has changed: its digest is %s, not %s", c.method, got, c.digest)
		}
	}
}

func TestEveryKindIsBuiltWhereItExists(t *testing.T) {
	for kind, exists := range map[magicsquare.Kind]func(n int) bool{
		magicsquare.Semi:                                  func(n int) bool { return n != 2 },
		magicsquare.Associative:                           func(n int) bool { return n%4 != 2 },
		magicsquare.Pandiagonal:                           func(n int) bool { return n%4 != 2 && n != 3 },
		magicsquare.Ultra:                                 func(n int) bool { return n%4 != 2 && n != 3 && n != 4 },
		magicsquare.MostPerfect:                           func(n int) bool { return n%4 == 0 },
		magicsquare.MostPerfect | magicsquare.Associative: func(int) bool { return false },
		magicsquare.Compact:                               func(n int) bool { return n%4 == 0 || n == 1 },
		magicsquare.Complete:                              func(n int) bool { return n%4 == 0 },
		magicsquare.Compact | magicsquare.Complete:        func(n int) bool { return n%4 == 0 },
		magicsquare.Compact | magicsquare.Associative:     func(n int) bool { return n%4 == 0 && n > 4 || n == 1 },
		magicsquare.Complete | magicsquare.Associative:    func(int) bool { return false },
	} {
		for n := 1; n <= 111; n++ {
			values, _ := magicsquare.Range(-7, 1e6, 3)
			problem := magicsquare.Problem{Order: n, Kind: kind, Values: values}
			square, err := construct.Build(problem, construct.Auto)
			if _, none := errors.AsType[*magicsquare.NoSquareError](err); none == exists(n) {
				t.Fatalf("%v, order %d: %v", kind, n, err)
			}
			if err := problem.Check(square); exists(n) && err != nil {
				t.Fatalf("%v, order %d: %v", kind, n, err)
			}
		}
	}
}

func TestFranklinBorderedAndBimagicSquaresAreBuiltOrSaidToHaveNoMethod(t *testing.T) {
	for kind, isBuilt := range map[magicsquare.Kind]func(n int) bool{
		magicsquare.Franklin:      func(n int) bool { return n%8 == 0 },
		magicsquare.MagicFranklin: func(n int) bool { return n%8 == 0 },
		magicsquare.Bordered:      func(n int) bool { return n >= 5 },
		magicsquare.Bimagic:       func(n int) bool { return slices.Contains([]int{1, 8, 9, 16, 25, 27, 32, 49, 64, 81}, n) },
	} {
		for n := 1; n <= 81; n++ {
			problem := magicsquare.Problem{Order: n, Kind: kind}
			square, err := construct.Build(problem, construct.Auto)
			if _, none := errors.AsType[*magicsquare.NoSquareError](err); !isBuilt(n) && (none || errors.Is(err, construct.ErrNoMethod)) {
				continue
			}
			if err := cmp.Or(err, problem.Check(square)); err != nil || !isBuilt(n) {
				t.Errorf("%v, order %d: %v", kind, n, err)
			}
		}
	}
}

func TestBorderedSquaresPeel(t *testing.T) {
	for n := 5; n <= 30; n++ {
		rows := build(t, n, construct.Bordered).Rows()
		for len(rows) > 4 {
			rows = rows[1 : len(rows)-1]
			for r, row := range rows {
				rows[r] = row[1 : len(row)-1]
			}
			if inner, _ := magicsquare.FromRows(rows); !magicsquare.Check(inner).OK {
				t.Fatalf("order %d is not magic at %d", n, len(rows))
			}
		}
	}
}

func TestMATLABEqualsOctave(t *testing.T) {
	if _, err := exec.LookPath("octave-cli"); err != nil && os.Getenv("MAGICSQUARE_NO_SKIP") == "" {
		t.Skip("needs Octave")
	}
	out, err := exec.CommandContext(t.Context(), "octave-cli", "--eval", `for n = 3:70, printf("%d ", magic(n)'); printf("\n"); end`).Output()
	lines := strings.Split(strings.TrimSpace(string(out)), "\n")
	if err != nil || len(lines) != 68 {
		t.Fatalf("%d lines, %v", len(lines), err)
	}
	for i, line := range lines {
		if flat(build(t, i+3, construct.MATLAB)) != strings.TrimSpace(line) {
			t.Errorf("order %d differs", i+3)
		}
	}
}

func TestBadRequestsNameTheirField(t *testing.T) {
	uneven, _ := magicsquare.ParseValues("1..8,10")
	for field, problem := range map[string]magicsquare.Problem{
		"order":  {Order: 10_001},
		"values": {Order: 3, Values: uneven},
		"sum":    {Order: 3, Sum: new(int64(15))},
		"givens": {Order: 3, Givens: []magicsquare.Given{{Value: 2}}},
		"method": {Order: 5, Kind: magicsquare.Pandiagonal},
	} {
		_, err := construct.Build(problem, construct.Lozenge)
		if bad, ok := errors.AsType[*magicsquare.ProblemError](err); !ok || bad.Field != field {
			t.Errorf("%s: %v", field, err)
		}
	}
}

// Other values make a pandiagonal square of order 6, such as the primes of OEIS A179440.
func TestARefusalSaysWhichValuesItHoldsFor(t *testing.T) {
	pool, _ := magicsquare.Range(1, 99, 1)
	for want, values := range map[string]magicsquare.Values{"the 36 smallest values": pool, "the values 1..36": magicsquare.AnyValues()} {
		_, err := construct.Build(magicsquare.Problem{Order: 6, Kind: magicsquare.Pandiagonal, Values: values}, construct.Auto)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%v: %v", values, err)
		}
	}
}
