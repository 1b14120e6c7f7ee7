package solve

import (
	"errors"
	"fmt"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio"
)

// An OutOfReachError says that there is no answer: a count would take too long to be worth
// starting, or a search for squares or puzzles gave up.
type OutOfReachError struct {
	// Reason says what was asked, and why it cannot be done.
	Reason string
	// Published quotes what others have found for the same count, and by whom. It is empty if
	// there is nothing to quote.
	Published string
	// Days is about how long a count would take one core, if [Force] can start it. Otherwise it is 0.
	Days float64
	// Forcible means that [Complete] gave up, and would go on with [Force].
	Forcible bool
	// Estimable means that [Estimate] takes the problem.
	Estimable bool
	// Bounds, unless nil, say how far [Smallest] came.
	Bounds *Bounds `json:",omitempty"`
}

func (e *OutOfReachError) Error() string {
	if e.Published == "" {
		return e.Reason
	}
	return e.Reason + "\n" + e.Published
}

// An EngineError says that an engine cannot honour the whole of a request.
type EngineError struct {
	Engine Engine
	Reason string
}

func (e *EngineError) Error() string {
	return fmt.Sprintf("the %s engine cannot do this: %s", e.Engine, e.Reason)
}

// A CrossCheckError says that two independent ways to an answer disagree.
type CrossCheckError struct {
	Reason string
}

func (e *CrossCheckError) Error() string { return "the cross-check failed: " + e.Reason }

// public turns what went wrong inside into one of this package's errors.
func public(err error) error { return publicOf("square", err) }

// publicOf is public, for any figure.
func publicOf(noun string, err error) error {
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		return &EngineError{Engine(refusal.Engine), refusal.Reason}
	}
	if reason, ok := errors.AsType[engine.Disagreement](err); ok {
		return &CrossCheckError{string(reason)}
	}
	switch reason, ok := errors.AsType[engine.OutOfReach](err); {
	case ok:
		return &OutOfReachError{Reason: string(reason)}
	case errors.Is(err, portfolio.ErrNoMethod):
		return &OutOfReachError{Reason: "out of reach: no constructed bimagic square fits, and they are too rare for a search to find with so many open cells. There may or may not be one"}
	case errors.Is(err, portfolio.ErrNoStrategy):
		return &OutOfReachError{Reason: "out of reach: no engine can search so large a " + noun + " of this kind, and no constructed one fits. There may or may not be one"}
	case errors.Is(err, portfolio.ErrUndecided):
		return &OutOfReachError{Reason: "gave up: no " + noun + " was found, and there may or may not be one", Forcible: true}
	default:
		return err
	}
}
