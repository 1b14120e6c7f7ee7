// Package search counts and lists the answers to any problem by backtracking.
//
// Elimination divides the cells into free ones and forced ones. A plan orders
// the free cells so that others are forced early, and each step of the search
// fills one free cell together with all that it forces. Every equation then
// holds by construction, and the search need only see to it that the cells get
// different values of the problem's, and that the square is the one that stands
// for its orbit under the problem's symmetries.
package search

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare/internal/system"
)

// MaxOrder is the largest order that the engine takes.
const MaxOrder = 16

// A Plan is the order of work for one problem. It is safe for concurrent use.
type Plan struct {
	sys *system.System
	// listed is all the levels, or nil if they are just 0..Top.
	listed []int64
	// fixed has the givens and the cells that they force. If dead, they already
	// contradict each other.
	fixed []placement
	dead  bool
	steps []step
	// symmetries turn each square that the search finds into its whole orbit.
	symmetries system.Symmetries
}

type placement struct {
	cell  int
	level int64
}

// A step fills one free cell, and the cells that it forces.
type step struct {
	cell   int
	forced []formula
	// ascents are those whose later cell this step fills.
	ascents []system.Ascent
}

// A formula gives a forced cell's level as (constant + terms + slope·x)/divisor,
// where x is the level of its step's free cell and the terms are earlier cells.
type formula struct {
	cell                     int
	constant, slope, divisor int64
	terms                    []system.Term
}

// NewPlan plans the fastest search that it can. Its squares come in no
// particular order, though in the same one on every run.
func NewPlan(sys *system.System) (*Plan, error) { return newPlan(sys, false) }

// NewSortedPlan plans a search whose squares come in lexicographic order.
func NewSortedPlan(sys *system.System) (*Plan, error) { return newPlan(sys, true) }

func newPlan(sys *system.System, sorted bool) (*Plan, error) {
	if sys.Order > MaxOrder {
		return nil, fmt.Errorf("it takes orders up to %d", MaxOrder)
	}
	p := &Plan{sys: sys, symmetries: system.NoSymmetries(), dead: sys.Refutation() != ""}
	if p.dead {
		return p, nil
	}
	if !sys.Values.IsProgression() {
		p.listed = sys.Levels()
	}
	elimination := sys.Eliminate()
	settled := sys.Settle(elimination)
	for cell, level := range settled.Levels[:sys.Cells] {
		if !elimination.IsOpen(cell) {
			p.fixed = append(p.fixed, placement{cell, level})
		}
	}
	// A forced cell depends only on earlier ones, so row by row is lexicographic.
	cells := sys.OpenCells()
	if !sorted {
		p.symmetries = sys.Symmetries()
		cells = cheapestOrder(sys, elimination, p.symmetries)
	}
	for _, cell := range cells {
		if !elimination.IsOpen(cell) {
			continue
		}
		if err := p.addStep(cell, elimination.Fix(cell), settled); err != nil {
			return nil, err
		}
	}
	p.placeAscents()
	return p, elimination.Err()
}

func (p *Plan) addStep(cell int, forced []system.Formula, settled system.Settlement) error {
	s := step{cell: cell}
	for _, f := range forced {
		if f.Cell == p.sys.SumVariable() {
			continue
		}
		if !p.fitsInt64(f) {
			return errors.New("its values are too far apart to add up in 64 bits")
		}
		folded := formula{cell: f.Cell, divisor: f.Divisor}
		for _, t := range f.Terms {
			switch {
			case t.Cell == cell:
				folded.slope = t.Coef
			case settled.Known[t.Cell]:
				folded.constant += t.Coef * settled.Levels[t.Cell]
			default:
				folded.terms = append(folded.terms, t)
			}
		}
		s.forced = append(s.forced, folded)
	}
	p.steps = append(p.steps, s)
	return nil
}

func (p *Plan) fitsInt64(f system.Formula) bool {
	weight := f.Divisor
	for _, t := range f.Terms {
		weight += max(t.Coef, -t.Coef)
	}
	// No variable, the line sum included, exceeds n times the top level.
	return new(big.Int).Mul(big.NewInt(weight), big.NewInt(p.sys.Top()*int64(p.sys.Order))).BitLen() < 63
}

func (p *Plan) placeAscents() {
	var cells []int
	stepOf := make([]int, p.sys.Cells)
	for i, s := range p.steps {
		cells, stepOf[s.cell] = append(cells, s.cell), i
		for _, f := range s.forced {
			cells, stepOf[f.cell] = append(cells, f.cell), i
		}
	}
	// No symmetry moves a cell that the givens force: they would force a second
	// cell to the same value, and the plan would be dead.
	for _, a := range p.symmetries.Ascents(cells) {
		s := &p.steps[max(stepOf[a.Low], stepOf[a.High])]
		s.ascents = append(s.ascents, a)
	}
}

// orbit returns how many squares each one that the search finds stands for.
func (p *Plan) orbit() uint64 { return uint64(len(p.symmetries)) }

// square returns the values of a full board.
func (p *Plan) square(levels []int64) []int64 {
	cells := slices.Clone(levels[:p.sys.Cells])
	for i, level := range cells {
		cells[i] = p.sys.Value(level)
	}
	return cells
}
