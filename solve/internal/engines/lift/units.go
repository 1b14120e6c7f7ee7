package lift

import (
	"context"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
)

const (
	// A count is divided until it has enoughUnits, but never into tooManyUnits.
	enoughUnits, tooManyUnits = 300, 400_000
	// unitWork is the least that is worth a unit, in nanoseconds.
	unitWork = 1e7
	// A count gets more than enoughUnits where each would take over longUnit nanoseconds.
	longUnit = 2e9
	// maxBytes bounds what is kept of the units' parents.
	maxBytes = 48 << 20
)

// A unit is a node that is not made until it is wanted, since a list of them must be small.
type unit struct {
	// brood is nil for the root.
	brood *brood
	orbit orbit
}

// A division is a tree in units, which are all at one depth and in the tree's order.
type division struct {
	*tree
	root  *node
	units []unit
	// above has the number of nodes at each lesser depth.
	above []uint64
}

// divide goes down until there are as many units as are wanted, if it can. The root may be nil.
func (t *tree) divide(ctx context.Context, root *node, wanted float64) division {
	d := division{tree: t, root: root}
	if root != nil {
		d.units = []unit{{}}
	}
	for len(d.units) > 0 && float64(len(d.units)) < wanted && len(d.above) < len(t.digits) {
		var (
			finer []unit
			nodes uint64
			bytes int
		)
		for _, u := range d.units {
			n := d.nodeOf(u)
			if n == nil {
				continue
			}
			if n.rank() > maxSymmetricRank || ctx.Err() != nil {
				return d
			}
			b := t.broodOf(n)
			nodes, bytes = nodes+1, bytes+2*len(b.via)+8*len(n.origin)*(n.rank()+1)
			if len(finer)+len(b.orbits) >= tooManyUnits || bytes > maxBytes {
				return d
			}
			for _, o := range b.orbits {
				finer = append(finer, unit{b, o})
			}
		}
		d.units, d.above = finer, append(d.above, nodes)
	}
	return d
}

// nodeOf returns nil for a unit that has no squares.
func (d *division) nodeOf(u unit) *node {
	if u.brood == nil {
		return d.root
	}
	return d.childOf(u.brood, u.orbit)
}

// inUnits returns the division as the driver of counts and listings takes it.
func (d *division) inUnits() engine.Tree {
	return engine.Tree{Engine: Name, Units: len(d.units), NewWalker: func(ctx context.Context) engine.TreeWalker {
		return unitWalker{d, d.newWalker(ctx)}
	}}
}

// A unitWalker goes through the units of a division.
type unitWalker struct {
	division *division
	walker   *walker
}

func (u unitWalker) CountUnit(unit int) (uint64, error) {
	return u.walker.count(u.division.nodeOf(u.division.units[unit]))
}

// ListUnit yields every image of each leaf.
func (u unitWalker) ListUnit(unit int, yield func(cells []int64) bool) {
	d, w := u.division, u.walker
	w.found = func(levels []int64) bool {
		for p := range d.root.group.Members() {
			if !yield(d.solution(levels, p)) || w.ctx.Err() != nil {
				return false
			}
		}
		return true
	}
	w.walk(d.nodeOf(d.units[unit]))
}

func (u unitWalker) Nodes() (nodes []uint64) {
	for _, t := range u.walker.tallies {
		nodes = append(nodes, t.nodes)
	}
	return nodes
}
