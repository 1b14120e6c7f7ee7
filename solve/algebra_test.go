package solve_test

import (
	"context"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve"
)

func ExampleCompleteAlgebra() {
	c, err := solve.CompleteAlgebra(context.Background(), magicsquare.Problem{}, [][]string{
		{"2x", "7", "12"},
		{"", "", ""},
		{"", "x+7", ""},
	})
	fmt.Println(c.Unknowns[0].Name, c.Unknowns[0].Value.RatString(), c.Square.Rows(), err)
	// Output: x 4 [[8 7 12] [13 9 5] [6 11 10]] <nil>
}

func ExampleCheckAlgebra() {
	report, err := solve.CheckAlgebra(context.Background(), magicsquare.Rules{}, [][]string{
		{"a+b", "a-b-c", "a+c"},
		{"a-b+c", "a", "a+b-c"},
		{"a-c", "a+b+c", "a-b"},
	})
	fmt.Println(report.OK, report.Sum, err)
	// Output: true 3a <nil>
}

// A linearCell is times × unknown + plus, where the unknown is x or y.
type linearCell struct {
	times, plus int64
	unknown     string
}

func algebraRows(order int, cells map[int]linearCell) [][]string {
	texts := make([]string, order*order)
	for i, c := range cells {
		texts[i] = fmt.Sprintf("%d%s%+d", c.times, c.unknown, c.plus)
	}
	return slices.Collect(slices.Chunk(texts, order))
}

// valuesFitting returns the unknowns with which some cells give a square, if there are any.
func valuesFitting(cells map[int]linearCell, square []*big.Rat) (values map[string]string, fits bool) {
	values = map[string]string{}
	for i, c := range cells {
		rest := new(big.Rat).Sub(square[i], big.NewRat(c.plus, 1))
		if c.times == 0 {
			if rest.Sign() != 0 {
				return nil, false
			}
			continue
		}
		value := rest.Quo(rest, big.NewRat(c.times, 1)).RatString()
		if earlier, isKnown := values[c.unknown]; isKnown && earlier != value {
			return nil, false
		}
		values[c.unknown] = value
	}
	return values, true
}

func fractionsOf(cells []int64, denominator int64) (numbers []*big.Rat) {
	for _, value := range cells {
		numbers = append(numbers, big.NewRat(value, max(denominator, 1)))
	}
	return numbers
}

// squaresByBruteForce tries each top row and each start of the middle row, which settle the rest.
func squaresByBruteForce(rules magicsquare.Rules, most int64) (all [][]int64) {
	for code := range most * most * most * most * most {
		var c [9]int64
		for i := range 5 {
			c[i], code = 1+code%most, code/most
		}
		sum := c[0] + c[1] + c[2]
		c[5], c[6], c[7] = sum-c[3]-c[4], sum-c[0]-c[3], sum-c[1]-c[4]
		c[8] = sum - c[6] - c[7]
		if square, _ := magicsquare.NewSquare(3, c[:]); rules.Pass(square) {
			all = append(all, c[:])
		}
	}
	return all
}

// randomCells hides some cells of a square behind expressions. Now and then one is wrong.
func randomCells(random *rand.Rand, square []int64) map[int]linearCell {
	cells, values := map[int]linearCell{}, map[string]int64{"x": random.Int64N(9) - 3, "y": random.Int64N(9)}
	for _, i := range random.Perm(len(square))[:2+random.IntN(len(square)/2)] {
		c := linearCell{times: random.Int64N(6) - 2, unknown: []string{"x", "x", "y"}[random.IntN(3)]}
		c.plus = square[i] - c.times*values[c.unknown] + random.Int64N(8)/7
		cells[i] = c
	}
	return cells
}

func checkAlgebraAnswer(t *testing.T, c solve.AlgebraCompletion, cells map[int]linearCell) {
	t.Helper()
	values, fits := valuesFitting(cells, fractionsOf(c.Square.Cells(), c.Notation.Denominator))
	isWrong := func(u solve.Unknown) bool { return values[u.Name] != u.Value.RatString() }
	if !fits || len(values) != len(c.Unknowns) || slices.ContainsFunc(c.Unknowns, isWrong) {
		t.Fatalf("%v: %v with %v does not fit", cells, c.Square.Rows(), c.Unknowns)
	}
	steps, err := c.Steps(t.Context())
	left := len(c.Square.Cells())
	for _, cell := range cells {
		if cell.times == 0 {
			left--
		}
	}
	if err != nil || len(steps) != left {
		t.Fatalf("%v: %d steps for %d cells: %v", cells, len(steps), left, err)
	}
}

