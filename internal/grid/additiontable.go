package grid

import (
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/system"
)

// The search for a table gives up after tableBudget steps, which take about a hundredth of a second, and is not begun
// with more than maxTableValues. An engine takes ten times as long to rule out even the least sum of the primes.
const tableBudget, maxTableValues = 1 << 22, 1 << 10

// tableOrder is the only order at which every pandiagonal square is an addition table.
const tableOrder = 5

// byAdditionTable refutes a pandiagonal square of order 5 if its values hold no addition table with the right sum.
//
// The equations leave such a square 9 degrees of freedom. So has the square with a[r+2c] + b[r+3c] in each cell, where
// the indexes wrap round, and that meets them. So every square is of that form: it holds each a[i] + b[j] once, and
// its line sum is that of all the a and all the b.
func (s *System) byAdditionTable() *system.Refutation {
	isTable := s.Order == tableOrder && s.Implied.Has(kinds.BrokenDiagonals) && s.SumKnown && !s.Repeats
	// Givens make an engine quick, and evenly spaced values nearly always hold a table.
	isWorthTrying := len(s.Givens) == 0 && !s.HasEveryLevel() && s.Values.Len() <= maxTableValues
	if !isTable || !isWorthTrying || mayHoldTable(s.Levels(), s.Sum) {
		return nil
	}
	table := "an addition"
	if s.Multiplies() {
		table = "a multiplication"
	}
	return &system.Refutation{Reason: "a pandiagonal square of order 5 is " + table + " table rearranged, and the values make no such table with the right total"}
}

// A tableSearch looks for a table whose rows and columns ascend. It chooses the top row, and keeps the levels that could
// begin another row, which soon become few.
type tableSearch struct {
	levels []int64
	// steps has how far each cell of the top row is above the corner, and rises the same for the left column.
	corner       int64
	steps, rises []int64
	// starts has, for each length of the top row so far, the levels that could begin another row.
	starts [tableOrder + 1][]int64
	work   int
}

// mayHoldTable takes ascending levels. It reports true if it runs out of steps.
func mayHoldTable(levels []int64, sum int64) bool {
	t := tableSearch{levels: levels, steps: make([]int64, 1, tableOrder), rises: make([]int64, 1, tableOrder)}
	for k, corner := range levels {
		t.corner, t.starts[1] = corner, levels[k+1:]
		if t.extendRow(levels[k+1:], sum-tableOrder*corner) {
			return true
		}
	}
	return false
}

// extendRow adds one of some levels to the top row. rest is what the further steps and the rises must add up to.
func (t *tableSearch) extendRow(choices []int64, rest int64) bool {
	length := len(t.steps)
	if length == tableOrder {
		return t.extendColumn(t.starts[length], rest)
	}
	for i, level := range choices {
		step, starts := level-t.corner, t.starts[length]
		if length == 1 {
			starts = choices[i+1:] // transposing the table puts its second least level in the top row
		}
		if len(starts) < tableOrder-1 {
			break
		}
		least := int64(tableOrder-length) * step
		for _, start := range starts[:tableOrder-1] {
			least += start - t.corner
		}
		if least > rest {
			break
		}
		t.starts[length+1], t.steps = t.followedBy(step, starts, t.starts[length+1][:0]), append(t.steps, step)
		if t.work > tableBudget || t.extendRow(choices[i+1:], rest-step) {
			return true
		}
		t.steps = t.steps[:length]
	}
	return false
}

// followedBy appends those of some ascending levels that have another level a step above them.
func (t *tableSearch) followedBy(step int64, starts, kept []int64) []int64 {
	above := t.levels
	for _, start := range starts {
		for len(above) > 0 && above[0] < start+step {
			above = above[1:]
		}
		if len(above) > 0 && above[0] == start+step {
			kept = append(kept, start)
		}
	}
	t.work += len(starts) + len(t.levels) - len(above)
	return kept
}

// extendColumn adds one of some levels to the left column. rest is what the further rises must add up to.
func (t *tableSearch) extendColumn(choices []int64, rest int64) bool {
	length := len(t.rises)
	if length == tableOrder {
		return rest == 0
	}
	for i, level := range choices {
		rise := level - t.corner
		if int64(tableOrder-length)*rise > rest {
			break
		}
		if t.work += tableOrder * length; t.repeatsALevel(rise) {
			continue
		}
		t.rises = append(t.rises, rise)
		if t.work > tableBudget || t.extendColumn(choices[i+1:], rest-rise) {
			return true
		}
		t.rises = t.rises[:length]
	}
	return false
}

// repeatsALevel reports whether a further row would share a level with one of those above it.
func (t *tableSearch) repeatsALevel(rise int64) bool {
	for _, earlier := range t.rises {
		for j, high := range t.steps {
			for _, low := range t.steps[:j] {
				if earlier+high == rise+low {
					return true
				}
			}
		}
	}
	return false
}
