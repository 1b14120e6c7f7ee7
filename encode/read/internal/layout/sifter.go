package layout

import (
	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// A sifter decides what each line with words in it is: a header, a row with a label, a row with
// letters for blanks or with a slip in it, or a title. It goes by whether a square needs the line.
type sifter struct {
	*table.File
	queue
	// above describes the rows that lead up to the next line, and are all as wide.
	above struct {
		width, height int
		// isSpaced means that blank lines stand between them, and isCounting that the only one is like a header of numbers.
		isSpaced, isCounting bool
		// label is that of the last, and lead counts the words that it lost.
		label *table.Field
		lead  int
	}
}

// next returns a row that has only cells, or a fault, or nil at the end.
func (s *sifter) next() *table.Row {
	for r := s.peek(0); r != nil; r = s.peek(0) {
		if !r.IsWorded && r.Blank == nil {
			s.noteAbove(r)
			return s.pop()
		}
		if err := s.sift(r); err != nil {
			*r = table.Row{Fault: err, Before: table.Boundary, Interrupts: s.followsOn(r, s.above.width)}
			s.waiting, s.fill = s.waiting[:s.head+1], func() bool { return false }
		}
	}
	return nil
}

// sift turns the next line into a row, removes it, or returns its fault.
func (s *sifter) sift(r *table.Row) error {
	if !r.IsWorded {
		return r.Blank.NotANumber()
	}
	if blocks := s.findColumnBlocks(); blocks != nil {
		return s.joinColumns(blocks)
	}
	if s.isHeader(r) {
		s.peek(1).Indexed = leavesIndex(r, s.peek(1))
		s.removeLine()
		return nil
	}
	lead, isLabelled := s.labelOf(r)
	if !isLabelled && !s.isRow(r) && !s.isMostlyNumbers(r) {
		s.PassOver(r.At, r.Excerpt, r.Numerals(), s.looksLikeRow(r))
		s.removeLine()
		return nil
	}
	s.PassOver(r.At, r.Excerpt, r.InLabel, false)
	if next := s.peek(1); lead > 0 && next != nil && !next.IsWorded && s.above.label == nil {
		r.Margin = next.Margin // the label may stand in it
	}
	if r.DropWords(lead); r.Bracketed {
		r.Label = nil
	}
	s.above.lead = lead
	if s.Sheet != "" {
		r.At.Column += lead
	}
	return s.SettleWords(r)
}

// removeLine leaves a boundary in the place of the next line.
func (s *sifter) removeLine() {
	r := s.pop()
	if next := s.peek(0); next != nil {
		next.Before, next.Ruled = table.Boundary, next.Ruled || r.Ruled
	}
	s.Recycle(r)
}

func (s *sifter) noteAbove(r *table.Row) {
	a := &s.above
	if !s.followsOn(r, r.Width()) {
		a.width, a.height = r.Width(), 0
	}
	if a.height++; r.Indexed && r.Label == nil {
		a.height++ // the header
	}
	a.isSpaced, a.label = r.Before == table.BlankLine, r.Label
	a.isCounting = a.height == 1 && r.Width() > 2 && counts(r, 1)
}

// followsOn reports whether a line of some width belongs with the rows above it.
func (s *sifter) followsOn(r *table.Row, width int) bool {
	maySkipLine := s.above.height == 1 || s.above.isSpaced
	return width == s.above.width && (r.Before == table.NoGap || r.Before == table.BlankLine && maySkipLine)
}

// A block is a line, with those above and below it that have as many cells.
type block struct {
	width, above, below int
	// clean counts the rows at its foot that have only cells, and numbers those below with any number.
	clean, numbers int
}

func (b block) height() int { return b.above + 1 + b.below }

// isWithinSquare reports whether the rows above the line are an unfinished square.
func (b block) isWithinSquare() bool { return b.above%b.width > 0 && table.FlatOrder(b.width) == 0 }

func (b block) restIsWhole() bool { return b.above == 0 && b.clean > 0 && b.clean%b.width == 0 }

// needsLine reports whether the block is whole squares with the line, and not without it.
func (b block) needsLine() bool { return b.height()%b.width == 0 && !b.restIsWhole() }

func (s *sifter) blockOfFields(r *table.Row) block {
	return s.blockRound(r.Width(), func(next *table.Row) bool { return next.Width() == r.Width() })
}

// blockRound measures the block of the next line, as if that had so many cells. It counts the lines below that pass a test.
func (s *sifter) blockRound(width int, fits func(*table.Row) bool) block {
	b := block{width: width}
	if s.followsOn(s.peek(0), width) {
		b.above = s.above.height
	}
	// The limit ends on a whole number of squares.
	limit, gap := (sampleRows/width+1)*width-b.above%width, s.blockEnd(0)-1
	for ; b.below <= limit && width <= magicsquare.MaxOrder; b.below++ {
		next := s.peek(b.below + 1)
		beginsOther := gap == table.BlankLine && s.follows(b.below+2, width, table.BlankLine)
		if next == nil || next.Before != gap || next.IsAside || !fits(next) || beginsOther {
			return b
		}
		if isTitle := next.IsWorded && next.Count(table.Word) > next.Width()-width; isTitle && (b.needsLine() || b.restIsWhole()) {
			return b
		}
		if b.clean, b.numbers = b.clean+1, b.numbers+min(len(next.Values), 1); next.IsWorded {
			b.clean = 0
		}
	}
	// It is too long to measure, and most likely whole squares below a title, or with a slip in one.
	if b.below, b.clean = limit, 0; s.peek(0).Count(table.Word) == 0 {
		b.below--
	}
	return b
}