func TestAlgebraAgreesWithBruteForce(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(5, 0)), map[solve.Status]int{}
	for _, p := range []struct {
		magicsquare.Problem
		most int64
	}{
		{magicsquare.Problem{}, 9},
		{magicsquare.Problem{}, 11},
		{magicsquare.Problem{Sum: new(int64(18))}, 11},
		{magicsquare.Problem{AllowRepeats: true}, 6},
		{magicsquare.Problem{Kind: magicsquare.Semi}, 10},
	} {
		p.Order = 3
		p.Values, _ = magicsquare.Range(1, p.most, 1)
		all := squaresByBruteForce(p.Rules(), p.most)
		for range 40 {
			cells, count := randomCells(random, all[random.IntN(len(all))]), 0
			for _, square := range all {
				if _, fits := valuesFitting(cells, fractionsOf(square, 1)); fits {
					count++
				}
			}
			want := []solve.Status{solve.None, solve.Unique, solve.Multiple}[min(count, 2)]
			c, err := solve.CompleteAlgebra(t.Context(), p.Problem, algebraRows(3, cells))
			if seen[want]++; err != nil || c.Status != want {
				t.Fatalf("%+v, %v: %s (%v), want %s", p, cells, c.Status, err, want)
			}
			if want != solve.None {
				checkAlgebraAnswer(t, c, cells)
			}

			// Any values allow those squares, and perhaps more.
			anyValues := p.Problem
			anyValues.Values = magicsquare.Values{}
			c, err = solve.CompleteAlgebra(t.Context(), anyValues, algebraRows(3, cells))
			if err != nil || count > 0 && c.Status == solve.None || count > 1 && c.Status == solve.Unique {
				t.Fatalf("%+v, %v: of any values, %s (%v), though %d squares fit", p, cells, c.Status, err, count)
			}
			if c.Status != solve.None {
				checkAlgebraAnswer(t, c, cells)
			}
		}
	}
	if min(seen[solve.None], seen[solve.Unique], seen[solve.Multiple]) < 20 {
		t.Errorf("the random squares are too much alike: %v", seen)
	}
}

// A square that is linear in x keeps the rules for every x just if it does for two.
func TestAlgebraIsCheckedAsItsNumbersWouldBe(t *testing.T) {
	random, passes := rand.New(rand.NewPCG(6, 0)), 0
	layers := [][]int64{
		{16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1},
		{7, 12, 1, 14, 2, 13, 8, 11, 16, 3, 10, 5, 9, 6, 15, 4},
		slices.Repeat([]int64{1}, 16),
	}
	for range 60 {
		times, plus, cells := layers[random.IntN(3)], slices.Clone(layers[random.IntN(3)]), map[int]linearCell{}
		plus[random.IntN(16)] += random.Int64N(4) / 3
		for i := range plus {
			cells[i] = linearCell{times[i], plus[i], "x"}
		}
		kind := []magicsquare.Kind{magicsquare.Magic, magicsquare.Associative, magicsquare.MostPerfect}[random.IntN(3)]
		rules, want := magicsquare.Rules{Kind: kind, AllowRepeats: random.IntN(2) == 0}, true
		for _, x := range []int64{100, 1000} {
			numbers := make([]int64, 16)
			for i := range numbers {
				numbers[i] = times[i]*x + plus[i]
			}
			square, _ := magicsquare.NewSquare(4, numbers)
			want = want && rules.Pass(square)
		}
		report, err := solve.CheckAlgebra(t.Context(), rules, algebraRows(4, cells))
		if err != nil || report.OK != want || (len(report.Problems) == 0) != want {
			t.Fatalf("%v, %v: %+v (%v), want %v", kind, cells, report, err, want)
		}
		if want {
			passes++
		}
	}
	if passes < 10 || passes > 50 {
		t.Errorf("%d of 60 pass, so the random squares are too much alike", passes)
	}
}

func TestAlgebraRefusesWhatItCannotTake(t *testing.T) {
	large := slices.Repeat([][]string{make([]string, 13)}, 13)
	for want, rows := range map[string][][]string{
		"from 1 to 12":                          large,
		"the common denominator is past":        {{"x/1000000007 + y/1000000009"}},
		"row 2 has 1 cells":                     {{"x", "1"}, {"2"}},
		`row 1, column 2, "x^2" is not linear`:  {{"x", "x^2"}, {"1", "2"}},
		"a number that is past the limit of 64": {{"99999999999999999999x"}},
	} {
		if _, err := solve.CompleteAlgebra(t.Context(), magicsquare.Problem{}, rows); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
