package lift

import "math/bits"

// A frame has the steps, modulo 2, that keep the parities of some classes. A class's levels settle its parity
// in every digit, so a frame serves all that is under the node that made it. Its first steps span a block.
type frame struct {
	// columns says for each cell where the table of truths has its digit over a block.
	columns [wordBits]uint16
	// sums has those of the block's steps, three at a time.
	sums [3][8]uint64
	// whole has a bit for each choice in a block.
	whole      *truth
	rank       int
	conditions []condition
	steps      [wordBits]uint64
}

// A condition says that some cells have the parity of parities, digit by digit. The step
// that was spent on it changes that parity, and none of an earlier condition.
type condition struct {
	cells, parities, spent uint64
}

// corrected returns a pattern that meets the conditions.
func (f *frame) corrected(pattern uint64, depth int) uint64 {
	for i := range f.conditions {
		pattern = f.conditions[i].corrected(pattern, depth)
	}
	return pattern
}

func (c *condition) corrected(pattern uint64, depth int) uint64 {
	return pattern ^ c.spent&-((uint64(bits.OnesCount64(pattern&c.cells))^c.parities>>(depth%wordBits))&1)
}

// narrow makes the stage's own frame, by as many of its classes as it takes to leave one block.
// It returns a pattern that meets their conditions, or false if there is none.
func (st *stage) narrow(wider *frame, pattern, origin uint64) (_ uint64, isPossible bool) {
	f := &st.own
	f.rank, f.conditions = copy(f.steps[:], wider.steps[:wider.rank]), append(f.conditions[:0], wider.conditions...)
	// If the parent made the wider frame, it has the conditions that are not new.
	isParents := st.last != nil && wider == &st.last.own && !st.digit.hasRuns
	for i := 0; i < st.digit.ends[counted] && f.rank > blockRank; i++ {
		class := &st.digit.classes[i]
		if isParents && !class.isNew {
			continue
		}
		c := condition{cells: st.parents[class.parent%wordBits] & (pattern ^ class.flip), parities: class.parities}
		for run := c.cells; run != 0; run &^= c.cells {
			if class.test == allAlike && class.size > 1 {
				// This holds for one digit only, and so the frame is not handed down.
				c.cells, c.parities = run&-run, -uint64(min(class.ones, 1))
			}
			if c.spent = f.spendOn(c.cells); c.spent != 0 {
				f.conditions, origin = append(f.conditions, c), c.corrected(origin, st.depth)
			} else if uint64(bits.OnesCount64(origin&c.cells))&1 != c.parities>>st.depth&1 {
				return 0, false
			}
		}
	}
	f.tabulate()
	return origin, true
}

// spendOn leaves only steps that keep the parity of some cells. It returns the one that it took away, or 0.
func (f *frame) spendOn(cells uint64) (spent uint64) {
	steps := f.steps[:f.rank]
	for i, step := range steps {
		if bits.OnesCount64(step&cells)&1 == 0 {
			continue
		}
		last := len(steps) - 1
		steps[i], f.rank = steps[last], last
		for j := i; j < last; j++ {
			steps[j] ^= step & -uint64(bits.OnesCount64(steps[j]&cells)&1)
		}
		return step
	}
	return 0
}

func (f *frame) tabulate() {
	clear(f.steps[min(f.rank, blockRank):blockRank])
	f.whole = &tables().blocks[min(f.rank, blockRank)]
	for k := range f.sums {
		a, b, c := f.steps[3*k], f.steps[3*k+1], f.steps[3*k+2]
		f.sums[k] = [8]uint64{0, a, b, a ^ b, c, c ^ a, c ^ b, c ^ a ^ b}
	}
	transpose(f)
}
