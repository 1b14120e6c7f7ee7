package web

import (
	"net/url"
	"slices"
	"strconv"
	"testing"

	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
)

func TestEveryTotalGetsCloseDifferentPositiveNumbersIfItCan(t *testing.T) {
	totals := []int64{maxTotal - 1, maxTotal}
	for total := range int64(60) {
		totals = append(totals, total-2)
	}
	for _, total := range totals {
		s, err := closeNumbersFor(strconv.FormatInt(total, 10))
		if isPossible := total >= 34 || total >= 15 && total%3 == 0; isPossible != (err == nil) {
			t.Fatalf("%d: %v", total, err)
		} else if !isPossible {
			continue
		}
		problem, err := s.parse(request.Problem{Solving: true})
		if err != nil {
			t.Fatal(err)
		}
		c, err := task.Solve{}.Run(t.Context(), problem.Problem)
		if err != nil || c.Square.Order() == 0 {
			t.Fatalf("%d: %v, %s", total, err, c.Reason)
		}
		cells := slices.Compact(slices.Sorted(slices.Values(c.Square.Cells())))
		areClose := len(cells) == s.order*s.order && cells[len(cells)-1]-cells[0] <= int64(len(cells))
		if c.Sum() != strconv.FormatInt(total, 10) || cells[0] < 1 || !areClose {
			t.Errorf("%d gives %v", total, c.Square)
		}
	}
}

func TestRangesInWordsAreRewrittenAsFlags(t *testing.T) {
	for typed, want := range map[string]string{
		"1-9": "1..9", "2 4 6 8": "2,4,6,8", "5, 17, 29": "5, 17, 29", "-0.4..0.4": "-0.4..0.4", "0,5; 1,5": "0,5; 1,5", "primes:2..99": "primes:2..99",
		"½ to 4½": "½..4½", "1/2 to 4 1/2": "1/2..4 1/2", "−4 to 4": "-4..4", "−9–−1": "-9..-1", "1/12 to 3/4": "1/12..3/4",
		"0.5 to 4.5 in steps of 0.5": "0.5..4.5:0.5", "From 2 to 18 in steps of 2": "2..18:2", "1, 3, 5 and 10 to 20": "1,3,5,10..20",
		"-0.4 to 0.4": "-0.4..0.4:0.1", "0.2 to 2.4": "0.2..2.4:0.1", "0.5 to 1.5": "0.5..1.5:0.1", "0.5 to 4.5": "0.5..4.5", "0.1 to 0.9": "0.1..0.9",
	} {
		if got := (form{Values: url.Values{"values": {typed}}}).numbers("values"); got != want {
			t.Errorf("%q is %q, not %q", typed, got, want)
		}
	}
}

func TestTheSumsFieldTellsAListFromARangeAndFromOneNumber(t *testing.T) {
	for typed, want := range map[string]string{"15, 30": "15, 30", "15,30,45": "15,30,45", "15 30": "15,30", "15, 21 to 24": "15,21..24", "7,5": "", "1,500": "", "30 to 90": "", "15..21,30": ""} {
		if p, err := (form{Values: url.Values{"sums": {typed}}}).puzzleRequest(); err != nil || p.sumsInTurn != want {
			t.Errorf("%q gives the list %q, not %q: %v", typed, p.sumsInTurn, want, err)
		}
	}
}
