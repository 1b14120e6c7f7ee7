package lift

import (
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// nanoseconds are counted by the cost model in package tuning and never by a clock, so that choices repeat.
type nanoseconds int64

// perTry converts a race's budgets to nanoseconds.
const perTry = 1e9 / engine.TriesPerSecond

// A depthStats says what was done at one depth.
type depthStats struct {
	nodes uint64
	work  nanoseconds
	// These are kept only when sampling. They are the blocks that the nodes had, the children that all of those would
	// give, and the work that was saved by leaving some out.
	blocks, children, saved float64
}

// workOf is about what it takes to make a node.
func workOf(n *node) nanoseconds {
	cells := nanoseconds(len(n.origin))
	numbers := cells * nanoseconds(n.rank()+2)
	passes := nanoseconds(min(len(n.classes), n.rank())/tuning.LiftClassesPerSum + 1)
	generators := nanoseconds(len(n.group.Generators()))
	return tuning.LiftNumberWork*numbers*passes + tuning.LiftGeneratorWork*cells*generators
}
