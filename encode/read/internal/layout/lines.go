package layout

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// isRow reports whether all the fields of a line stand in the places of cells. Its words are then blanks or slips.
func (s *sifter) isRow(r *table.Row) bool {
	if r.Width() < 2 || r.IsAside || len(r.First) == 0 {
		return false
	}
	b, numbers := s.blockOfFields(r), r.Count(table.Number, table.Broken, table.Failed)
	if r.Indexed {
		b.above = 1 // the header
	}
	switch {
	case b.width == 2:
		return b.above == 1 && b.below == 0 && numbers > 0 // "3 four", under "1 2"
	case isAlgebra(r):
		return true
	case r.Count(table.Word) > 0:
		isAmidRows := b.isWithinSquare() && b.below > 0
		return hasFewWords(r, b) && (b.needsLine() || isAmidRows) // "3 five 7"
	case b.isWithinSquare():
		return true
	case b.needsLine():
		return numbers+r.InWords+b.numbers+b.above > 0 // "a b c", if its square has any number
	case r.Cells()+r.Others() < 3, numbers+r.InWords == 0 && r.Cells() < 2:
		return false // it is a short title in a spreadsheet's first columns, or only letters
	default:
		return b.height() > 1 || table.FlatOrder(b.width) > 0 // "8 l 6" among rows that make no square, or in a flat one
	}
}

// hasFewWords reports whether a line has more numbers than words, or is a sparse row with one word.
func hasFewWords(r *table.Row, b block) bool {
	numbers, words := r.Count(table.Number, table.Broken, table.Failed), r.Count(table.Letter, table.Word, table.Junk)
	isSparse := numbers == 1 || b.isWithinSquare() && r.HasEmpty()
	return numbers > words || words == 1 && isSparse
}

// isAlgebra reports whether a line is like "a+b a a-b".
func isAlgebra(r *table.Row) bool {
	isOther := func(word table.Field) bool { return word.Kind != table.Letter && !word.IsExpression() }
	return r.Count(table.Word, table.Junk) > 1 && !slices.ContainsFunc(r.First, isOther)
}

// isClean reports whether only cells follow a line's lead, and enough of them for a row.
func (s *sifter) isClean(r *table.Row) bool {
	cells := r.Count(table.Number)
	if s.IsPuzzle {
		cells = r.Cells()
	}
	return cells >= 3 && r.Others() == r.Lead
}

// hasCells reports whether a line could be so many cells after a label. That must take in every real word of its lead.
func hasCells(r *table.Row, width int) bool {
	if r == nil || r.Width() < width || r.Width() > width+r.Lead {
		return false
	}
	isWord := func(word table.Field) bool { return word.Kind == table.Word }
	lead, known := r.Width()-width, r.First[:min(r.Lead, len(r.First))]
	return !slices.ContainsFunc(known[min(lead, len(known)):], isWord)
}

// labelOf reports whether a line is a row or a flat square after a label, and how many of its words belong to that.
func (s *sifter) labelOf(r *table.Row) (lead int, isLabelled bool) {
	if s.continuesLabels(r) {
		return s.above.lead, true
	}
	for lead := r.Lead; (lead > 0 || r.Label != nil) && hasCells(r, r.Width()-lead); lead-- {
		if width := r.Width() - lead; width >= 3 && (s.isNamedSquare(r, width) || s.isLabelledRow(r, width)) {
			return lead, true
		}
	}
	return 0, false
}

// continuesLabels reports whether a line has the same sort of label as the row above, whose square is unfinished.
func (s *sifter) continuesLabels(r *table.Row) bool {
	a := s.above
	switch {
	case a.label == nil, r.IsAside, !s.followsOn(r, a.width), a.height%a.width == 0:
		return false
	case table.FlatOrder(a.width) > 0 && !hasCells(r, a.width):
		return false
	case a.lead == 0:
		return r.Label != nil && r.Lead == 0 && r.Width() > 0 // "Row 2: 3 5 7"
	default:
		return r.Lead >= a.lead && r.First[0].Kind == a.label.Kind && r.Width() > a.lead
	}
}

