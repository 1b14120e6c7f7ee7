// Package estimate makes a confidence interval of a sampler's runs.
//
// The runs are independent, and each is an unbiased estimate of the count. The interval is Student's, widened by Hall's method
// on the side to which the runs are skewed. The more skewed they are, the more runs are made.
package estimate

import (
	"context"
	"errors"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/parallel"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// firstRuns is the documented least number of runs. The interval's confidence rests on it, as fewer would not show the spread.
const firstRuns = 48

// ErrTooRare reports a sampler that has made as many runs as it allows, and still has no interval.
const ErrTooRare = engine.OutOfReach("its samples found too few squares to go by")

// Until makes runs until the interval has the precision. If the context's deadline
// comes first, it returns the wider interval reached, if it has one.
func Until(ctx context.Context, q *engine.Query, e engine.Sampler, precision float64, seed uint64) (Interval, error) {
	sampling, err := e.Sampling(ctx)
	if err != nil {
		return Interval{}, err
	}
	var runs moments
	for wanted := firstRuns; ; {
		first := runs.count
		err := parallel.Ordered[float64]{
			Threads: q.Threads, Tasks: wanted - first,
			NewWorker: func(ctx context.Context) parallel.Worker[float64] {
				run := sampling.NewRun(ctx)
				return func(task int, emit func(float64) error) error {
					estimate, err := run(seed, uint64(first+task))
					if err != nil {
						return err
					}
					return emit(estimate)
				}
			},
			Take: func(estimate float64) error {
				runs.add(estimate)
				q.Progress(e.Name(), runs.count, wanted)
				return nil
			},
		}.Run(ctx)
		interval, isValid := runs.interval()
		isFinished := err == nil && interval.Precision() <= precision && runs.count >= runs.needed()
		isOutOfTime := errors.Is(err, context.DeadlineExceeded)
		switch {
		case isValid && (isFinished || isOutOfTime):
			return interval, nil
		case err != nil:
			return Interval{}, err
		case isValid:
			// The interval narrows as the square root of the number of runs.
			ratio := (1 - 1/(1+interval.Precision())) / (1 - 1/(1+precision))
			predicted := max(ratio*ratio*float64(wanted), float64(runs.needed()))
			wanted = int(min(tuning.EstimateOvershoot*predicted, tuning.EstimateMaxGrowth*float64(wanted))) + 1
		case wanted >= sampling.Patience:
			return Interval{}, ErrTooRare
		default:
			wanted *= 2
		}
	}
}
