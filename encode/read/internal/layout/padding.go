package layout

import (
	"fmt"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// A box is some rows and columns of a block. Its bottom and right are just outside it.
type box struct{ top, left, bottom, right int }

func (b box) height() int { return b.bottom - b.top }
func (b box) width() int  { return b.right - b.left }

// fits reports whether a box has the shape of a grid or a flat line, of the order if that is not 0.
func (b box) fits(order int) bool {
	if b.height() == 1 && (table.FlatOrder(b.width()) > 0 || b.width() == order*order) {
		return true
	}
	return b.height() == b.width() && (order == 0 || order == b.width())
}

// stripPadding settles which empty cells of the next block of a puzzle are blanks, and which are a spreadsheet's
// padding. The block stays as it is if it is a square. Otherwise it loses its empty margins, and may be gone.
func (a *assembler) stripPadding(order int) (isGone bool, _ error) {
	block := a.puzzleBlock()
	if !slices.ContainsFunc(block, (*table.Row).HasEmpty) {
		return false, nil
	}
	if a.isInterrupted(len(block)) {
		return false, a.peek(len(block)).Fault
	}
	whole, used := boxesOf(block)
	if top := topSquare(block); top.fits(order) && top != used && a.isMagic(top) {
		a.cropTo(top, top.bottom, order) // it is padded to the width of a larger square below it
		return false, nil
	}
	isEven := !slices.ContainsFunc(block, func(r *table.Row) bool { return r.Width() != whole.right })
	isFlat := isEven && table.FlatOrder(whole.right) > 0 && a.sampleAt(0, 0).isFlat()
	isTall := used.height() > whole.right || len(block)%whole.right == 0
	// These are the first of some stacked squares, and a square that has only empty columns to its right.
	first := box{used.top, used.left, used.top + used.width(), used.right}
	leftmost := box{0, 0, len(block), max(order, len(block))}
	hasMargin := used.right <= leftmost.right && leftmost.right <= whole.right
	isEmpty, isWholeText := used.bottom == 0, a.found == 0 && a.peek(len(block)) == nil
	// A line or two of nothing but tabs, as in indented HTML, is no puzzle.
	isStray := isEmpty && len(block) < 3 && !isWholeText
	switch isSquare := isFlat || isEven && whole.fits(order); {
	case isSquare && !isStray:
	case isEmpty && (len(block) < 3 || len(block) != whole.right-1):
		a.remove(0, len(block))
		return true, nil
	case used.width() > 2 && used.fits(order):
		a.cropTo(used, len(block), order)
	case used.width() > 2 && first.fits(order) && areStacked(block, used):
		a.cropTo(first, first.bottom+1, order)
	case isEven && isTall && (extent{order: order}).allows(whole.right):
		// It is several squares, or one with too many rows.
	case isEven && hasMargin && leftmost.fits(order):
		a.cropTo(leftmost, len(block), order)
	case isOnlyAligned(block):
		for _, r := range block {
			r.KeepIf(func(_ int, kind table.Kind) bool { return kind != table.Empty })
		}
		a.cropTo(box{0, 0, len(block), len(block)}, len(block), order)
	case isEven:
		return false, block[0].At.Faultf("%s of up to %s are not a square, with or without their empty margins: mark each blank with a dot",
			table.Plural(len(block), "row"), table.Plural(whole.right, "cell"))
	default:
		return false, unevenBlock(block, whole.right)
	}
	return false, nil
}

// cropTo leaves only a box of the next so many rows.
func (a *assembler) cropTo(b box, height, order int) {
	for i := b.top; i < b.bottom; i++ {
		a.keep(a.peek(i), b.left, b.right)
	}
	if order == 0 && b.height() > 1 {
		a.Tellf(a.peek(b.top).At, "this was read as %d×%[1]d, without the empty cells round it: if those are blanks, a row or a column is missing", b.height())
	}
	a.remove(b.bottom, height)
	a.partAt(b.bottom, table.BlankLine)
	a.remove(0, b.top)
}

// puzzleBlock returns the rows up to the next gap, or enough of them to tell their layout.
func (a *assembler) puzzleBlock() []*table.Row {
	until, height, width, hasEmpty := a.blockEnd(0), 0, 0, false
	for r := a.peek(0); r != nil && (height == 0 || r.Before < until); r = a.peek(height) {
		height, width, hasEmpty = height+1, max(width, r.Width()), hasEmpty || r.HasEmpty()
		limit := width + sampleRows
		if width > magicsquare.MaxOrder+sampleRows {
			limit = sampleSize(width)
		} else if hasEmpty && table.FlatOrder(width) == 0 {
			limit = min(2*limit, magicsquare.MaxOrder+2*sampleRows)
		}
		if height > limit {
			break
		}
	}
	// A Markdown table may have an empty header, or a rule of single dashes.
	if height == width+1 && height > 2 {
		if a.peek(1).IsAll(table.Dash) {
			a.remove(1, 2)
			height--
		} else if a.peek(1).Ruled && a.peek(0).IsAll(table.Empty) {
			a.remove(0, 1)
			height--
		}
	}
	return slices.Clone(a.waiting[a.head:][:height])
}

// boxesOf returns the box round all of a block, and the one round its cells that are not empty.
func boxesOf(block []*table.Row) (whole, used box) {
	whole.bottom, used = len(block), box{top: len(block), left: block[0].Width()}
	for i, r := range block {
		whole.right = max(whole.right, r.Width())
		if first, end := r.Span(); first < end {
			used = box{min(used.top, i), min(used.left, first), i + 1, max(used.right, end)}
		}
	}
	return whole, used
}

// topSquare returns the box round the cells above a block's first empty row.
func topSquare(block []*table.Row) box {
	if end := slices.IndexFunc(block, func(r *table.Row) bool { return r.IsAll(table.Empty) }); end > 0 {
		_, used := boxesOf(block[:end])
		return used
	}
	return box{}
}

func (a *assembler) isMagic(b box) bool {
	cell := func(row, col int) float64 { return a.SizeAt(a.peek(b.top+row), b.left+col) }
	return b.height() > 2 && table.Judge(b.height(), cell) == table.Magic
}

// areStacked reports whether a box holds several squares, with an empty row after each.
func areStacked(block []*table.Row, used box) bool {
	for i := used.top + used.width(); i < used.bottom; i += used.width() + 1 {
		if !block[i].IsAll(table.Empty) {
			return false
		}
	}
	return used.height() > used.width()+1
}

// isOnlyAligned reports whether a block is a square without its empty cells, as where tabs only line up the columns.
func isOnlyAligned(block []*table.Row) bool {
	return !slices.ContainsFunc(block, func(r *table.Row) bool { return r.Cells() != len(block) })
}

// unevenBlock blames the first row that is not as wide as most are or, if they all differ, as the widest.
func unevenBlock(block []*table.Row, width int) error {
	rows := map[int]int{}
	for i, r := range block {
		if rows[r.Width()]++; i > 1 && rows[r.Width()] > max(rows[width], 1) {
			width = r.Width()
		}
	}
	r := block[slices.IndexFunc(block, func(r *table.Row) bool { return r.Width() != width })]
	return wrongWidth(r, width, fmt.Sprintf("others have %d: mark each blank with a dot", width))
}
