package anneal

import (
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// tryPinning fills some lines from the supply so that they have the right sum, and makes their cells immovable.
// The lines with the fewest open cells have the least choice, and so go first.
func (m *mending) tryPinning(lines []line) bool {
	slices.SortStableFunc(lines, func(a, b line) int { return len(m.movableCells(a)) - len(m.movableCells(b)) })
	taken, draws := make([]bool, len(m.levels)), tuning.MendingDrawsPerLine
	if m.peels {
		draws = tuning.PeelingDrawsPerLine
	}
	for _, l := range lines {
		cells := m.movableCells(l)
		var ranks []int
		for tries, ok := 0, false; !ok; tries++ {
			if tries == draws || m.ctx.Err() != nil {
				return false
			}
			ranks, ok = m.draw(len(cells), -m.excess(l), taken)
		}
		m.random.Shuffle(len(ranks), func(i, j int) { ranks[i], ranks[j] = ranks[j], ranks[i] })
		for i, cell := range cells {
			m.cells[cell], m.isMovable[cell] = m.levels[ranks[i]], false
		}
	}
	left := m.levels[:0]
	for rank, level := range m.levels {
		if !taken[rank] {
			left = append(left, level)
		}
	}
	m.levels = left
	return true
}

// draw takes count levels that add up to total, or else takes none. Each is drawn
// from the widest range that is centred on the mean of those still to come.
func (m *mending) draw(count int, total int64, taken []bool) (ranks []int, ok bool) {
	m.credit -= int64(count)
	for ; count > 0; count-- {
		least, most := m.levels[nearestFree(taken, 0)], m.levels[nearestFree(taken, len(taken)-1)]
		level := total / int64(count)
		if reach := min(level-least, most-level); reach > 0 && count > 1 {
			level += m.random.Int64N(2*reach+1) - reach
		}
		rank, _ := slices.BinarySearch(m.levels, level)
		rank = nearestFree(taken, min(rank, len(taken)-1))
		ranks, total, taken[rank] = append(ranks, rank), total-m.levels[rank], true
	}
	for _, rank := range ranks {
		taken[rank] = total == 0
	}
	return ranks, total == 0
}

// nearestFree returns the rank nearest to the given one that is not taken. There must be one.
func nearestFree(taken []bool, rank int) int {
	for distance := 0; ; distance++ {
		if up := rank + distance; up < len(taken) && !taken[up] {
			return up
		}
		if down := rank - distance; down >= 0 && !taken[down] {
			return down
		}
	}
}
