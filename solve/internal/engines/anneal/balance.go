package anneal

import (
	"cmp"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// balance gives each of some parallel lines the right sum. It swaps only cells that are in the same crossing line,
// so the sums of those do not change. It returns the lines that are still wrong.
//
// The excesses add up to 0, so each line can pass its own to another until none is left.
func (m *mending) balance(lines []line) (wrong []int) {
	excess := make([]int64, len(lines))
	for i, l := range lines {
		if excess[i] = m.excess(l); excess[i] != 0 {
			wrong = append(wrong, i)
		}
	}
	noteMove := func(from, to int, amount int64) {
		if excess[to] == 0 && amount != 0 {
			wrong = append(wrong, to)
		}
		excess[from], excess[to] = excess[from]-amount, excess[to]+amount
		wrong = slices.DeleteFunc(wrong, func(i int) bool { return excess[i] == 0 })
	}
	for tries := 0; len(wrong) > 0 && tries < tuning.MendingTransfersPerLine*len(lines) && m.ctx.Err() == nil; tries++ {
		from := wrong[m.random.IntN(len(wrong))]
		// Choosing the line that is furthest off in the other direction keeps all the excesses small.
		to := slices.MinFunc(wrong, func(a, b int) int { return cmp.Compare(excess[a], excess[b]) * cmp.Compare(excess[from], 0) })
		if noteMove(from, to, m.transfer(lines[from], lines[to], excess[from], false)); excess[from] == 0 {
			continue
		}
		// That failed, so swap some of their cells at random, and see whether another line can take the whole excess.
		noteMove(from, to, m.perturb(lines[from], lines[to]))
		for range min(len(lines), tuning.MendingOtherLines) {
			if to = m.random.IntN(len(lines)); to != from && excess[from] != 0 {
				noteMove(from, to, m.transfer(lines[from], lines[to], excess[from], true))
			}
		}
	}
	return wrong
}

// transfer moves an amount from one line's sum to another's. Each possible swap moves the difference of its two
// cells, so choosing the swaps is a subset sum problem. If it finds no exact solution it comes as near as it can,
// or does nothing if exact is set. It returns what it moved.
func (m *mending) transfer(from, to line, amount int64, exact bool) int64 {
	var (
		pairs [tuning.MendingMaxSwaps][2]int
		gains [tuning.MendingMaxSwaps]int64
	)
	count, across := 0, to.first-from.first
	add := func(a, b int) {
		pairs[count], gains[count] = [2]int{a, b}, m.cells[a]-m.cells[b]
		count++
	}
	for i, at := 0, m.random.IntN(m.n); i < m.n && count < tuning.MendingMaxSwaps; i++ {
		if cell := from.first + at*from.step; m.isMovable[cell] && m.isMovable[cell+across] {
			add(cell, cell+across)
		}
		if at++; at == m.n {
			at = 0
		}
	}
	// Givens in a pattern, such as a chessboard's, can leave two rows with no column in which both are open.
	if count == 0 && m.columnsAreFree {
		ours, theirs := m.movableCells(from), m.movableCells(to)
		for i := range min(len(ours), len(theirs), tuning.MendingMaxSwaps) {
			add(ours[i], theirs[i])
		}
	}
	chosen, rest, work := m.subset.solve(gains[:count], amount)
	if m.credit -= int64(work+m.n) / tuning.MendingStepsPerTry; exact && rest != 0 {
		return 0
	}
	for i, pair := range pairs[:count] {
		if chosen[i] {
			m.cells[pair[0]], m.cells[pair[1]] = m.cells[pair[1]], m.cells[pair[0]]
		}
	}
	return amount - rest
}

// perturb makes some random swaps between two lines, and returns the amount that they moved.
func (m *mending) perturb(from, to line) (moved int64) {
	for range m.n / tuning.MendingCellsPerSwap {
		at := m.random.IntN(m.n) * from.step
		if a, b := from.first+at, to.first+at; m.isMovable[a] && m.isMovable[b] {
			moved, m.cells[a], m.cells[b] = moved+m.cells[a]-m.cells[b], m.cells[b], m.cells[a]
		}
	}
	return moved
}
