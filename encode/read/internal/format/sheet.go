package format

import (
	"cmp"
	"iter"
	"slices"

	"github.com/xuri/excelize/v2"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// maxSheetArea limits the empty cells that a few scattered ones can span.
const maxSheetArea = 10_000_000

// A region is some cells of a sheet that are not empty, in reading order.
type region []table.Field

// A box is the rows and columns that a region spans.
type box struct{ top, left, bottom, right int }

func (b box) height() int { return b.bottom - b.top + 1 }
func (b box) width() int  { return b.right - b.left + 1 }

func (cells region) box() box {
	b := box{cells[0].At.Line, cells[0].At.Column, cells[len(cells)-1].At.Line, cells[0].At.Column}
	for _, cell := range cells {
		b.left, b.right = min(b.left, cell.At.Column), max(b.right, cell.At.Column)
	}
	return b
}

func lineOf(cell table.Field) int   { return cell.At.Line }
func columnOf(cell table.Field) int { return cell.At.Column }

func (cells region) sort() {
	slices.SortFunc(cells, func(a, b table.Field) int { return cmp.Or(lineOf(a)-lineOf(b), columnOf(a)-columnOf(b)) })
}

// runs parts cells that are sorted by some key, wherever that jumps by more than a step.
func (cells region) runs(key func(table.Field) int, step int) iter.Seq[region] {
	return func(yield func(region) bool) {
		for from, to := 0, 1; from < len(cells); to++ {
			if to < len(cells) && key(cells[to])-key(cells[to-1]) <= step {
				continue
			}
			if !yield(cells[from:to]) {
				return
			}
			from = to
		}
	}
}

func (cells region) rows() iter.Seq[region] { return cells.runs(lineOf, 0) }

// strips parts a region at its empty columns.
func (cells region) strips() []region {
	sorted := region(slices.SortedFunc(slices.Values(cells), func(a, b table.Field) int { return columnOf(a) - columnOf(b) }))
	strips := slices.Collect(sorted.runs(columnOf, 1))
	for _, strip := range strips {
		strip.sort()
	}
	return strips
}

func (cells region) hasWord() bool {
	return slices.ContainsFunc(cells, func(cell table.Field) bool { return cell.Kind == table.Word })
}

// withoutTitles leaves out the rows that have a word. Nothing is left of a note.
func (cells region) withoutTitles() (kept region) {
	for row := range cells.rows() {
		if !row.hasWord() {
			kept = append(kept, row...)
		}
	}
	return kept
}

// sheetSquares passes on the rows of a sheet, whose empty rows and columns part its squares and notes.
func (p *Parser) sheetSquares(cells region) {
	var notes []region
	for band := range cells.runs(lineOf, 1) {
		parts := band.strips()
		// With no square among the parts, the empty columns are more likely missing cells.
		if !slices.ContainsFunc(parts, func(part region) bool { return part.box().width() > 2 }) {
			parts = []region{band}
		}
		gap := table.BlankLine
		for _, part := range parts {
			switch {
			case len(parts) > 1 && part.withoutTitles() == nil:
				notes = append(notes, part)
			case len(parts) > 1 && part.box().width() == 1 && len(part) > 1:
				p.PassOver(part[0].At, "", len(part), true) // most likely the sums of the rows
			default:
				p.gap, gap = max(p.gap, gap), table.Boundary
				p.boxRows(part, part.box())
			}
		}
	}
	// Notes at the side come last, where they cannot part the rows of a square.
	for _, note := range notes {
		p.gap = table.Boundary
		p.boxRows(note, note.box())
	}
}

// sheetPuzzles is like sheetSquares, but empty rows and columns may be blanks.
func (p *Parser) sheetPuzzles(cells region) {
	var parts []region
	for _, strip := range cells.strips() {
		if strip.withoutTitles() == nil {
			p.boxRows(strip, strip.box())
		} else {
			parts = append(parts, strip)
		}
	}
	// Puzzles stand side by side if none is taller than it is wide, and a row for its title.
	if slices.ContainsFunc(parts, func(part region) bool { return part.box().width() < max(3, part.box().height()-1) }) {
		parts = []region{slices.Concat(parts...)}
		parts[0].sort()
	}
	for _, part := range parts {
		if p.gap = table.Boundary; part.withoutTitles() != nil {
			p.boxRows(part, p.boxOfPuzzle(part))
		}
	}
}

// boxOfPuzzle guesses where the empty edges of a puzzle end. It is sure only of one that begins at A1.
func (p *Parser) boxOfPuzzle(part region) box {
	puzzle := part.withoutTitles()
	b := puzzle.box()
	side := cmp.Or(p.Order, max(b.height(), b.width(), 3))
	if b.width() < side && b.right <= side && b.bottom <= side {
		b.left, b.right = 1, side
	}
	if hasTitle := len(puzzle) < len(part); b.height() < side && b.bottom <= side && !hasTitle && table.FlatOrder(side) == 0 {
		b.top, b.bottom = 1, side
	}
	if p.Order == 0 && len(puzzle) < b.height()*b.width() {
		corner, _ := excelize.CoordinatesToCellName(b.right, b.bottom)
		p.Tellf(table.Position{Line: b.top, Column: b.left}, "the blanks were taken to end at %s: if there are empty rows or columns at the edge, put a dot in them", corner)
	}
	return b
}

// boxRows passes on a region row by row, with the empty cells that are within a box.
func (p *Parser) boxRows(cells region, b box) {
	all := cells.box()
	if (max(all.bottom, b.bottom)-b.top+1)*(max(all.right, b.right)-min(all.left, b.left)+1) > maxSheetArea {
		p.fail(cells[len(cells)-1].At.Faultf("the cells up to here span over 10,000,000, which is past the limit for a sheet"))
		return
	}
	p.settleDecimals(cells)
	next, followsTitle := b.top, false
	for row := range cells.rows() {
		line, isTitle := lineOf(row[0]), row.hasWord()
		for ; next < line && !isTitle && !followsTitle; next++ {
			p.boxRow(next, nil, b)
		}
		if next < line {
			p.leaveGap()
		}
		p.boxRow(line, row, b)
		next, followsTitle = line+1, isTitle
	}
	for ; next <= b.bottom; next++ {
		p.boxRow(next, nil, b)
	}
}

func (p *Parser) boxRow(line int, row region, b box) {
	last := b.right
	if len(row) > 0 {
		last = columnOf(row[len(row)-1])
		b.left, b.right = min(b.left, columnOf(row[0])), max(b.right, last)
	}
	fields := make([]table.Field, b.width())
	for i := range fields {
		fields[i] = table.Field{Kind: table.Empty, At: table.Position{Line: line, Column: b.left + i}}
	}
	for _, cell := range row {
		fields[columnOf(cell)-b.left] = cell
	}
	p.emitFields(fields, table.Position{Line: line, Column: last + 1})
}
