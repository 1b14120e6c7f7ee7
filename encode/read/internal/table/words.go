package table

import "slices"

// Words are what a line has besides cells. In "Square 2: top 8 1 six", the label
// is "Square 2", the lead is "top", and "six" is an inner word.
type Words struct {
	// IsWorded means that the line has a label or a word, and it is not yet settled what they are.
	IsWorded bool
	// First has the first few words after the label, and the first that was meant as a cell.
	First []Field
	// Label is the first word before a colon or a bracket. It is not among the row's fields.
	Label *Field
	// Lead counts the words before the first cell, which could be a label too.
	Lead int
	// InLabel counts the numbers in the label, and InWords those in the other words.
	InLabel, InWords int
	// IsAside means that the numbers are about a square, as a last word such as "sums" shows.
	IsAside bool
	// Excerpt is how the line begins.
	Excerpt string
}

const keptWords = 8

// AsideWord matches a word after which numbers are about a square, and are not its cells.
var AsideWord = Pattern(`(?i)^'?(?:\w+_)?(?:sums?|totals?|diagonals?|values|missing|index|columns|cols|shape|size|date)'?$`)

// noteWord takes a field that is no cell, just before it is added.
func (r *Row) noteWord(field Field) {
	// A letter straight after a label is more likely a cell, as in "Row 1: a 5 7".
	followsLabel := r.Label != nil && r.Lead == 0
	mayLead := field.Kind == Word || !field.IsMeantAsCell() && !followsLabel
	leads := mayLead && !r.HasCell && len(r.First) == min(r.Lead, keptWords)
	if leads {
		r.Lead++
	}
	r.IsWorded, r.InWords = true, r.InWords+field.Numerals()
	r.IsAside = leads && AsideWord().MatchString(field.Text)
	if len(r.First) < keptWords || field.IsMeantAsCell() && !slices.ContainsFunc(r.First, Field.IsMeantAsCell) {
		r.First = append(r.First, field)
	}
}

// Others counts the fields that are not cells.
func (r *Row) Others() int { return r.Count(Letter, Word, Junk, Broken, Failed) }

// Numerals counts every number on the line.
func (r *Row) Numerals() int { return r.Count(Number) + r.InLabel + r.InWords }

// Culprit returns the field that is most plainly at fault or, if there is none, the label.
func (r *Row) Culprit() Field {
	switch {
	case len(r.First) > 0:
		return r.First[max(slices.IndexFunc(r.First, Field.IsMeantAsCell), 0)]
	case r.Blank != nil:
		return *r.Blank
	default:
		return *r.Label
	}
}

// DropWords removes so many words from the start, and makes them the label.
func (r *Row) DropWords(count int) {
	if count == 0 {
		return
	}
	r.Label, r.First = new(r.First[0]), r.First[min(count, len(r.First)):]
	r.KeepIf(func(_ int, kind Kind) bool {
		if kind > Empty {
			count--
		}
		return kind <= Empty || count < 0
	})
}

// SettleWords leaves only cells in a row. In a puzzle, a letter is a blank. Any other word is the error.
func (f *File) SettleWords(r *Row) error {
	r.IsWorded, r.Lead = false, 0
	if letters := r.Count(Letter); f.IsPuzzle && letters > 0 && len(r.First) > 0 {
		if letters == r.Others() {
			f.Tellf(r.First[0].At, "%q was taken for a blank, as is any other single letter", r.First[0].Text)
		}
		r.First = slices.DeleteFunc(r.First, func(word Field) bool { return word.Kind == Letter })
		for i, kind := range r.Kinds {
			if kind == Letter {
				r.Kinds[i] = Blank
			}
		}
	}
	switch {
	case len(r.First) > 0, r.Blank != nil:
		return r.Culprit().NotANumber()
	case r.Others() > 0:
		return r.At.Faultf("this row has a word among its cells")
	default:
		return nil
	}
}
