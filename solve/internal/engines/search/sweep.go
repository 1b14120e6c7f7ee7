package search

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
)

const (
	maxLanes = 32
	// A set has room for one of these numbers of levels. The last of them is never free,
	// and stands for no level.
	narrowLevels, wideLevels = 64, 128
	// A sweep pays for its tables from minSweptNodes on, and for its probes from minProbedNodes.
	minSweptNodes  = 10_000
	minProbedNodes = 200_000
	// Past maxFilters, one more seldom rules out anything.
	maxFilters = 5
)

// A sweep is the last steps of a plan, compiled for a sweeper.
//
// Each formula is kept as a running total in one byte, its lane, so that a step
// updates them all in one vector addition. Working modulo 256 is exact at the leaves:
// there every cell has a true level and every equation holds modulo 256, and
// [model.Model.IsExactModulo] says that they must then hold exactly. Halving would
// lose a bit, so a formula with an even divisor must fit in a byte by itself.
type sweep struct {
	plan *Plan
	from int
	// span is narrowLevels or wideLevels.
	span int64
	// lanes has each lane's coefficient for each step's free cell.
	lanes  [][]int64
	stages []stage // indexed by depth
	// cells can read back every cell that is open at the start, unless it is nil.
	cells []reading
}

// A stage is a step, and what comes before it.
type stage struct {
	// Before the step: the last filters give its candidates. Those before them are
	// probes, which must leave some for cells that are filled later.
	filters []filter
	// The step itself: add[x] is what level x adds to the lanes.
	add       [wideLevels][maxLanes]uint8
	forced    []reading
	orderings [][2]reading
}

// A filter keeps the levels x for which a forced cell is free: those in the free
// set, or its mirror, rotated by factor × lane + offset.
type filter struct {
	lane, factor, offset, mirrored uint8
	// restart is -1 at the end of a probe, and otherwise 0.
	restart int8
}

// A reading turns a lane into a cell's level, or the one that stands for none.
type reading struct {
	lane   uint8
	levels *[256]uint8
}

// suitsSweep reports whether the levels fit a sweep's sets, and the tree is large enough to pay for one.
func (p *Plan) suitsSweep() bool {
	fitsSets := p.start.dense && p.start.top < wideLevels-1
	return fitsSets && isLinear(p.model) && p.cost >= minSweptNodes
}

// newSweep returns nil if the plan does not suit one. It takes as many of the last
// steps as it has lanes for, but none before the given depth.
func newSweep(p *Plan, elimination *model.Elimination, earliest int) *sweep {
	if !p.suitsSweep() {
		return nil
	}
	s := &sweep{plan: p, from: len(p.steps), span: narrowLevels, stages: make([]stage, len(p.steps)+1)}
	if p.start.top >= narrowLevels-1 {
		s.span = wideLevels
	}
	for s.from > earliest {
		if lanes := len(s.lanes); !s.tryCompile(s.from - 1) {
			s.lanes = s.lanes[:lanes]
			break
		}
		s.from--
	}
	if s.from == len(p.steps) {
		return nil
	}
	if earliest == 0 {
		s.readAllCells()
	}
	if p.cost >= minProbedNodes {
		s.addProbes(elimination.Clone())
	}
	for depth := range p.steps {
		for x := range p.start.top + 1 {
			for lane, coefs := range s.lanes {
				s.stages[depth].add[x][lane] = uint8(coefs[depth] * x)
			}
		}
	}
	return s
}

func (s *sweep) readAllCells() {
	cells, lanes := make([]reading, s.plan.model.Cells), len(s.lanes)
	for cell, level := range s.plan.start.levels {
		var ok bool
		if level >= 0 {
			continue
		}
		if cells[cell], ok = s.addReading(cell); !ok {
			s.lanes = s.lanes[:lanes]
			return
		}
	}
	s.cells = cells
}

func (s *sweep) tryCompile(depth int) bool {
	step, stage := &s.plan.steps[depth], &s.stages[depth]
	ok := true
	read := func(cell int) reading {
		r, found := s.addReading(cell)
		ok = ok && found
		return r
	}
	for _, f := range step.forced {
		stage.forced = append(stage.forced, read(f.cell))
	}
	for _, a := range step.orderings {
		if filledAtStart := s.plan.start.levels; filledAtStart[a.Low] >= 0 || filledAtStart[a.High] >= 0 {
			return false // such a cell has no lane
		}
		stage.orderings = append(stage.orderings, [2]reading{read(a.Low), read(a.High)})
	}
	stage.filters = s.addFilters(step.forced, depth)
	return ok
}

