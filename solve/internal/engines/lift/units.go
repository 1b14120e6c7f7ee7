package lift

import (
	"context"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A unit of work is a node. There may be very many, so it is held as an orbit of its parent's children, and made
// only when it is wanted.
type unit struct {
	// siblings is nil for the root.
	siblings *childOrbits
	orbit    orbit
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
	canGoDeeper := func() bool { return len(d.units) > 0 && len(d.above) < len(t.digits) }
	for float64(len(d.units)) < wanted && canGoDeeper() {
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
			if n.rank() > tuning.LiftMaxSymmetricRank || ctx.Err() != nil {
				return d
			}
			children := t.childOrbitsOf(n)
			nodes, bytes = nodes+1, bytes+2*len(children.reachedBy)+8*len(n.origin)*(n.rank()+1)
			if len(finer)+len(children.orbits) >= tuning.LiftTooManyUnits || bytes > tuning.LiftMaxParentBytes {
				return d
			}
			for _, o := range children.orbits {
				finer = append(finer, unit{children, o})
			}
		}
		d.units, d.above = finer, append(d.above, nodes)
	}
	return d
}

// nodeOf returns nil for a unit that has no solutions.
func (d *division) nodeOf(u unit) *node {
	if u.siblings == nil {
		return d.root
	}
	return d.childOf(u.siblings, u.orbit)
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
	for _, stats := range u.walker.stats {
		nodes = append(nodes, stats.nodes)
	}
	return nodes
}
