package progress

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheBarAppearsOnlyAfterASecondAndShowsTimeLeft(t *testing.T) {
	for work, want := range map[time.Duration]string{900 * time.Millisecond: "", 1100 * time.Millisecond: "lineset, 4s left"} {
		synctest.Test(t, func(t *testing.T) {
			var terminal strings.Builder
			bar := Start(&terminal)
			bar.Set("lineset", 1, 4)
			time.Sleep(work)
			bar.Close()
			if got := terminal.String(); !strings.Contains(got, want) || want == "" && got != "" || want != "" && !strings.HasSuffix(got, "\r") {
				t.Errorf("after %v: %q", work, got)
			}
		})
	}
}

func TestTheTimeLeftLeavesOutTheTimeOfGettingReady(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bar := &Bar{began: time.Now()}
		time.Sleep(10 * time.Second)
		bar.Set("search", 1, 100)
		time.Sleep(time.Second)
		bar.Set("search", 12, 100)
		if _, text := bar.status(time.Now()); text != "search, 9s left" {
			t.Errorf("the bar says %q", text)
		}
	})
}

func TestTheBarGoesByTheBestThatIsKnown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bar := &Bar{began: time.Now()}
		ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
		defer cancel()
		for _, step := range []struct {
			tell func()
			want string
		}{
			{func() {}, "1s so far"},
			{func() { bar.EndWith(ctx) }, "at most 59m59s left"},
			{func() { bar.Spend(25, 1000) }, "searching, 2.5% of its budget spent, 3s so far"},
			{func() { bar.Set("sat", 0, 1); bar.Expect("sat", time.Minute) }, "sat, about 1m0s left"},
			{func() { bar.Set("sat", 1, 100) }, "sat, about 59s left"},
			{func() { bar.Set("sat", 34, 100) }, "sat, 5s left"},
			{func() { bar.Note("so there") }, "sat, 7s left, so there"},
		} {
			step.tell()
			time.Sleep(time.Second)
			if _, text := bar.status(time.Now()); text != step.want {
				t.Errorf("the bar says %q, not %q", text, step.want)
			}
		}
	})
}
