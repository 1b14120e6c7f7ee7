package grid

import (
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/oracle"
)

func systemOf(t *testing.T, p magicsquare.Problem) *System {
	t.Helper()
	s, err := New(p)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestFreeCellsAndSymmetries(t *testing.T) {
	for _, c := range []struct {
		order            int
		kind             magicsquare.Kind
		free, symmetries int
	}{
		{3, magicsquare.Magic, 2, 8},
		{4, magicsquare.Magic, 7, 32},
		{5, magicsquare.Magic, 14, 32},
		{4, magicsquare.Semi, 9, 2 * 24 * 24},
		{5, magicsquare.Associative, 8, 128},
		{5, magicsquare.Pandiagonal, 8, 800},
	} {
		s := systemOf(t, magicsquare.Problem{Order: c.order, Kind: c.kind})
		e, _ := s.Eliminate()
		free := 0
		for cell := range s.Cells {
			if e.IsOpen(cell) {
				e.Fix(cell)
				free++
			}
		}
		if symmetries := len(s.Symmetries()); free != c.free || symmetries < c.symmetries {
			t.Errorf("%v, order %d: %d free cells and %d symmetries; want %d and at least %d", c.kind, c.order, free, symmetries, c.free, c.symmetries)
		}
	}
}

func TestImpliedGroupsFollowFromTheEquations(t *testing.T) {
	for _, order := range []int{3, 4} {
		s := systemOf(t, magicsquare.Problem{Order: order})
		semi := systemOf(t, magicsquare.Problem{Order: order, Kind: magicsquare.Semi})
		for _, group := range s.ImpliedGroups() {
			if e := s.equationOf(group); !model.Implication(s.Cells+1, s.Sums)(e) || model.Implication(s.Cells+1, semi.Sums)(e) {
				t.Errorf("order %d: %v should follow from magic, and not from semi", order, group)
			}
		}
		if len(s.ImpliedGroups()) == 0 || len(semi.ImpliedGroups()) > 0 {
			t.Errorf("order %d: wrong implied groups", order)
		}
	}
}

func TestSymmetriesKeepAnswersAndOrderingsPickOneOfEachOrbit(t *testing.T) {
	for seed := range uint64(200) {
		p := oracle.RandomProblem(seed, 3)
		s, answers := systemOf(t, p), oracle.Squares(p)
		if s.Refute() != nil && len(answers) > 0 {
			t.Errorf("%s: refuted (%v), but has answers", oracle.Describe(p), s.Refute())
		}
		symmetries := s.Symmetries()
		orderings := symmetries.Orderings(s.OpenCells())
		for _, cells := range answers {
			picked := 0
			for _, symmetry := range symmetries {
				image := model.Image(symmetry, cells)
				if _, found := slices.BinarySearchFunc(answers, image, slices.Compare); !found {
					t.Fatalf("%s: %v maps an answer to %v", oracle.Describe(p), symmetry, image)
				}
				if !slices.ContainsFunc(orderings, func(a model.Ordering) bool { return image[a.Low] > image[a.High] }) {
					picked++
				}
			}
			if picked != 1 {
				t.Fatalf("%s: the orderings pick %d squares of an orbit", oracle.Describe(p), picked)
			}
		}
	}
}

func TestTheoremsApplyOnlyWhereTheirConditionsHold(t *testing.T) {
	for _, c := range []struct {
		order        int
		kind         magicsquare.Kind
		values, want string
	}{
		{6, magicsquare.Pandiagonal, "1..36", "4k+2"},
		{9998, magicsquare.Associative, "1..99960004", "4k+2"},
		{6, magicsquare.Associative, "10..360:10", "4k+2"},
		{6, magicsquare.Pandiagonal, "1..3,5..10,12..17,19..21,29..31,33..38,40..45,47..49", ""},
		{6, magicsquare.Associative, "1..37", ""},
		{6, magicsquare.Magic, "1..36", ""},
		{7, magicsquare.MostPerfect, "1..99", "even order"},
		{6, magicsquare.MostPerfect, "1..36", "evenly spaced"},
		{6, magicsquare.MostPerfect, "1..91", ""},
		{3, magicsquare.Magic, "1..8,10", "cannot share equally"},
	} {
		values, err := magicsquare.ParseValues(c.values)
		if err != nil {
			t.Fatal(err)
		}
		got := ""
		if r := systemOf(t, magicsquare.Problem{Order: c.order, Kind: c.kind, Values: values}).Refute(); r != nil {
			got = r.Reason
		}
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%v, order %d, values %s: %q, want %q", c.kind, c.order, c.values, got, c.want)
		}
	}
}
