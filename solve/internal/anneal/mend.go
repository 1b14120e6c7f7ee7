package anneal

import (
	"slices"

	"github.com/magicsquare/magicsquare"
)

// A line is n cells: first, first+step, and so on.
type line struct {
	first, step int
}

// A mending is one attempt to mend a square.
type mending struct {
	*Finder
	stock
	n     int
	cells []int64
	// loose marks the cells that are neither given nor pinned.
	loose  []bool
	subset subsetSolver
}

// Mend makes attempts at exact repair. It finds only magic and semi-magic squares.
func (f *Finder) Mend(budget uint64) []int64 {
	if kind := f.sys.Problem.Kind; kind != magicsquare.Magic && kind != magicsquare.Semi {
		return nil
	}
	for f.credit += int64(budget); f.credit > 0 && f.ctx.Err() == nil; {
		f.credit -= int64(f.sys.Cells)
		s, ok := f.newStock()
		if !ok {
			continue
		}
		m := &mending{Finder: f, stock: s, n: f.sys.Order, cells: f.sys.GivenLevels(), loose: make([]bool, f.sys.Cells)}
		for cell, level := range m.cells {
			m.loose[cell] = level < 0
		}
		if m.attempt() {
			return f.sys.ToValues(m.cells)
		}
	}
	return nil
}

func (m *mending) attempt() bool {
	n := m.n
	var lines, first []line
	for i := range n {
		lines = append(lines, line{i * n, 1})
	}
	for i := range n {
		lines = append(lines, line{i, n})
	}
	if m.sys.Problem.Kind == magicsquare.Magic {
		first = []line{{0, n + 1}, {n - 1, n - 1}}
	}
	for i, l := range lines {
		if m.pinned[i] {
			first = append(first, l)
		}
	}
	if !m.pin(first) {
		clear(m.pinned)
		return false
	}
	m.scatter()
	for from := 0; from < 2*n; from += n {
		// A line that could not be mended has too little room, so next time it goes first.
		if stuck := m.balance(lines[from : from+n]); len(stuck) > 0 {
			room := func(i int) int { return len(m.looseCells(lines[from+i])) }
			m.pinned[from+slices.MinFunc(stuck, func(a, b int) int { return room(a) - room(b) })] = true
			return false
		}
	}
	return m.ctx.Err() == nil
}

// scatter puts the rest of the stock into the loose cells at random.
func (m *mending) scatter() {
	levels := m.levels
	m.random.Shuffle(len(levels), func(i, j int) { levels[i], levels[j] = levels[j], levels[i] })
	for cell, loose := range m.loose {
		if loose {
			m.cells[cell], levels = levels[0], levels[1:]
		}
	}
}

func (m *mending) looseCells(l line) (cells []int) {
	for i := range m.n {
		if cell := l.first + i*l.step; m.loose[cell] {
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
