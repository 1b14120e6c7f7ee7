package portfolio

import (
	"context"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A Request is a problem about squares, and what is wanted of it. An engine gets it as an [engine.Query], which has only the model.
type Request struct {
	*grid.System
	// Refutation is nil unless there is plainly no square.
	Refutation *grid.Refutation
	Task       engine.Task
	// Asked is the engine that must be used, or "" for the best.
	Asked engine.Name
	// InAnyOrder means that a listing need not be sorted.
	InAnyOrder bool

	// The rest are as in an [engine.Query].
	Threads    int
	Progress   func(e engine.Name, done, total int)
	Confirming bool
	First      func(ctx context.Context) ([]int64, error)
}

// NewRequest returns a request for one thread, with nobody to report to.
func NewRequest(sys *grid.System, task engine.Task) *Request {
	return &Request{System: sys, Refutation: sys.Refute(), Task: task, Threads: 1, Progress: func(engine.Name, int, int) {}}
}

// Query returns what an engine is told of the request.
func (r *Request) Query() *engine.Query {
	sys := r.System
	return &engine.Query{
		Model: &sys.Model, IsRefuted: r.Refutation != nil, Task: r.Task,
		Threads: r.Threads, Progress: r.Progress, Confirming: r.Confirming, First: r.First,
		Sorted: r.Task == engine.Listing && sys.Cells <= engine.MaxSortedCells && !r.InAnyOrder,
		Check: func(cells []int64) error {
			_, err := checked(sys, cells)
			return err
		},
		Presolve: func(givens []model.Given) *model.Model {
			other := sys.WithGivens(givens)
			if other.Refute() != nil {
				return nil
			}
			return &other.Narrowed().Model
		},
	}
}

// IsSmall reports whether every engine is quick at the request's order.
func (r *Request) IsSmall() bool { return r.Order <= tuning.MaxSmallOrder }

func (r *Request) runsAlone() bool { return r.Asked != "" }

// Narrowed returns the request, less any values that plainly no square has. A job keeps them
// all, so that what its units mean does not depend on how well this is done.
func (r *Request) Narrowed() *Request {
	if r.Refutation != nil || r.Task == engine.Splitting {
		return r
	}
	narrow := *r
	narrow.System = r.System.Narrowed()
	return &narrow
}

// Checked makes a square of an engine's cells, which it does not trust.
func (r *Request) Checked(e engine.Name, cells []int64) (magicsquare.Square, error) {
	square, err := checked(r.System, cells)
	if err != nil {
		return magicsquare.Square{}, engine.Disagreement("the " + string(e) + " engine gave a square in which " + err.Error())
	}
	return square, nil
}

func checked(sys *grid.System, cells []int64) (magicsquare.Square, error) {
	square, err := magicsquare.NewSquare(sys.Order, cells)
	if err == nil {
		err = sys.Problem.Check(square)
	}
	return square, err
}

// List has an engine list the request's squares, each of which is checked. isWanted, unless nil, says which of them to put.
func (r *Request) List(ctx context.Context, e engine.Lister, isWanted func(magicsquare.Square) bool, put func(magicsquare.Square) error) error {
	name := e.Name()
	return e.List(ctx, engine.Output{
		Admit: func(cells []int64) (bool, error) {
			if isWanted != nil {
				if square, err := magicsquare.NewSquare(r.Order, cells); err == nil && !isWanted(square) {
					return false, nil
				}
			}
			_, err := r.Checked(name, cells)
			return true, err
		},
		Put: func(cells []int64) error {
			square, _ := magicsquare.NewSquare(r.Order, cells) // they have been admitted
			return put(square)
		},
	})
}
