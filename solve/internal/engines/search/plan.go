// Package search counts, lists and finds the answers to any problem by backtracking.
//
// Elimination divides the cells into free ones and forced ones. A plan orders
// the free cells so that others are forced early, and each step of the search
// fills one free cell together with all that it forces. Every equation then
// holds by construction, and the search need only see to it that the cells get
// different values of the problem's, and that the square is the one that stands
// for its orbit under the problem's symmetries.
//
// A walker goes through the tree depth first, for any values. Where they span
// fewer than 128 levels, it can leave the last steps to a sweeper, which is
// several times faster.
package search

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/magicsquare/magicsquare/internal/system"
)

// A Plan is the order of work for one problem. It is safe for concurrent use.
type Plan struct {
	sys *system.System
	// start has the givens and the cells that they force.
	start  *start
	steps  []step
	sorted bool
	// symmetries turn each square that the search finds into its whole orbit.
	symmetries system.Symmetries
	weight     uint64 // the size of an orbit
	// closes means that the last step is counted, and not made.
	closes bool
	// cost is a rough guess at the number of nodes.
	cost float64
	// work, unless nil, is the estimate from a sample that went all the way down.
	work atomic.Pointer[float64]
	// sweep is exact. screen may let boards through that are not answers.
	sweep, screen func() *sweep
}

// A step fills one free cell, and the cells that it forces.
type step struct {
	cell   int
	forced []formula
	// bounds keep within reach the sums that are still to be made up.
	bounds []formula
	// ascents are those whose later cell this step fills.
	ascents []system.Ascent
	// isSound, unless nil, tests the rules that the equations do not settle.
	isSound func(levels []int64) bool
}

// A formula is constant + terms + slope·x, where x is the level of its step's free
// cell and the terms are earlier cells. It must lie from least to most. For a
// forced cell, it is the level times divisor.
type formula struct {
	cell                     int
	constant, slope, divisor int64
	least, most              int64
	terms                    []system.Term
}

// A Style is what a plan is for.
type Style uint8

// The styles.
const (
	// Orbits finds one square of each orbit of the problem's symmetries.
	Orbits Style = iota
	// Plain uses no symmetry.
	Plain
	// Sorted is plain, and finds the squares in lexicographic order.
	Sorted
)

// NewPlan plans the search of a problem that has at most system.MaxOpenCells, and no refutation.
// More effort, up to FullEffort, may give a smaller tree.
func NewPlan(sys *system.System, style Style, effort float64) (*Plan, error) {
	p, elimination, err := begin(sys)
	if err != nil {
		return nil, err
	}
	if p.sorted = style == Sorted; style == Orbits {
		p.symmetries = sys.Symmetries()
	}
	p.weight = uint64(len(p.symmetries))
	// A forced cell depends only on earlier ones, so row by row is lexicographic.
	cells := sys.OpenCells()
	if style == Sorted {
		p.cost = math.Pow(float64(sys.Values.Len()), float64(p.start.open)/3)
	} else {
		cells, p.cost = cheapestOrder(sys, p.start, elimination.Sketch(), p.symmetries, effort)
	}
	if err := p.addSteps(elimination.Clone(), cells); err != nil {
		return nil, err
	}
	// No symmetry moves a cell that the givens force: they would force a second
	// cell to the same value, which is a refutation.
	p.placeAscents(p.symmetries.Ascents(p.cellsInOrder()))
	return p, nil
}

// begin returns a plan with no steps yet.
func begin(sys *system.System) (*Plan, *system.Elimination, error) {
	elimination, forced := sys.Eliminate()
	if err := elimination.Err(); err != nil {
		return nil, nil, err
	}
	p := &Plan{sys: sys, start: newStart(sys, forced), symmetries: system.NoSymmetries()}
	p.sweep = sync.OnceValue(func() *sweep {
		if !bytesSuffice(sys) {
			return nil
		}
		return newSweep(p, elimination, 0)
	})
	p.screen = sync.OnceValue(func() *sweep { return newSweep(p, elimination, p.handover()) })
	return p, elimination, nil
}

