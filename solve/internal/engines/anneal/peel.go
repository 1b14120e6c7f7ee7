package anneal

import (
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

const (
	// A cell chooses among its own value and up to maxDonors others, which takes choiceBits of a mask.
	choiceBits = 2
	maxDonors  = 1<<choiceBits - 1
	// maxPeeledOrder is the most cells that a mask has room for.
	maxPeeledOrder = 32 / choiceBits
)

// Peels reports whether mending has turned to peeling. That is for lines that get stuck because the values are far
// apart, and not because givens leave no room.
func Peels(sys *grid.System, race *engine.RaceState) bool {
	isSparse := sys.Top()/int64(sys.Values.Len()) >= tuning.PeelingMinGap
	hasRoom := sys.Order >= tuning.PeelingMinOrder && len(sys.Givens) <= sys.Order
	return isSparse && hasRoom && sys.Order <= maxPeeledOrder && tuning.IsLate(race)
}

// peel does the job of balance where the values are too far apart for that. Two short lines have too few swaps between
// them to hit a sum, so it mends one line with the cells of several others, sets it aside, and goes on with the rest.
// The last few have little choice and mostly fail, so it tries many ways to get to them. It reorders the lines.
func (m *mending) peel(lines []line) bool {
	for m.credit > 0 && m.ctx.Err() == nil {
		if m.tryPeeling(lines) {
			return true
		}
	}
	return false
}

// tryPeeling makes more tries the more lines there are, since with few it would only come to the same swaps again.
func (m *mending) tryPeeling(lines []line) bool {
	if len(lines) == 1 {
		return true // the excesses add up to 0
	}
	tries := max(len(lines)-2, 1)
	if m.columnsAreFree {
		tries = m.sys.Cells // each has other swaps, as the row is shuffled first
	}
	for ; tries > 0 && m.credit > 0 && m.ctx.Err() == nil; tries-- {
		m.random.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
		for i := 1; i < len(lines) && m.excess(lines[0]) == 0; i++ {
			lines[0], lines[i] = lines[i], lines[0]
		}
		if m.tryMendingFrom(lines[0], lines[1:]) && m.tryPeeling(lines[1:]) {
			return true
		}
	}
	return false
}

// tryMendingFrom gives a line its sum, by swapping each of its cells with one of a parallel line, or with none.
func (m *mending) tryMendingFrom(l line, others []line) bool {
	excess := m.excess(l)
	if excess == 0 {
		return true
	}
	if m.columnsAreFree {
		cells := m.movableCells(l)
		m.random.Shuffle(len(cells), func(i, j int) { m.cells[cells[i]], m.cells[cells[j]] = m.cells[cells[j]], m.cells[cells[i]] })
	}
	var donors [maxPeeledOrder][maxDonors]int
	s := &m.subset
	s.begin()
	for at := range m.n {
		cell, first := l.first+at*l.step, m.random.IntN(len(others))
		var choices []subsetSum
		for i := 0; m.isMovable[cell] && i < len(others) && len(choices) < maxDonors; i++ {
			if donor := others[(first+i)%len(others)].first + at*l.step; m.isMovable[donor] {
				donors[at][len(choices)] = donor
				choices = append(choices, subsetSum{m.cells[cell] - m.cells[donor], uint32(len(choices)+1) << (at * choiceBits)})
			}
		}
		s.addOneOf(choices)
	}
	m.credit -= int64(m.n + (len(s.halves[0])+len(s.halves[1]))/tuning.PeelingSumsPerTry)
	mask := meet(s.halves[0], s.halves[1], excess)
	for at := range m.n {
		if choice := mask >> (at * choiceBits) & maxDonors; choice > 0 {
			cell, donor := l.first+at*l.step, donors[at][choice-1]
			m.cells[cell], m.cells[donor] = m.cells[donor], m.cells[cell]
		}
	}
	return mask != 0
}
