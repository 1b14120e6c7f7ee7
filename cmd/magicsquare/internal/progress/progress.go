// Package progress draws a progress bar for work that lasts over a second.
package progress

import (
	"io"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
)

const (
	delay    = time.Second
	interval = 200 * time.Millisecond
	steps    = 1000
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
		b.began, b.firstDone = time.Now(), 0
	}
	if b.firstDone == 0 {
		b.firstAt, b.firstDone = time.Now(), done
	}
	b.label, b.done, b.total = label, done, total
}

// Raise is Set for work that has several measures: it never moves the bar back.
func (b *Bar) Raise(label string, done, total int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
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
	spent := now.Sub(b.began)
	if b.done <= 0 || b.total <= 0 {
		return 0, spent.Round(time.Second).String() + " so far"
	}
	share = float64(b.done) / float64(b.total)
	const year = 365 * 24 * time.Hour
	left := float64(spent) * (1 - share) / share
	if b.firstDone > 0 && b.done > b.firstDone {
		left = float64(now.Sub(b.firstAt)) * float64(b.total-b.done) / float64(b.done-b.firstDone)
	}
	if left > float64(year) {
		return share, b.label + ", over a year left"
	}
	return share, b.label + ", " + (time.Duration(left) + time.Second).Truncate(time.Second).String() + " left"
}
