package magicsquare

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/int128"
	"github.com/magicsquare/magicsquare/internal/multiset"
)

// findWrongLines fills in the target, the lines that miss it, and a repair if there is one.
// The likeliest target stands, unless another leads to a repair.
func (r Rules) findWrongLines(report *Report, s Square, entries *multiset.Multiset) {
	for i, target := range r.likelySums(s, entries) {
		wrong := s.wrongLines(r.Kind.definition().shapes, target)
		search := repairSearch{r, s, entries, target, report}
		repair := search.find(wrong)
		if i == 0 || repair != nil {
			report.Target, report.Lines, report.Repair = target.Big(), wrong, repair
		}
		if repair != nil {
			return
		}
	}
}

// likelySums returns the line sums that the square may have been meant to have, the likeliest first.
func (r Rules) likelySums(s Square, entries *multiset.Multiset) []int128.Int {
	if r.Sum != nil {
		return []int128.Int{int128.From(*r.Sum)}
	}
	if values := r.valuesAt(s.order); values.Len() == len(s.cells) && !r.AllowRepeats {
		var total int128.Int
		for i := range values.Len() {
			total = total.Add(int128.From(values.At(i)))
		}
		if sum, exact := total.Div(s.order); exact {
			return []int128.Int{sum}
		}
	}
	return s.guessSums(entries)
}

// guessSums has two candidates. Swapping two cells keeps the mean of the rows' sums, and changing one keeps the commonest sum.
func (s Square) guessSums(entries *multiset.Multiset) []int128.Int {
	votes := map[int128.Int]int{}
	var sums []int128.Int
	var total int128.Int
	for line := range semiShapes.lines(s.order) {
		sum, _ := s.sum(line)
		if votes[sum]++; votes[sum] == 1 {
			sums = append(sums, sum)
		}
		if line.Shape == Row {
			total = total.Add(sum)
		}
	}
	slices.SortStableFunc(sums, func(a, b int128.Int) int { return votes[b] - votes[a] })
	mean, meanIsWhole := total.Div(s.order)
	consecutive := entries.RepeatCount == 0 && entries.Width() == uint64(len(s.cells)-1)
	switch commonest := sums[0]; {
	case !meanIsWhole && s.order == 2: // A changed cell spoils half the sums, so there is no majority.
		return sums
	case !meanIsWhole || mean == commonest:
		return []int128.Int{commonest}
	case consecutive || votes[commonest] <= max(votes[mean], 1):
		return []int128.Int{mean, commonest}
	default:
		return []int128.Int{commonest, mean}
	}
}

// A repairSearch looks for one changed cell, or one swap, that makes a square pass.
//
// Either must touch the first wrong line, and that line's excess says by how much the
// cell must change. That leaves one candidate for each of its cells. The few that put
// right all the wrong lines are then tried on the other lines.
type repairSearch struct {
	rules   Rules
	square  Square
	entries *multiset.Multiset
	target  int128.Int
	// report already has the faults of the order and of the entries.
	report *Report
}

// maxLinesThroughTwoCells is more than any kind has. A square with more wrong lines has no repair.
const maxLinesThroughTwoCells = 50

type wrongLine struct {
	excess int128.Int
	// weights says how many times the line has each of its cells.
	weights map[Cell]int
}

func (r *repairSearch) find(faults Faults[LineFault]) []Given {
	if r.report.WrongOrder || faults.Count == 0 || faults.Count > maxLinesThroughTwoCells {
		return nil
	}
	s, wrong := r.square, make([]wrongLine, faults.Count)
	for i, fault := range faults.First {
		wrong[i] = wrongLine{s.excess(fault.Line, r.target), map[Cell]int{}}
		for cell := range fault.Line.cells(s.order) {
			wrong[i].weights[cell]++
		}
	}
	// needs maps a value to the cells in which it would put the first wrong line right.
	needs := map[int64][]Cell{}
	for _, cell := range slices.SortedFunc(faults.First[0].Line.cells(s.order), Cell.compare) {
		surplus, exact := wrong[0].excess.Div(wrong[0].weights[cell] * s.order)
		value, fits := int128.From(s.At(cell.Row, cell.Col)).Sub(surplus).Int64()
		if !exact || !fits {
			continue
		}
		if repair := []Given{{cell, value}}; r.mendsEntries(repair[0]) && r.mendsLines(wrong, repair) {
			return repair
		}
		if len(needs[value]) < maxListed {
			needs[value] = append(needs[value], cell)
		}
	}
	// A swap cannot mend the entries.
	if r.report.Repeats.Count+r.report.Foreign.Count > 0 || len(needs) == 0 {
		return nil
	}
	return r.findSwap(wrong, needs)
}

// findSwap looks for a cell that holds the value that another needs.
func (r *repairSearch) findSwap(wrong []wrongLine, needs map[int64][]Cell) []Given {
	for other, value := range r.square.entries() {
		for _, cell := range needs[value] {
			if repair := []Given{{cell, value}, {other, r.square.At(cell.Row, cell.Col)}}; r.mendsLines(wrong, repair) {
				return repair
			}
		}
	}
	return nil
}

// increase returns what a change adds to its cell.
func (r *repairSearch) increase(change Given) int128.Int {
	return int128.From(change.Value).Sub(int128.From(r.square.At(change.Row, change.Col)))
}

// mendsLines reports whether a repair puts the wrong lines right, and spoils no others.
func (r *repairSearch) mendsLines(wrong []wrongLine, repair []Given) bool {
	n := r.square.order
	for _, line := range wrong {
		excess := line.excess
		for _, change := range repair {
			excess = excess.Add(r.increase(change).Mul(n * line.weights[change.Cell]))
		}
		if !excess.IsZero() {
			return false
		}
	}
	// The rows and columns of the changed cells rule out most of what is left, at little cost.
	for _, change := range repair {
		if r.spoils(repair, Line{Row, Cell{Row: change.Row}}) || r.spoils(repair, Line{Column, Cell{Col: change.Col}}) {
			return false
		}
	}
	for line := range (r.rules.Kind.definition().shapes &^ semiShapes).lines(n) {
		if r.spoils(repair, line) {
			return false
		}
	}
	return true
}

// spoils reports whether a repair changes the sum of a line, and leaves it wrong.
func (r *repairSearch) spoils(repair []Given, line Line) bool {
	var increase int128.Int
	for cell := range line.cells(r.square.order) {
		for _, change := range repair {
			if change.Cell == cell {
				increase = increase.Add(r.increase(change))
			}
		}
	}
	if increase.IsZero() {
		return false
	}
	return !r.square.excess(line, r.target).Add(increase.Mul(r.square.order)).IsZero()
}

// mendsEntries reports whether one changed cell leaves every entry allowed, and none repeated.
func (r *repairSearch) mendsEntries(change Given) bool {
	if values := r.rules.valuesAt(r.square.order); values.Len() > 0 && !values.has(change.Value) {
		return false
	}
	if !r.rules.AllowRepeats && r.entries.Has(change.Value) {
		return false
	}
	foreign, repeats := &r.report.Foreign, &r.report.Repeats
	switch {
	case foreign.Count > 1 || repeats.Count > 1:
		return false
	case foreign.Count == 1 && foreign.First[0].Cell != change.Cell:
		return false
	case repeats.Count == 1:
		return repeats.First[0].Times == 2 && slices.Contains(repeats.First[0].Cells, change.Cell)
	default:
		return true
	}
}
