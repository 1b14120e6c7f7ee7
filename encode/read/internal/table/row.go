package table

import (
	"cmp"
	"slices"

	"github.com/magicsquare/magicsquare"
)

// A Gap is what parts a row from the one before.
type Gap uint8

// A Boundary is a title or a bracket, which no square runs across.
const (
	NoGap Gap = iota
	BlankLine
	Boundary
)

// MaxSparseRow limits a row that has anything but numbers, or belongs to a puzzle.
const MaxSparseRow = 10_000_000

// A Row is the fields of one line, or of one pair of brackets. It may turn out to be a row
// of a square, a whole flat square, a size, a header or a title.
type Row struct {
	At, End Position
	// Values has a place for each field, up to the last that is a number.
	Values []int64
	// Kinds has a place for each field. It is empty if they are all numbers.
	Kinds []Kind
	Words
	// HasCell means that a number or a marked blank has been added.
	HasCell bool
	// Doubts has the first number of each doubtful spelling.
	Doubts []Field

	// Before is the gap above. Ruled means that a drawn line is there.
	Before Gap
	Ruled  bool
	// Bracketed means that the row stood in brackets of its own.
	Bracketed bool
	// WidestGap is the place of the cell after a gap that is wider than the row's others, or 0.
	WidestGap int

	// Only a puzzle keeps its empty cells. Otherwise Margin counts those before the first cell, and Holes those between two.
	// LastEmpty is where the last stood. Blank is the first blank among the cells, which is an error.
	Margin, Holes int
	LastEmpty     Position
	Blank         *Field

	// Indexed means that a header has set the row's first column apart from the others.
	Indexed bool
	// Fault, if set, ends the rows and takes the place of the fields.
	Fault error
	// Interrupts means that the fault follows on from the row before.
	Interrupts bool
}

// NewRow reuses the memory of a row that is done with.
func (f *File) NewRow(at Position) *Row {
	if len(f.spareRows) == 0 {
		return &Row{At: at, End: at}
	}
	r := f.spareRows[len(f.spareRows)-1]
	f.spareRows = f.spareRows[:len(f.spareRows)-1]
	values, kinds := r.Values[:0], r.Kinds[:0]
	*r = Row{}
	r.At, r.End, r.Values, r.Kinds = at, at, values, kinds
	return r
}

// Recycle takes back a row that is done with.
func (f *File) Recycle(r *Row) { f.spareRows = append(f.spareRows, r) }

// Add puts a field at the end of a row.
func (f *File) Add(r *Row, field Field) {
	followsEmpty := r.HasCell && r.LastEmpty.IsSet() && r.LastEmpty == r.End
	if r.End = field.At; field.Kind == Empty && !f.IsPuzzle {
		if r.LastEmpty = field.At; !r.HasCell {
			r.Margin++
		}
		return
	}
	if followsEmpty {
		r.Holes, r.Blank = r.Holes+1, cmp.Or(r.Blank, &Field{Kind: Empty, At: r.LastEmpty})
	}
	switch {
	case field.Kind > Empty:
		r.noteWord(field)
	case field.Kind != Number && !f.IsPuzzle:
		r.Blank = cmp.Or(r.Blank, new(field))
	case field.Doubt != NoDoubt:
		r.Doubts = WithDoubt(r.Doubts, field)
	}
	r.HasCell = r.HasCell || field.Kind < Empty
	r.Append(field.Kind, field.Value)
}

// WithDoubt adds a number to some doubtful ones, unless one of them is doubtful in the same way.
func WithDoubt(doubts []Field, field Field) []Field {
	if slices.ContainsFunc(doubts, func(other Field) bool { return other.Doubt == field.Doubt }) {
		return doubts
	}
	return append(doubts, field)
}

// Append adds a bare field.
func (r *Row) Append(kind Kind, value int64) {
	width := r.Width()
	if kind != Number || len(r.Kinds) > 0 {
		r.Kinds = append(Padded(r.Kinds, width), kind)
	}
	if kind != Number {
		return
	}
	// A long row grows in a few large steps, whose unused pages cost nothing.
	if width >= cap(r.Values) && width > 1<<16 {
		r.Values = slices.Grow(r.Values, min(15*width, magicsquare.MaxOrder*magicsquare.MaxOrder+1-width))
	}
	r.Values = append(Padded(r.Values, width), value)
}

// Padded lengthens a slice with zeros.
func Padded[T Kind | int64](items []T, length int) []T {
	if len(items) == length {
		return items
	}
	return append(items, make([]T, length-len(items))...)
}

// Width counts the fields.
func (r *Row) Width() int { return max(len(r.Values), len(r.Kinds)) }

// Kind returns that of the i-th field.
func (r *Row) Kind(i int) Kind {
	if len(r.Kinds) == 0 {
		return Number
	}
	return r.Kinds[i]
}

// Count counts the fields of some kinds.
func (r *Row) Count(kinds ...Kind) (count int) {
	wanted := 0
	for _, kind := range kinds {
		wanted |= 1 << kind
	}
	for i := range r.Width() {
		count += wanted >> r.Kind(i) & 1
	}
	return count
}

// Cells counts the numbers and the marked blanks.
func (r *Row) Cells() int { return r.Count(Number, Blank, Dash) }

// HasEmpty reports whether any field is empty.
func (r *Row) HasEmpty() bool { return slices.Contains(r.Kinds, Empty) }

// IsAll reports whether every field is of one kind, which must not be Number.
func (r *Row) IsAll(kind Kind) bool { return r.Count(kind) == r.Width() }

// Span returns the bounds of the fields that are not empty.
func (r *Row) Span() (first, end int) {
	end = r.Width()
	for end > 0 && r.Kind(end-1) == Empty {
		end--
	}
	for first < end && r.Kind(first) == Empty {
		first++
	}
	return first, end
}

// KeepIf removes the fields whose places fail a test.
func (r *Row) KeepIf(keep func(i int, kind Kind) bool) {
	old := *r
	r.Values, r.Kinds, r.WidestGap = r.Values[:0], nil, 0
	for i, value := range Padded(old.Values, old.Width()) {
		if keep(i, old.Kind(i)) {
			r.Append(old.Kind(i), value)
		}
	}
}

// Keep cuts the row down to the fields from first to just below end.
func (r *Row) Keep(first, end int) {
	r.KeepIf(func(i int, _ Kind) bool { return first <= i && i < end })
}

// Join adds the fields of another row, which must have no words.
func (r *Row) Join(other *Row) {
	for i, value := range Padded(other.Values, other.Width()) {
		r.Append(other.Kind(i), value)
	}
	for _, field := range other.Doubts {
		r.Doubts = WithDoubt(r.Doubts, field)
	}
	r.End, r.Blank = other.End, cmp.Or(r.Blank, other.Blank)
}
