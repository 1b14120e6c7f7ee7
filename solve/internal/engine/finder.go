package engine

import (
	"context"
	"errors"
	"math/rand/v2"
)

// Budgets count tries, each about what it takes a search to try one value in a cell.
const (
	// FirstRound is what each racer gets in the first round of a race.
	FirstRound = 1 << 14
	// ShortWait is about a second's work.
	ShortWait = 1 << 24
)

// A Finder looks for single squares.
type Finder interface {
	Engine
	// Racers returns its ways to look, if it has any that suit, the cheapest to start first.
	Racers(ctx context.Context, h *Hunt) []Racer
}

// A Hunt is what the racers of one query share, from race to race.
type Hunt struct {
	// Known, unless nil, is an answer that does not count.
	Known  []int64
	Random *rand.Rand
	// Seeded means that the square is wanted to be a random one.
	Seeded bool
	// Spent is the work so far. A racer adds what it does beyond its budget.
	Spent uint64
	// MaxBudget lowers any larger budget of a race. A racer that can overrun its budgets must stop near this one.
	MaxBudget uint64
}

// A Racer is one way to look for a square.
type Racer struct {
	// Run looks within a budget. If it returns no cells, exhausted says that there are none.
	// It may return [ErrIdle].
	Run func(budget uint64) (cells []int64, exhausted bool, err error)
	// Once means that it takes no budget, and is run a single time: when the others have spent After.
	Once  bool
	After uint64
}

// ErrIdle says that a racer has sat out a round, which so costs the race nothing.
var ErrIdle = errors.New("the racer has nothing to do")

// A Prover is a finder that can show a puzzle to have one solution.
type Prover interface {
	Finder
	// ProveOnly reports whether it proved, within the budget, that the cells are the only answer.
	ProveOnly(ctx context.Context, cells []int64, budget uint64) (proved bool, spent uint64, err error)
}
