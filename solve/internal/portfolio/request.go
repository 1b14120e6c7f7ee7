package portfolio

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/big"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/estimate"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A Request is a problem, and what is wanted of it. An engine gets it as an [engine.Query], which has only the model.
type Request struct {
	system.System
	*model.Model
	// Square is the same system if it is of a square, and otherwise nil.
	Square *grid.System
	// Refutation is nil unless there is plainly no answer.
	Refutation *system.Refutation
	Task       engine.Task
	// Asked is the engine that must be used, or "" for the best.
	Asked engine.Name
	// InAnyOrder means that a listing need not be sorted.
	InAnyOrder bool
	// Meter is charged for the work of every race.
	Meter *Meter

	// The rest are as in an [engine.Query].
	Threads    int
	Progress   func(e engine.Name, done, total int)
	Confirming bool
	First      func(ctx context.Context) ([]int64, error)
}

// NewRequest returns a request for one thread, with nobody to report to.
func NewRequest(sys system.System, task engine.Task) *Request {
	r := &Request{Refutation: sys.Refute(), Task: task, Threads: 1, Progress: func(engine.Name, int, int) {}}
	return r.of(sys)
}

// of returns the same request, but of another system.
func (r *Request) of(sys system.System) *Request {
	other := *r
	other.System, other.Model, other.Square = sys, sys.AsModel(), grid.SystemOf(sys)
	return &other
}

// Query returns what an engine is told of the request.
func (r *Request) Query() *engine.Query {
	sys := r.System
	return &engine.Query{
		Model: r.Model, IsRefuted: r.Refutation != nil, Task: r.Task,
		Threads: r.Threads, Progress: r.Progress, Confirming: r.Confirming, First: r.First,
		Sorted: r.Task == engine.Listing && r.Cells <= engine.MaxSortedCells && !r.InAnyOrder,
		Check:  sys.Check, Estimate: r.estimate,
		Presolve: func(givens []model.Given) *model.Model {
			other := sys.WithGivens(givens)
			if other.Refute() != nil {
				return nil
			}
			return other.Narrowed().AsModel()
		},
	}
}

// estimate gives the same total on every run, and reports no progress.
func (r *Request) estimate(ctx context.Context, precision float64, most engine.Seconds) (*big.Int, error) {
	sampled := NewRequest(r.System, engine.Estimating)
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	// The limit is in runs and not on the clock, so that a job can be planned again just as before.
	sampled.Threads, sampled.Progress = r.Threads, func(_ engine.Name, runs, _ int) {
		if secondsOfRun := engine.Seconds(tuning.LiftRunWork / 1e9); engine.Seconds(runs)*secondsOfRun > most {
			giveUp()
		}
	}
	e, err := ChooseFastest(sampled)
	if err != nil {
		return nil, err
	}
	classes, err := estimate.Until(ctx, sampled.Query(), e.(engine.Sampler), precision, 1)
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	const rotationsAndReflections = 8
	total, _ := big.NewFloat(rotationsAndReflections * math.Pow(10, classes.Log10)).Int(nil)
	return total, nil
}

// order is that of a square, and for another figure that of the least square with as many cells.
func (r *Request) order() int { return int(math.Ceil(math.Sqrt(float64(r.Cells)))) }

// IsSmall reports whether every engine is quick at the request's size.
func (r *Request) IsSmall() bool { return r.order() <= tuning.MaxSmallOrder }

func (r *Request) runsAlone() bool { return r.Asked != "" }

// Narrowed returns the request, less any values that plainly no square has. A job keeps them
// all, so that what its units mean does not depend on how well this is done.
func (r *Request) Narrowed() *Request {
	if r.Refutation != nil || r.Task == engine.Splitting {
		return r
	}
	return r.of(r.System.Narrowed())
}

// Distrust checks the cells that an engine gave.
func (r *Request) Distrust(e engine.Name, cells []int64) error {
	if err := r.Check(cells); err != nil {
		return engine.Disagreement(fmt.Sprintf("the %s engine gave a %s in which %v", e, r.Problem().Board.Noun(), err))
	}
	return nil
}

// List has an engine list the request's answers, each of which is checked. isWanted, unless nil, says which of them to put.
func (r *Request) List(ctx context.Context, e engine.Lister, isWanted func(cells []int64) bool, put func(cells []int64) error) error {
	name := e.Name()
	return e.List(ctx, engine.Output{
		Admit: func(cells []int64) (bool, error) {
			if isWanted != nil && !isWanted(cells) {
				return false, nil
			}
			return true, r.Distrust(name, cells)
		},
		Put: put,
	})
}