// isNamedSquare reports whether a line is a name and then a flat square of so many cells.
func (s *sifter) isNamedSquare(r *table.Row, width int) bool {
	switch {
	case table.FlatOrder(width) == 0, len(r.Values) == 0, r.Count(table.Word) > r.Lead:
		return false
	case r.IsAside:
		// It is what it says if it has a number for each line of the square above, or if they never fall.
		followsGrid := s.above.width == width && s.above.height == width
		return s.isClean(r) && !followsGrid && !slices.IsSortedFunc(r.Values[r.Lead:], func(a, b int64) int { return cmp.Compare(s.Size(a), s.Size(b)) })
	case r.Label != nil, s.above.width == width, hasCells(s.peek(1), width):
		return true
	case s.isClean(r):
		return r.First[0].Kind != table.Junk // "Ann 8 1 6 …", but "l2 8 1 6 …" has a slip
	default:
		return s.IsPuzzle && r.First[0].Kind == table.Word && r.Others()-r.Lead <= r.Count(table.Letter)
	}
}

// isLabelledRow reports whether a square needs a line as a row of so many cells after a label.
func (s *sifter) isLabelledRow(r *table.Row, width int) bool {
	isHeaded := r.Indexed || s.above.isCounting && r.Before == table.NoGap
	leadIsLetters := r.Label == nil && r.Count(table.Word, table.Junk) == 0
	isAsWide := func(next *table.Row) bool { return next.Width() == r.Width() && next.Count(table.Word) <= next.Lead }
	lettersAreCells := leadIsLetters && !isHeaded && s.blockRound(r.Width(), isAsWide).needsLine()
	if r.IsAside || lettersAreCells {
		return false
	}
	b, next := s.blockRound(width, func(next *table.Row) bool { return hasCells(next, width) }), s.peek(1)
	if isHeaded {
		b.above = 0
	}
	nextIsLabelled := b.below > 0 && next.IsWorded && (next.Width() > width || next.Label != nil)
	switch {
	case b.needsLine() && nextIsLabelled:
		isSparseRow := s.IsPuzzle && b.numbers > 0 && r.Count(table.Word) <= r.Lead
		return s.isClean(r) || s.isClean(next) || isSparseRow
	case b.needsLine():
		return s.isClean(r) || r.Bracketed // "Answer: 8 1 6", over plain rows
	default:
		// Labelled rows that make no square go on as rows, to be blamed for that.
		hasFellow := nextIsLabelled && s.isClean(next)
		return s.isClean(r) && (b.isWithinSquare() || hasFellow)
	}
}

// isMostlyNumbers reports whether a line must have been meant as a row, whatever is beside it.
func (s *sifter) isMostlyNumbers(r *table.Row) bool {
	numbers, others := r.Count(table.Number, table.Broken), r.Others()-r.Count(table.Broken)
	switch {
	case r.IsAside, numbers == 0:
		return false
	case r.Bracketed && s.isClean(r):
		return table.FlatOrder(r.Width()-1)+table.FlatOrder(r.Width()+1) > 0 // a named list with one cell too few or too many
	case len(r.First) == 0, s.isNote(r):
		return false
	case r.Label == nil && r.Count(table.Word, table.Letter) == 0:
		return true // "8 l2"
	case r.HasEmpty() && r.Lead == 1 && numbers > 1:
		return s.follows(1, r.Width()-1, table.BlankLine) // its word shares a cell, as in "about 16,,2,"
	default:
		// It has enough numbers for a flat square, or three for each word.
		return numbers >= max(9, others) || numbers >= max(3, 3*others)
	}
}

// isNote reports whether a line is like "Found: 3 5 7 9" or "Found 3 5 7".
func (s *sifter) isNote(r *table.Row) bool {
	hasThree := r.Count(table.Number) == 3 && r.First[0].Kind != table.Junk
	return s.isClean(r) && (r.Label != nil || hasThree)
}

