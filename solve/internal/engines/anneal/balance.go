package anneal

import (
	"cmp"
	"slices"
)

const (
	// triesPerLine is how many transfers may be tried, for each line, before mending is stuck.
	triesPerLine = 40
	// maxAbreast is as many swaps between two lines as a transfer looks at.
	maxAbreast = 512
)

// balance gives parallel lines the sum, by swapping cells that lie abreast, which
// leaves the crossing lines as they were. It returns the lines that are still wrong.
//
// The excesses add up to 0, so each line can hand its own on until the last has none.
func (m *mending) balance(lines []line) (wrong []int) {
	excess := make([]int64, len(lines))
	for i, l := range lines {
		if excess[i] = m.excess(l); excess[i] != 0 {
			wrong = append(wrong, i)
		}
	}
	hand := func(from, to int, amount int64) {
		if excess[to] == 0 && amount != 0 {
			wrong = append(wrong, to)
		}
		excess[from], excess[to] = excess[from]-amount, excess[to]+amount
		wrong = slices.DeleteFunc(wrong, func(i int) bool { return excess[i] == 0 })
	}
	for tries := 0; len(wrong) > 0 && tries < triesPerLine*len(lines) && m.ctx.Err() == nil; tries++ {
		from := wrong[m.random.IntN(len(wrong))]
		// The most opposite excess keeps them all small.
		to := slices.MinFunc(wrong, func(a, b int) int { return cmp.Compare(excess[a], excess[b]) * cmp.Compare(excess[from], 0) })
		if hand(from, to, m.transfer(lines[from], lines[to], excess[from], false)); excess[from] == 0 {
			continue
		}
		// Failing that, shake the two up, and see whether some other line will pass it on.
		hand(from, to, m.shake(lines[from], lines[to]))
		for range min(len(lines), 8) {
			if to = m.random.IntN(len(lines)); to != from && excess[from] != 0 {
				hand(from, to, m.transfer(lines[from], lines[to], excess[from], true))
			}
		}
	}
	return wrong
}

// transfer moves an amount from one line to another, or else as near to it as it
// easily can, unless it must be exact. It returns what it moved.
func (m *mending) transfer(from, to line, amount int64, exact bool) int64 {
	var (
		pairs [maxAbreast][2]int
		gains [maxAbreast]int64
	)
	count, across := 0, to.first-from.first
	add := func(a, b int) {
		pairs[count], gains[count] = [2]int{a, b}, m.cells[a]-m.cells[b]
		count++
	}
	for i, at := 0, m.random.IntN(m.n); i < m.n && count < maxAbreast; i++ {
		if cell := from.first + at*from.step; m.loose[cell] && m.loose[cell+across] {
			add(cell, cell+across)
		}
		if at++; at == m.n {
			at = 0
		}
	}
	// Givens in a pattern, such as a chessboard's, can leave two rows no open cells abreast.
	if count == 0 && m.columnsAreFree {
		ours, theirs := m.looseCells(from), m.looseCells(to)
		for i := range min(len(ours), len(theirs), maxAbreast) {
			add(ours[i], theirs[i])
		}
	}
	chosen, rest, work := m.subset.solve(gains[:count], amount)
	if m.credit -= int64(work+m.n) / 8; exact && rest != 0 {
		return 0
	}
	for i, pair := range pairs[:count] {
		if chosen[i] {
			m.cells[pair[0]], m.cells[pair[1]] = m.cells[pair[1]], m.cells[pair[0]]
		}
	}
	return amount - rest
}

// shake makes some random swaps between two lines, and returns what they moved.
func (m *mending) shake(from, to line) (moved int64) {
	for range m.n / 2 {
		at := m.random.IntN(m.n) * from.step
		if a, b := from.first+at, to.first+at; m.loose[a] && m.loose[b] {
			moved, m.cells[a], m.cells[b] = moved+m.cells[a]-m.cells[b], m.cells[b], m.cells[a]
		}
	}
	return moved
}
