// Package search counts, lists and finds the solutions of any model by backtracking.
//
// It works in levels: a value's level is its distance from the least value, divided by the greatest step that all
// the values share. The values 10, 15 and 25 have the levels 0, 1 and 3.
//
// Gaussian elimination divides the cells into free ones, which the search chooses, and forced ones, which the
// equations then settle. A [Plan] orders the free cells so that others are forced early. Each step of the search
// fills one free cell, together with all that it forces. For example, a + b + c = 12 and c + d = 9 take two steps:
//
//  1. choose c, which forces d = 9 - c
//  2. choose a, which forces b = 12 - c - a
//
// Every equation then holds by construction. The search need only check that each cell gets a level that is still
// unused, and that the ordering constraints hold. Those break the model's symmetries: of each orbit of solutions,
// just one meets them. It also turns back early where a line's remaining sum is out of reach.
//
// A [Walker] goes through the tree depth first, for any values. If there are fewer than 128 levels, it can leave
// the last steps to a [batchSearch], which is several times faster. That goes breadth first, and keeps or drops each
// node by arithmetic, with no branch to mispredict. Otherwise, if the values are evenly spaced, a count leaves the
// last step to a [lastStepCounter], which does not try its choices.
//
// Products are searched as sums of rounded logarithms. Those are built up from the logarithms of the primes, so that
// equal products have exactly equal sums. Each full solution is then multiplied out exactly. A bimagic line's squares
// are added up at the step that fills the line.
//
// A sorted listing has to fill the cells row by row, which prunes badly. So with many values, it first tries to rule
// out each beginning of the top row, by a short search in a better order.
//
// To find one solution, it has five strategies:
//
//   - One long walk goes on from turn to turn.
//   - Many short walks take the values at random, and so do not get stuck under one bad choice.
//   - Other short walks take the extreme values first. That leaves the middle ones for the last lines, where they fit
//     far more sums. It is how a star of 100 points is found.
//   - The whole tree is searched, once that is affordable.
//   - With a known product, package primewise places one prime at a time.
//
// To estimate the cost of a count, it follows some nodes down the tree, and keeps a fair sample of their children at each depth.
package search

