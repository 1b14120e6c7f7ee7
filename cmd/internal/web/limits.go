package web

import (
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"
)

// The limits of a request. The commands have wider ones.
const (
	maxForm, maxFile       = 256 << 10, 2 << 20
	maxUnpacked            = 16 << 20
	maxOrder, maxBuilt     = 30, 1000
	maxValues, maxGroups   = 10_000, 26
	maxPuzzles, maxListed  = 120, 100_000
	maxPuzzleOrder         = 6
	maxListedCells         = 2_500_000
	maxCellVariables       = 70_000
	maxWaiting, maxWaitFor = 100, time.Minute
)

// A lane takes some work at once, and has the rest wait. Work in one never waits for another.
type lane struct {
	slots   chan struct{}
	waiting atomic.Int32
	// limit is how long a piece of work may take, and words says so.
	limit time.Duration
	words string
}

type laneName int

const (
	// typing is for what takes no search, and so keeps up with the keyboard.
	typing laneName = iota
	opening
	searching
	// proving is for gophersat, which has a lock of its own to wait for.
	proving
	counting
	// tabling is for counts with repeats from order 5, whose tables may take a gigabyte.
	tabling
	laneCount
)

const searchesAtOnce, countsAtOnce = 4, 3

// SpareThreads is how many may be busy besides those of one count, with two left for typing.
const SpareThreads = searchesAtOnce + countsAtOnce + 4

func newLanes() [laneCount]*lane {
	newLane := func(slots int, limit time.Duration, words string) *lane {
		return &lane{slots: make(chan struct{}, slots), limit: limit, words: words}
	}
	return [...]*lane{
		typing:    newLane(8, 10*time.Second, "10 seconds"),
		opening:   newLane(1, 10*time.Second, "10 seconds"),
		searching: newLane(searchesAtOnce, 30*time.Second, "30 seconds"),
		proving:   newLane(1, 30*time.Second, "30 seconds"),
		counting:  newLane(countsAtOnce, 10*time.Minute, "10 minutes"),
		tabling:   newLane(1, 10*time.Minute, "10 minutes"),
	}
}

// run waits for a slot, and gives the work the lane's time.
func (l *lane) run(ctx context.Context, work func(context.Context) error) error {
	if err := l.enter(ctx); err != nil {
		return err
	}
	defer func() { <-l.slots }()
	tooLong := &refusal{Message: "This takes longer than the page's limit of " + l.words + ". The command below has no such limit.", status: http.StatusUnprocessableEntity}
	ctx, cancel := context.WithTimeoutCause(ctx, l.limit, tooLong)
	defer cancel()
	err := work(ctx)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

func (l *lane) enter(ctx context.Context) error {
	defer l.waiting.Add(-1)
	if l.waiting.Add(1) <= maxWaiting {
		select {
		case l.slots <- struct{}{}:
			return nil
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(maxWaitFor):
		}
	}
	return &refusal{Message: fmt.Sprintf("The server is busy: it does only %d of these at once. Stop one in another tab, or try again soon.", cap(l.slots)), status: http.StatusServiceUnavailable}
}
