package measure

import (
	"math"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare/internal/int128"
)

// A Terrain says which towers share a side. Water runs off those at the edge, however low they are, and never between two corners.
type Terrain []inland

// An inland cell is not at the edge.
type inland struct {
	cell       int
	neighbours []int
}

// Rectangle returns the terrain of cells that are numbered row by row.
func Rectangle(rows, columns int) (t Terrain) {
	for r := 1; r < rows-1; r++ {
		for cell := r*columns + 1; cell < (r+1)*columns-1; cell++ {
			t = append(t, inland{cell, []int{cell - columns, cell - 1, cell + 1, cell + columns}})
		}
	}
	return t
}

// Hexagon is [Rectangle] for a honeycomb with so many cells a side.
func Hexagon(side int) (t Terrain) {
	rows := 2*side - 1
	length := func(row int) int { return side + min(row, rows-1-row) }
	for r, start := 1, side; r < rows-1; r, start = r+1, start+length(r) {
		// Between two rows, the cell below and to the right is as far on as the longer row is long.
		up, down := max(length(r-1), length(r)), max(length(r), length(r+1))
		for cell := start + 1; cell < start+length(r)-1; cell++ {
			t = append(t, inland{cell, []int{cell - up, cell - up + 1, cell - 1, cell + 1, cell + down - 1, cell + down}})
		}
	}
	return t
}

// Retention returns how much water stays on towers of these heights.
func (t Terrain) Retention(heights []*big.Int) *big.Int {
	// Where the water stands depends only on the order of the heights, so their places in that order can stand for them.
	sorted, places := slices.SortedFunc(slices.Values(heights), (*big.Int).Cmp), make([]int64, len(heights))
	for cell, height := range heights {
		place, _ := slices.BinarySearchFunc(sorted, height, (*big.Int).Cmp)
		places[cell] = int64(place)
	}
	water := new(big.Int)
	for cell, level := range t.levels(nil, places) {
		water.Sub(water.Add(water, sorted[level]), heights[cell])
	}
	return water
}

// RetentionOfWords is [Terrain.Retention] for heights that fit in a word.
func (t Terrain) RetentionOfWords(heights []int64) *big.Int {
	var water int128.Int
	levels := t.levels(make([]int64, 0, usualCells), heights)
	for _, in := range t {
		water = water.Add(int128.From(levels[in.cell])).Sub(int128.From(heights[in.cell]))
	}
	return water.Big()
}

// levels fills an empty slice with the level of each cell's water, or of its top if it is dry. It floods the inland cells, and
// then lowers each to the level of its lowest neighbour, or to its own top, until none moves.
func (t Terrain) levels(levels, heights []int64) []int64 {
	levels = append(levels, heights...)
	for _, in := range t {
		levels[in.cell] = math.MaxInt64
	}
	for hasMoved := true; hasMoved; {
		hasMoved = false
		for _, in := range t {
			level := levels[in.cell]
			for _, neighbour := range in.neighbours {
				level = min(level, levels[neighbour])
			}
			level = max(level, heights[in.cell])
			levels[in.cell], hasMoved = level, hasMoved || level < levels[in.cell]
		}
	}
	return levels
}
