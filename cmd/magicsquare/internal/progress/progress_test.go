package progress

import (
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
