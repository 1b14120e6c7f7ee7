package measure

import (
	"cmp"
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
	water := new(big.Int)
	for cell, level := range drain(t, slices.Clone(heights), heights, (*big.Int).Cmp) {
		water.Sub(water.Add(water, level), heights[cell])
	}
	return water
}

// RetentionOfWords is [Terrain.Retention] for heights that fit in a word.
func (t Terrain) RetentionOfWords(heights []int64) *big.Int {
	var water int128.Int
	for cell, level := range drain(t, append(make([]int64, 0, usualCells), heights...), heights, cmp.Compare[int64]) {
		water = water.Add(int128.From(level)).Sub(int128.From(heights[cell]))
	}
	return water.Big()
}

// drain floods the inland cells to the greatest height. It then lowers each to the level of its lowest
// neighbour, or to its own top, until none moves. The levels must begin as a copy of the heights.
func drain[Height any](t Terrain, levels, heights []Height, compare func(a, b Height) int) []Height {
	highest := slices.MaxFunc(heights, compare)
	for _, in := range t {
		levels[in.cell] = highest
	}
	for hasMoved := true; hasMoved; {
		hasMoved = false
		for _, in := range t {
			lowest := levels[in.cell]
			for _, neighbour := range in.neighbours {
				if compare(levels[neighbour], lowest) < 0 {
					lowest = levels[neighbour]
				}
			}
			if compare(lowest, heights[in.cell]) < 0 {
				lowest = heights[in.cell]
			}
			if compare(lowest, levels[in.cell]) < 0 {
				levels[in.cell], hasMoved = lowest, true
			}
		}
	}
	return levels
}
