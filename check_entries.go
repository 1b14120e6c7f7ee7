package magicsquare

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/multiset"
)

// maxCellsOfRepeat is how many cells a [Repeat] lists.
const maxCellsOfRepeat = 4

// isWithin reports whether every entry is among the values. Empty values allow anything.
func (s Square) isWithin(values Values, bounds multiset.Bounds) bool {
	switch {
	case values.Len() == 0:
		return true
	case values.list == nil && values.step == 1:
		return values.has(bounds.Min) && values.has(bounds.Max)
	default:
		return !slices.ContainsFunc(s.cells, func(value int64) bool { return !values.has(value) })
	}
}

// checkEntries finds the values that are repeated, not allowed or missing.
func (r Rules) checkEntries(report *Report, s Square, entries *multiset.Multiset) {
	values, normalValues := r.valuesAt(s.order), r.Notation.oneTo(len(s.cells))
	withinNormal := s.isWithin(normalValues, entries.Bounds)
	report.Distinct = entries.RepeatCount == 0
	report.Normal = report.Distinct && withinNormal
	if !s.isWithin(values, entries.Bounds) {
		for cell, value := range s.entries() {
			if !values.has(value) {
				report.Foreign.note(func() Given { return Given{cell, value} })
			}
		}
	}
	if r.AllowRepeats || entries.RepeatCount+report.Foreign.Count == 0 {
		return
	}
	report.Repeats = Faults[Repeat]{s.locateRepeats(entries.Repeats), entries.RepeatCount}
	if values.Len() == 0 && withinNormal {
		values = normalValues
	}
	// A value is missing only if the square has to use them all.
	if values.Len() != len(s.cells) {
		return
	}
	for i := range values.Len() {
		if value := values.At(i); !entries.Has(value) {
			report.Missing.note(func() int64 { return value })
		}
	}
}

// locateRepeats finds the cells that hold some values, which must be in ascending order.
func (s Square) locateRepeats(values []int64) []Repeat {
	if len(values) == 0 {
		return nil
	}
	repeats := make([]Repeat, len(values))
	for cell, value := range s.entries() {
		i, found := slices.BinarySearch(values, value)
		if !found {
			continue
		}
		repeat := &repeats[i]
		repeat.Value = value
		repeat.Times++
		if repeat.Times <= maxCellsOfRepeat {
			repeat.Cells = append(repeat.Cells, cell)
		}
	}
	return repeats
}

// checkExactEntries gives its faults in words, since [Repeat] and [Given] hold only an int64.
func (r Rules) checkExactEntries(report *Report, s ExactSquare) {
	n := len(s.Rows)
	values, normalValues, firstSeen := r.valuesAt(n), r.Notation.oneTo(n*n), map[string]Cell{}
	withinNormal := true
	for i, entry := range slices.Concat(s.Rows...) {
		cell := Cell{i / n, i % n}
		note := func(fault string) {
			report.noteViolation(func() string { return describeEntry(s.spell(entry), cell, fault) })
		}
		numerator, err := r.Notation.Numerator(entry)
		isAmong := func(v Values) bool { return err == nil && v.has(numerator) }
		withinNormal = withinNormal && isAmong(normalValues)
		if values.Len() > 0 && !isAmong(values) {
			note(notAmongValues)
		}
		key := entry.RatString()
		if earlier, repeated := firstSeen[key]; !repeated {
			firstSeen[key] = cell
		} else if !r.AllowRepeats {
			note("is repeated: it is also at " + earlier.String())
		}
	}
	report.Distinct = len(firstSeen) == n*n
	report.Normal = report.Distinct && withinNormal
}
