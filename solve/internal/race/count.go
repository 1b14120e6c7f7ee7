package race

import (
	"context"
	"errors"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/roster"
)

const (
	// Up to maxCountedOrder, a counter may need far less than a finder to show that there is no square.
	maxCountedOrder = 5
	// countAfter is the work that a race must have done before a count is thought of.
	countAfter = engine.ShortWait / 16
)

// A counter counts a race's squares, once that costs no more than the race has.
type counter struct {
	chosen engine.Engine
	cost   engine.Seconds
	isDone bool
}

func (c *counter) tryCounting(ctx context.Context, finding *engine.Query, round uint64) (none bool, err error) {
	if c.isDone || round < countAfter {
		return false, nil
	}
	if c.chosen == nil {
		q := *finding
		q.Task, q.Threads, q.Progress = engine.Counting, 1, func(engine.Name, int, int) {}
		if c.chosen, err = roster.Choose(&q); err == nil {
			c.cost, err = c.chosen.Cost(engine.Range{Most: Patience / engine.ShortWait})
		}
		c.isDone = err != nil // the finders can go on without it
	}
	if c.isDone || c.cost > 4*engine.Seconds(round)/engine.ShortWait {
		return false, nil
	}
	count, err := c.chosen.(engine.Counter).Count(ctx)
	c.isDone = true
	if errors.As(err, new(engine.OutOfReach)) {
		return false, nil // the finders can go on without it
	}
	return err == nil && count.Total.Sign() == 0, err
}
