// Package pupil fills in a square as a person would: one cell at a time, by the simplest rule that applies.
//
// Which rule applies depends on which cells are known, and for the last rule on their values. What a rule
// then gives is read off a solution, which has been checked. So the same rules grade a puzzle, with no arithmetic.
package pupil

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

// A group is cells that have the mean of a row.
type group struct {
	cells []int
	rule  grid.Rule
	// name, unless empty, is that of a group which the rules only imply.
	name string
}

// A Sheet has the groups of one problem, the plainest first.
type Sheet struct {
	sys *grid.System
	// The first groups, as many as lines says, are the rows, the columns and the main diagonals.
	groups []group
	lines  int
}

// NewSheet looks at only the system's order and rules.
func NewSheet(sys *grid.System) *Sheet {
	s, plain := &Sheet{sys: sys}, kinds.Rows|kinds.Columns
	if sys.Implied.Has(kinds.Diagonals) {
		plain |= kinds.Diagonals
	}
	add := func(families kinds.Families) {
		for rule, cells := range sys.RulesOf(families) {
			// The centre is its own opposite, and is added below.
			if len(slices.Compact(slices.Sorted(slices.Values(cells)))) == len(cells) {
				s.groups = append(s.groups, group{cells: cells, rule: rule})
			}
		}
	}
	add(plain)
	s.lines = len(s.groups)
	add(sys.Families &^ plain)
	n := sys.Order
	pairsSurroundCentre := n%2 == 1 && sys.Implied&(kinds.OppositePairs|kinds.RingPairs) != 0
	switch {
	case s.isMagicOfOrder(3) || pairsSurroundCentre:
		s.groups = append(s.groups, group{cells: []int{n * n / 2}, name: "the centre"})
	case s.isMagicOfOrder(4):
		names := []string{"the four corners", "the middle four cells", "the middle cells of the top and bottom rows", "the middle cells of the first and last columns"}
		for i, cells := range sys.ImpliedGroups() {
			s.groups = append(s.groups, group{cells: cells, name: names[i]})
		}
	}
	return s
}

func (s *Sheet) isMagicOfOrder(n int) bool {
	return s.sys.Order == n && s.sys.Implied.Has(kinds.Diagonals)
}

// A board is a sheet, and what is known so far.
type board struct {
	*Sheet
	known    []bool
	sumKnown bool
}

// IsEasy reports whether rows, columns and main diagonals with one blank fill the square, once a
// full one has given the sum if need be. If so, the puzzle has one solution.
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

// sharedBlank finds two groups of the same size, where the first has one blank, and the second has that blank and
// one more. Their sums are equal, so the shared blank cancels, and the other follows even if the sum is not known.
func (b *board) sharedBlank() (first, second *group, shared, cell int) {
	for i := range b.groups {
		count, shared := b.blanks(b.groups[i].cells)
		for j := 0; j < len(b.groups) && count == 1; j++ {
			other := b.groups[j].cells
			if count, _ := b.blanks(other); count == 2 && len(other) == len(b.groups[i].cells) && slices.Contains(other, shared) {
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
