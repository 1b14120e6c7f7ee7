package anneal

import (
	"math"
	"slices"
	"sync"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

const (
	// maxCooledOrder is about where cooling stalls, whatever its budget.
	maxCooledOrder = 150
	// nearby is how many ranks apart two levels may be, and still be swapped when it is cold.
	nearby = 3
	// movesPerTry makes a budget last about as long as it does in a search.
	movesPerTry = 4
)

// A cooling is one run of simulated annealing.
type cooling struct {
	*finder
	supply
	// holders has the cell that holds each level of the supply.
	holders []holder
	// excess is how far each line is over the sum, and energy adds up their sizes.
	// Line 0 stands for none.
	excess [1 << 10]int64
	energy int64
	// paired means that opposite cells hold opposite ranks, and move together. A line
	// is then as far over the sum as the opposite one is under it, and only one is kept.
	paired bool
}

// A holder is an open cell, with the line through it in each of the four directions.
type holder struct {
	cell  int32
	lines [4]uint16
	// signs are 1, or -1 where the opposite line is the one that is kept, or 0 for no line.
	signs [4]int8
}

// cool makes one run from hot to cold, as slowly as the budget allows.
func (f *finder) cool(budget uint64) []int64 {
	if n := uint64(f.sys.Order); n > maxCooledOrder || budget < n*n*n {
		return nil
	}
	c, cells := f.newCooling()
	if c == nil {
		return nil
	}
	if open := len(c.levels); open > 1 {
		gap := float64(c.levels[open-1]-c.levels[0]) / float64(open-1)
		last := c.lastHeat(gap)
		for heat := gap * float64(open); heat > last; heat *= 0.7 {
			c.stir(heat, int(heat/last)*nearby, max(16*uint64(open), budget/64))
		}
		c.stir(last, nearby, budget*movesPerTry)
	}
	if c.energy != 0 {
		return nil
	}
	for rank, h := range c.holders {
		cells[h.cell] = c.levels[rank]
	}
	return f.sys.ToValues(cells)
}

// lastHeat leaves only a few lines wrong at a time, yet does not freeze. It is fitted
// to measurements, by the mean gap between the levels.
func (c *cooling) lastHeat(gap float64) float64 {
	n := float64(c.sys.Order)
	heat := (1 + (gap-1)*7/n) / math.Log(n)
	if c.sys.Families.Has(kinds.BrokenDiagonals) {
		return 1.5 * heat
	}
	return heat
}

// newCooling fills the open cells at random. It returns nil if the values cannot be placed so.
func (f *finder) newCooling() (*cooling, []int64) {
	s, ok := f.newSupply()
	cells := f.sys.GivenLevels()
	c := &cooling{finder: f, supply: s, paired: f.sys.Families.Has(kinds.OppositePairs)}
	if !ok || c.paired && !c.tryFillingOpposites(cells) {
		return nil, nil
	}
	var open []int
	for cell, level := range cells {
		if level < 0 {
			open = append(open, cell)
		}
	}
	for i := range open {
		j, last := f.random.IntN(i+1), len(open)-1
		if open[i], open[j] = open[j], open[i]; c.paired && i+j != last {
			open[last-i], open[last-j] = open[last-j], open[last-i]
		}
	}
	for rank, cell := range open {
		cells[cell] = c.levels[rank]
	}
	holders := c.survey(cells)
	for _, cell := range open {
		c.holders = append(c.holders, holders[cell])
	}
	return c, cells
}

// survey works out the excesses of a full square, and returns a holder for each cell.
func (c *cooling) survey(cells []int64) []holder {
	n, holders, number := c.sys.Order, make([]holder, len(cells)), 0
	diagonals := 1
	if c.sys.Families.Has(kinds.BrokenDiagonals) {
		diagonals = n
	}
	for group := range c.sys.Groups() {
		if number == 2*n+2*diagonals || len(group) != n {
			break
		}
		direction := number / n
		if direction >= 2 {
			direction = 2 + (number-2*n)/diagonals
		}
		number++
		if holders[group[0]].signs[direction] != 0 || c.paired && slices.Contains(group, len(cells)-1-group[0]) {
			continue
		}
		c.excess[number] = -c.sum
		for _, cell := range group {
			c.excess[number] += cells[cell]
			holders[cell].lines[direction], holders[cell].signs[direction] = uint16(number), 1
			if opposite := &holders[len(cells)-1-cell]; c.paired {
				opposite.lines[direction], opposite.signs[direction] = uint16(number), -1
			}
		}
		c.energy += abs(c.excess[number])
	}
	for cell := range holders {
		holders[cell].cell = int32(cell)
	}
	return holders
}

// tryFillingOpposites fills the cells that are opposite a given, and the centre. What is left
// of the cells and of the supply must then pair off from the ends inwards.
func (c *cooling) tryFillingOpposites(cells []int64) bool {
	pair, last := 2*c.sum/int64(c.sys.Order), len(cells)-1
	for cell, level := range cells {
		opposite := pair - level
		if 2*cell == last {
			opposite = pair / 2
		} else if level < 0 {
			continue
		}
		if rank, left := slices.BinarySearch(c.levels, opposite); left && cells[last-cell] < 0 {
			cells[last-cell], c.levels = opposite, slices.Delete(c.levels, rank, rank+1)
		}
		if cells[last-cell] != opposite {
			return false
		}
	}
	for rank, level := range c.levels {
		if level+c.levels[len(c.levels)-1-rank] != pair {
			return false
		}
	}
	return true
}

// stir tries swaps of levels that are within reach ranks, until all the lines are right.
func (c *cooling) stir(heat float64, reach int, moves uint64) {
	// A move may raise the energy by one of these, drawn at random.
	var allowed [1 << 10]int64
	for i := range allowed {
		allowed[i] = int64(heat * exponentials()[i])
	}
	open, source := uint64(len(c.levels)), noise(c.random.Uint64())
	span, nobody := min(uint64(reach), open-1), holder{}
	for move := uint64(0); move < moves && c.energy != 0; move++ {
		if move%(1<<16) == 0 && c.ctx.Err() != nil {
			return
		}
		dice := source.next()
		a := (dice >> 40) * open >> 24
		b := a + 1 + (dice&0x3ff)*(dice>>10&0x3ff)*span>>20
		if b >= open {
			continue
		}
		x, y, step := &c.holders[a], &c.holders[b], c.levels[b]-c.levels[a]
		flip := c.paired && a+b == open-1
		if flip {
			y = &nobody // x's lines already count the cell opposite
		}
		limit := allowed[dice>>20&0x3ff]
		rise := c.rise(x, y, 0, step) + c.rise(x, y, 1, step)
		if rise > limit && x.lines[2]|x.lines[3]|y.lines[2]|y.lines[3] == 0 {
			continue
		}
		if rise += c.rise(x, y, 2, step) + c.rise(x, y, 3, step); rise > limit {
			continue
		}
		for direction := range x.lines {
			c.excess[x.lines[direction]] += int64(x.signs[direction]) * step
			c.excess[y.lines[direction]] -= int64(y.signs[direction]) * step
		}
		c.energy, c.holders[a], c.holders[b] = c.energy+rise, c.holders[b], c.holders[a]
		if c.paired && !flip {
			c.holders[open-1-a], c.holders[open-1-b] = c.holders[open-1-b], c.holders[open-1-a]
		}
	}
}

// rise returns what the lines in one direction add to the energy if x goes up and y down by a step.
func (c *cooling) rise(x, y *holder, direction int, step int64) int64 {
	up, down := int64(x.signs[direction])*step, int64(y.signs[direction])*step
	ex, ey := c.excess[x.lines[direction]%(1<<10)], c.excess[y.lines[direction]%(1<<10)]
	if x.lines[direction] == y.lines[direction] {
		up, down = up-down, 0
	}
	return abs(ex+up) - abs(ex) + abs(ey-down) - abs(ey)
}

var exponentials = sync.OnceValue(func() (e *[1 << 10]float64) {
	e = new([1 << 10]float64)
	for i := range e {
		e[i] = -math.Log((float64(i) + 0.5) / float64(len(e)))
	}
	return e
})
