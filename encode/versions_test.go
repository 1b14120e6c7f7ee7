package encode

import (
	"errors"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
)

// givenAt counts rows and columns from 1.
func givenAt(row, col int, value int64) magicsquare.Given {
	return magicsquare.Given{Cell: magicsquare.Cell{Row: row - 1, Col: col - 1}, Value: value}
}

func valuesOf(t *testing.T, text string) magicsquare.Values {
	t.Helper()
	values, err := magicsquare.ParseValues(text)
	if err != nil {
		t.Fatal(err)
	}
	return values
}

// Commit 93e7714 wrote these formulas, and each answer has every model. The problem that is
// read is compared too, since those squares would also pass for a looser one's.
func TestVersion1FormulasKeepTheirMeaning(t *testing.T) {
	type givens = []magicsquare.Given
	for _, c := range []struct {
		formula, answer string
		problem         magicsquare.Problem
		upToSymmetry    bool
	}{
		{"order.opb.gz", "order.clasp.gz", magicsquare.Problem{Order: 3, Givens: givens{givenAt(1, 1, 2)}}, false},
		{"semi.cnf.gz", "semi.cryptominisat.gz", magicsquare.Problem{Order: 3, Kind: magicsquare.Semi, Givens: givens{givenAt(1, 1, 1)}}, false},
		{"pandiagonal.opb.gz", "pandiagonal.clasp.gz", magicsquare.Problem{Order: 4, Kind: magicsquare.Pandiagonal, Givens: givens{givenAt(1, 1, 1), givenAt(1, 2, 8)}}, false},
		{"associative.cnf.gz", "associative.cryptominisat.gz", magicsquare.Problem{Order: 4, Kind: magicsquare.Associative, Givens: givens{givenAt(1, 1, 16), givenAt(1, 2, 3)}}, false},
		{"most-perfect.opb.gz", "most-perfect.clasp.gz", magicsquare.Problem{Order: 4, Kind: magicsquare.MostPerfect, Givens: givens{givenAt(2, 3, 1), givenAt(2, 4, 8)}}, false},
		{"ultra.opb.gz", "ultra.clasp.gz", magicsquare.Problem{Order: 5, Kind: magicsquare.Ultra, Givens: givens{givenAt(1, 1, 1), givenAt(1, 2, 15), givenAt(3, 3, 13)}}, false},
		{"combined.opb.gz", "combined.clasp.gz", magicsquare.Problem{Order: 4, Kind: magicsquare.Associative | magicsquare.MostPerfect}, false},
		{"pool.opb.gz", "pool.clasp.gz", magicsquare.Problem{Order: 3, Values: valuesOf(t, "5,7,17,29,31,47,59,61,71,89,97,101,113,127,131,139,149,151,163,179"), Sum: new(int64(177))}, false},
		{"pool-frenicle.cnf.gz", "pool-frenicle.cryptominisat.gz", magicsquare.Problem{Order: 3, Values: valuesOf(t, "-10..14:2"), Sum: new(int64(6)), Givens: givens{givenAt(2, 2, 2)}}, true},
	} {
		t.Run(c.formula, func(t *testing.T) {
			t.Parallel()
			file := stored(t, c.formula)
			checkRecord(t, file, c.problem, c.upToSymmetry)
			want := squaresOf(c.problem, c.upToSymmetry)
			got, err := decoded(file, stored(t, c.answer))
			_, none := errors.AsType[*magicsquare.NoSquareError](err)
			if err != nil && !none || none != (len(want) == 0) || !areCells(got, want) {
				t.Errorf("%d squares, want %d (%v)", len(got), len(want), err)
			}
		})
	}
}

