package lift

import "math/bits"

// A subspace is the directions, modulo 2, in which a pattern can move and still meet the equations and some parity
// checks. A class's levels settle its parity in every digit, so a subspace serves the whole subtree under the node
// that made it. Its first blockRank basis vectors span a block. The assembly relies on its layout.
type subspace struct {
	// columns has, for each cell, the offset of the truth table that gives its digit at each choice in a block.
	columns [wordBits]uint16
	// sums has every sum of the block's basis vectors 0 to 2, of 3 to 5, and of 6 to 8.
	sums [3][8]uint64
	// allChoices has a bit for each choice in a block.
	allChoices *truthTable
	rank       int
	checks     []parityCheck
	basis      [wordBits]uint64
}

// A parityCheck says that in digit k, the number of ones among some cells has the parity of bit k of parities.
// pivot is the basis vector that was eliminated for it. Adding that changes this parity, and none of an earlier check.
type parityCheck struct {
	cells, parities, pivot uint64
}

// corrected adds pivots to a pattern until it meets every parity check.
func (sub *subspace) corrected(pattern uint64, depth int) uint64 {
	for i := range sub.checks {
		pattern = sub.checks[i].corrected(pattern, depth)
	}
	return pattern
}

func (c *parityCheck) corrected(pattern uint64, depth int) uint64 {
	return pattern ^ c.pivot&-((uint64(bits.OnesCount64(pattern&c.cells))^c.parities>>(depth%wordBits))&1)
}

// restrict makes the node's own subspace from a wider one. It adds the parity checks of its classes until a single
// block is left, or there are no more. It returns an origin that meets them, or false if none can.
func (n *sieveNode) restrict(wider *subspace, pattern, origin uint64) (_ uint64, isPossible bool) {
	sub := &n.own
	sub.rank, sub.checks = copy(sub.basis[:], wider.basis[:wider.rank]), append(sub.checks[:0], wider.checks...)
	// If the parent made the wider subspace, that already implies the checks of the classes that are not independent.
	parentMadeIt := n.parent != nil && wider == &n.parent.own && !n.digit.hasUniformClass
	for i := 0; i < n.digit.ends[counted] && sub.rank > blockRank; i++ {
		class := &n.digit.classes[i]
		if parentMadeIt && !class.isIndependent {
			continue
		}
		c := parityCheck{cells: n.parents[class.parent%wordBits] & (pattern ^ class.flip), parities: class.parities}
		for rest := c.cells; rest != 0; rest &^= c.cells {
			if class.isUniform() {
				// Each cell's digit is known, and gets a check of its own. That holds for this digit only,
				// so visit does not hand the subspace down.
				c.cells, c.parities = rest&-rest, -uint64(min(class.ones, 1))
			}
			if c.pivot = sub.eliminate(c.cells); c.pivot != 0 {
				sub.checks, origin = append(sub.checks, c), c.corrected(origin, n.depth)
			} else if uint64(bits.OnesCount64(origin&c.cells))&1 != c.parities>>n.depth&1 {
				return 0, false
			}
		}
	}
	sub.tabulate()
	return origin, true
}

// eliminate is one step of Gaussian elimination modulo 2. It leaves only basis vectors that keep the parity of some
// cells, and returns the one that it took out, or 0 if they all kept it already.
func (sub *subspace) eliminate(cells uint64) (pivot uint64) {
	vectors := sub.basis[:sub.rank]
	for i, vector := range vectors {
		if bits.OnesCount64(vector&cells)&1 == 0 {
			continue
		}
		last := len(vectors) - 1
		vectors[i], sub.rank = vectors[last], last
		for j := i; j < last; j++ {
			vectors[j] ^= vector & -uint64(bits.OnesCount64(vectors[j]&cells)&1)
		}
		return vector
	}
	return 0
}

// tabulate fills in the tables that follow from the basis.
func (sub *subspace) tabulate() {
	clear(sub.basis[min(sub.rank, blockRank):blockRank])
	sub.allChoices = &tables().blocks[min(sub.rank, blockRank)]
	for k := range sub.sums {
		a, b, c := sub.basis[3*k], sub.basis[3*k+1], sub.basis[3*k+2]
		sub.sums[k] = [8]uint64{0, a, b, a ^ b, c, c ^ a, c ^ b, c ^ a ^ b}
	}
	transpose(sub)
}
