package engine

import (
	"context"
	"errors"
	"math/rand/v2"
)

// TriesPerSecond is about how many tries one core makes. A try is the unit of every budget: it is the work of trying
// one value in a cell. No budget is in seconds, so results are the same on every machine.
const TriesPerSecond = 1 << 24

// A Finder looks for single solutions.
type Finder interface {
	Engine
	// Strategies returns its ways to look, if it has any that suit, the cheapest to start first. It must do no work.
	Strategies(ctx context.Context, race *RaceState) []Strategy
}

// A RaceState is what the strategies of one query share, from race to race.
type RaceState struct {
	// Known, unless nil, is a solution that does not count.
	Known  []int64
	Random *rand.Rand
	// Seed is that of Random, for a strategy that keeps its own.
	Seed uint64
	// Seeded means that a random solution is wanted.
	Seeded bool
	// Spent is the work so far. A strategy adds what it does beyond its budget.
	Spent uint64
	// MaxBudget lowers any larger budget of a race. A strategy that can overrun its budgets must stop near this one.
	MaxBudget uint64
}

// A StrategyName is how the portfolio knows a strategy.
type StrategyName string

// A Strategy is one way to look for a solution.
type Strategy struct {
	Name StrategyName
	// Run takes one turn. If it returns no cells, exhausted says that there are none. It may return [ErrIdle].
	Run func(Budget) (cells []int64, exhausted bool, err error)
	// RunsOnce means that it cannot keep to a budget, and has nothing more to offer after one turn.
	RunsOnce bool
	// Expected, unless nil, estimates the tries that it needs to come to a result.
	Expected func() float64
}

// A Budget is what a strategy may spend in one turn.
type Budget struct {
	Tries uint64
	// ToFinish is what it may spend instead, if that would take it through the whole of its tree.
	ToFinish float64
}

// ErrIdle says that a strategy had nothing to do in its turn, which so costs the race nothing.
var ErrIdle = errors.New("the strategy has nothing to do")

// A Prover is a finder that can show a puzzle to have one solution.
type Prover interface {
	Finder
	// ProveOnly reports whether it proved, within the budget, that the cells are the only
	// solution. spent is 0 for an engine that cannot count its work.
	ProveOnly(ctx context.Context, cells []int64, budget uint64) (proved bool, spent uint64, err error)
}
