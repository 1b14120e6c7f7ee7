package lineset

import (
	"math/bits"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A Counter counts units of a plan. Each goroutine needs its own.
type Counter struct {
	plan     *Plan
	kernel   kernel
	block    block
	matching matching
	sums     blockSums
	hits     hits
	grids    []matchedGrid
	sets     []pathSet
	scratch  []uint64
	table    gridTable
	// gridsSeen measures the work that it has done.
	gridsSeen int
}

// NewCounter returns a counter that uses the fastest code this processor runs.
func (p *Plan) NewCounter() *Counter { return &Counter{plan: p, kernel: fastestKernel()} }

// Count returns the number of squares in a unit. The units add up to the total.
func (c *Counter) Count(unit int) uint64 {
	p, b := c.plan, &c.block
	b.set(p.crosses[unit])
	for _, s := range [2]*side{&b.rows, &b.columns} {
		if s.findPartitions(); len(p.givens) > 1 {
			s.dropDisallowedFourths()
		}
		if len(s.partitions) == 0 {
			return 0
		}
	}
	c.matching.set(c.kernel, &b.rows, b.columns.partitions)
	c.sums.set(p, b)

	var squares uint64
	for first := 0; first < len(b.rows.choices); first += tuning.LinesetBatchRows {
		// A kernel may write one vector past the last hit.
		c.hits.reserve((tuning.LinesetBatchRows*c.matching.words + vectorWords) * 2)
		c.kernel.match(&c.hits, &c.matching, b.rows.choices[first:min(first+tuning.LinesetBatchRows, len(b.rows.choices))], first)
		squares += c.countHits()
	}
	for c.hits.count > 0 {
		squares += c.countHits()
	}
	return squares * p.crosses[unit].weight
}

func (h *hits) reserve(more int) {
	if need := h.count + more; need > len(h.sets) {
		h.sets = append(h.sets, make([]uint32, need)...)
		h.tags = append(h.tags, make([]uint32, need)...)
	}
}

// kernelSuffices reports whether the kernel's count of a grid's diagonals is exact.
func (p *Plan) kernelSuffices() bool { return p.bytesSuffice && len(p.givens) <= 1 }

// countHits counts the squares of one grid from each hit.
func (c *Counter) countHits() uint64 {
	p, n := c.plan, c.hits.count
	c.gridsSeen += n
	// A kernel may round the number of grids up to an even one.
	c.grids, c.sets, c.scratch = grown(c.grids, n+1)[:n], grown(c.sets, n+1)[:n], grown(c.scratch, n)
	c.kernel.take(c.grids, &c.hits, c.block.rows.partitions, c.block.columns.partitions)
	if p.semi {
		return uint64(n) * p.givens.byRow().permutations() * p.givens.byColumn().permutations()
	}
	c.kernel.transversals(c.sets, c.grids, &c.sums)
	if p.kernelSuffices() {
		return c.kernel.pairs(c.sets, p.diagonals, c.scratch) * p.diagonals.squares
	}
	var squares uint64
	for i, set := range c.sets {
		squares += c.countExactly(&c.grids[i], set)
	}
	return squares
}

// countExactly counts a grid's squares where the kernel's tests are not enough, because sums modulo 256 may mislead
// or there are givens besides the pivot. It adds up the diagonals in full, and tries each layout against the givens.
func (c *Counter) countExactly(g *matchedGrid, set pathSet) (squares uint64) {
	table, written := &c.table, false
	for w, word := range set {
		for ; word != 0; word &= word - 1 {
			i := bits.TrailingZeros64(word)
			for partners := word & c.plan.diagonals.partners[w][i]; partners != 0; partners &= partners - 1 {
				if !written {
					written = true
					table.set(c.plan, &c.block, g)
				}
				p, q := paths.paths[w][i], paths.paths[w][bits.TrailingZeros64(partners)]
				if table.sum(p) == c.plan.sum && table.sum(q) == c.plan.sum {
					squares += c.plan.givens.countLayouts(p, q, &table.where)
				}
			}
		}
	}
	return squares
}

// A gridTable is a grid written out, with its cross as row 0 and column 0.
type gridTable struct {
	levels [order][order]int64
	where  [cells]spot
}

func (t *gridTable) set(p *Plan, b *block, g *matchedGrid) {
	put := func(r, c int, value uint8) {
		t.levels[r][c], t.where[value] = p.levels[value], spot{uint8(r), uint8(c)}
	}
	put(0, 0, uint8(p.givens.pivot()))
	for i, row := range g.rows {
		put(i+1, 0, b.rows.lines[i].head)
		put(0, i+1, b.columns.lines[i].head)
		for j, column := range g.columns {
			put(i+1, j+1, b.values[(row&column).lowest()])
		}
	}
}

func (t *gridTable) sum(p path) (sum int64) {
	for r, c := range p {
		sum += t.levels[r][c]
	}
	return sum
}
