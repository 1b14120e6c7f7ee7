package system_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/figures"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/oracle"
	"github.com/magicsquare/magicsquare/internal/system"
)

// refutedByValuesLeft draws givens for a system that has none, and counts those that are so refuted. No answer may have them.
func refutedByValuesLeft(t *testing.T, random *rand.Rand, s system.System, answers func() [][]int64, problem string) (count int) {
	t.Helper()
	m, all := s.AsModel(), answers()
	for range 100 {
		cells, indexes := random.Perm(m.Cells), random.Perm(m.Values.Len())
		var givens []model.Given
		for i := range 1 + random.IntN(min(3, m.Cells, len(indexes))) {
			givens = append(givens, model.Given{Cell: cells[i], Index: indexes[i]})
		}
		r := s.WithGivens(givens).Refute()
		if r == nil || !strings.Contains(r.Reason, "est values that are left") {
			continue
		}
		count++
		hasTheGivens := func(answer []int64) bool {
			return !slices.ContainsFunc(givens, func(g model.Given) bool { return answer[g.Cell] != m.Values.At(g.Index) })
		}
		if i := slices.IndexFunc(all, hasTheGivens); i >= 0 {
			t.Fatalf("%s: %q, but %v has %v", problem, r.Reason, all[i], givens)
		}
	}
	return count
}

func TestTheValuesLeftSpareTheAnswersOfBruteForce(t *testing.T) {
	t.Parallel()
	var ofSquares, ofFigures int
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 31))
		p := oracle.RandomFigure(seed)
		p.Givens = nil
		if !p.Values.IsAny() && p.Values.Len() > 0 {
			p.Sum, p.Product = drawTotal(random, p.Values, len(slices.Collect(p.Lines())[0].Cells), p.Multiplies())
		}
		if s, err := figures.New(p); err == nil {
			ofFigures += refutedByValuesLeft(t, random, s, func() [][]int64 { return oracle.Figures(p) }, fmt.Sprint("figure ", seed))
		}
	}
	for sum := int64(15); sum <= 27; sum++ {
		pool, _ := magicsquare.Range(1, 13, 1)
		p := magicsquare.Problem{Order: 3, Kind: magicsquare.Semi, Values: pool, Sum: &sum}
		s, err := grid.New(p)
		if err != nil {
			t.Fatal(err)
		}
		ofSquares += refutedByValuesLeft(t, rand.New(rand.NewPCG(uint64(sum), 32)), s.AsSystem(), func() [][]int64 { return oracle.Squares(p) }, oracle.Describe(p))
	}
	if ofSquares < 5 || ofFigures < 50 {
		t.Errorf("only %d squares and %d figures were refuted", ofSquares, ofFigures)
	}
}
