package solve

import (
	"fmt"
	"math"
	"time"

	"github.com/magicsquare/magicsquare/internal/published"
	"github.com/magicsquare/magicsquare/solve/internal/search"
)

const day = 24 * time.Hour

// satTimePerTry is about what each level that the search would try costs SAT.
const satTimePerTry = 100 * time.Microsecond

// withinReach refuses a count that would take one core over a day.
func (q *question) withinReach(engine Engine, s settings) error {
	if engine == Lineset || q.isSettledFor(engine) || q.refutation != nil {
		return nil
	}
	if engine == SAT && !satSupports(q.System) {
		return errTooLargeForSAT(q.System)
	}
	var (
		why  string
		days float64
	)
	switch tooOpen := search.Supports(q.System); {
	case s.force && (tooOpen == nil || s.engine != Auto):
		return nil
	case q.isPlain() && q.Order == 6:
		why = "its exact count took 80,000 GPU hours"
	case q.isPlain() && q.Order > 6:
		why = "nobody has counted them exactly, and order 6 already took 80,000 GPU hours"
	case tooOpen != nil:
		why = "it has more open cells than any search can cover"
	default:
		plan, _ := q.plan()
		if plan == nil {
			return nil // the engine will say so, or does not need it
		}
		const longest = 1e6 * 365
		timePerTry := satTimePerTry
		if engine == Search {
			timePerTry = plan.TimePerTry()
		}
		perDay := float64(day / timePerTry)
		if plan.MostWork() <= perDay {
			return nil
		}
		days = plan.Work(longest*perDay) / perDay
		if days <= 1 {
			return nil
		}
		why = fmt.Sprintf("by sampling, the %s engine would take one core %s", engine, lengthOf(days, longest))
	}
	refusal := &OutOfReachError{Reason: fmt.Sprintf("counting the %s squares of order %d is out of reach: %s", q.Problem.Kind.Adjective(), q.Order, why), Days: days}
	refusal.Estimable = q.Order > 5 && validateEstimate(q.Problem, 1, newSettings(nil)) == nil
	if figure, found := published.Nearest(q.Problem.Kind, q.Order); found && q.isNormal() {
		refusal.Published = "Published, not computed here: up to rotation and reflection, " + figure.String()
	}
	return refusal
}

func lengthOf(days, longest float64) string {
	roughly := func(x float64) float64 {
		unit := math.Pow(10, max(math.Floor(math.Log10(x))-1, 0))
		return math.Ceil(x/unit) * unit
	}
	switch {
	case days > longest:
		return "over a million years"
	case days > 2*365:
		return fmt.Sprintf("about %.0f years", roughly(days/365))
	default:
		return fmt.Sprintf("about %.0f days", roughly(days))
	}
}
