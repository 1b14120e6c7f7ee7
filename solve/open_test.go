package solve_test

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
)

func TestRepeatsProductsAndGroupsAgreeWithBruteForce(t *testing.T) {
	for order, problems := range map[int]int{1: 40, 2: 60, 3: 160, 4: 80, 5: 32} {
		t.Run(fmt.Sprint("order ", order), func(t *testing.T) {
			t.Parallel()
			if testing.Short() {
				problems /= 8
			}
			answered := 0
			for seed := range uint64(problems) {
				p := oracle.RandomOpenProblem(seed, order)
				want := oracle.Squares(p)
				answered += min(len(want), 1)
				err := cmp.Or(compare(t, p, solve.Search, want), compare(t, p, solve.Transfer, want), compare(t, p, solve.Lift, want), compareFinds(t, p, want), compareTables(t, p, want))
				if err == nil && seed%4 == 0 && len(want) < 500 {
					err = compare(t, p, solve.SAT, want)
				}
				if err != nil {
					t.Errorf("seed %d: %.300v\n%s", seed, err, oracle.Describe(p))
				}
			}
			if order != 2 && answered < problems/6 {
				t.Errorf("only %d of %d problems have answers, which tests too little", answered, problems)
			}
		})
	}
}

// Where the bounds drop a value from the end of such a pool, the numbers between its values must stay out of it.
func TestProductsOfEvenlySpacedValuesAgreeWithBruteForce(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"3..12:3", "2..8:2", "4..24:4"} {
		pool := values(t, text)
		largest := pool.At(pool.Len() - 1)
		for k := range pool.Len() {
			p := magicsquare.Problem{Order: 3, Kind: magicsquare.Semi, Values: pool, AllowRepeats: true, Product: big.NewInt(pool.At(k) * largest * largest)}
			if err := compare(t, p, solve.Search, oracle.Squares(p)); err != nil {
				t.Errorf("%.300v\n%s", err, oracle.Describe(p))
			}
		}
	}
}

func lineTotal(p magicsquare.Problem, cells []int64) *big.Int {
	sum, product := new(big.Int), big.NewInt(1)
	for _, value := range cells[:p.Order] {
		sum.Add(sum, big.NewInt(value))
		product.Mul(product, big.NewInt(value))
	}
	if p.Multiplies() {
		return product
	}
	return sum
}

func statusOf(count int) solve.Status {
	return []solve.Status{solve.None, solve.Unique, solve.Multiple}[min(count, 2)]
}

func compareFinds(t *testing.T, p magicsquare.Problem, want [][]int64, options ...solve.Option) error {
	t.Helper()
	if c, err := solve.Complete(t.Context(), p, options...); err != nil || c.Status != statusOf(len(want)) {
		return errors.Join(err, fmt.Errorf("Complete is %s, and there are %d", c.Status, len(want)))
	}
	var least *big.Int
	if len(want) > 0 {
		least = lineTotal(p, slices.MinFunc(want, func(a, b []int64) int { return lineTotal(p, a).Cmp(lineTotal(p, b)) }))
	}
	want = slices.DeleteFunc(slices.Clone(want), func(cells []int64) bool { return lineTotal(p, cells).Cmp(least) != 0 })
	if c, err := solve.Smallest(t.Context(), p, options...); err != nil || c.Status != statusOf(len(want)) || c.Least.String() != least.String() {
		return errors.Join(err, fmt.Errorf("Smallest is %s with %v, and %d have %v", c.Status, c.Least, len(want), least))
	}
	return nil
}

func compareTables(t *testing.T, p magicsquare.Problem, squares [][]int64, options ...solve.Option) error {
	t.Helper()
	for _, cell := range []*magicsquare.Cell{nil, {Row: p.Order - 1}} {
		want := map[string]int64{}
		for _, cells := range squares {
			if cell == nil {
				want[lineTotal(p, cells).String()]++
			} else {
				want[fmt.Sprint(cells[cell.Row*p.Order])]++
			}
		}
		_, parts, err := solve.CountBy(t.Context(), p, cell, options...)
		sorted := slices.IsSortedFunc(parts, func(a, b solve.Part) int { return a.Value.Cmp(b.Value) })
		if err != nil || !sorted || len(parts) != len(want) || slices.ContainsFunc(parts, func(part solve.Part) bool { return part.Total.Int64() != want[part.Value.String()] }) {
			return errors.Join(err, fmt.Errorf("the table by %v is %v, want %v", cell, parts, want))
		}
	}
	return nil
}

// The figures are those of OEIS A093199, A111158, A216039 and A108576, and of Project Euler's problem 166.
func TestPublishedTotalsWithRepeatsAndPools(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		order int
		kind  magicsquare.Kind
		bySum []int64
	}{
		{4, magicsquare.Magic, []int64{1, 8, 48, 200, 675, 1904, 4736, 10608, 21925, 42328, 77328}},
		{5, magicsquare.Magic, []int64{1, 20, 449, 6792, 67063, 484419}},
		{6, magicsquare.Magic, []int64{1, 96, 14763, 957936}},
		{5, magicsquare.Pandiagonal, []int64{1, 10, 55, 220, 715, 2001}},
		{4, magicsquare.Semi, []int64{1, 24, 282, 2008, 10147}},
	} {
		for sum, want := range c.bySum {
			p := magicsquare.Problem{Order: c.order, Kind: c.kind, Values: values(t, "0..10"), Sum: new(int64(sum)), AllowRepeats: true}
			for _, engine := range []solve.Engine{solve.Search, solve.Transfer} {
				if engine == solve.Transfer && c.kind == magicsquare.Pandiagonal {
					continue
				}
				if got := count(t, p, solve.WithEngine(engine)).Total.Int64(); got != want {
					t.Errorf("%s counted %d, want %d: %s", engine, got, want, oracle.Describe(p))
				}
			}
		}
	}
	if got := count(t, magicsquare.Problem{Order: 4, Values: values(t, "0..9"), AllowRepeats: true}).Total.Int64(); got != 7_130_034 {
		t.Errorf("counted %d squares of digits", got)
	}
	if got := count(t, magicsquare.Problem{Order: 5, Kind: magicsquare.Bordered}).UpToSymmetry.Int64(); got != 174_240 {
		t.Errorf("counted %d bordered squares", got)
	}
}

