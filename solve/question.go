package solve

import (
	"sync"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/search"
)

// A question is a problem, with what has been worked out about it so far.
type question struct {
	*system.System
	// refutation is nil unless there is plainly no answer.
	refutation *system.Refutation
	// plan is for the search engine, and must not be asked for if there is a refutation.
	plan func() (*search.Plan, error)
}

func newQuestion(problem magicsquare.Problem, style search.Style) (*question, error) {
	sys, err := system.New(problem)
	if err != nil {
		return nil, err
	}
	q := &question{System: sys, refutation: sys.Refute()}
	q.plan = sync.OnceValues(func() (*search.Plan, error) { return planOf(sys, style, search.FullEffort) })
	return q, nil
}

func planOf(sys *system.System, style search.Style, effort float64) (plan *search.Plan, err error) {
	if err = search.Supports(sys); err == nil {
		plan, err = search.NewPlan(sys, style, effort)
	}
	if err != nil {
		return nil, &EngineError{Search, err.Error()}
	}
	return plan, nil
}

// searchIsWithin reports whether the whole search should try no more than so many levels.
func (q *question) searchIsWithin(work float64) bool {
	plan, err := q.plan()
	return err == nil && (plan.MostWork() <= work || plan.Work(work) <= work)
}

// isNormal reports whether the problem asks for all squares of 1..n² of its kind.
func (q *question) isNormal() bool {
	return len(q.Givens) == 0 && q.SumKnown && q.UsesAllValues() && q.Values.At(0) == 1 && q.Values.At(q.Cells-1) == int64(q.Cells)
}

func (q *question) isPlain() bool { return q.Problem.Kind == magicsquare.Magic && q.isNormal() }

// checked makes a square of an engine's cells, which it does not trust.
func (q *question) checked(engine Engine, cells []int64) (magicsquare.Square, error) {
	square, err := magicsquare.NewSquare(q.Order, cells)
	if err == nil {
		err = q.Problem.Check(square)
	}
	if err != nil {
		return magicsquare.Square{}, &CrossCheckError{"the " + string(engine) + " engine gave a square in which " + err.Error()}
	}
	return square, nil
}

// Refute returns a sentence that says why no square answers the problem, if that
// can be seen without a search. Otherwise, and for a problem that is not valid, it returns "".
func Refute(problem magicsquare.Problem) string {
	q, err := newQuestion(problem, search.Plain)
	if err != nil || q.refutation == nil {
		return ""
	}
	return q.NoSquare(q.refutation.Reason).Error()
}
