package main

import (
	"fmt"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/job"
)

// Up to maxPartedOrder, a few givens bring any count within reach of a job. Above it, a part that small tells little of the whole.
const maxPartedOrder = 6

// alternativesTo says what can be done about a count that is out of reach, on a line each. There may be nothing.
func alternativesTo(problem shape.Problem, refusal *solve.OutOfReachError, asked solve.Engine, needsMoreThanTotal bool) (text string) {
	isSquare := problem.Figure == nil
	canEstimate := refusal.Estimable && isSquare
	if isSquare && asked != solve.Auto && fitsAJob(refusal) {
		if usual, err := solve.EngineFor(problem.OfSquare, solve.Auto); err == nil && usual != asked {
			return fmt.Sprintf("\nWithout --engine, the %s engine is chosen, which may be far faster.%s", usual, adviceToForce(refusal))
		}
	}
	if canEstimate {
		text = fmt.Sprint("\nmagicsquare estimate ", problem.Order)
		if problem.Kind != magicsquare.Magic {
			text += " --kind " + problem.Kind.String()
		}
		text += " tries to estimate it by sampling."
	}
	switch {
	case needsMoreThanTotal: // a job has no second engine, and makes no table
	case fitsAJob(refusal):
		text += "\nmagicsquare job spreads a long count over a cluster."
	case canEstimate && problem.Order <= maxPartedOrder:
		text += "\nmagicsquare job spreads the exact count of a part, with --given, over a cluster."
	}
	return text + adviceToForce(refusal)
}

func fitsAJob(refusal *solve.OutOfReachError) bool {
	return refusal.Days > 0 && refusal.Days <= job.MaxDays
}

// adviceToForce is empty for a count that is too long even for a cluster.
func adviceToForce(refusal *solve.OutOfReachError) string {
	if !fitsAJob(refusal) {
		return ""
	}
	return "\n--force starts it all the same."
}
