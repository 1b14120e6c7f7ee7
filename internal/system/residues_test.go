package system_test

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/figures"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/internal/system"
)

// A tally counts how often each refutation fired.
type tally struct{ congruences, placings, sizes int }

// judge asks for both refutations directly, so that no earlier one hides them.
func (n *tally) judge(t *testing.T, s system.System, answers func() [][]int64, problem string) {
	t.Helper()
	m := s.AsModel()
	if _, equalGivens := m.Holders(); m.Fault != "" || equalGivens != nil {
		return
	}
	refuter := system.Refuter{Model: m, Board: s.Problem().Board}
	r := refuter.ByResidues(slices.Values([]system.GroupName{}))
	if r == nil {
		return
	}
	if all := answers(); len(all) > 0 {
		t.Fatalf("%v is an answer, but: %s\n%s", all[0], r.Reason, problem)
	}
	switch {
	case strings.HasPrefix(r.Reason, "take"):
		n.congruences++
	case strings.HasSuffix(r.Reason, "too little"):
		n.sizes++
	default:
		n.placings++
	}
}

func (n *tally) demand(t *testing.T, least tally) {
	t.Helper()
	if t.Logf("%+v", *n); n.congruences < least.congruences || n.placings < least.placings || n.sizes < least.sizes {
		t.Error("too little was tested")
	}
}

// lopsidedPool draws values most of which have one remainder.
func lopsidedPool(random *rand.Rand, count int) magicsquare.Values {
	modulus, first := 2+random.Int64N(7), random.Int64N(9)-4
	var list []int64
	for len(list) < count {
		value := first + modulus*random.Int64N(int64(count)+1)
		if random.IntN(4) == 0 {
			value += random.Int64N(modulus)
		}
		if !slices.Contains(list, value) {
			list = append(list, value)
		}
	}
	values, _ := magicsquare.List(list...)
	return values
}

// drawTotal returns the sum or product of a line of random values.
func drawTotal(random *rand.Rand, values magicsquare.Values, cells int, multiply bool) (*int64, *big.Int) {
	sum, product := int64(0), big.NewInt(1)
	for range cells {
		value := values.At(random.IntN(values.Len()))
		sum += value
		product.Mul(product, big.NewInt(value))
	}
	if multiply {
		return nil, product
	}
	return &sum, nil
}

func TestResiduesSpareTheSquaresOfBruteForce(t *testing.T) {
	t.Parallel()
	var n tally
	for seed := range uint64(1000) {
		random := rand.New(rand.NewPCG(seed, 25))
		p := oracle.RandomOpenProblem(seed, 3+int(seed%2))
		if isRedrawn := seed%8 > 1 && p.Pool().Len() <= 12; isRedrawn {
			if p.Values = p.Pool(); !p.Multiplies() {
				p.Values, p.Givens = lopsidedPool(random, p.Values.Len()), slices.Clone(p.Givens)
			}
			for i := range p.Givens {
				p.Givens[i].Value = p.Values.At(random.IntN(p.Values.Len()))
			}
			if p.Order == 3 {
				p.Givens = p.Givens[:min(len(p.Givens), random.IntN(3))]
			}
			p.Sum, p.Product = drawTotal(random, p.Values, p.Order, p.Multiplies())
		} else if seed%8 > 1 {
			continue
		}
		if s, err := grid.New(p); err == nil {
			n.judge(t, s.AsSystem(), func() [][]int64 { return oracle.Squares(p) }, oracle.Describe(p))
		}
	}
	n.demand(t, tally{congruences: 50, placings: 30})
}

// Near the least and the greatest sum, the residues that suit the lines may need values that are too large or too small.
func TestResiduesSpareTheSquaresOfEverySum(t *testing.T) {
	t.Parallel()
	var n tally
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 28))
		p := magicsquare.Problem{Order: 3, Kind: []magicsquare.Kind{magicsquare.Magic, magicsquare.Semi}[seed%2], Values: lopsidedPool(random, 11+random.IntN(3))}
		if seed%3 == 0 {
			p.Givens = []magicsquare.Given{{Value: p.Values.At(random.IntN(p.Values.Len()))}}
		}
		bySum := map[int64][][]int64{}
		for _, cells := range oracle.Squares(p) {
			sum := cells[0] + cells[1] + cells[2]
			bySum[sum] = append(bySum[sum], cells)
		}
		for sum := 3 * p.Values.At(0); sum < 3*p.Values.At(p.Values.Len()-1); sum++ {
			p.Sum = &sum
			if s, err := grid.New(p); err == nil {
				n.judge(t, s.AsSystem(), func() [][]int64 { return bySum[sum] }, oracle.Describe(p))
			}
		}
	}
	n.demand(t, tally{placings: 50, sizes: 50})
}

