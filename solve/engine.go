package solve

import (
	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/lineset"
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
)

type task uint8

const (
	counting task = iota
	listing
)

// chooseEngine is the one place where Auto is decided. It never returns other,
// which lets a cross-check ask for the next best.
func chooseEngine(sys *system.System, t task, asked, other Engine) (Engine, error) {
	switch asked {
	case SAT, Search:
		return asked, nil
	case Lineset:
		if t != counting {
			return "", &EngineError{Lineset, "it counts squares without building them"}
		}
		if err := lineset.Supports(sys); err != nil {
			return "", &EngineError{Lineset, err.Error()}
		}
		return Lineset, nil
	case Auto:
	default:
		return "", &EngineError{asked, "the engines are auto, sat, search and lineset"}
	}
	switch {
	case other != SAT && sys.Order <= 4 && isPlain(sys):
		return SAT, nil
	case other != Lineset && t == counting && lineset.Supports(sys) == nil:
		return Lineset, nil
	case other != Search:
		return Search, nil
	default:
		return SAT, nil
	}
}

// isPlain reports whether the problem asks for all magic squares of 1..n².
func isPlain(sys *system.System) bool {
	return sys.Problem.Kind == magicsquare.Magic && len(sys.Givens) == 0 &&
		sys.UsesAllValues() && sys.Values.At(0) == 1 && sys.Values.At(sys.Cells-1) == int64(sys.Cells)
}
