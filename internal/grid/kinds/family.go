package kinds

import (
	"fmt"
	"iter"
	"math"
)

// Families is a set of families.
type Families uint32

// The families, in the order in which their groups are stated.
const (
	Rows Families = 1 << iota
	Columns
	Diagonals
	BrokenDiagonals
	OppositePairs
	Blocks
	DiagonalPairs
	HalfLines
	BentDiagonals
	RingPairs
	// Drawn stands for the groups that a problem lists for itself.
	Drawn

	// Lines are all that a magic square has.
	Lines = Rows | Columns | Diagonals
	// Any stands for every family, those yet to be added too.
	Any = ^Families(0)
)

// A Family is all the groups of cells of one form. The rule for each is the same: its
// cells have the mean that a row has. Cells are numbered row by row from 0, and n is the order.
type Family struct {
	Families
	// Plural names the groups.
	Plural string
	// Sentence states the rule for a pupil. Any %s is a group's share of the sum.
	Sentence string
	// Count is the number of groups, Size that of the cells in each, and Cell the i-th of one.
	Count, Size func(n int) int
	Cell        func(n, group, i int) int
	// Name describes one group.
	Name func(n, group int) string
	// includes has the families whose groups are among its own.
	includes Families
}

var families = []Family{
	{
		Families: Rows, Plural: "rows", Count: order, Size: order, Cell: at,
		Name: func(_, r int) string { return fmt.Sprint("row ", r+1) },
	},
	{
		Families: Columns, Plural: "columns", Count: order, Size: order,
		Cell: func(n, c, r int) int { return at(n, r, c) },
		Name: func(_, c int) string { return fmt.Sprint("column ", c+1) },
	},
	{
		Families: Diagonals, Plural: "diagonals", Count: just(2), Size: order,
		Cell: func(n, d, r int) int { return onDiagonal(n, d*n, r) },
		Name: func(n, d int) string { return diagonalName(n, d*n) },
	},
	{
		Families: BrokenDiagonals, Plural: "broken diagonals", includes: Diagonals,
		Sentence: "So does every broken diagonal, which leaves at one edge and goes on at the other.",
		Count:    func(n int) int { return 2 * n }, Size: order, Cell: onDiagonal, Name: diagonalName,
	},
	pairs(OppositePairs, "opposite pairs", "Any two cells opposite each other through the centre add up to %s.",
		func(n int) int { return (n*n + 1) / 2 },
		func(n, cell, i int) int { return cell + i*(n*n-1-2*cell) }),
	{
		Families: Blocks, Plural: "2×2 blocks", Sentence: "Every 2×2 block adds up to %s.",
		Count: func(n int) int { return n * n }, Size: just(4),
		Cell: func(n, cell, i int) int { return at(n, cell/n+i/2, cell%n+i%2) },
		Name: func(n, cell int) string { return "the 2×2 block at " + place(n, cell) },
	},
	pairs(DiagonalPairs, "pairs half a diagonal apart", "Any two cells half a diagonal apart add up to %s.",
		func(n int) int { return n * n / 2 },
		func(n, cell, i int) int { return at(n, cell/n+i*n/2, cell%n+i*n/2) }),
	{
		Families: HalfLines, Plural: "half rows and half columns", Sentence: "Each half of a row or a column adds up to %s.",
		Count: func(n int) int { return min(n/2, 1) * 4 * n }, Size: func(n int) int { return n / 2 },
		Cell: func(n, half, i int) int { return turned(n, half >= 2*n, half/2%n, half%2*n/2+i) },
		Name: func(n, half int) string {
			return fmt.Sprintf([...]string{"the left half of row %d", "the right half of row %d", "the top half of column %d", "the bottom half of column %d"}[half/(2*n)*2+half%2], half/2%n+1)
		},
	},
	{
		Families: BentDiagonals, Plural: "bent diagonals",
		Sentence: "Every bent diagonal, which is a V that points up, down, left or right, adds up to %s.",
		Count:    func(n int) int { return 4 * n }, Size: order, Cell: onBentDiagonal,
		Name: func(n, d int) string {
			return "the bent diagonal that points " + [...]string{"right", "left", "down", "up"}[d/n] + " from " + place(n, onBentDiagonal(n, d, 0))
		},
	},
	pairs(RingPairs, "pairs that face each other across a ring", "In each ring round the middle square, any two cells that face each other add up to %s.",
		func(n int) int { return max(n*n-(4-n%2)*(4-n%2), 0) / 2 }, onRing),
}

// Pairs are the families that pair cells off.
const Pairs = OppositePairs | DiagonalPairs | RingPairs

// Each yields the families in the set.
func (set Families) Each() iter.Seq[*Family] {
	return func(yield func(*Family) bool) {
		for i := range families {
			if set&families[i].Families != 0 && !yield(&families[i]) {
				return
			}
		}
	}
}

// String names the first of the families.
func (set Families) String() string {
	for f := range set.Each() {
		return f.Plural
	}
	return "drawn groups"
}

// Has reports whether the set has all of some families.
func (set Families) Has(part Families) bool { return set&part == part }

func pairs(set Families, plural, sentence string, count func(n int) int, cell func(n, group, i int) int) Family {
	return Family{Families: set, Plural: plural, Sentence: sentence, Count: count, Size: just(2), Cell: cell, Name: func(n, group int) string {
		return fmt.Sprintf("the pair of %s and %s", place(n, cell(n, group, 0)), place(n, cell(n, group, 1)))
	}}
}

func order(n int) int { return n }

func just(count int) func(int) int { return func(int) int { return count } }

// at wraps round the edges.
func at(n, r, c int) int { return r%n*n + c%n }

func place(n, cell int) string { return fmt.Sprintf("row %d, column %d", cell/n+1, cell%n+1) }

// onDiagonal numbers first the n that run down and right, and then the n that run down and left.
func onDiagonal(n, d, r int) int {
	if d < n {
		return at(n, r, r+d)
	}
	return at(n, r, d-1-r)
}

func diagonalName(n, d int) string {
	switch {
	case d == 0:
		return "the diagonal from top left"
	case d == n:
		return "the diagonal from top right"
	case d < n:
		return "the broken diagonal down and right from " + place(n, onDiagonal(n, d, 0))
	default:
		return "the broken diagonal down and left from " + place(n, onDiagonal(n, d, 0))
	}
}

// turned is at, with rows and columns exchanged or not.
func turned(n int, exchanged bool, r, c int) int {
	if exchanged {
		r, c = c, r
	}
	return at(n, r, c)
}

// onBentDiagonal numbers those that point right, left, down and up, n of each.
func onBentDiagonal(n, d, i int) int {
	depth := min(i, n-1-i)
	if d/n%2 == 1 {
		depth = n - depth
	}
	return turned(n, d >= 2*n, i, d%n+depth)
}

// onRing numbers the pairs from the outer ring inwards. The square inside a ring is magic exactly when every line
// loses the same amount to the ring, and adding up the ring shows that amount to be 2S/n.
func onRing(n, pair, i int) int {
	side := int(math.Ceil(math.Sqrt(float64(n*n - 2*pair))))
	side += (n - side) % 2
	first, k := (n-side)/2, pair-(n*n-side*side)/2
	r, c := 0, k
	if k >= side {
		r, c = k-side+1, 0
	}
	if isCorner := k == 0 || k == side-1; i == 1 && isCorner {
		r, c = side-1, side-1-c
	} else if i == 1 && k < side {
		r = side - 1
	} else if i == 1 {
		c = side - 1
	}
	return at(n, first+r, first+c)
}
