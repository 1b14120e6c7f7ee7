package figure

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A form is one sort of figure, at every size.
type form struct {
	name, example string
	// sizes has an entry for each number after the colon.
	sizes []size
	// cells takes the first and the last of those numbers.
	cells func(first, last float64) float64
	// lines stops when yield returns false.
	lines func(sizes []int, yield func(Line) bool)
	// moves are rotations and reflections from which all the others can be made.
	moves func(sizes []int) []move
	// describe is nil if a cell is known only by its number.
	describe func(sizes []int, cell int) string
}

type size struct {
	name  string
	least int
}

// A move takes each cell to another.
type move func(cell int) int

// forms has every sort of figure, in the order in which users are shown them.
//
// To add one:
//
//  1. Give it an entry here, with its sizes, its number of cells, its lines, and the moves that make its
//     rotations and reflections. It can then be counted, solved, checked and exported.
//  2. Say where its cells stand: for text in sketch.Of, and for pictures in picture.PlanOf. The reader
//     goes by the first too, so those rows are a file format, and must not change later.
//  3. Give a worksheet its sentence, in figureRules of package picture.
//  4. Add it to oracle.RandomFigure for the tests, and describe it in docs/figures.md.
var forms = []*form{
	{
		name: "triangle", example: "triangle:4", sizes: []size{{"cells a side", 2}},
		cells: func(side, _ float64) float64 { return 3 * (side - 1) },
		lines: func(s []int, yield func(Line) bool) { polygonLines(3, s[0], yield) },
		moves: func(s []int) []move { return ringMoves(3, s[0]-1) },
	},
	{
		name: "polygon", example: "polygon:5x3", sizes: []size{{"sides", 3}, {"cells a side", 2}},
		cells: func(sides, side float64) float64 { return sides * (side - 1) },
		lines: func(s []int, yield func(Line) bool) { polygonLines(s[0], s[1], yield) },
		moves: func(s []int) []move { return ringMoves(s[0], s[1]-1) },
	},
	{
		name: "star", example: "star:7", sizes: []size{{"points", 5}},
		cells: func(points, _ float64) float64 { return 2 * points },
		lines: func(s []int, yield func(Line) bool) { starLines(s[0], yield) },
		moves: func(s []int) []move { return ringMoves(s[0], 2) },
	},
	{
		name: "hexagon", example: "hexagon:3", sizes: []size{{"cells a side", 1}},
		cells: func(side, _ float64) float64 { return 3*side*(side-1) + 1 },
		lines: func(s []int, yield func(Line) bool) { hexagon(s[0] - 1).lines(yield) },
		moves: func(s []int) []move { return hexagon(s[0] - 1).moves() },
	},
	{
		name: "rectangle", example: "rectangle:3x5", sizes: []size{{"rows", 1}, {"columns", 1}},
		cells:    func(rows, columns float64) float64 { return rows * columns },
		lines:    func(s []int, yield func(Line) bool) { rectangleLines(s[0], s[1], yield) },
		moves:    func(s []int) []move { return rectangleMoves(s[0], s[1]) },
		describe: func(s []int, cell int) string { return rowAndColumn(s[1], cell) },
	},
	{
		name: "cube", example: "cube:3", sizes: []size{{"cells an edge", 1}},
		cells:    func(n, _ float64) float64 { return n * n * n },
		lines:    func(s []int, yield func(Line) bool) { cubeLines(s[0], yield) },
		moves:    func(s []int) []move { return cubeMoves(s[0]) },
		describe: func(s []int, cell int) string { return placeInCube(s[0], cell) },
	},
}

// evenlySpaced returns so many cells, from the first in equal steps.
func evenlySpaced(first, step, count int) []int {
	cells := make([]int, count)
	for i := range cells {
		cells[i] = first + i*step
	}
	return cells
}

// lineThrough returns a line that has no better name than the numbers of its cells.
func lineThrough(cells []int) Line {
	var numbers []string
	for _, cell := range cells {
		numbers = append(numbers, strconv.Itoa(cell+1))
	}
	return Line{Name: "the line of cells " + strings.Join(numbers, ", "), Cells: cells}
}

// The cells of a polygon go clockwise from the top corner. Each side ends where the next begins.
func polygonLines(sides, perSide int, yield func(Line) bool) {
	for side := range sides {
		cells := evenlySpaced(side*(perSide-1), 1, perSide)
		cells[perSide-1] %= sides * (perSide - 1)
		if !yield(Line{Name: fmt.Sprintf("side %d", side+1), Cells: cells}) {
			return
		}
	}
}

// The cells of a star go clockwise from the top point, a point and a crossing by turns. Each line passes by one point.
func starLines(points int, yield func(Line) bool) {
	n := 2 * points
	for point := 0; point < n; point += 2 {
		if !yield(lineThrough([]int{point, point + 1, (point + 3) % n, (point + 4) % n})) {
			return
		}
	}
}