// Commit 6b480e3 wrote these formulas, but for the two that are older than it: repeats and excluded.
func TestFormulasOfLaterVersionsKeepTheirMeaning(t *testing.T) {
	var quadrants []magicsquare.Group
	for _, corner := range [][2]int{{0, 0}, {0, 2}, {2, 0}, {2, 2}} {
		row, col := corner[0], corner[1]
		quadrants = append(quadrants, magicsquare.Group{Cells: []magicsquare.Cell{
			{Row: row, Col: col}, {Row: row, Col: col + 1}, {Row: row + 1, Col: col}, {Row: row + 1, Col: col + 1},
		}})
	}
	type givens = []magicsquare.Given
	for _, c := range []struct {
		formula, answer string
		problem         magicsquare.Problem
		upToSymmetry    bool
		// excluded is how many of the first squares the formula blocks.
		excluded int
	}{
		{"version2/repeats.opb", "version2/repeats.clasp", magicsquare.Problem{Order: 3, Values: valuesOf(t, "1..3"), Sum: new(int64(6)), AllowRepeats: true}, false, 0},
		{"version2/multiply.opb", "version2/multiply.clasp", magicsquare.Problem{Order: 3, Values: valuesOf(t, "1,2,4"), Multiply: true, AllowRepeats: true}, false, 0},
		{"version2/product.cnf", "version2/product.clasp", magicsquare.Problem{Order: 3, Multiply: true, Product: big.NewInt(216)}, false, 0},
		{"version2/groups.opb", "version2/groups.clasp", magicsquare.Problem{Order: 4, Groups: quadrants, Givens: givens{givenAt(1, 1, 16), givenAt(1, 2, 3)}}, false, 0},
		{"version2/model.smt2", "version2/model.z3", magicsquare.Problem{Order: 3, Values: valuesOf(t, "1..3"), AllowRepeats: true, Givens: givens{givenAt(1, 1, 1), givenAt(1, 2, 3), givenAt(2, 2, 2)}}, false, 0},
		{"version3/excluded.opb", "version3/excluded.clasp", magicsquare.Problem{Order: 3}, false, 5},
		{"version3/frenicle.cnf", "version3/frenicle.clasp", magicsquare.Problem{Order: 3, Values: valuesOf(t, "1..10")}, true, 1},
		{"version3/cubes.icnf", "version3/cubes.cadical", magicsquare.Problem{Order: 3, Givens: givens{givenAt(1, 1, 2), givenAt(1, 2, 7)}}, false, 0},
	} {
		t.Run(c.formula, func(t *testing.T) {
			t.Parallel()
			file := stored(t, "../"+c.formula+".gz")
			checkRecord(t, file, c.problem, c.upToSymmetry)
			want := squaresOf(c.problem, c.upToSymmetry)[c.excluded:]
			if got, err := decoded(file, stored(t, "../"+c.answer+".gz")); err != nil || len(want) == 0 || !areCells(got, want) {
				t.Errorf("%d squares, want %d (%v)", len(got), len(want), err)
			}
		})
	}
}

func checkRecord(t *testing.T, file string, problem magicsquare.Problem, upToSymmetry bool) {
	t.Helper()
	h, err := readHeader(strings.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if got, want := oracle.Describe(h.formula.square.Problem), oracle.Describe(problem); got != want || (len(h.formula.model.Orderings) > 0) != upToSymmetry {
		t.Errorf("read %s with the ascents %v, want %s", got, h.formula.model.Orderings, want)
	}
}

func squaresOf(problem magicsquare.Problem, upToSymmetry bool) [][]int64 {
	return slices.DeleteFunc(oracle.Squares(problem), func(cells []int64) bool {
		square, _ := magicsquare.NewSquare(problem.Order, cells)
		return upToSymmetry && !square.IsFrenicle()
	})
}

// Commit 6b480e3 wrote these as bare contradictions, as it took most-perfect squares to need an order of 4k whatever the values.
func TestAStoredContradictionStandsOnlyWhereItIsTrue(t *testing.T) {
	// The first has the givens of a square of any values, and a list that was made up to stand for those.
	for _, name := range []string{"most-perfect6-any.smt2.gz", "../version2/most-perfect6-repeats.cnf.gz"} {
		if _, err := decoded(stored(t, name), "unsat\n"); !blames(err, true) || !strings.Contains(err.Error(), "export the problem again") {
			t.Errorf("%s: %v", name, err)
		}
	}
	// That there is none of 1..36 is published, in OEIS A051235.
	_, err := decoded(stored(t, "most-perfect6.smt2.gz"), "unsat\n")
	if none, ok := errors.AsType[*magicsquare.NoSquareError](err); !ok || !strings.Contains(none.Reason, "evenly spaced values") {
		t.Error(err)
	}
}
