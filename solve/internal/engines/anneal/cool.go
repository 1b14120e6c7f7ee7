package anneal

import (
	"math"
	"slices"
	"sync"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

const (
	// maxCooledOrder is the engine's documented limit. About there, cooling stalls whatever its budget.
	maxCooledOrder = 150
	// maxLines has room for the 4n lines of a pandiagonal square of that order. It is a power of two,
	// so that a cheap remainder can take the place of a bounds check.
	maxLines = 1 << 10
	// quantiles is how many values of the exponential distribution are tabulated. Ten random bits choose one.
	quantiles = 1 << 10
)

// A cooling is one run of simulated annealing.
type cooling struct {
	*finder
	supply
	// byRank has the cell that holds each level of the supply, from the smallest level up.
	byRank []openCell
	// excess is how far each line is over the sum, and energy adds up their sizes.
	// Lines are numbered from 1, so that 0 can mean no line.
	excess [maxLines]int64
	energy int64
	// paired means that opposite cells hold opposite ranks, and move together. A line
	// is then as far over the sum as the opposite one is under it, and only one is kept.
	paired bool
}

// An openCell is a cell, with the line through it in each of four directions: row, column and the two diagonals.
type openCell struct {
	cell  int32
	lines [4]uint16
	// signs are 1, or -1 where the opposite line is the one that is kept, or 0 for no line.
	signs [4]int8
}

// cool makes one run from hot to cold, as slowly as the budget allows.
func (f *finder) cool(budget uint64) []int64 {
	if n := uint64(f.sys.Order); n > maxCooledOrder || budget < tuning.CoolingMinBudgetFactor*n*n*n {
		return nil
	}
	c, cells := f.newCooling()
	if c == nil {
		return nil
	}
	if open := len(c.levels); open > 1 {
		gap := float64(c.levels[open-1]-c.levels[0]) / float64(open-1)
		last := c.finalTemperature(gap)
		movesPerStage := max(tuning.CoolingMovesPerCell*uint64(open), budget/tuning.CoolingStageDivisor)
		for temperature := gap * float64(open); temperature > last; temperature *= tuning.CoolingRate {
			c.metropolis(temperature, int(temperature/last)*tuning.CoolingSwapDistance, movesPerStage)
		}
		c.metropolis(last, tuning.CoolingSwapDistance, budget*tuning.CoolingMovesPerTry)
	}
	if c.energy != 0 {
		return nil
	}
	for rank, h := range c.byRank {
		cells[h.cell] = c.levels[rank]
	}
	return f.sys.ToValues(cells)
}

// finalTemperature is low enough that only a few lines are wrong at a time, but not so low that the square
// freezes. The formula is fitted to measurements, and takes the mean gap between the levels.
func (c *cooling) finalTemperature(gap float64) float64 {
	n := float64(c.sys.Order)
	temperature := (1 + (gap-1)*tuning.CoolingGapWeight/n) / math.Log(n)
	if c.sys.Families.Has(kinds.BrokenDiagonals) {
		return tuning.CoolingPandiagonalFactor * temperature
	}
	return temperature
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
	byCell := c.initExcesses(cells)
	for _, cell := range open {
		c.byRank = append(c.byRank, byCell[cell])
	}
	return c, cells
}

// initExcesses works out the excess of each line of a full square, and returns the lines through each cell.
func (c *cooling) initExcesses(cells []int64) []openCell {
	n, byCell, number := c.sys.Order, make([]openCell, len(cells)), 0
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
		oppositeIsKept := byCell[group[0]].signs[direction] != 0
		// A line that is its own opposite is made of pairs, and so always has the right sum.
		isOwnOpposite := c.paired && slices.Contains(group, len(cells)-1-group[0])
		if oppositeIsKept || isOwnOpposite {
			continue
		}
		c.excess[number] = -c.sum
		for _, cell := range group {
			c.excess[number] += cells[cell]
			byCell[cell].lines[direction], byCell[cell].signs[direction] = uint16(number), 1
			if opposite := &byCell[len(cells)-1-cell]; c.paired {
				opposite.lines[direction], opposite.signs[direction] = uint16(number), -1
			}
		}
		c.energy += abs(c.excess[number])
	}
	for cell := range byCell {
		byCell[cell].cell = int32(cell)
	}
	return byCell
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

// metropolis tries random swaps of levels that are up to reach ranks apart, until every line is right or the moves run out.
func (c *cooling) metropolis(temperature float64, reach int, moves uint64) {
	// Accepting a rise of d with the chance exp(-d/T) is the same as accepting any rise up to
	// a random limit that is exponential with mean T. A table of limits saves calling Exp.
	var allowed [quantiles]int64
	for i := range allowed {
		allowed[i] = int64(temperature * exponentials()[i])
	}
	open, source := uint64(len(c.levels)), fastRandom(c.random.Uint64())
	span, noCell := min(uint64(reach), open-1), openCell{}
	for move := uint64(0); move < moves && c.energy != 0; move++ {
		if move%tuning.CoolingMovesPerCheck == 0 && c.ctx.Err() != nil {
			return
		}
		// The top 24 bits choose a rank. The product of two 10-bit fields chooses the distance
		// to the other, which favours short ones. A third field chooses the limit.
		randomBits := source.next()
		a := (randomBits >> 40) * open >> 24
		b := a + 1 + (randomBits&0x3ff)*(randomBits>>10&0x3ff)*span>>20
		if b >= open {
			continue
		}
		x, y, step := &c.byRank[a], &c.byRank[b], c.levels[b]-c.levels[a]
		swapsWithOpposite := c.paired && a+b == open-1
		if swapsWithOpposite {
			y = &noCell // x's lines already count the cell opposite
		}
		limit := allowed[randomBits>>20&0x3ff]
		change := c.energyChange(x, y, 0, step) + c.energyChange(x, y, 1, step)
		if change > limit && x.lines[2]|x.lines[3]|y.lines[2]|y.lines[3] == 0 {
			continue
		}
		if change += c.energyChange(x, y, 2, step) + c.energyChange(x, y, 3, step); change > limit {
			continue
		}
		for direction := range x.lines {
			c.excess[x.lines[direction]] += int64(x.signs[direction]) * step
			c.excess[y.lines[direction]] -= int64(y.signs[direction]) * step
		}
		c.energy, c.byRank[a], c.byRank[b] = c.energy+change, c.byRank[b], c.byRank[a]
		if c.paired && !swapsWithOpposite {
			c.byRank[open-1-a], c.byRank[open-1-b] = c.byRank[open-1-b], c.byRank[open-1-a]
		}
	}
}

// energyChange returns what the lines in one direction add to the energy if x goes up and y down by a step.
func (c *cooling) energyChange(x, y *openCell, direction int, step int64) int64 {
	up, down := int64(x.signs[direction])*step, int64(y.signs[direction])*step
	ex, ey := c.excess[x.lines[direction]%maxLines], c.excess[y.lines[direction]%maxLines]
	if x.lines[direction] == y.lines[direction] {
		up, down = up-down, 0
	}
	return abs(ex+up) - abs(ex) + abs(ey-down) - abs(ey)
}

// exponentials returns evenly spaced quantiles of the exponential distribution with mean 1.
var exponentials = sync.OnceValue(func() (e *[quantiles]float64) {
	e = new([quantiles]float64)
	for i := range e {
		e[i] = -math.Log((float64(i) + 0.5) / float64(len(e)))
	}
	return e
})
