package layout

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// MATLAB, Octave and R print a wide square in blocks of columns, each under a heading
// such as "Columns 1 through 8" or "Spalte 9". The numbers tell, whatever the language.
var columnHeading = table.Pattern(`^\D*(\d{1,9})(?:\D+(\d{1,9}))?\D*$`)

// A columnBlock is a heading, at some place in the queue, and the rows under it.
type columnBlock struct {
	heading, height int
	first, last     int
}

func (b columnBlock) width() int { return b.last - b.first + 1 }

// blockAt returns the block whose heading is the i-th line, if that could be the heading from some column on.
func (s *sifter) blockAt(i, first int) (b columnBlock, found bool) {
	r := s.peek(i)
	if r == nil || !r.IsWorded {
		return b, false
	}
	// The first heading names two columns. R's has no fields at all.
	if isTitle := first == 1 && r.Numerals() < 2 && r.Width() > 0; isTitle || r.Numerals() > 2 {
		return b, false
	}
	parts := columnHeading().FindStringSubmatch(r.Excerpt)
	if parts == nil || parts[1] != strconv.Itoa(first) {
		return b, false
	}
	b = columnBlock{heading: i, first: first, last: first}
	if parts[2] != "" {
		b.last, _ = strconv.Atoi(parts[2])
	}
	misfits := 0
	for ; b.height <= magicsquare.MaxOrder && misfits < 2; b.height++ {
		next := s.peek(i + 1 + b.height)
		isRow := next != nil && next.Width() > 0 && next.Count(table.Word) == 0
		if !isRow || b.height > 0 && next.Before != table.NoGap {
			break
		}
		if next.Width() != b.width() {
			misfits++
		}
	}
	return b, first > 1 || misfits < min(2, b.height)
}

// findColumnBlocks returns the blocks that begin with the next line, or nil if it is no such heading.
func (s *sifter) findColumnBlocks() (blocks []columnBlock) {
	b, found := s.blockAt(0, 1)
	if !found || b.last == 1 {
		return nil
	}
	for ; found; b, found = s.blockAt(b.heading+1+b.height, b.last+1) {
		blocks = append(blocks, b)
		if isLast := b.last == b.height && len(blocks) > 1; isLast || b.height != blocks[0].height {
			break
		}
	}
	first, last := blocks[0], blocks[len(blocks)-1]
	// Under titles such as "Solutions 1-3", each block is whole squares by itself.
	areWhole := !slices.ContainsFunc(blocks, func(b columnBlock) bool { return b.width() < 3 || b.height == 0 || b.height%b.width() != 0 })
	switch {
	case areWhole && len(blocks) > 1 && s.shareValues(first, blocks[1]):
		return nil
	case areWhole && last.last != first.height:
		if first.height > first.last && table.FlatOrder(first.last) == 0 && s.JudgeFlat(s.topOf(first), 0) != table.Magic {
			s.Tellf(s.peek(0).At, "this was taken for a title: if it heads a block of columns, another block is missing")
		}
		return nil
	case len(blocks) > 1 && (first.height > first.last || blocks[1].height == first.height):
		return blocks
	default:
		return nil
	}
}

// topOf returns as many of a block's cells as would make a square, in one row.
func (s *sifter) topOf(b columnBlock) *table.Row {
	top := new(table.Row)
	for i := range b.width() {
		top.Join(s.peek(b.heading + 1 + i))
	}
	return top
}

// shareValues reports whether two blocks begin with mostly the same values, as the parts of one square would not.
func (s *sifter) shareValues(a, b columnBlock) bool {
	values := slices.DeleteFunc(append(s.topOf(a).Values, s.topOf(b).Values...), func(value int64) bool { return value == 0 })
	slices.Sort(values)
	return 4*len(slices.Compact(values)) < 3*len(values)
}

// joinColumns puts each row together from its parts, and removes the headings.
func (s *sifter) joinColumns(blocks []columnBlock) error {
	height, end := blocks[0].height, 0
	for _, b := range blocks {
		if end = b.heading + 1 + b.height; b.height != height {
			if r := s.peek(end); b.height < height && r != nil && r.Before == table.NoGap && len(r.First) > 0 {
				return r.Culprit().NotANumber()
			}
			return s.peek(b.heading).At.Faultf("this block has %s of %s, but the first block has %d",
				table.Plural(b.height, "row"), table.Plural(b.width(), "column"), height)
		}
		for i := range height {
			r := s.peek(b.heading + 1 + i)
			if err := s.SettleWords(r); err != nil {
				return err
			}
			if r.Width() != b.width() {
				return wrongWidth(r, b.width(), fmt.Sprint("its heading names ", b.width()))
			}
			if b.heading > 0 {
				s.peek(1 + i).Join(r)
			}
		}
	}
	s.partAt(end, table.Boundary)
	s.remove(1+height, end)
	s.removeLine()
	return nil
}