func (p *Plan) addSteps(elimination *system.Elimination, cells []int) error {
	var lines []system.Group
	for group := range p.sys.Groups() {
		if p.sys.SumKnown && len(group) > 2 && slices.ContainsFunc(group, elimination.IsOpen) {
			lines = append(lines, group)
		}
	}
	for _, cell := range cells {
		if !elimination.IsOpen(cell) {
			continue
		}
		s := step{cell: cell}
		for _, line := range lines {
			if slices.Contains(line, cell) {
				s.bounds = append(s.bounds, p.boundOf(line, cell, elimination)...)
			}
		}
		for _, f := range elimination.Fix(cell) {
			if !p.fitsInt64(f) {
				return errors.New("its values are too far apart to add up in 64 bits")
			}
			if folded := p.fold(f, cell); f.Cell == p.sys.SumVariable() {
				s.bounds = append(s.bounds, folded)
			} else {
				s.forced = append(s.forced, folded)
			}
		}
		p.steps = append(p.steps, s)
	}
	p.addTests()
	return elimination.Err()
}

func (p *Plan) fold(f system.Formula, free int) formula {
	least, most := p.start.least[1], p.start.most[1]
	if f.Cell == p.sys.SumVariable() {
		least, most = p.start.sumRange(p.sys.Order)
	}
	folded := formula{cell: f.Cell, constant: f.Constant.Int64(), divisor: f.Divisor, least: least * f.Divisor, most: most * f.Divisor}
	for _, t := range f.Terms {
		if t.Cell == free {
			folded.slope = t.Coef
		} else {
			folded.terms = append(folded.terms, t)
		}
	}
	return folded
}

// boundOf returns what the line's other open cells must make up, if there are several.
func (p *Plan) boundOf(line system.Group, free int, elimination *system.Elimination) []formula {
	rest, open := formula{constant: p.sys.Share(line), slope: -1}, 0
	for _, cell := range line {
		switch level := p.start.levels[cell]; {
		case cell == free:
		case elimination.IsOpen(cell):
			open++
		case level >= 0:
			rest.constant -= level
		default:
			rest.terms = append(rest.terms, system.Term{Cell: cell, Coef: -1})
		}
	}
	if open < 2 {
		return nil
	}
	rest.least, rest.most = p.start.least[open], p.start.most[open]
	return []formula{rest}
}

func (p *Plan) fitsInt64(f system.Formula) bool {
	weight := f.Divisor
	if f.Cell == p.sys.SumVariable() {
		weight *= int64(p.sys.Order)
	}
	for _, t := range f.Terms {
		weight += max(t.Coef, -t.Coef)
	}
	most := new(big.Int).Mul(big.NewInt(weight), big.NewInt(p.sys.Top()))
	return most.Add(most, new(big.Int).Abs(f.Constant)).BitLen() < 63
}

func (s *step) cells() []int {
	cells := []int{s.cell}
	for _, f := range s.forced {
		cells = append(cells, f.cell)
	}
	return cells
}

func (p *Plan) cellsInOrder() (cells []int) {
	for _, s := range p.steps {
		cells = append(cells, s.cells()...)
	}
	return cells
}

func (p *Plan) placeAscents(ascents []system.Ascent) {
	stepOf := map[int]int{}
	for i, s := range p.steps {
		for _, cell := range s.cells() {
			stepOf[cell] = i
		}
	}
	for _, a := range ascents {
		s := &p.steps[max(stepOf[a.Low], stepOf[a.High])]
		s.ascents = append(s.ascents, a)
	}
}

// Symmetries returns the group that turns each square found into its orbit.
func (p *Plan) Symmetries() system.Symmetries { return p.symmetries }

// Filled returns how many cells are filled after 0, 1, 2, … steps.
func (p *Plan) Filled() []int {
	filled := []int{p.sys.Cells - p.start.open}
	for i, s := range p.steps {
		filled = append(filled, filled[i]+1+len(s.forced))
	}
	return filled
}
