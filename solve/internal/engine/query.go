package engine

import (
	"context"
	"math/big"

	"github.com/magicsquare/magicsquare/internal/model"
)

// A Task is what is wanted of an engine.
type Task uint8

// The tasks.
const (
	Counting Task = iota
	Listing
	Finding
	Splitting
	Proving
	Estimating
)

// Does reports whether an engine is one of those that do the task.
func (t Task) Does(e Engine) (does bool) {
	switch t {
	case Counting:
		_, does = e.(Counter)
	case Listing:
		_, does = e.(Lister)
	case Finding:
		_, does = e.(Finder)
	case Splitting:
		_, does = e.(Splitter)
	case Proving:
		_, does = e.(Prover)
	case Estimating:
		_, does = e.(Sampler)
	}
	return does
}

// MaxSortedCells is the most that a model may have if its listing must be sorted.
const MaxSortedCells = 16

// A Query is a model, and what is wanted of it.
type Query struct {
	*model.Model
	// IsRefuted means that the model is already shown to have no solution.
	IsRefuted bool
	Task      Task
	Threads   int
	// Progress is told as parts of the work are done, one call at a time.
	Progress func(e Name, done, total int)
	// Confirming means that another engine has counted already. Where it can afford to, this one uses no symmetry.
	Confirming bool
	// Sorted means that a listing must come in lexicographic order.
	Sorted bool
	// Check tests a solution by means that share nothing with the model.
	Check func(cells []int64) error
	// First, unless nil, returns any one solution, or nil if there is none.
	First func(ctx context.Context) ([]int64, error)
	// Estimate samples the total, until its interval has some precision. It fails if that would cost more than most.
	Estimate func(ctx context.Context, precision float64, most Seconds) (*big.Int, error)
	// Presolve returns the model with other givens, or nil if that is refuted. It may leave
	// out values that no solution has, so its levels need not be the query's.
	Presolve func(givens []model.Given) *model.Model
}
