// Package model states a problem with no geometry: cells, the values that they may take, and
// constraints on them. It also works out what follows from the constraints: which cells force
// which, and which permutations of the cells are symmetries.
//
// There are four kinds of constraint: a weighted sum with its own right-hand side, that all
// the cells differ, that one cell holds less than another, and that all the totals differ or are consecutive.
//
// # Symmetries
//
// No symmetry is assumed: one finder works them all out from the equations. A permutation of the cells keeps the equations'
// solutions exactly when it keeps the matrix that projects onto them. That matrix is taken as a graph with coloured edges, whose
// automorphisms are found by refining colours. Each generator is then tested on the equations, in exact arithmetic. Magic squares
// of orders 4 and 5 have a group of 32, and ultramagic order 7 has 96.
//
// The cells of a solution all differ, so every orbit is as large as the group. An engine can therefore find one solution of each
// orbit, and multiply. Only the symmetries that leave every given in its place are used. With repeats the orbits differ in size,
// so none is used.
//
// [Model.Symmetries] lists the members of the group, or of a subgroup if they are too many. A count needs no list, and [Model.Group]
// holds the whole group as a chain of stabilisers. That of most-perfect order 16 has 2×10¹⁴ members.
package model

import (
	"iter"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare/internal/perm"
)

// A Model asks for a value in each of its cells. A solution is a list of those values, by cell.
//
// Its variables are numbered from 0: first the cells, and then the totals.
type Model struct {
	Cells int
	// Scale has the values, and says whether the constraints add them up or multiply them.
	Scale
	// Repeats lifts the constraint that all the cells differ.
	Repeats bool
	// Givens has each given cell once, in ascending order.
	Givens []Given
	Totals []Total
	// TotalRule compares the totals with each other.
	TotalRule TotalRule
	// Sums yields the equations between the values. It is an iterator because a large
	// problem has too many terms to hold. Its callers must not change the terms.
	//
	// If the values multiply, a coefficient is an exponent, and every right-hand side must be 0.
	Sums iter.Seq[Equation]
	// SumsOfSquares, unless nil, yields equations that hold for the squares of the values. Each must
	// be the [Line] of the first total, have as many cells as that has, and follow from Sums.
	SumsOfSquares iter.Seq[Equation]
	Orderings     []Ordering
	// Fault, unless empty, says why there is no solution, whatever the rest of the model says.
	Fault string
	Hints Hints
}

// Hints may change how fast solutions are found, and in what order, but never which they are.
type Hints struct {
	// Implied has a few short equations that follow from Sums, and likewise from any
	// SumsOfSquares. A SAT solver is much faster when it is told them.
	Implied []Equation
	// MayPairCells tells the planner of a search that a cell which one or two others force is most likely
	// the complement of one of them.
	MayPairCells bool
	// ListedFirst, unless nil, yields permutations of the cells. Those that turn out to
	// be symmetries come first among the images of a solution in a listing.
	ListedFirst iter.Seq[perm.Perm]
}

// A Given fixes a cell to the value with the given index in Values.
type Given struct {
	Cell, Index int
}

// A Total is a variable that is not a cell, such as the sum that all the lines share.
type Total struct {
	// Cells add up to it, or multiply to it. The model's Sums must say so too.
	Cells []int
	// IsKnown means that the problem settles it. The levels of Cells then add up to Sum and,
	// if the values multiply, they multiply to Product.
	IsKnown bool
	Sum     int64
	Product *big.Int
}

// An Ordering demands that one cell hold a smaller value than another.
type Ordering struct {
	Low, High int
}

// IsCell reports whether a variable is a cell, and not a total.
func (m *Model) IsCell(variable int) bool { return variable < m.Cells }

// TotalAt returns the total that a variable stands for.
func (m *Model) TotalAt(variable int) Total { return m.Totals[variable-m.Cells] }

// UsesAllValues reports whether there are just as many values as cells, and none may repeat.
func (m *Model) UsesAllValues() bool { return m.Values.Len() == m.Cells && !m.Repeats }

// Choices returns how many values are left for a cell when so many others are filled.
func (m *Model) Choices(filled int) int {
	if m.Repeats {
		return m.Values.Len()
	}
	return m.Values.Len() - filled
}

// GivenOf returns the given that puts one of the values in a cell.
func (m *Model) GivenOf(cell int, value int64) Given {
	index, _ := m.Values.Index(value)
	return Given{cell, index}
}

// SortedByCell returns a copy of some givens, in the order in which a model holds them.
func SortedByCell(givens []Given) []Given {
	return slices.SortedFunc(slices.Values(givens), func(a, b Given) int { return a.Cell - b.Cell })
}

// OpenCount returns how many cells are not given.
func (m *Model) OpenCount() int { return m.Cells - len(m.Givens) }

// OpenCells returns the cells that are not given, in ascending order.
func (m *Model) OpenCells() []int {
	open, givens := make([]int, 0, m.OpenCount()), m.Givens
	for cell := range m.Cells {
		if len(givens) > 0 && givens[0].Cell == cell {
			givens = givens[1:]
		} else {
			open = append(open, cell)
		}
	}
	return open
}

// GivenLevels returns the level of each cell, which is -1 if it is not given.
func (m *Model) GivenLevels() []int64 {
	levels := slices.Repeat([]int64{-1}, m.Cells)
	for _, g := range m.Givens {
		levels[g.Cell] = m.Level(g.Index)
	}
	return levels
}

// OpenLevels returns the levels that are not given, in ascending order. No value may be given twice.
func (m *Model) OpenLevels() []int64 {
	levels := m.Levels()
	for _, g := range m.Givens {
		levels[g.Index] = -1
	}
	return slices.DeleteFunc(levels, func(level int64) bool { return level < 0 })
}
