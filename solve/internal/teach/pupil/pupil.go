// Package pupil fills in a square or another figure as a person would: one cell at a time, by the simplest rule that applies.
//
// Which rule applies depends on which cells are known, and for the last rule on their values. What a rule
// then gives is read off a solution, which has been checked. So the same rules grade a puzzle, with no arithmetic.
//
// The sum comes from the problem, a full line, the values or the centre. The rules are then tried in this order:
//
//  1. A line or group has one blank. That includes what the lines imply: the centre of a 3×3 square is a third of the sum,
//     and the corners of a 4×4 square have the sum.
//  2. Two lines share a blank, so the rest of them add up alike.
//  3. In a 3×3 square, a cell is halfway between two others.
//  4. Only one unused value fits.
//
// If none applies, a value must be tried. The step says so, and takes one that leads to the solution.
package pupil

import (
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/system"
)

// A total says what the cells of a group add up to, or multiply to.
type total uint8

const (
	// lineTotal is the problem's sum. Each of the others follows from it.
	lineTotal total = iota
	// shareTotal is for a square's groups of any other size. They have the mean of a row.
	shareTotal
	// columnTotal is for the columns of a rectangle.
	columnTotal
	// crossingTotal is for the cells that are in more lines than the rest, such as the corners of a triangle.
	crossingTotal
)

// A group is cells whose total is known once the sum is.
type group struct {
	cells []int
	name  string
	total total
	// isImplied means that no rule of a square states the group, though it follows from them.
	isImplied bool
}

func (g *group) hasTotalOf(other *group) bool {
	return g.total == other.total && (g.total != shareTotal || len(g.cells) == len(other.cells))
}

// A Sheet has the groups of one problem, the plainest first.
type Sheet struct {
	// square is nil for any other figure, and cover is nil for a square.
	square *grid.System
	cover  *cover
	// The first groups, as many as lines says, are a figure's lines, or a square's rows, columns and main diagonals.
	groups []group
	lines  int
	pool   magicsquare.Values
}

// NewSheet takes a valid problem whose lines share a sum. It takes no heed of the givens.
func NewSheet(problem system.Problem) (*Sheet, error) {
	p, isSquare := grid.ProblemOf(problem)
	if !isSquare {
		return newFigureSheet(problem), nil
	}
	sys, err := grid.New(magicsquare.Problem{Order: p.Order, Kind: p.Kind, Groups: p.Groups})
	if err != nil {
		return nil, err
	}
	s := &Sheet{square: sys, pool: p.Pool()}
	s.addGroupsOfSquare()
	return s, nil
}

func (s *Sheet) addGroupsOfSquare() {
	sys, n, plain := s.square, s.square.Order, kinds.Rows|kinds.Columns
	if sys.Implied.Has(kinds.Diagonals) {
		plain |= kinds.Diagonals
	}
	add := func(families kinds.Families) {
		for rule, cells := range sys.RulesOf(families) {
			g := group{cells: cells, name: sys.Name(rule)}
			if len(cells) != n {
				g.total = shareTotal
			}
			// The centre is its own opposite, and is added below.
			if len(slices.Compact(slices.Sorted(slices.Values(cells)))) == len(cells) {
				s.groups = append(s.groups, g)
			}
		}
	}
	add(plain)
	s.lines = len(s.groups)
	add(sys.Families &^ plain)
	pairsSurroundCentre := n%2 == 1 && sys.Implied&(kinds.OppositePairs|kinds.RingPairs) != 0
	switch {
	case s.isMagicOfOrder(3) || pairsSurroundCentre:
		s.groups = append(s.groups, group{cells: []int{n * n / 2}, name: "the centre", total: shareTotal, isImplied: true})
	case s.isMagicOfOrder(4):
		names := []string{"the four corners", "the middle four cells", "the middle cells of the top and bottom rows", "the middle cells of the first and last columns"}
		for i, cells := range sys.ImpliedGroups() {
			s.groups = append(s.groups, group{cells: cells, name: names[i], isImplied: true})
		}
	}
}

func (s *Sheet) isMagicOfOrder(n int) bool {
	return s.square != nil && s.square.Order == n && s.square.Implied.Has(kinds.Diagonals)
}

// LongestLine returns the number of cells in that line.
func (s *Sheet) LongestLine() (longest int) {
	for _, g := range s.groups[:s.lines] {
		longest = max(longest, len(g.cells))
	}
	return longest
}

// A board is a sheet, and what is known so far.
type board struct {
	*Sheet
	known    []bool
	sumKnown bool
}

// IsEasy reports whether lines with one blank fill every cell, once a full one has given the
// sum if need be. If so, the puzzle has one solution with that sum.
func (s *Sheet) IsEasy(clues []bool, sumKnown bool) bool {
	b, lines := board{s, slices.Clone(clues), sumKnown}, s.groups[:s.lines]
	if b.sumKnown = sumKnown || b.fullGroup(lines) != nil; b.sumKnown {
		for g, cell := b.oneBlank(lines); g != nil; g, cell = b.oneBlank(lines) {
			b.known[cell] = true
		}
	}
	return !slices.Contains(b.known, false)
}

// blanks counts the blanks among some cells, and returns the last of them.
func (b *board) blanks(cells []int) (count, last int) {
	for _, cell := range cells {
		if !b.known[cell] {
			count, last = count+1, cell
		}
	}
	return count, last
}

func (b *board) fullGroup(groups []group) *group {
	for i := range groups {
		if count, _ := b.blanks(groups[i].cells); count == 0 {
			return &groups[i]
		}
	}
	return nil
}

func (b *board) oneBlank(groups []group) (_ *group, cell int) {
	for i := range groups {
		if count, last := b.blanks(groups[i].cells); count == 1 {
			return &groups[i], last
		}
	}
	return nil, 0
}

// sharedBlank finds two groups with the same total, where the first has one blank, and the second has that blank and
// one more. Their sums are equal, so the shared blank cancels, and the other follows even if the sum is not known.
func (b *board) sharedBlank() (first, second *group, shared, cell int) {
	for i := range b.groups {
		count, shared := b.blanks(b.groups[i].cells)
		for j := 0; j < len(b.groups) && count == 1; j++ {
			other := b.groups[j].cells
			if count, _ := b.blanks(other); count == 2 && b.groups[i].hasTotalOf(&b.groups[j]) && slices.Contains(other, shared) {
				return &b.groups[i], &b.groups[j], shared, other[slices.IndexFunc(other, func(c int) bool { return c != shared && !b.known[c] })]
			}
		}
	}
	return nil, nil, 0, 0
}

// A midpoint is a cell of a 3×3 magic square, and two that it is halfway between.
type midpoint [3]int

// The centre is between the ends of its lines, and a corner between the two edge cells that do not touch it.
var midpoints = []midpoint{{4, 3, 5}, {4, 1, 7}, {4, 0, 8}, {4, 2, 6}, {0, 5, 7}, {2, 3, 7}, {6, 1, 5}, {8, 1, 3}}

func (b *board) openMidpoint() (_ *midpoint, cell int) {
	for i := 0; i < len(midpoints) && b.isMagicOfOrder(3); i++ {
		if count, last := b.blanks(midpoints[i][:]); count == 1 {
			return &midpoints[i], last
		}
	}
	return nil, 0
}