import (
	"errors"
	"maps"
	"math"
	"math/big"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/perm"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A Plan is the order of work for one model. It is safe for concurrent use.
type Plan struct {
	model *model.Model
	// start has the givens and the cells that they force.
	start  *start
	steps  []step
	sorted bool
	// presolve is for a sorted plan to look ahead with, unless it is nil.
	presolve func([]model.Given) *model.Model
	// symmetries turn each solution that the search finds into its whole orbit.
	symmetries model.Symmetries
	orbitSize  uint64
	// unlistedOrbit is the size of an orbit whose symmetries are too many to list, or else 1. A walker's counts leave it out.
	unlistedOrbit *big.Int
	// countsLastStep means that a [lastStepCounter] stands in for the last step.
	countsLastStep bool
	// guessedNodes is the planner's rough guess at the size of the tree.
	guessedNodes float64
	// sampledTries, unless nil, is the estimate from a sample that went all the way down.
	sampledTries atomic.Pointer[float64]
	// exactBatches and relaxedBatches return nil if the plan does not suit them. A leaf of the first is a solution. A
	// leaf of the second may meet the equations only modulo 256.
	exactBatches, relaxedBatches func() *batchPlan
}

// A step fills one free cell, and the cells that it forces.
type step struct {
	cell   int
	forced []formula
	// bounds keep within reach the sums that are still to be made up.
	bounds []formula
	// orderings are those whose later cell this step fills.
	orderings []model.Ordering
	// nonlinearTest, unless nil, reports whether the products or sums of squares that this step finishes are right.
	nonlinearTest func(levels []int64) bool
}

// A formula is constant + terms + slope·x, where x is the level of its step's free
// cell and the terms are earlier cells. It must lie from least to most. For a
// forced cell, it is the level times divisor.
type formula struct {
	cell                     int
	constant, slope, divisor int64
	least, most              int64
	terms                    []model.Term
}

// NewPlan plans a search that finds one solution of each orbit of some of the model's symmetries. The model
// must not be refuted. More effort, up to tuning.SearchFullEffort, may give a smaller tree.
func NewPlan(m *model.Model, symmetries model.Symmetries, effort float64) (*Plan, error) {
	p, elimination, err := newEmptyPlan(m)
	if err != nil {
		return nil, err
	}
	p.symmetries, p.orbitSize = symmetries, uint64(len(symmetries))
	cells, cost := cheapestOrder(m, p.start, elimination.Sketch(), symmetries, effort)
	p.guessedNodes = cost
	return p.withSteps(elimination, cells)
}

// NewSortedPlan plans a search that uses no symmetry, and finds the solutions in lexicographic order. presolve is as in [engine.Query].
func NewSortedPlan(m *model.Model, presolve func([]model.Given) *model.Model) (*Plan, error) {
	p, elimination, err := newEmptyPlan(m)
	if err != nil {
		return nil, err
	}
	p.sorted, p.presolve = true, presolve
	p.guessedNodes = math.Pow(float64(m.Values.Len()), float64(p.start.open)/tuning.SearchSortedCellsPerBranch)
	// A forced cell depends only on earlier ones, so taking the cells in turn is lexicographic.
	return p.withSteps(elimination, m.OpenCells())
}

// withSteps finishes a plan, which takes as free cells those of a list that are not yet forced.
func (p *Plan) withSteps(elimination *model.Elimination, cells []int) (*Plan, error) {
	if err := p.addSteps(elimination.Clone(), cells); err != nil {
		return nil, &engine.Refusal{Engine: Name, Reason: err.Error()}
	}
	// No symmetry moves a cell that the givens force: they would force a second
	// cell to the same value, which is a refutation.
	p.placeOrderings(p.symmetries.Orderings(p.cellsInOrder()))
	p.placeOrderings(p.model.Orderings)
	return p, nil
}

// breakSymmetries has a plan that uses no symmetry yet find one solution of each orbit of a group, however large. The
// plan can then be used only for counting.
func (p *Plan) breakSymmetries(group *perm.Group) {
	// The cells that a cell must exceed are in order themselves, so it is enough that it exceeds the last of them.
	below := map[int]int{}
	for low, high := range group.WithBases(p.cellsInOrder()).Orderings() {
		below[high] = low
	}
	for _, high := range slices.Sorted(maps.Keys(below)) {
		p.placeOrderings([]model.Ordering{{Low: below[high], High: high}})
	}
	p.unlistedOrbit = group.Order()
}

func (p *Plan) wholeOrbit() *big.Int {
	return new(big.Int).Mul(p.unlistedOrbit, new(big.Int).SetUint64(p.orbitSize))
}

// newEmptyPlan returns a plan with no steps yet.
func newEmptyPlan(m *model.Model) (*Plan, *model.Elimination, error) {
	if hasTooManyOpenCells(m) {
		return nil, nil, errTooManyOpenCells(m)
	}
	elimination, forced := m.Eliminate()
	if err := elimination.Err(); err != nil {
		return nil, nil, &engine.Refusal{Engine: Name, Reason: err.Error()}
	}
	p := &Plan{model: m, start: newStart(m, forced), symmetries: model.NoSymmetries(), orbitSize: 1, unlistedOrbit: big.NewInt(1)}
	p.exactBatches = sync.OnceValue(func() *batchPlan {
		if !p.suitsBatches() || !m.IsExactModulo(laneModulus) {
			return nil
		}
		return newBatchPlan(p, elimination, 0)
	})
	p.relaxedBatches = sync.OnceValue(func() *batchPlan { return newBatchPlan(p, elimination, p.relaxedDepth()) })
	return p, elimination, nil
}

// A knownSum says that some cells, which all differ, have levels that add up to sum.
type knownSum struct {
	cells []int
	sum   int64
}

// sumsToBound returns the plain sums that have an open cell, and are long enough for a bound to say more than the equation does.
func (p *Plan) sumsToBound(elimination *model.Elimination) (sums []knownSum) {
	levels := p.model.LevelQuantity()
	for e := range p.model.Sums {
		hasOpenCell := slices.ContainsFunc(e.Terms, func(t model.Term) bool { return p.model.IsCell(t.Variable) && elimination.IsOpen(t.Variable) })
		if !hasOpenCell {
			continue
		}
		if e = levels.OnCells(e); len(e.Terms) > 2 && e.IsPlainSum() {
			sums = append(sums, knownSum{p.model.CellsOf(e), e.Right})
		}
	}
	return sums
}

func (p *Plan) addSteps(elimination *model.Elimination, cells []int) error {
	sums := p.sumsToBound(elimination)
	for _, cell := range cells {
		if !elimination.IsOpen(cell) {
			continue
		}
		s := step{cell: cell}
		for _, sum := range sums {
			if slices.Contains(sum.cells, cell) {
				s.bounds = append(s.bounds, p.boundOf(sum, cell, elimination)...)
			}
		}
		for _, f := range elimination.Fix(cell) {
			if !p.fitsInt64(f) {
				return errors.New("its values are too far apart to add up in 64 bits")
			}
			if restated := p.formulaOf(f, cell); !p.model.IsCell(f.Variable) {
				s.bounds = append(s.bounds, restated)
			} else {
				s.forced = append(s.forced, restated)
			}
		}
		p.steps = append(p.steps, s)
	}
	p.addNonlinearTests()
	return elimination.Err()
}

// formulaOf restates a forced cell or total as a function of its step's free cell.
func (p *Plan) formulaOf(f model.Forced, free int) formula {
	least, most := p.start.least[1], p.start.most[1]
	if !p.model.IsCell(f.Variable) {
		least, most = p.start.totals[f.Variable].least, p.start.totals[f.Variable].most
	}
	restated := formula{cell: f.Variable, constant: f.Constant.Int64(), divisor: f.Divisor, least: least * f.Divisor, most: most * f.Divisor}
	for _, t := range f.Terms {
		if t.Variable == free {
			restated.slope = t.Coef
		} else {
			restated.terms = append(restated.terms, t)
		}
	}
	return restated
}

// boundOf returns what the sum's other open cells must make up, if there are several. If a + b + c = 12 and the
// levels are 0 to 5, then b + c is at most 5 + 4, so a must be at least 3.
func (p *Plan) boundOf(sum knownSum, free int, elimination *model.Elimination) []formula {
	rest, open := formula{constant: sum.sum, slope: -1}, 0
	for _, cell := range sum.cells {
		switch level := p.start.levels[cell]; {
		case cell == free:
		case elimination.IsOpen(cell):
			open++
		case level >= 0:
			rest.constant -= level
		default:
			rest.terms = append(rest.terms, model.Term{Variable: cell, Coef: -1})
		}
	}
	if open < 2 {
		return nil
	}
	rest.least, rest.most = p.start.least[open], p.start.most[open]
	return []formula{rest}
}

func (p *Plan) fitsInt64(f model.Forced) bool {
	weight := f.Divisor
	if !p.model.IsCell(f.Variable) {
		weight *= int64(len(p.model.TotalAt(f.Variable).Cells))
	}
	for _, t := range f.Terms {
		weight += max(t.Coef, -t.Coef)
	}
	most := new(big.Int).Mul(big.NewInt(weight), big.NewInt(p.model.Top()))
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

// placeOrderings has each ordering constraint tested at the step that fills the later of its two cells.
func (p *Plan) placeOrderings(orderings []model.Ordering) {
	stepOf := map[int]int{}
	for i, s := range p.steps {
		for _, cell := range s.cells() {
			stepOf[cell] = i
		}
	}
	for _, o := range orderings {
		if p.start.levels[o.Low] >= 0 && p.start.levels[o.High] >= 0 {
			continue // it holds, or the model would be refuted
		}
		s := &p.steps[max(stepOf[o.Low], stepOf[o.High])]
		s.orderings = append(s.orderings, o)
	}
}

// Filled returns how many cells are filled after 0, 1, 2, … steps.
func (p *Plan) Filled() []int {
	filled := []int{p.model.Cells - p.start.open}
	for i, s := range p.steps {
		filled = append(filled, filled[i]+1+len(s.forced))
	}
	return filled
}
