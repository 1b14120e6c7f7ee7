package magicsquare

import (
	"maps"
	"slices"
)

// A mender looks for one changed cell, or one swap, that makes a square pass.
//
// Either must touch the first line that is off, and the error of that line says
// by how much. That leaves one candidate for each of its cells, which is tried
// on the few lines that it would alter.
type mender struct {
	rules  Rules
	square Square
	stock  stock
	target wide
	report *Report // with the entries already checked
}

// maxLinesThroughTwoCells counts 4 long lines, 4 blocks and 2 pairs for each.
const maxLinesThroughTwoCells = 20

func (m mender) mend(off Faults[LineFault]) []Given {
	if off.Count == 0 || off.Count > maxLinesThroughTwoCells || m.report.WrongOrder {
		return nil
	}
	s, excess := m.square, make(map[Line]wide, off.Count)
	for _, fault := range off.First {
		excess[fault.Line] = s.excess(fault.Line, m.target)
	}
	first := off.First[0].Line
	wanting := map[int64][]Cell{}
	for cell := range s.entries() {
		weight := first.weight(s.order, cell)
		if weight == 0 {
			continue
		}
		change, whole := excess[first].over(weight * s.order)
		value, fits := widen(s.At(cell.Row, cell.Col)).minus(change).narrow()
		if !whole || !fits {
			continue
		}
		if repair := []Given{{cell, value}}; m.mendsEntries(repair[0]) && m.mendsLines(excess, repair) {
			return repair
		}
		if len(wanting[value]) < maxListed {
			wanting[value] = append(wanting[value], cell)
		}
	}
	if m.report.Repeats.Count+m.report.Foreign.Count > 0 || len(wanting) == 0 {
		return nil
	}
	return m.swap(excess, wanting)
}

// swap looks for a cell that holds the value that another wants.
func (m mender) swap(excess map[Line]wide, wanting map[int64][]Cell) []Given {
	s, lines := m.square, slices.Collect(maps.Keys(excess))
	for other, value := range s.entries() {
		for _, cell := range wanting[value] {
			missesALine := slices.ContainsFunc(lines, func(l Line) bool { return l.weight(s.order, cell) == l.weight(s.order, other) })
			if repair := []Given{{cell, value}, {other, s.At(cell.Row, cell.Col)}}; !missesALine && m.mendsLines(excess, repair) {
				return repair
			}
		}
	}
	return nil
}

func (m mender) mendsLines(excess map[Line]wide, repair []Given) bool {
	s, left := m.square, maps.Clone(excess)
	for _, g := range repair {
		change := widen(g.Value).minus(widen(s.At(g.Row, g.Col))).times(s.order)
		for _, line := range m.rules.Kind.linesThrough(s.order, g.Cell) {
			left[line] = left[line].plus(change)
		}
	}
	for _, rest := range left {
		if rest != (wide{}) {
			return false
		}
	}
	return true
}

// mendsEntries reports whether a changed cell leaves no repeat and no foreign entry.
func (m mender) mendsEntries(change Given) bool {
	values, repeats, foreign := m.rules.valuesAt(m.square.order), m.report.Repeats, m.report.Foreign
	return (values.Len() == 0 || values.has(change.Value)) &&
		(m.rules.AllowRepeats || !m.stock.has(change.Value)) &&
		(foreign.Count == 0 || foreign.Count == 1 && foreign.First[0].Cell == change.Cell) &&
		(repeats.Count == 0 || repeats.Count == 1 && repeats.First[0].Times == 2 && slices.Contains(repeats.First[0].Cells, change.Cell))
}
