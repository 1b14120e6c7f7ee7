package portfolio

import (
	"context"
	"errors"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A raceCounter counts the squares of a race, at most once, in case there are none.
type raceCounter struct {
	chosen engine.Engine
	cost   engine.Seconds
	isDone bool
}

// tryCounting counts if that costs no more than is allowed. The finders can go on without it, so a count that is refused is no error.
func (c *raceCounter) tryCounting(ctx context.Context, finding *Request, allowed engine.Seconds) (none bool, err error) {
	if c.isDone || allowed == 0 {
		return false, nil
	}
	if c.chosen == nil {
		counting := *finding
		counting.Task, counting.Threads, counting.Progress = engine.Counting, 1, func(engine.Name, int, int) {}
		if c.chosen, err = Choose(&counting); err == nil {
			c.cost, err = Cost(c.chosen, engine.Range{Most: secondsOf(tuning.Patience)})
		}
		c.isDone = err != nil
	}
	if c.isDone || c.cost > allowed {
		return false, nil
	}
	count, err := c.chosen.(engine.Counter).Count(ctx)
	c.isDone = true
	if errors.As(err, new(engine.OutOfReach)) {
		return false, nil
	}
	return err == nil && count.Total.Sign() == 0, err
}
