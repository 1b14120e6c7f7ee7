package lift

import (
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"

	"github.com/magicsquare/magicsquare/internal/perm"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A childOrbits has the patterns that can follow a node, sorted into orbits under the node's symmetries. Those keep
// its classes and its equations, so the patterns of an orbit lead to equally many solutions, and only one need be followed.
type childOrbits struct {
	parent *node
	patternSpace
	orbits []orbit
	// reachedBy says for each choice which generator led to it, counting from 1, or that it is the first of its orbit.
	// It is 0 for a choice that has not been reached.
	reachedBy []uint16
	work      nanoseconds
}

const firstOfOrbit = math.MaxUint16

// An orbit is known by its first choice.
type orbit struct {
	choice, size uint32
}

func (t *tree) childOrbitsOf(n *node) *childOrbits {
	children := &childOrbits{parent: n, patternSpace: spaceOf(n)}
	var actions []action
	for _, generator := range n.group.Generators() {
		actions = append(actions, children.actionOf(generator))
	}
	if len(actions) > 0 {
		children.reachedBy = make([]uint16, 1<<n.rank())
	}
	var reached []uint32
	for choice, pattern := range children.all() {
		isInAnOrbit := children.reachedBy != nil && children.reachedBy[choice] != 0
		if isInAnOrbit || !t.digits[n.depth].admits(n.classes, pattern) {
			continue
		}
		reached = children.trace(uint32(choice), actions, reached[:0])
		children.orbits = append(children.orbits, orbit{uint32(choice), uint32(len(reached))})
		children.work += nanoseconds(len(reached)*len(actions)) * tuning.LiftActionWork
	}
	children.work += tuning.LiftPatternWork << n.rank()
	return children
}

// trace appends a whole orbit to an empty list.
func (children *childOrbits) trace(first uint32, actions []action, reached []uint32) []uint32 {
	if reached = append(reached, first); len(actions) > 0 {
		children.reachedBy[first] = firstOfOrbit
	}
	for next := 0; next < len(reached); next++ {
		for i := range actions {
			if image := actions[i].of(reached[next]); children.reachedBy[image] == 0 {
				children.reachedBy[image], reached = uint16(i+1), append(reached, image)
			}
		}
	}
	return reached
}

// choiceUnder applies a permutation to a pattern, so that cell c gets the digit of cell p[c], and returns the
// choice of the result.
func (children *childOrbits) choiceUnder(p perm.Perm, pattern *cellSet) (choice uint32) {
	for i, cell := range children.parent.free {
		choice |= uint32(pattern.bit(int(p[cell]))) << i
	}
	return choice
}

// An action is what a symmetry does to choices. That is an affine map, so the two halves of a choice can be looked
// up separately.
type action struct {
	low, high []uint32
	lowBits   int
}

func (children *childOrbits) actionOf(p perm.Perm) action {
	sums := func(first uint32, vectors []cellSet) []uint32 {
		table := make([]uint32, 1<<len(vectors))
		table[0] = first
		for i := range vectors {
			table[1<<i] = first ^ children.choiceUnder(p, &vectors[i])
		}
		for i := 1; i < len(table); i++ {
			table[i] = table[i&(i-1)] ^ table[1<<bits.TrailingZeros(uint(i))] ^ first
		}
		return table
	}
	half := len(children.basis) / 2
	return action{sums(children.choiceUnder(p, &children.origin), children.basis[:half]), sums(0, children.basis[half:]), half}
}

func (a *action) of(choice uint32) uint32 {
	return a.low[choice&(1<<a.lowBits-1)] ^ a.high[choice>>a.lowBits]
}

// childOf returns the node that stands for an orbit. It returns nil if no solution can follow, or if the orbit of
// the complements stands for this one.
func (t *tree) childOf(children *childOrbits, o orbit) *node {
	pattern := children.at(uint64(o.choice))
	var complementer perm.Perm
	complement := o.choice
	if children.parent.complementer != nil {
		complementer, complement = children.toFirstOfOrbit(children.parent.complementer, t.complemented(children.parent, pattern))
		if complement < o.choice {
			return nil
		}
	}
	c := t.child(children.parent, &pattern)
	if c == nil {
		return nil
	}
	if c.group = children.stabiliser(o, &pattern); complement == o.choice {
		c.complementer = complementer
	} else {
		c.weight = 2
	}
	return c
}

// complemented returns the next digit of each cell's complement, given that the cells' next digits are a pattern.
func (t *tree) complemented(n *node, pattern cellSet) *cellSet {
	var borrows cellSet
	for cell := range t.Cells {
		if (t.pairSum-n.fixedDigits(cell))>>n.depth&1 == 1 {
			borrows.add(cell)
		}
	}
	pattern.toggle(&borrows)
	return &pattern
}

// toFirstOfOrbit extends a permutation by symmetries, until it takes a pattern to the first of an orbit. It returns
// the extended permutation, and that first choice.
func (children *childOrbits) toFirstOfOrbit(p perm.Perm, pattern *cellSet) (_ perm.Perm, first uint32) {
	choice := children.choiceUnder(p, pattern)
	for ; children.reachedBy != nil && children.reachedBy[choice] != firstOfOrbit; choice = children.choiceUnder(p, pattern) {
		p = children.parent.group.Generators()[children.reachedBy[choice]-1].Inverse().Then(p)
	}
	return p, choice
}

// stabiliser returns the symmetries that keep an orbit's first pattern. It draws random ones with toFirstOfOrbit
// until they generate a group of the right order, which is that of the whole group over the size of the orbit.
func (children *childOrbits) stabiliser(o orbit, pattern *cellSet) *perm.Group {
	whole := children.parent.group
	if o.size == 1 {
		return whole
	}
	order, random := whole.Order(), rand.New(rand.NewPCG(1, 1))
	return perm.OfOrder(len(children.parent.origin), order.Quo(order, big.NewInt(int64(o.size))), func() perm.Perm {
		p, _ := children.toFirstOfOrbit(whole.Random(random), pattern)
		return p
	})
}
