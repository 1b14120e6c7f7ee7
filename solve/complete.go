package solve

import (
	"context"
	"errors"
	"math"

	"github.com/magicsquare/magicsquare"
)

// A Status says how many ways there are to complete a square.
type Status string

// The statuses.
const (
	Unique   Status = "unique"
	Multiple Status = "multiple"
	// Found means that there is a way, and that whether there is another could
	// not be settled quickly.
	Found Status = "found"
	None  Status = "none"
)

// A Completion is what [Complete] finds.
type Completion struct {
	Status Status
	// Square is an answer, unless the status is None.
	Square magicsquare.Square
	Engine Engine

	// Reason says why there is none.
	Reason string
	// Conflict, if the givens are at fault, has some that no square has together.
	Conflict []magicsquare.Given
	// Minimal means that with any one of those dropped, some square has the rest.
	// It is false only where that could not be settled quickly.
	Minimal bool
}

// patience is how many tries Complete makes before it gives up: a few minutes' worth.
const patience = 1 << 32

var (
	errGaveUp        = &OutOfReachError{Reason: "gave up: no square was found, and there may or may not be one", Forcible: true}
	errBeyondEngines = &OutOfReachError{Reason: "out of reach: no engine can search so large a square of this kind, " +
		"and no constructed one fits. There may or may not be one"}
)

// forCaller turns a race that came to no result into an [*OutOfReachError].
func forCaller(err error) error {
	switch {
	case errors.Is(err, errNoRacer):
		return errBeyondEngines
	case errors.Is(err, errUndecided):
		return errGaveUp
	default:
		return err
	}
}

// Complete finds one square that answers the problem, and says whether it is the
// only one. That there is none is a result and not an error. If it can show
// neither within a fixed amount of work, the error is an [*OutOfReachError].
func Complete(ctx context.Context, problem magicsquare.Problem, options ...Option) (Completion, error) {
	s := newSettings(options)
	f, err := newFinder(problem, s)
	if err != nil {
		return Completion{}, err
	}
	if s.seeded && f.engine == SAT {
		return Completion{}, &EngineError{SAT, "gophersat takes no seed, and always finds the same square"}
	}
	budget := uint64(patience)
	if s.force {
		budget = math.MaxUint64
	}
	cells, err := f.first(ctx, budget)
	switch {
	case err != nil:
		return Completion{}, forCaller(err)
	case cells == nil:
		return f.explain(ctx)
	}
	c := Completion{Engine: f.engine}
	if c.Square, err = f.checked(f.engine, cells); err != nil {
		return Completion{}, err
	}
	if c.Status, err = f.uniqueness(ctx, cells); err != nil {
		return Completion{}, err
	}
	return c, nil
}
