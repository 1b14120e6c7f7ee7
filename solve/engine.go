package solve

import (
	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/solve/internal/anneal"
	"github.com/magicsquare/magicsquare/solve/internal/lineset"
	"github.com/magicsquare/magicsquare/solve/internal/search"
)

// An Engine is a way to find squares.
type Engine string

// The engines.
const (
	// Auto picks one of the others to suit the problem.
	Auto Engine = "auto"
	// SAT solves pseudo-Boolean constraints with gophersat. It takes any small problem.
	SAT Engine = "sat"
	// Search backtracks over the cells that elimination leaves free.
	Search Engine = "search"
	// Lineset counts magic and semi-magic squares of order 5 without building them.
	Lineset Engine = "lineset"
	// Anneal finds one large square by local search. It can never say that there is none.
	Anneal Engine = "anneal"
	// Construct cannot be asked for. It names a result that package construct built.
	Construct Engine = "construct"
)

type task uint8

const (
	counting task = iota
	listing
	finding
)

const (
	// maxSATOrder is the largest order at which SAT counts in seconds.
	maxSATOrder = 4
	// linesetWork is about what a count with a few givens costs Lineset, in a search's tries.
	linesetWork = 2e7
)

// EngineFor returns the engine that [Count] would use, or an [*EngineError] if the
// one asked for cannot count such a problem.
func EngineFor(problem magicsquare.Problem, asked Engine) (Engine, error) {
	q, err := newQuestion(problem, search.Orbits)
	if err != nil {
		return "", err
	}
	return q.chooseEngine(counting, asked, "")
}

// chooseEngine is the one place where Auto is decided. It never returns other,
// which lets a cross-check ask for the next best.
func (q *question) chooseEngine(t task, asked, other Engine) (Engine, error) {
	switch asked {
	case SAT, Search:
		return asked, nil
	case Lineset:
		if t != counting {
			return "", &EngineError{Lineset, "it counts squares without building them"}
		}
		if err := lineset.Supports(q.System); err != nil {
			return "", &EngineError{Lineset, err.Error()}
		}
		return Lineset, nil
	case Anneal:
		if t != finding {
			return "", &EngineError{Anneal, "it finds one square, and cannot count or list them"}
		}
		if err := anneal.Supports(q.System); err != nil {
			return "", &EngineError{Anneal, err.Error()}
		}
		return Anneal, nil
	case Auto, "":
	default:
		return "", &EngineError{asked, "the engines are auto, sat, search, lineset and anneal"}
	}
	switch {
	case other != SAT && t != finding && q.Order <= maxSATOrder && q.isPlain():
		return SAT, nil
	case other != Lineset && t == counting && lineset.Supports(q.System) == nil &&
		(other == Search || len(q.Givens) < 2 || q.refutation == nil && !q.searchIsWithin(linesetWork)):
		return Lineset, nil
	case other != Search:
		return Search, nil
	default:
		return SAT, nil
	}
}
