package solve_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/solve"
)

// Each of these has another reason for having no square too, or is too open for any other to be found.
func TestEqualGivensAreNamedBeforeWhatFollowsFromThem(t *testing.T) {
	t.Parallel()
	anyValues, halves := magicsquare.AnyValues(), magicsquare.Notation{Denominator: 2}
	for _, p := range []magicsquare.Problem{
		{Order: 4, Values: anyValues, Givens: topRow(1, 1, 20, 20)},
		{Order: 4, Values: anyValues, Givens: topRow(1, 1, 20, 20), Multiply: true},
		{Order: 4, Values: anyValues, Givens: topRow(3, 3), Multiply: true},
		{Order: 4, Values: anyValues, Givens: topRow(3, 3), Multiply: true, Notation: halves},
		{Order: 4, Values: anyValues, Givens: topRow(3, 3), Kind: magicsquare.Bimagic, Notation: halves},
		{Order: 30, Values: anyValues, Givens: topRow(7, 7)},
		{Order: 4, Givens: topRow(1, 1), Sum: new(int64(20))},
		{Order: 4, Givens: topRow(1, 1), Product: big.NewInt(36)},
		{Order: 4, Givens: topRow(1, 1, 2, 2), Values: values(t, "1..20")},
		{Order: 3, Givens: topRow(1, 1, 1)},
		{Order: 3, Givens: topRow(5, 5)},
	} {
		c, err := solve.Complete(t.Context(), p)
		tally, countErr := solve.Count(t.Context(), p)
		if err != nil || countErr != nil || c.Status != solve.None || tally.Total.Sign() != 0 {
			t.Errorf("%s, %v; %v, %v\n%s", c.Status, err, tally.Total, countErr, oracle.Describe(p))
		}
		for _, reason := range []string{c.Reason, tally.Reason, solve.Refute(p)} {
			if !strings.Contains(reason, "two givens are equal") || !strings.Contains(reason, "at row 1, column 1 and at row 1, column 2") {
				t.Errorf("%q\n%s", reason, oracle.Describe(p))
			}
		}
	}
}

func TestOneCellGivenTwiceIsNoRepeat(t *testing.T) {
	p := magicsquare.Problem{Order: 3, Values: magicsquare.AnyValues(), Givens: append(topRow(8), topRow(8)...)}
	if c, err := solve.Complete(t.Context(), p); err != nil || p.Check(c.Square) != nil {
		t.Errorf("%+v, %v", c, err)
	}
}