// coefs returns the formula's terms by step.
func (s *sweep) coefs(f formula) []int64 {
	coefs := make([]int64, len(s.plan.steps))
	for _, t := range f.terms {
		coefs[slices.IndexFunc(s.plan.steps, func(other step) bool { return other.cell == t.Variable })] = t.Coef
	}
	return coefs
}

// ensureLane finds or makes a lane that, times sign, has the coefficients until the
// given depth. sign is 0 if there is no room.
func (s *sweep) ensureLane(coefs []int64, until int) (lane uint8, sign int64) {
	for lane, other := range s.lanes {
		for _, sign := range [2]int64{1, -1} {
			if slices.EqualFunc(coefs[:until], other[:until], func(a, b int64) bool { return a == sign*b }) {
				return uint8(lane), sign
			}
		}
	}
	if len(s.lanes) == maxLanes {
		return 0, 0
	}
	s.lanes = append(s.lanes, coefs)
	return uint8(len(s.lanes) - 1), 1
}

func (s *sweep) addReading(cell int) (r reading, ok bool) {
	f, depth := formula{slope: 1, divisor: 1}, 0
	for d, step := range s.plan.steps {
		if i := slices.IndexFunc(step.forced, func(f formula) bool { return f.cell == cell }); i >= 0 {
			f, depth = step.forced[i], d
		} else if step.cell == cell {
			depth = d
		}
	}
	coefs, top := s.coefs(f), s.plan.start.top
	coefs[depth] = f.slope
	least, most := f.constant, f.constant
	for _, coef := range coefs {
		least, most = least+min(coef, 0)*top, most+max(coef, 0)*top
	}
	if f.divisor%2 == 0 && max(most, f.divisor*top)-min(least, 0) >= 256 {
		return reading{}, false
	}
	lane, sign := s.ensureLane(coefs, len(coefs))
	r = reading{lane, (*[256]uint8)(slices.Repeat([]uint8{uint8(s.span - 1)}, 256))}
	for _, level := range s.plan.start.left {
		r.levels[uint8(sign*(f.divisor*level-f.constant))] = uint8(level)
	}
	return r, sign != 0
}

// addFilters covers those formulas of a step that are a shift of its free cell.
func (s *sweep) addFilters(forced []formula, depth int) (filters []filter) {
	for _, f := range forced {
		if f.divisor != 1 || max(f.slope, -f.slope) != 1 {
			continue
		}
		switch lane, sign := s.ensureLane(s.coefs(f), depth); {
		case sign == 0, len(filters) == maxFilters:
		case slices.ContainsFunc(filters, func(other filter) bool { return other.lane == lane }): // most likely its complement
		case f.slope == 1:
			filters = append(filters, filter{lane, uint8(sign), uint8(f.constant), 0, 0})
		default:
			filters = append(filters, filter{lane, uint8(-sign), uint8(s.span - 1 - f.constant), 1, 0})
		}
	}
	return filters
}

// addProbes finds, at each depth, other cells that could be filled next and would
// force more. If one has no candidate, the board is a dead end.
func (s *sweep) addProbes(elimination *model.Elimination) {
	p := s.plan
	for depth, next := range p.steps {
		covered := map[int]bool{next.cell: true}
		for _, f := range next.forced {
			covered[f.cell] = true
		}
		stage := &s.stages[depth]
		for _, cell := range p.model.OpenCells() {
			if depth < s.from || covered[cell] || !elimination.IsOpen(cell) || len(stage.filters) >= maxFilters {
				continue
			}
			var forced []formula
			trial := elimination.Clone()
			for _, f := range trial.Fix(cell) {
				if p.model.IsCell(f.Variable) && trial.Err() == nil && p.fitsInt64(f) {
					forced, covered[f.Variable] = append(forced, p.fold(f, cell)), true
				}
			}
			if slices.ContainsFunc(forced, func(f formula) bool { return len(f.terms) > 0 }) {
				if filters := s.addFilters(forced, depth); len(filters) > 0 && len(filters)+len(stage.filters) <= maxFilters {
					filters[len(filters)-1].restart = -1
					stage.filters = append(filters, stage.filters...)
				}
			}
		}
		elimination.Fix(next.cell)
	}
}
