// Package progress draws a progress bar for work that lasts over a second.
package progress

import (
	"context"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

const (
	delay    = time.Second
	interval = 200 * time.Millisecond
	steps    = 1000
	// Parts differ so much that, with under fewParts done, an estimate made beforehand says more than their pace.
	fewParts = 8
)

// A Bar shows how far some work has come. The zero Bar shows nothing. Its
// methods may be called from any goroutine.
type Bar struct {
	mu          sync.Mutex
	label       string
	done, total int64
	began       time.Time // when the work under this label did
	// The pace is measured from the first report, as the time before it went on getting ready.
	firstAt   time.Time
	firstDone int64
	// expected is how long the work under this label was estimated to take, or 0.
	expected time.Duration
	// isBudget means that the parts are of a search's budget, whose pace says nothing of when it will find something.
	isBudget bool
	deadline time.Time
	note     string

	close func()
}

// Start returns a bar that appears on the terminal after a second.
func Start(terminal io.Writer) *Bar {
	stop, stopped := make(chan struct{}), make(chan struct{})
	b := &Bar{began: time.Now(), close: sync.OnceFunc(func() {
		close(stop)
		<-stopped
	})}
	go func() {
		defer close(stopped)
		select {
		case <-stop:
		case <-time.After(delay):
			b.draw(terminal, stop)
		}
	}()
	return b
}

// Set records that done of total parts are finished. A new label, or fewer parts done than before, starts new work.
func (b *Bar) Set(label string, done, total int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.label != "" && b.label != label || done < b.done {
		b.began, b.firstDone, b.expected = time.Now(), 0, 0
	}
	if b.firstDone == 0 {
		b.firstAt, b.firstDone = time.Now(), done
	}
	b.label, b.done, b.total, b.isBudget = label, done, total, false
}

// Expect records how long the work under a label is estimated to take, from its beginning.
func (b *Bar) Expect(label string, expected time.Duration) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.label, b.expected = label, expected
}

// Spend records that a search has spent so many parts of its budget.
func (b *Bar) Spend(spent, budget int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.done, b.total, b.isBudget = spent, budget, true
}

// EndWith has the bar count down to the context's deadline, if it has one, while nothing else is known.
func (b *Bar) EndWith(ctx context.Context) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.deadline, _ = ctx.Deadline()
}

// Note adds some words to the end of the bar's text, in place of any that it added before.
func (b *Bar) Note(note string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.note = note
}

// Raise is Set for work that has several measures: it never moves the bar back.
func (b *Bar) Raise(label string, done, total int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.isBudget {
		b.done, b.isBudget = 0, false
	}
	b.label, b.done, b.total = label, max(b.done, done), total
}

// Close erases the bar.
func (b *Bar) Close() {
	if b.close != nil {
		b.close()
	}
}

// draw ignores errors: a broken terminal must not stop the work.
func (b *Bar) draw(terminal io.Writer, stop <-chan struct{}) {
	// The library would estimate the time left from when the bar appeared.
	bar := progressbar.NewOptions(steps, progressbar.OptionSetWriter(terminal), progressbar.OptionSetWidth(24),
		progressbar.OptionSetPredictTime(false), progressbar.OptionSetElapsedTime(false), progressbar.OptionShowDescriptionAtLineEnd())
	for {
		share, text := b.status(time.Now())
		_ = bar.Set(min(int(share*steps), steps-1))
		bar.Describe(text)
		select {
		case <-stop:
			_ = bar.Clear()
			return
		case <-time.After(interval):
		}
	}
}

func (b *Bar) status(now time.Time) (share float64, text string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if share, text = b.outlook(now); b.note != "" {
		text += ", " + b.note
	}
	return share, text
}

// outlook goes by the best that is known of the work.
func (b *Bar) outlook(now time.Time) (share float64, text string) {
	spent := now.Sub(b.began)
	soFar := spent.Round(time.Second).String() + " so far"
	if b.total > 0 {
		share = float64(b.done) / float64(b.total)
	}
	hasFewParts := b.done < fewParts && share < 0.5
	switch {
	case b.isBudget && share >= 1:
		return share, "searching, in the last round of its budget, " + soFar
	case b.isBudget:
		return share, fmt.Sprintf("searching, %.1f%% of its budget spent, %s", 100*share, soFar)
	case hasFewParts && spent < b.expected:
		return share, b.label + ", " + timeLeft("about ", float64(b.expected-spent))
	case share > 0 && b.firstDone > 0 && b.done > b.firstDone:
		return share, b.label + ", " + timeLeft("", float64(now.Sub(b.firstAt))*float64(b.total-b.done)/float64(b.done-b.firstDone))
	case share > 0:
		return share, b.label + ", " + timeLeft("", float64(spent)*(1-share)/share)
	case now.Before(b.deadline):
		return float64(spent) / float64(b.deadline.Sub(b.began)), timeLeft("at most ", float64(b.deadline.Sub(now)))
	default:
		return 0, soFar
	}
}

// timeLeft takes nanoseconds, which may be more than a Duration holds.
func timeLeft(qualifier string, left float64) string {
	const year = 365 * 24 * time.Hour
	if left > float64(year) {
		return "over a year left"
	}
	return qualifier + (time.Duration(left) + time.Second).Truncate(time.Second).String() + " left"
}
