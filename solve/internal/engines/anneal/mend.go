package anneal

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

// A line is n cells: first, first+step, and so on.
type line struct {
	first, step int
}

// A mending is one attempt to mend a square.
type mending struct {
	*finder
	supply
	n     int
	cells []int64
	// isMovable marks the cells that are neither given nor pinned.
	isMovable []bool
	subset    subsetSolver
	// columnsAreFree means that they have yet to be mended, so that a swap between rows may change them.
	columnsAreFree bool
	// peels is as [Peels] says.
	peels bool
}

// mend tries to repair one random square after another. It can repair only rows, columns and main diagonals.
func (f *finder) mend(budget uint64) []int64 {
	for f.credit += int64(budget); !f.sys.AsksMoreThanMagic() && f.credit > 0 && f.ctx.Err() == nil; {
		f.credit -= int64(f.sys.Cells)
		s, ok := f.newSupply()
		if !ok {
			continue
		}
		if m := f.newMending(s); m.attempt() {
			return f.sys.ToValues(m.cells)
		}
	}
	return nil
}

// vary makes one attempt to spoil two rows of an answer, and mend them in another way.
func (f *finder) vary(answer []int64) []int64 {
	if f.sys.AsksMoreThanMagic() {
		return nil
	}
	m := f.newMending(supply{})
	for cell, value := range answer {
		m.cells[cell] = f.sys.LevelOf(value)
	}
	rows := m.rowsAndColumns()[:m.n]
	m.sum = m.excess(rows[0])
	for i := range m.n {
		m.isMovable[i*m.n+i], m.isMovable[i*m.n+m.n-1-i] = false, false
	}
	m.perturb(rows[f.random.IntN(m.n)], rows[f.random.IntN(m.n)])
	if len(m.balance(rows)) > 0 {
		return nil
	}
	return f.sys.ToValues(m.cells)
}

func (f *finder) newMending(s supply) *mending {
	m := &mending{finder: f, supply: s, n: f.sys.Order, cells: f.sys.GivenLevels(), isMovable: make([]bool, f.sys.Cells), peels: Peels(f.sys, f.race)}
	for cell, level := range m.cells {
		m.isMovable[cell] = level < 0
	}
	return m
}

func (m *mending) rowsAndColumns() []line {
	lines := make([]line, 2*m.n)
	for i := range m.n {
		lines[i], lines[m.n+i] = line{i * m.n, 1}, line{i, m.n}
	}
	return lines
}

func (m *mending) attempt() bool {
	n, lines := m.n, m.rowsAndColumns()
	if m.peels {
		clear(m.pinned)
	}
	var first []line
	if m.sys.Families.Has(kinds.Diagonals) {
		first = []line{{0, n + 1}, {n - 1, n - 1}}
	}
	for i, l := range lines {
		if m.pinned[i] {
			first = append(first, l)
		}
	}
	if !m.tryPinning(first) {
		clear(m.pinned)
		return false
	}
	m.scatter()
	for from := 0; from < 2*n; from += n {
		m.columnsAreFree = from == 0
		switch stuck := m.balance(lines[from : from+n]); {
		case len(stuck) == 0:
		case m.peels:
			if !m.peel(lines[from : from+n]) {
				return false
			}
		default:
			// A line that could not be mended has too few movable cells, so the next attempt pins it along with the diagonals.
			room := func(i int) int { return len(m.movableCells(lines[from+i])) }
			m.pinned[from+slices.MinFunc(stuck, func(a, b int) int { return room(a) - room(b) })] = true
			return false
		}
	}
	return m.ctx.Err() == nil
}

// scatter puts the rest of the supply into the movable cells at random.
func (m *mending) scatter() {
	levels, source := m.levels, fastRandom(m.random.Uint64())
	for i := range levels {
		j := source.next() >> 32 * uint64(i+1) >> 32
		levels[i], levels[j] = levels[j], levels[i]
	}
	for cell, isMovable := range m.isMovable {
		if isMovable {
			m.cells[cell], levels = levels[0], levels[1:]
		}
	}
}

func (m *mending) movableCells(l line) (cells []int) {
	for i := range m.n {
		if cell := l.first + i*l.step; m.isMovable[cell] {
			cells = append(cells, cell)
		}
	}
	return cells
}

// excess returns how far a line's filled cells are over the sum.
func (m *mending) excess(l line) int64 {
	total := -m.sum
	for i := range m.n {
		total += max(m.cells[l.first+i*l.step], 0)
	}
	return total
}
