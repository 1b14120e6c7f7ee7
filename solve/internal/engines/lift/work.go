package lift

import "github.com/magicsquare/magicsquare/solve/internal/engine"

// nanoseconds are counted by the figures below and never by a clock, so that choices repeat.
type nanoseconds int64

const (
	// For nodes: a pattern, one symmetry's move of it, a number in a lattice, and a cell of a symmetry.
	perPattern nanoseconds = 6
	perMove    nanoseconds = 3
	perNumber  nanoseconds = 3
	perMember  nanoseconds = 60
	// For the sieve: a visit, a cell that is tested, a pattern that is let through, and a step of a new frame.
	perVisit     nanoseconds = 45
	perCell      nanoseconds = 1
	perSurvivor  nanoseconds = 25
	perFrameStep nanoseconds = 15

	perTry = 1e9 / engine.TriesPerSecond
)

// A tally says what was done at one depth.
type tally struct {
	nodes uint64
	work  nanoseconds
	// With thinning: the blocks that the nodes had, the children that those would give, and the work that was spared.
	blocks, children, spared float64
}

// workOf is about what it takes to make a node.
func workOf(n *node) nanoseconds {
	cells := nanoseconds(len(n.origin))
	return perNumber*cells*nanoseconds(n.rank()+2)*nanoseconds(min(len(n.classes), n.rank())/4+1) + perMember*cells*nanoseconds(len(n.group.Generators()))
}
