package model

import (
	"math/big"
	"slices"
)

// A Conflict is a reason why a model has no solution, which was found without any search.
// It is data, since only the maker of a model knows what to call its cells.
type Conflict struct {
	Cause Cause
	// Cell, Other and Level are set if the Cause speaks of them.
	Cell, Other int
	Level       *big.Rat
}

// A Cause is a kind of conflict.
type Cause uint8

// The causes.
const (
	// EqualGivens means that Cell and Other are both given the Level.
	EqualGivens Cause = iota
	// ForcedOffScale means that the equations force Cell to a Level that no value has.
	ForcedOffScale
	// ForcedToRepeat means that the equations force Cell to the Level that Other has.
	ForcedToRepeat
	// Unsolvable means that no levels meet the equations, even with repeats.
	Unsolvable
	// OutOfOrder means that Cell is forced to be no less than Other, against an ordering.
	OutOfOrder
)

// Holders returns the cell that is given each level, or else the conflict of two equal
// givens. With repeats, no cell keeps a level to itself, and it returns neither.
func (m *Model) Holders() (map[int64]int, *Conflict) {
	if m.Repeats {
		return nil, nil
	}
	holders := make(map[int64]int, len(m.Givens))
	for _, g := range m.Givens {
		level := m.Level(g.Index)
		if other, isTaken := holders[level]; isTaken {
			return nil, &Conflict{EqualGivens, g.Cell, other, big.NewRat(level, 1)}
		}
		holders[level] = g.Cell
	}
	return holders, nil
}

// Propagate fills in the cells that the equations force, and adds them to the [Model.Holders]. It returns the
// level of each cell, which is -1 for those that are left, or else a conflict. It returns neither if elimination overflows.
func (m *Model) Propagate(holders map[int64]int) ([]int64, *Conflict) {
	e, forced := m.Eliminate()
	if e.Err() != nil {
		return nil, nil
	}
	levels := m.GivenLevels()
	for _, f := range forced {
		if !m.IsCell(f.Variable) {
			continue
		}
		exact := new(big.Rat).SetFrac(f.Constant, big.NewInt(f.Divisor))
		level, fits := exact.Num().Int64(), exact.IsInt() && exact.Num().IsInt64()
		if !fits || !m.IsLevel(level) {
			return nil, &Conflict{Cause: ForcedOffScale, Cell: f.Variable, Level: exact}
		}
		if other, isTaken := holders[level]; isTaken {
			return nil, &Conflict{ForcedToRepeat, f.Variable, other, exact}
		}
		if levels[f.Variable] = level; !m.Repeats {
			holders[level] = f.Variable
		}
	}
	if e.impossible {
		return nil, &Conflict{Cause: Unsolvable}
	}
	if isFull := !slices.Contains(levels, -1); isFull && m.Multiplies() && !m.ProductsHold(levels) {
		return nil, &Conflict{Cause: Unsolvable}
	}
	for _, o := range m.Orderings {
		if areFilled := min(levels[o.Low], levels[o.High]) >= 0; areFilled && levels[o.Low] >= levels[o.High] {
			return nil, &Conflict{Cause: OutOfOrder, Cell: o.Low, Other: o.High}
		}
	}
	return levels, nil
}

// UnequalSquares compares the sums of squares in the lines that some levels fill. It returns the place among SumsOfSquares of
// the first line that is wrong, or -1 if none is. against is the place of the line that it differs from, or -1 if the values settle the sum.
func (m *Model) UnequalSquares(levels []int64) (wrong, against int) {
	if m.SumsOfSquares == nil {
		return -1, -1
	}
	want, isKnown := m.SumOfSquares()
	place, against := -1, -1
	for e := range m.SumsOfSquares {
		place++
		cells := m.CellsOf(e)
		if slices.ContainsFunc(cells, func(cell int) bool { return levels[cell] < 0 }) {
			continue
		}
		sum := SquaresIn(cells, levels)
		if !isKnown {
			want, isKnown, against = sum, true, place
		}
		if sum != want {
			return place, against
		}
	}
	return -1, -1
}

// IsRefuted reports whether the model is shown to have no solution without any search. An
// engine that works from the forced cells may be given only a model that is not.
func (m *Model) IsRefuted() bool {
	if m.Fault != "" || m.Choices(m.Cells-1) < 1 {
		return true
	}
	holders, conflict := m.Holders()
	if conflict != nil || m.OpenCount() > MaxOpenCells {
		return conflict != nil
	}
	levels, conflict := m.Propagate(holders)
	if levels == nil {
		return conflict != nil
	}
	wrong, _ := m.UnequalSquares(levels)
	return wrong >= 0
}
