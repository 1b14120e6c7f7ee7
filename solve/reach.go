package solve

import (
	"fmt"
	"math"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
	"github.com/magicsquare/magicsquare/solve/internal/published"
)

const (
	// day, in seconds, is the documented limit on a count that is not forced.
	day = 24 * 60 * 60
	// Every cost above maxDays is reported as "over a million years", and so need not be estimated closely.
	maxDays = 1e6 * 365
	// A refusal suggests an estimate only from minSuggestedOrder, since the smaller orders can be counted exactly.
	minSuggestedOrder = 6

	tooManyOpenCells = "it has more open cells than any search can cover"
)

// checkReach refuses a count that would take one core over a day.
func checkReach(q *portfolio.Request, e engine.Engine, force bool) error {
	if q.Refutation != nil {
		return nil
	}
	why, days, err := whyOutOfReach(q, e, force)
	if why == "" {
		return err
	}
	refusal := &OutOfReachError{Reason: fmt.Sprintf("counting %s is out of reach: %s", q.Name(), why), Days: days}
	square := q.Square
	if square == nil {
		return refusal
	}
	refusal.Estimable = square.Order >= minSuggestedOrder && isEstimable(square)
	if figure, found := published.Nearest(square.Problem.Kind, square.Order); found && figure.Order == square.Order && square.IsNormal() {
		refusal.Published = "Published, not computed here: up to rotation and reflection, " + figure.String()
	}
	return refusal
}

// whyOutOfReach returns "" for a count that may start.
func whyOutOfReach(q *portfolio.Request, e engine.Engine, force bool) (why string, days float64, _ error) {
	matters := engine.Range{Least: day, Most: maxDays * day}
	switch isPlain := q.Square != nil && q.Square.IsPlain(); {
	case force:
		matters.Least = math.MaxFloat64
	case isPlain && q.Square.Order == 6:
		return "its exact count took 80,000 GPU hours", 0, nil
	case isPlain && q.Square.Order > 6:
		return "nobody has counted them exactly, and order 6 already took 80,000 GPU hours", 0, nil
	}
	switch cost, err := portfolio.Cost(e, matters); {
	case err != nil || force && q.Asked != "":
		return "", 0, err
	case math.IsInf(float64(cost), 1):
		return tooManyOpenCells, 0, nil
	case cost <= day || force:
		return "", 0, nil
	default:
		days = float64(cost / day)
		return fmt.Sprintf("the %s engine would take one core %s", e.Name(), lengthOf(days)), days, nil
	}
}

// lengthOf puts a length of time into words, rounded up to two significant digits.
func lengthOf(days float64) string {
	roughly := func(x float64) float64 {
		unit := math.Pow(10, max(math.Floor(math.Log10(x))-1, 0))
		return math.Ceil(x/unit) * unit
	}
	switch {
	case days > maxDays:
		return "over a million years"
	case days > 2*365:
		return fmt.Sprintf("about %.0f years", roughly(days/365))
	case days > 1:
		return fmt.Sprintf("about %.0f days", roughly(days))
	case days > 2.0/24:
		return fmt.Sprintf("about %.0f hours", roughly(days*24))
	default:
		return fmt.Sprintf("about %.0f minutes", roughly(days*24*60))
	}
}