// A listing makes every step, where a count of evenly spaced values works the last one out.
func TestCountsOfWidePoolsEqualTheirListings(t *testing.T) {
	t.Parallel()
	for _, p := range []magicsquare.Problem{
		{Order: 3, Values: values(t, "1..130")},
		{Order: 3, Values: values(t, "-200..700:3"), Givens: []magicsquare.Given{given(0, 1, 40)}},
		{Order: 3, Kind: magicsquare.Semi, Values: values(t, "1..140"), Givens: topRow(70, 3, 131)},
		{Order: 4, Kind: magicsquare.Associative, Values: values(t, "1..200"), Givens: topRow(1, 150, 90, 161)},
	} {
		if got, want := count(t, p).Total.Int64(), len(collect(t, p)); got != int64(want) || want == 0 {
			t.Errorf("counted %d, but listed %d: %s", got, want, oracle.Describe(p))
		}
	}
}

// The figures are the published records.
func TestLeastSumsOfPrimesAndLeastProducts(t *testing.T) {
	t.Parallel()
	primes := values(t, "primes:2..500")
	for want, p := range map[int64]magicsquare.Problem{
		177: {Order: 3, Values: primes}, 120: {Order: 4, Values: primes}, 233: {Order: 5, Values: primes}, 432: {Order: 6, Values: primes},
		240: {Order: 4, Values: primes, Kind: magicsquare.Pandiagonal},
		216: {Order: 3, Values: magicsquare.AnyValues(), Multiply: true}, 5040: {Order: 4, Values: values(t, "1..100"), Multiply: true},
		65: {Order: 5, Values: magicsquare.AnyValues()},
	} {
		if c, err := solve.Smallest(t.Context(), p); err != nil || c.Least.Int64() != want || lineTotal(p, c.Square.Cells()).Int64() != want {
			t.Errorf("got %v, %v; want %d: %s", c.Least, err, want, oracle.Describe(p))
		}
	}
}

func TestAnyValues(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		problem  magicsquare.Problem
		want     solve.Status
		positive bool
	}{
		{magicsquare.Problem{Order: 3, Givens: []magicsquare.Given{given(0, 0, 23), given(0, 2, 27), given(1, 1, 20)}}, solve.Unique, true},
		{magicsquare.Problem{Order: 3, Givens: topRow(1, 100, 4)}, solve.Unique, false},
		{magicsquare.Problem{Order: 3, Givens: topRow(1, 100, 3)}, solve.None, false},
		{magicsquare.Problem{Order: 3, Givens: topRow(4, 5, 6)}, solve.None, false},
		{magicsquare.Problem{Order: 3, Sum: new(int64(16))}, solve.None, false},
		{magicsquare.Problem{Order: 3, Sum: new(int64(3))}, solve.Multiple, false},
		{magicsquare.Problem{Order: 4, Sum: new(int64(57))}, solve.Multiple, true},
		{magicsquare.Problem{Order: 4, Givens: topRow(12, 12, 20, 20), AllowRepeats: true}, solve.Multiple, true},
		{magicsquare.Problem{Order: 4, Givens: topRow(1, 1<<40, 7)}, solve.Multiple, false},
		{magicsquare.Problem{Order: 4, Kind: magicsquare.Pandiagonal, Sum: new(int64(57))}, solve.None, false},
		{magicsquare.Problem{Order: 6, Kind: magicsquare.Pandiagonal}, solve.Multiple, false},
		{magicsquare.Problem{Order: 30, Givens: topRow(5000)}, solve.Found, true},
		{magicsquare.Problem{Order: 3, Givens: topRow(98, 1, 28), Multiply: true}, solve.Unique, true},
		{magicsquare.Problem{Order: 3, Givens: topRow(98, 1, 29), Multiply: true}, solve.None, false},
		{magicsquare.Problem{Order: 4, Givens: topRow(77), Multiply: true}, solve.Multiple, true},
	} {
		p := c.problem
		p.Values = magicsquare.AnyValues()
		got, err := solve.Complete(t.Context(), p)
		if got.Status == solve.Multiple && c.want == solve.Found {
			got.Status = solve.Found
		}
		if err != nil || got.Status != c.want || c.want != solve.None && p.Check(got.Square) != nil || c.positive && slices.Min(got.Square.Cells()) < 1 {
			t.Errorf("%+v, %v; want %s: %s", got, err, c.want, oracle.Describe(p))
		}
		tally, err := solve.Count(t.Context(), p)
		if squares, bounded := map[solve.Status]int64{solve.None: 0, solve.Unique: 1}[c.want]; bounded && (err != nil || tally.Total.Int64() != squares) {
			t.Errorf("counted %v, %v; want %d: %s", tally.Total, err, squares, oracle.Describe(p))
		} else if _, refused := errors.AsType[*magicsquare.ProblemError](err); !bounded && !refused {
			t.Errorf("an endless count gave %v, %v: %s", tally.Total, err, oracle.Describe(p))
		}
	}
}
