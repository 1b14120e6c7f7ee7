package solve

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/published"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/montecarlo"
	"github.com/magicsquare/magicsquare/solve/internal/parallel"
)

// An Interval is an estimate of a count up to rotation and reflection, with its
// 95% confidence interval. The figures are logarithms to base 10.
type Interval struct {
	Log10, Log10Low, Log10High float64
	// Runs is the number of independent estimates behind it.
	Runs int
	// Published quotes someone else's figure for the same count, if there is one.
	Published string
}

// Precision returns how far the further end is from the estimate: 0.05 for a factor of 1.05.
func (i Interval) Precision() float64 {
	return math.Pow(10, max(i.Log10High-i.Log10, i.Log10-i.Log10Low)) - 1
}

const (
	// MinPrecision is the finest that [Estimate] takes.
	MinPrecision = 1e-4
	// MaxPrecision is the roughest.
	MaxPrecision = 10
	// The first look at the interval comes after firstRuns, which is enough to know
	// the spread. One from fewer than fewestRuns is not worth giving.
	firstRuns, fewestRuns = 48, 8
)

// Estimate estimates the number of magic or semi-magic squares of 1..n², for
// orders 3 to 20, until the interval has the given precision. If the context's
// deadline comes first, it returns the wider interval reached, if it has one.
func Estimate(ctx context.Context, problem magicsquare.Problem, precision float64, options ...Option) (Interval, error) {
	s := newSettings(options)
	if err := validateEstimate(problem, precision, s); err != nil {
		return Interval{}, err
	}
	var logs []float64
	for wanted := firstRuns; ; {
		more, err := sampleRuns(ctx, problem, len(logs), wanted, s)
		logs = append(logs, more...)
		interval, sound := intervalOf(logs)
		if figure, found := published.Nearest(problem.Kind, problem.Order); found && figure.Order == problem.Order {
			interval.Published = fmt.Sprintf("%s (%s)", figure.Count, figure.Source)
		}
		switch {
		case sound && (errors.Is(err, context.DeadlineExceeded) || err == nil && interval.Precision() <= precision):
			return interval, nil
		case err != nil:
			return Interval{}, err
		case sound:
			// Aiming a little past the mark spares a second look, which would favour
			// samples whose spread happens to be low.
			ratio := (1 - 1/(1+interval.Precision())) / (1 - 1/(1+precision))
			wanted = int(min(1.15*ratio*ratio*float64(wanted), 1e8)) + 1
		default:
			wanted *= 2
		}
	}
}

func validateEstimate(problem magicsquare.Problem, precision float64, s settings) error {
	sys, err := system.New(problem)
	refuse := func(field, reason string) error { return &magicsquare.ProblemError{Field: field, Reason: reason} }
	switch {
	case err != nil:
		return err
	case sys.Order < montecarlo.MinOrder || sys.Order > montecarlo.MaxOrder:
		return refuse("order", fmt.Sprintf("estimates are for orders %d to %d", montecarlo.MinOrder, montecarlo.MaxOrder))
	case sys.AsksMoreThanMagic():
		return refuse("kind", "estimates are for magic and semi-magic squares only")
	case !(&question{System: sys}).isNormal():
		return refuse("values", "estimates are for the values 1..n², with no givens")
	case !(precision >= MinPrecision && precision <= MaxPrecision):
		return refuse("precision", fmt.Sprintf("the precision must be from %v to %v, not %v", MinPrecision, MaxPrecision, precision))
	case s.engine != Auto:
		return &EngineError{s.engine, "estimates have a method of their own"}
	default:
		return nil
	}
}

// sampleRuns makes the runs numbered from first to just below end. If it is cut
// short, it returns those before the first that is unfinished.
func sampleRuns(ctx context.Context, problem magicsquare.Problem, first, end int, s settings) (logs []float64, err error) {
	var mu sync.Mutex // guards logs and early
	early := map[int]float64{}
	err = parallel.Each(ctx, s.threads, end-first, func(ctx context.Context) func(int) error {
		sampler := montecarlo.NewSampler(problem.Order, problem.Kind == magicsquare.Semi)
		return func(task int) error {
			estimate, err := sampler.Run(ctx, s.seed, uint64(first+task))
			if err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			early[task] = estimate
			for next, ok := early[len(logs)]; ok; next, ok = early[len(logs)] {
				delete(early, len(logs))
				logs = append(logs, next)
			}
			s.progress(Progress{Anneal, first + len(logs), end})
			return nil
		}
	})
	return logs, err
}

// intervalOf takes the mean of unbiased estimates, given as natural logarithms of
// the total, with Student's interval round it.
func intervalOf(logs []float64) (interval Interval, sound bool) {
	if len(logs) < fewestRuns {
		return Interval{}, false
	}
	runs, scale := float64(len(logs)), slices.Max(logs)
	var mean, spread float64
	for _, l := range logs {
		mean += math.Exp(l-scale) / runs
	}
	for _, l := range logs {
		spread += math.Pow(math.Exp(l-scale)-mean, 2) / (runs - 1)
	}
	// Student's t for 97.5%, to three places from 7 degrees of freedom on.
	freedom := runs - 1
	t := 1.95996 + (2.37227+(2.8225+2.556/freedom)/freedom)/freedom
	margin := t*math.Sqrt(spread/runs) + 1e-12 // for rounding
	log10 := func(x float64) float64 { return (math.Log(x/8) + scale) / math.Ln10 }
	interval = Interval{Log10: log10(mean), Log10Low: log10(mean - margin), Log10High: log10(mean + margin), Runs: len(logs)}
	// The count is a whole number, so the interval must hold the nearest one.
	if whole := math.Round(math.Pow(10, interval.Log10)); 1 <= whole && whole < 1e6 {
		interval.Log10Low, interval.Log10High = min(interval.Log10Low, math.Log10(whole)), max(interval.Log10High, math.Log10(whole))
	}
	return interval, margin < mean
}