// ringMoves is for cells that go round in equal parts, beginning on a mirror line.
func ringMoves(parts, perPart int) []move {
	n := parts * perPart
	return []move{
		func(cell int) int { return (cell + perPart) % n },
		func(cell int) int { return (n - cell) % n },
	}
}

// A hexagon is known by the number of rings round its centre. Each cell has three coordinates that add
// up to 0, of which the first is its row, and a line is the cells that share one of them.
type hexagon int

// coordinates returns those of every cell, row by row.
func (h hexagon) coordinates() (all [][3]int) {
	r := int(h)
	for row := -r; row <= r; row++ {
		for across := max(-r, -r-row); across <= min(r, r-row); across++ {
			all = append(all, [3]int{row, across, -row - across})
		}
	}
	return all
}

func (h hexagon) lines(yield func(Line) bool) {
	all := h.coordinates()
	for direction := range 3 {
		lines := make([][]int, 2*h+1)
		for cell, c := range all {
			i := c[direction] + int(h)
			lines[i] = append(lines[i], cell)
		}
		for i, cells := range lines {
			line := lineThrough(cells)
			if direction == 0 {
				line.Name = fmt.Sprintf("row %d", i+1)
			}
			if !yield(line) {
				return
			}
		}
	}
}

func (h hexagon) moves() []move {
	all := h.coordinates()
	cellAt := func(c [3]int) int {
		cell, _ := slices.BinarySearchFunc(all, c, func(a, b [3]int) int { return slices.Compare(a[:], b[:]) })
		return cell
	}
	return []move{
		func(cell int) int { return cellAt([3]int{-all[cell][1], -all[cell][2], -all[cell][0]}) },
		func(cell int) int { return cellAt([3]int{all[cell][0], all[cell][2], all[cell][1]}) },
	}
}

func rowAndColumn(columns, cell int) string {
	return fmt.Sprintf("row %d, column %d", cell/columns+1, cell%columns+1)
}

func rectangleLines(rows, columns int, yield func(Line) bool) {
	for row := range rows {
		if !yield(Line{Name: fmt.Sprintf("row %d", row+1), Cells: evenlySpaced(row*columns, 1, columns)}) {
			return
		}
	}
	for column := range columns {
		if !yield(Line{Name: fmt.Sprintf("column %d", column+1), Cells: evenlySpaced(column, columns, rows), IsColumn: true}) {
			return
		}
	}
}

// mirror reverses each row of so many cells.
func mirror(columns int) move {
	return func(cell int) int { return cell - cell%columns + columns - 1 - cell%columns }
}

// transposition swaps the rows and columns of each n×n layer.
func transposition(n int) move {
	return func(cell int) int { return cell - cell%(n*n) + cell%n*n + cell/n%n }
}

func rectangleMoves(rows, columns int) []move {
	moves := []move{mirror(columns), func(cell int) int { return rows*columns - 1 - cell }}
	if rows == columns {
		moves = append(moves, transposition(rows))
	}
	return moves
}

func placeInCube(n, cell int) string {
	return fmt.Sprintf("layer %d, %s", cell/(n*n)+1, rowAndColumn(n, cell%(n*n)))
}

func cubeLines(n int, yield func(Line) bool) {
	directions := [...]func(i, j int) Line{
		func(layer, row int) Line {
			return Line{Name: fmt.Sprintf("row %d of layer %d", row+1, layer+1), Cells: evenlySpaced((layer*n+row)*n, 1, n)}
		},
		func(layer, column int) Line {
			return Line{Name: fmt.Sprintf("column %d of layer %d", column+1, layer+1), Cells: evenlySpaced(layer*n*n+column, n, n)}
		},
		func(row, column int) Line {
			return Line{Name: "the pillar at " + rowAndColumn(n, row*n+column), Cells: evenlySpaced(row*n+column, n*n, n)}
		},
	}
	for _, lineAt := range directions {
		for i := range n * n {
			if !yield(lineAt(i/n, i%n)) {
				return
			}
		}
	}
	// A space diagonal joins a corner of the first layer to the opposite corner of the last.
	for _, corner := range [...]int{0, n - 1, n * (n - 1), n*n - 1} {
		step := (n*n*n - 1 - 2*corner) / max(n-1, 1)
		if !yield(Line{Name: "the space diagonal from " + placeInCube(n, corner), Cells: evenlySpaced(corner, step, n), IsDiagonal: true}) {
			return
		}
	}
}

func cubeMoves(n int) []move {
	axesInTurn := func(cell int) int { return cell%n*n*n + cell/n }
	return []move{mirror(n), transposition(n), axesInTurn}
}
