package lift

import (
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"

	"github.com/magicsquare/magicsquare/internal/perm"
)

// A brood is the patterns that a node admits, sorted into orbits under its symmetries.
// They keep its classes and its equations, so the patterns of an orbit lead to equally many squares.
type brood struct {
	parent *node
	space
	orbits []orbit
	// via says for each choice which generator led to it, counting from 1, or that it is the first of its orbit.
	via  []uint16
	work nanoseconds
}

const firstOfOrbit = math.MaxUint16

// An orbit is known by its first choice.
type orbit struct {
	choice, size uint32
}

func (t *tree) broodOf(n *node) *brood {
	b := &brood{parent: n, space: spaceOf(n)}
	var moves []move
	for _, generator := range n.group.Generators() {
		moves = append(moves, b.moveOf(generator))
	}
	if len(moves) > 0 {
		b.via = make([]uint16, 1<<n.rank())
	}
	var reached []uint32
	for choice, pattern := range b.all() {
		if b.via != nil && b.via[choice] != 0 || !t.digits[n.depth].admits(n.classes, pattern) {
			continue
		}
		reached = b.trace(uint32(choice), moves, reached[:0])
		b.orbits = append(b.orbits, orbit{uint32(choice), uint32(len(reached))})
		b.work += nanoseconds(len(reached)*len(moves)) * perMove
	}
	b.work += perPattern << n.rank()
	return b
}

// trace appends a whole orbit to an empty list.
func (b *brood) trace(first uint32, moves []move, reached []uint32) []uint32 {
	if reached = append(reached, first); len(moves) > 0 {
		b.via[first] = firstOfOrbit
	}
	for next := 0; next < len(reached); next++ {
		for i := range moves {
			if image := moves[i].of(reached[next]); b.via[image] == 0 {
				b.via[image], reached = uint16(i+1), append(reached, image)
			}
		}
	}
	return reached
}

// choiceUnder returns the choice of the pattern in which each cell has the digit of the one that p takes it to.
func (b *brood) choiceUnder(p perm.Perm, pattern *cellSet) (choice uint32) {
	for i, cell := range b.parent.free {
		choice |= uint32(pattern.bit(int(p[cell]))) << i
	}
	return choice
}

// A move is what a symmetry does to choices. That is affine, so it is looked up in two halves.
type move struct {
	low, high []uint32
	lowBits   int
}

func (b *brood) moveOf(p perm.Perm) move {
	sums := func(first uint32, steps []cellSet) []uint32 {
		table := make([]uint32, 1<<len(steps))
		table[0] = first
		for i := range steps {
			table[1<<i] = first ^ b.choiceUnder(p, &steps[i])
		}
		for i := 1; i < len(table); i++ {
			table[i] = table[i&(i-1)] ^ table[1<<bits.TrailingZeros(uint(i))] ^ first
		}
		return table
	}
	half := len(b.steps) / 2
	return move{sums(b.choiceUnder(p, &b.origin), b.steps[:half]), sums(0, b.steps[half:]), half}
}

func (m *move) of(choice uint32) uint32 {
	return m.low[choice&(1<<m.lowBits-1)] ^ m.high[choice>>m.lowBits]
}

// childOf returns the node that stands for an orbit, or nil if no square can follow or its complement stands for it.
func (t *tree) childOf(b *brood, o orbit) *node {
	pattern := b.at(uint64(o.choice))
	var mirror perm.Perm
	complement := o.choice
	if b.parent.mirror != nil {
		if mirror, complement = b.wayBack(b.parent.mirror, t.complemented(b.parent, pattern)); complement < o.choice {
			return nil
		}
	}
	c := t.child(b.parent, &pattern)
	if c == nil {
		return nil
	}
	if c.group = b.stabiliser(o, &pattern); complement == o.choice {
		c.mirror = mirror
	} else {
		c.weight = 2
	}
	return c
}

// complemented returns the digit that each cell's complement has, where the cell has that of a pattern.
func (t *tree) complemented(n *node, pattern cellSet) *cellSet {
	var borrows cellSet
	for cell := range t.Cells {
		if (t.pairSum-n.fixedIn(cell))>>n.depth&1 == 1 {
			borrows.add(cell)
		}
	}
	pattern.toggle(&borrows)
	return &pattern
}

// wayBack follows a permutation of a pattern by the symmetry that brings the result to the first of its orbit.
func (b *brood) wayBack(p perm.Perm, pattern *cellSet) (_ perm.Perm, first uint32) {
	choice := b.choiceUnder(p, pattern)
	for ; b.via != nil && b.via[choice] != firstOfOrbit; choice = b.choiceUnder(p, pattern) {
		p = b.parent.group.Generators()[b.via[choice]-1].Inverse().Then(p)
	}
	return p, choice
}

// stabiliser returns the symmetries that keep an orbit's first pattern. Any symmetry, followed
// by the way back to that pattern, is one of them, and the orbit's size says how many there are.
func (b *brood) stabiliser(o orbit, pattern *cellSet) *perm.Group {
	whole := b.parent.group
	if o.size == 1 {
		return whole
	}
	order, random := whole.Order(), rand.New(rand.NewPCG(1, 1))
	return perm.OfOrder(len(b.parent.origin), order.Quo(order, big.NewInt(int64(o.size))), func() perm.Perm {
		p, _ := b.wayBack(whole.Random(random), pattern)
		return p
	})
}
