package layout

import (
	"cmp"
	"fmt"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// readings are the ways in which a block of rows can hold squares. The usual one is flatLines or
// oneGrid. Another takes its place if the usual one gives no magic square, and it does.
var readings = []func(a *assembler, b extent) proposal{
	(*assembler).oneGrid,
	(*assembler).flatLines,
	(*assembler).sideBySide,
	(*assembler).totalsInMargins,
}

// An extent describes the block at the head of the queue.
type extent struct {
	// width leaves out the index of flat lines, which left is then 1 for. height is measured only as far as the readings need.
	left, width, height int
	// order is 0 if it is not known.
	order int
}

// A proposal says where the squares of a block are. They stand side by side or, if they are flat, one on each line.
type proposal struct {
	extent
	// count is that of the squares, and is 0 if the reading does not fit.
	count  int
	isFlat bool
	// isPart means that a square is not the whole of its block.
	isPart bool
	// isLabelled means that words come before each flat square.
	isLabelled bool
	// isShown means that the layout speaks for the reading, and isSure that the numbers prove it.
	isShown, isSure bool
	// account says what the block was taken for.
	account string
}

// advice says how to get this reading.
func (p proposal) advice() string {
	if p.isPart {
		return "put one below another"
	}
	return fmt.Sprint("give the order as ", p.order)
}

func (a *assembler) measure(order int, isIndexed bool) extent {
	b := extent{width: a.peek(0).Width(), order: order}
	b.height = a.alike(0, min(2*b.width, sampleSize(b.width)), a.blockEnd(0))
	if isIndexed {
		b.left, b.width = 1, b.width-1
	}
	return b
}

// repeatsGrid reports whether a block is one more grid like the last, as nearly every block of a long file is.
func (a *assembler) repeatsGrid(b extent) bool {
	sameBlock := a.last.extent == extent{0, b.width, b.height, b.width} && !a.last.isPart
	return sameBlock && b.allows(b.width) && table.FlatOrder(b.width) == 0 && b.height%b.width == 0 && !a.mayEndInTotal()
}

// allows reports whether squares of some order may be in the block.
func (b extent) allows(order int) bool { return b.order == 0 || b.order == order }

// choose returns the reading of a block, and tells of any doubt.
func (a *assembler) choose(b extent) proposal {
	usual := a.usualReading(b)
	for _, reading := range readings {
		other := reading(a, b)
		if other.count == 0 || other.account == usual.account || !b.allows(other.order) {
			continue
		}
		usualVerdict, verdict := a.verdictOn(usual), a.verdictOn(other)
		// A whole grid is kept, since the parts of a square that is nearly magic may well be magic.
		isWholeGrid := !usual.isFlat && usual.count > 0
		// Magic squares that are set out in bands have equal sums as one grid, too.
		isTiled := isWholeGrid && other.isShown && verdict == table.Magic
		isOnlyFit := usual.count == 0 && other.isShown
		switch {
		case usualVerdict == table.Magic && !isTiled:
		case other.isSure, isOnlyFit, verdict == table.Magic && !isWholeGrid:
			a.Tellf(a.peek(0).At, "this was read as %s", other.account)
			return other
		case verdict == table.Magic, verdict == table.Unfinished && other.isShown:
			a.Tellf(a.peek(0).At, "this was read as %s, but it could be %s: if so, %s", usual.account, other.account, other.advice())
		}
	}
	return usual
}

func (a *assembler) usualReading(b extent) proposal {
	continuesGrids := !a.last.isFlat && a.last.order == b.width && a.peek(0).Before == table.NoGap
	switch {
	case b.order*b.order == b.width:
		return a.flatLines(b)
	case !b.allows(b.width):
		return proposal{extent: b} // which takeGrid blames
	case b.order == 0 && !continuesGrids && a.areFlatLines(b):
		return a.flatLines(b)
	default:
		return a.oneGrid(b)
	}
}

// verdictOn returns the best verdict on any of a proposal's squares.
func (a *assembler) verdictOn(p proposal) (best table.Verdict) {
	for i := 0; i < p.count && best != table.Magic; i++ {
		if p.isFlat {
			best = max(best, a.JudgeFlat(a.peek(i), p.left))
			continue
		}
		best = max(best, table.Judge(p.order, func(row, col int) float64 { return a.SizeAt(a.peek(row), p.left+i*p.order+col) }))
	}
	return best
}

// oneGrid is n rows of n cells.
func (a *assembler) oneGrid(b extent) proposal {
	p := proposal{extent: b, account: "the rows of one square", isShown: b.height == b.width}
	if p.order = b.width; b.height%b.width == 0 || b.height == sampleRows && b.width < sampleRows {
		p.count = 1
	}
	return p
}

// flatLines is a whole square on each line.
func (a *assembler) flatLines(b extent) proposal {
	p := proposal{extent: b, account: "a square on each line", isFlat: true, isLabelled: a.peek(0).Label != nil}
	if p.order = table.FlatOrder(b.width); b.order*b.order == b.width {
		p.order = b.order
	}
	if p.order > 0 {
		p.count = b.height
	}
	return p
}

// sideBySide is n rows of several times n cells. A wide gap at the same place in each row shows it.
func (a *assembler) sideBySide(b extent) proposal {
	order, gap := b.height, a.peek(0).WidestGap
	if gap = cmp.Or(b.order, gap); gap >= 3 && b.height%gap == 0 {
		order = gap // there may be several bands of squares, one above another
	}
	if fits := order >= 3 && b.width > order && b.width%order == 0; !fits || b.left > 0 || a.isInterrupted(b.height) {
		return proposal{}
	}
	p := proposal{extent: extent{width: b.width, height: order, order: order}, count: b.width / order, isPart: true, isShown: true}
	for i := range order {
		gap := a.peek(i).WidestGap
		p.isShown = p.isShown && gap > 0 && gap%order == 0
	}
	p.account = fmt.Sprintf("%d squares side by side", p.count)
	return p
}

// takeParts reads the squares of a proposal that are only parts of their rows.
func (a *assembler) takeParts(p *proposal) error {
	for i := range p.count {
		square := Square{At: a.peek(0).At, Order: p.order}
		if a.Sheet != "" {
			square.At.Column += i * p.order
		}
		for row := range p.order {
			a.take(&square, row*p.order, a.peek(row), i*p.order, p.order)
		}
		if err := a.emit(square); err != nil {
			return err
		}
	}
	for range p.height {
		a.drop()
	}
	return nil
}