func TestResiduesSpareTheFiguresOfBruteForce(t *testing.T) {
	t.Parallel()
	var n tally
	for seed := range uint64(250) {
		random := rand.New(rand.NewPCG(seed, 26))
		p := oracle.RandomFigure(seed)
		if seed%4 > 0 {
			if p.Givens = nil; !p.Multiplies() {
				p.Values = lopsidedPool(random, p.Values.Len())
			}
			first := slices.Collect(p.Lines())[0]
			p.Sum, p.Product = drawTotal(random, p.Values, len(first.Cells), p.Multiplies())
		}
		if s, err := figures.New(p); err == nil {
			n.judge(t, s, func() [][]int64 { return oracle.Figures(p) }, fmt.Sprint("figure ", seed))
		}
	}
	n.demand(t, tally{congruences: 5, placings: 10})
}

// Past the reach of brute force, a congruence must fail just when exact arithmetic finds no whole solution.
func TestCongruencesAgreeWithTheLattice(t *testing.T) {
	t.Parallel()
	failed := 0
	pool, _ := magicsquare.Range(0, 1000, 1)
	for _, kind := range kinds.WithLineSum() {
		for _, order := range []int{4, 5, 6, 10} {
			for sum := int64(3000); sum < 3012; sum += int64(order+2) / 3 {
				s, err := grid.New(magicsquare.Problem{Order: order, Kind: magicsquare.Kind(kind.Set.Canonical()), Values: pool, Sum: new(sum / 2), AllowRepeats: true})
				if err != nil || s.ByTheorem() != "" {
					continue
				}
				l := model.NewLattice(s.Cells+1, s.Sums, map[int]*big.Int{s.Cells: big.NewInt(sum / 2)})
				if c := s.FailedCongruence(); (c == nil) != l.HasWholePoints() {
					t.Errorf("%v, order %d, sum %d: the congruence is %v", s.Problem.Kind, order, sum/2, c)
				} else if c != nil {
					failed++
				}
			}
		}
	}
	if failed < 15 {
		t.Errorf("only %d were refuted", failed)
	}
}

// A square that is drawn from the oracle's solution of the rules has few residues, and its values leave no choice.
func TestResiduesSpareLargerSquares(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 27))
	for _, kind := range kinds.WithLineSum() {
		for order := 5; order <= 6; order++ {
			p := magicsquare.Problem{Order: order, Kind: magicsquare.Kind(kind.Set.Canonical())}
			if p.Kind.Includes(magicsquare.Bimagic) || !oracle.IsDefined(order, p.Kind.String()) {
				continue
			}
			span := oracle.SpanOf(order, oracle.Groups(order, p.Kind.String()))
			for modulus := int64(2); modulus <= 8; modulus++ {
				cells, sum := span.Draw(random, 1), int64(0)
				for cell, high := range span.Draw(random, 1<<16) {
					if cells[cell] += modulus * high; cell < order {
						sum += cells[cell]
					}
				}
				own := slices.Compact(slices.Sorted(slices.Values(cells)))
				p.Values, _ = magicsquare.List(own...)
				p.Sum, p.AllowRepeats = &sum, len(own) < len(cells)
				if s, err := grid.New(p); err != nil || s.Refute() != nil {
					t.Fatalf("%v is a square, but is refused or refuted (%v)\n%s", cells, err, oracle.Describe(p))
				}
			}
		}
	}
}

func TestReasonsByResidues(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		order        int
		kind         magicsquare.Kind
		sum          int64
		values, want string
	}{
		{10, magicsquare.Associative, 4200, "primes:2..1000", "take row 1 to row 5 and column 1 to column 5, less 25 of the opposite pairs: " +
			"that counts 25 cells twice each, and no others, so those would add up to 10500, which 25 odd numbers cannot"},
		{6, magicsquare.Associative, 117, "1..40", "9 cells twice each, and no others, so those would add up to 351/2, which 9 whole numbers cannot"},
		{7, magicsquare.Associative, 4319, "primes:2..3000", "when divided by 6, one value leaves 3, 47 values leave 5 and one value leaves 1"},
		// The least sums of these two are 450 and 395 (OEIS A179440).
		{6, magicsquare.Pandiagonal, 438, "primes:2..1000", "too much or too little"},
		{5, magicsquare.Pandiagonal, 391, "primes:2..1000", "addition table"},
	} {
		values, _ := magicsquare.ParseValues(c.values)
		s, err := grid.New(magicsquare.Problem{Order: c.order, Kind: c.kind, Values: values, Sum: &c.sum})
		if err != nil {
			t.Fatal(err)
		}
		if r := s.Refute(); r == nil || !strings.Contains(r.Reason, c.want) {
			t.Errorf("order %d: the refutation is %v", c.order, r)
		}
	}
}
