package solve_test

import (
	"flag"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve"
)

var everyDate = flag.Bool("every-date", false, "try the birthday square of every date from 1930 to 2029")

// birthdayProblem states the rules again, with no help from the package.
func birthdayProblem(t *testing.T, date time.Time, allowRepeats bool) magicsquare.Problem {
	p := magicsquare.Problem{Order: 4, AllowRepeats: allowRepeats}
	for col, value := range []int{date.Day(), int(date.Month()), date.Year() / 100, date.Year() % 100} {
		p.Givens = append(p.Givens, magicsquare.Given{Cell: magicsquare.Cell{Col: col}, Value: int64(value)})
		r, c := col/2*2, col%2*2
		p.Groups = append(p.Groups, magicsquare.Group{Cells: []magicsquare.Cell{{Row: r, Col: c}, {Row: r, Col: c + 1}, {Row: r + 1, Col: c}, {Row: r + 1, Col: c + 1}}})
	}
	var err error
	if p.Values, err = magicsquare.Range(0, 250, 1); err != nil {
		t.Fatal(err)
	}
	return p
}

func TestBirthdaySquaresRepeatOnlyWhenTheyMust(t *testing.T) {
	day := func(year, month, day int) time.Time {
		return time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	}
	dates := []time.Time{day(0, 1, 1), day(1887, 12, 22), day(2000, 2, 1), day(1999, 2, 1), day(9999, 12, 31)}
	random := rand.New(rand.NewPCG(1, 1))
	for date := day(1930, 1, 1); date.Year() < 2030; date = date.AddDate(0, 0, 1) {
		if *everyDate || random.IntN(200) == 0 {
			dates = append(dates, date)
		}
	}
	repeating := 0
	for _, date := range dates {
		b, err := solve.Birthday(t.Context(), date, magicsquare.Problem{})
		if err != nil {
			t.Fatalf("%v: %v", date, err)
		}
		if err := birthdayProblem(t, date, b.WhyRepeats != "").Check(b.Square); err != nil {
			t.Fatalf("%v: %v", date, err)
		}
		for _, pattern := range b.Patterns {
			if err := (magicsquare.Problem{Order: 4, Values: magicsquare.AnyValues(), AllowRepeats: true, Groups: pattern.Groups}).Check(b.Square); err != nil {
				t.Errorf("%v: %s: %v", date, pattern.Name, err)
			}
		}
		if len(b.Patterns) < 7 {
			t.Errorf("%v has only the patterns %v, but seven follow from the rules", date, b.Patterns)
		}
		if b.WhyRepeats == "" {
			continue
		}
		repeating++
		if c, err := solve.Complete(t.Context(), birthdayProblem(t, date, false)); err != nil || c.Status != solve.None {
			t.Errorf("%v: %s, and yet there is %v, %v", date, b.WhyRepeats, c.Square, err)
		}
	}
	if t.Logf("%d of %d dates need repeats", repeating, len(dates)); repeating == 0 || repeating == len(dates) {
		t.Error("the dates are all of one sort")
	}
}

func TestABirthdaySquareHasAsManyPatternsAsRamanujans(t *testing.T) {
	b, err := solve.Birthday(t.Context(), time.Date(1887, 12, 22, 0, 0, 0, 0, time.UTC), magicsquare.Problem{})
	hasBlocks := slices.ContainsFunc(b.Patterns, func(p solve.Pattern) bool { return p.Name == "the 2×2 blocks at the left and right" })
	if err != nil || !hasBlocks || slices.Min(b.Square.Cells()) < 1 {
		t.Errorf("got %v with %v, %v", b.Square, b.Patterns, err)
	}
}