// looksLikeRow reports whether a title deserves a warning, though it has few numbers.
func (s *sifter) looksLikeRow(r *table.Row) bool {
	first, end := r.Span()
	hasHoles := r.Cells()+r.Others() < end-first
	isRowLike := hasHoles || 2*r.Count(table.Number) > r.Width()
	isAmongRows := isRowLike && r.Width() > 2 && s.blockOfFields(r).height() > 1
	// This is like "Bob,8,1,,,,,,," in a list of named squares.
	isCutShort := r.LastEmpty.IsSet() && !r.IsAside && s.above.label != nil && r.Before == table.NoGap
	return isAmongRows || isCutShort || s.isClean(r)
}

// isHeader reports whether a line names the columns of the rows below it, as "a b c", "id,1,2,3" and "Column 1,Column 2" do.
func (s *sifter) isHeader(r *table.Row) bool {
	next, numbers := s.peek(1), r.Count(table.Number)
	if next == nil || next.Before == table.Boundary || !areNames(r) {
		return false
	}
	b := s.blockOfFields(r)
	cornerIsOverLabel := r.Kind(0) == table.Empty && next.Lead > 0
	rowsHaveLabels := next.Width() == r.Width() && (cornerIsOverLabel || s.rowsAreNumbered(r.Width()-1))
	switch {
	case b.above%b.width > 0:
		return false
	case rowsHaveLabels, numbers > 0 && numbers == r.Count(table.Word):
		return true
	case numbers > 0:
		return !s.IsPuzzle && r.Lead == 1 && next.Lead > 0 && b.needsLine() // "id,1,2,3", over "A,8,1,6"
	default:
		return r.Label == nil && (r.Count(table.Word, table.Junk) > 0 || !b.needsLine()) // or its letters are cells
	}
}

var name = table.Pattern(`^\W*\pL`)

// areNames reports whether a line could name some columns. Any numbers in it must count them, but for pandas' "Unnamed: 0".
func areNames(r *table.Row) bool {
	isNoName := func(word table.Field) bool {
		return word.IsMeantAsCell() || word.IsExpression() || !name().MatchString(word.Text)
	}
	// The first may be empty, and the x of "x y z" looks like a blank.
	if r.Width() < 3 || r.Count(table.Empty, table.Blank, table.Dash) > 1 {
		return false
	}
	count, next := 0, 0
	for digits := range strings.FieldsFuncSeq(strings.TrimPrefix(r.Excerpt, "Unnamed: 0"), func(r rune) bool { return !unicode.IsDigit(r) }) {
		number, _ := strconv.Atoi(digits)
		if isInTurn := number == next || count == 0 && number == 1; !isInTurn {
			return false
		}
		if count, next = count+1, number+1; count == 6 {
			break // the excerpt may cut off a later one
		}
	}
	return (count == 0 || count > 2) && !slices.ContainsFunc(r.First, isNoName)
}

// rowsAreNumbered reports whether so many rows below the next line begin with numbers that count from 0 or 1.
func (s *sifter) rowsAreNumbered(count int) bool {
	for i := range count {
		if !beginsCount(s.peek(1), 0) || !isNumber(s.peek(1+i), 0, s.peek(1).Values[0]+int64(i)) {
			return false
		}
	}
	return count > 2
}

// leavesIndex reports whether a header leaves room for a column of row labels, or names one as "id,A,B,C" does.
func leavesIndex(header, next *table.Row) bool {
	isProse := header.IsAll(table.Word) && strings.Count(header.Excerpt, " ") >= header.Width()-1
	namesIndex := header.Label != nil || header.Kind(0) == table.Word && header.Kind(1) != table.Word
	hasRoom := next.Width() > header.Width() || header.Kind(0) == table.Empty
	return (hasRoom || namesIndex) && !isProse && !next.Bracketed
}
