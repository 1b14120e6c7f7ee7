// Package system turns a problem into the linear equations that every engine
// is built from, and works out what follows from them: which cells force
// which, which problems are impossible, and which symmetries are sound.
//
// Cells are numbered row by row from 0. Values appear as levels: a level is a
// value less the smallest one, divided by the largest common step. That keeps
// the numbers small and changes no equation, since each one compares means.
// Where lines multiply, a level is a logarithm: see [logarithms].
package system

import (
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

// A System is a valid problem in the form that engines use.
type System struct {
	Problem magicsquare.Problem
	Order   int
	Cells   int
	Values  magicsquare.Values
	kinds.Rules
	// Givens has each given cell once, in ascending order.
	Givens []Given
	// Sum is the line sum in levels, if SumKnown.
	Sum      int64
	SumKnown bool

	// Repeats means that a value may be used any number of times.
	Repeats bool
	// Ties are pairs of cells that must be equal.
	Ties [][2]int

	base, step int64
	// logs is nil unless lines multiply. product is theirs, if SumKnown.
	logs    *logarithms
	product *big.Int
	// drawn has the problem's own groups, and symmetric says that rotations and reflections keep them.
	drawn     []Group
	symmetric bool
	// valuesFault says why no square can be made of the values, whatever the givens.
	valuesFault string
	// sumFault says why no line can have the sum, and is empty if one may.
	sumFault string
}

// A Given fixes a cell to the value with the given index in Values.
type Given struct {
	Cell, Index int
}

// New validates the problem and states it as a System.
func New(p magicsquare.Problem) (*System, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	s := &System{Problem: p, Order: p.Order, Cells: p.Order * p.Order, Rules: kinds.Set(p.Kind).Rules(), Repeats: p.AllowRepeats}
	s.draw(p.Groups)
	values, err := s.boundValues()
	if err == nil {
		err = s.setValues(values, p.Givens)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// setValues takes some values that hold all the givens.
func (s *System) setValues(values magicsquare.Values, givens []magicsquare.Given) (err error) {
	s.Values, s.base, s.step, s.Givens = values, values.At(0), commonStep(values), nil
	if s.Multiplies() {
		if s.logs, err = newLogarithms(values, s.largestGroup()); err != nil {
			return err
		}
	}
	for _, g := range givens {
		s.Givens = append(s.Givens, s.GivenOf(g.Row*s.Order+g.Col, g.Value))
	}
	slices.SortFunc(s.Givens, func(a, b Given) int { return a.Cell - b.Cell })
	s.Givens = slices.Compact(s.Givens)
	s.settleSum()
	return nil
}

// Multiplies reports whether the rules are of products.
func (s *System) Multiplies() bool { return s.Problem.Multiplies() }

// WithGivens returns the same system, but for its givens, which may have no cell twice.
func (s *System) WithGivens(givens []Given) *System {
	other := *s
	other.Givens = slices.SortedFunc(slices.Values(givens), func(a, b Given) int { return a.Cell - b.Cell })
	other.Problem.Givens = s.Shown(other.Givens)
	other.settleSum()
	return &other
}

// GivenOf returns the given that puts one of the values in a cell.
func (s *System) GivenOf(cell int, value int64) Given {
	index, _ := s.Values.Index(value)
	return Given{cell, index}
}

// Shown returns some givens as users know them.
func (s *System) Shown(givens []Given) (shown []magicsquare.Given) {
	for _, g := range givens {
		shown = append(shown, magicsquare.Given{Cell: s.Position(g.Cell), Value: s.Values.At(g.Index)})
	}
	return shown
}

func commonStep(values magicsquare.Values) int64 {
	step := int64(0)
	for k := 1; k < values.Len(); k++ {
		step = GCD(step, values.At(k)-values.At(k-1))
		if values.IsProgression() {
			break
		}
	}
	return max(step, 1)
}

// GCD returns the greatest common divisor, which is never negative.
func GCD(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// Level returns the level of the k-th smallest value.
func (s *System) Level(k int) int64 {
	if s.logs != nil {
		return s.logs.levels[k]
	}
	return (s.Values.At(k) - s.base) / s.step
}

// LevelOf returns the level of one of the values.
func (s *System) LevelOf(value int64) int64 {
	if s.logs != nil {
		k, _ := s.Values.Index(value)
		return s.logs.levels[k]
	}
	return (value - s.base) / s.step
}

// Value returns the value that one of the levels stands for.
func (s *System) Value(level int64) int64 {
	if s.logs != nil {
		k, _ := slices.BinarySearch(s.logs.levels, level)
		return s.Values.At(k)
	}
	return s.base + level*s.step
}

func (s *System) isLevel(level int64) (is bool) {
	if s.logs != nil {
		_, is = slices.BinarySearch(s.logs.levels, level)
	} else if 0 <= level && level <= s.Top() {
		_, is = s.Values.Index(s.Value(level))
	}
	return is
}

// HasEveryLevel reports whether each whole number up to Top is a level.
func (s *System) HasEveryLevel() bool { return s.logs == nil && s.Top() == int64(s.Values.Len()-1) }

// Levels returns all the levels, in ascending order.
func (s *System) Levels() []int64 {
	levels := make([]int64, s.Values.Len())
	for k := range levels {
		levels[k] = s.Level(k)
	}
	return levels
}

// Top returns the highest level. The lowest is 0.
func (s *System) Top() int64 { return s.Level(s.Values.Len() - 1) }

// UsesAllValues reports whether there are just as many values as cells, and none may repeat.
func (s *System) UsesAllValues() bool { return s.Values.Len() == s.Cells && !s.Repeats }

// Choices returns how many values are left for a cell when so many others are filled.
func (s *System) Choices(filled int) int {
	if s.Repeats {
		return s.Values.Len()
	}
	return s.Values.Len() - filled
}

// Position returns the row and column of a cell.
func (s *System) Position(cell int) magicsquare.Cell {
	return magicsquare.Cell{Row: cell / s.Order, Col: cell % s.Order}
}

// OpenCells returns the cells that are not given, in ascending order.
func (s *System) OpenCells() []int {
	open, givens := make([]int, 0, s.Cells-len(s.Givens)), s.Givens
	for cell := range s.Cells {
		if len(givens) > 0 && givens[0].Cell == cell {
			givens = givens[1:]
		} else {
			open = append(open, cell)
		}
	}
	return open
}

// GivenLevels returns the level of each cell, which is -1 if it is not given.
func (s *System) GivenLevels() []int64 {
	levels := slices.Repeat([]int64{-1}, s.Cells)
	for _, g := range s.Givens {
		levels[g.Cell] = s.Level(g.Index)
	}
	return levels
}

// OpenLevels returns the levels that are not given, in ascending order. No value may be given twice.
func (s *System) OpenLevels() []int64 {
	levels := s.Levels()
	for _, g := range s.Givens {
		levels[g.Index] = -1
	}
	return slices.DeleteFunc(levels, func(level int64) bool { return level < 0 })
}

// ToValues replaces levels by their values, in place.
func (s *System) ToValues(levels []int64) []int64 {
	for i, level := range levels {
		levels[i] = s.Value(level)
	}
	return levels
}

// KeepsComplement reports whether replacing each level v by Top-v turns
// answers into answers.
func (s *System) KeepsComplement() bool {
	top, last := s.Top(), s.Values.Len()-1
	if s.Multiplies() || s.SumKnown && 2*s.Sum != top*int64(s.Order) {
		return false
	}
	for k := 0; k <= last/2 && !s.Values.IsProgression(); k++ {
		if s.Level(k)+s.Level(last-k) != top {
			return false
		}
	}
	return !slices.ContainsFunc(s.Givens, func(g Given) bool { return 2*g.Index != last })
}
