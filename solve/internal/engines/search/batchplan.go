package search

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

const (
	// maxLanes is the number of bytes in an AVX2 vector.
	maxLanes = 32
	// A lane is a byte, and so holds a number modulo laneModulus.
	laneModulus = 256
	// A set of levels is one word or two. Its last level is never available, and stands for a cell that is out of range.
	narrowLevels, wideLevels = 64, 128
)

// A batchPlan is the last steps of a plan, compiled for a [batchSearch].
//
// Each formula is kept as a running total in one byte of a vector, its lane, so that a step updates them all in one
// addition. For b = 12 - c - a, the lane begins at 0, and the steps that choose c and a add -c and -a to it. A
// table then turns the lane into b's level.
//
// Bytes wrap round, so the equations are met only modulo 256. At a leaf every cell has a true level, so the
// equations hold exactly if [model.Model.IsExactModulo] says so. Halving would lose a bit, so a formula with an
// even divisor must fit in a byte without wrapping.
type batchPlan struct {
	plan *Plan
	// from is the first step that is compiled.
	from int
	// span is narrowLevels or wideLevels.
	span int64
	// lanes has each lane's coefficient for each step's free cell.
	lanes [][]int64
	steps []batchStep // indexed by depth
	// cells, unless nil, has a decoder for every cell that is open at the start, so that solutions can be listed.
	cells []decoder
}

// A batchStep is one compiled step. The assembly relies on its layout, and on those of filter and decoder.
type batchStep struct {
	// filters are applied before the step, in groups. The last group gives the step's candidates. Each earlier one is a
	// forward check: it finds the candidates of a cell that is filled later, and the node is dropped if there are none.
	filters []filter
	// add[x] is what choosing level x adds to the lanes.
	add       [wideLevels][maxLanes]uint8
	forced    []decoder
	orderings [][2]decoder
}

// A filter keeps the levels x that give one forced cell an unused level. Those are the unused set, or the reversed
// one if the cell falls as x rises, rotated by factor × lane + offset.
type filter struct {
	lane, factor, offset, reversed uint8
	// restart has all its bits set in the last filter of a forward check, so that the next begins with every unused
	// level. Otherwise it is 0.
	restart int8
}

// A decoder turns a lane into a cell's level, or into the level that stands for out of range.
type decoder struct {
	lane   uint8
	levels *[laneModulus]uint8
}

// suitsBatches reports whether a batch search can take the model, and the tree is large enough to repay compiling it.
func (p *Plan) suitsBatches() bool {
	fitsSets := p.start.dense && p.start.top < wideLevels-1
	return fitsSets && isLinear(p.model) && p.guessedNodes >= tuning.SearchMinBatchedNodes
}

// newBatchPlan returns nil if the plan does not suit batches. It compiles as many of the last steps as it has lanes
// for, but none before the given depth.
func newBatchPlan(p *Plan, elimination *model.Elimination, earliest int) *batchPlan {
	if !p.suitsBatches() {
		return nil
	}
	b := &batchPlan{plan: p, from: len(p.steps), span: narrowLevels, steps: make([]batchStep, len(p.steps)+1)}
	if p.start.top >= narrowLevels-1 {
		b.span = wideLevels
	}
	for b.from > earliest {
		if lanes := len(b.lanes); !b.tryCompile(b.from - 1) {
			b.lanes = b.lanes[:lanes]
			break
		}
		b.from--
	}
	if b.from == len(p.steps) {
		return nil
	}
	if earliest == 0 {
		b.decodeAllCells()
	}
	if p.guessedNodes >= tuning.SearchMinForwardCheckedNodes {
		b.addForwardChecks(elimination.Clone())
	}
	for depth := range p.steps {
		for x := range p.start.top + 1 {
			for lane, coefs := range b.lanes {
				b.steps[depth].add[x][lane] = uint8(coefs[depth] * x)
			}
		}
	}
	return b
}

func (b *batchPlan) decodeAllCells() {
	cells, lanes := make([]decoder, b.plan.model.Cells), len(b.lanes)
	for cell, level := range b.plan.start.levels {
		var ok bool
		if level >= 0 {
			continue
		}
		if cells[cell], ok = b.addDecoder(cell); !ok {
			b.lanes = b.lanes[:lanes]
			return
		}
	}
	b.cells = cells
}

func (b *batchPlan) tryCompile(depth int) bool {
	step, compiled := &b.plan.steps[depth], &b.steps[depth]
	ok := true
	decode := func(cell int) decoder {
		d, found := b.addDecoder(cell)
		ok = ok && found
		return d
	}
	for _, f := range step.forced {
		compiled.forced = append(compiled.forced, decode(f.cell))
	}
	for _, o := range step.orderings {
		if filledAtStart := b.plan.start.levels; filledAtStart[o.Low] >= 0 || filledAtStart[o.High] >= 0 {
			return false // such a cell has no lane
		}
		compiled.orderings = append(compiled.orderings, [2]decoder{decode(o.Low), decode(o.High)})
	}
	compiled.filters = b.addFilters(step.forced, depth)
	return ok
}

// coefs returns the formula's coefficient for the free cell of each step.
func (b *batchPlan) coefs(f formula) []int64 {
	coefs := make([]int64, len(b.plan.steps))
	for _, t := range f.terms {
		coefs[slices.IndexFunc(b.plan.steps, func(other step) bool { return other.cell == t.Variable })] = t.Coef
	}
	return coefs
}

// ensureLane finds or makes a lane that, times sign, has the coefficients until the
// given depth. sign is 0 if there is no room.
func (b *batchPlan) ensureLane(coefs []int64, until int) (lane uint8, sign int64) {
	for lane, other := range b.lanes {
		for _, sign := range [2]int64{1, -1} {
			if slices.EqualFunc(coefs[:until], other[:until], func(a, b int64) bool { return a == sign*b }) {
				return uint8(lane), sign
			}
		}
	}
	if len(b.lanes) == maxLanes {
		return 0, 0
	}
	b.lanes = append(b.lanes, coefs)
	return uint8(len(b.lanes) - 1), 1
}

func (b *batchPlan) addDecoder(cell int) (dec decoder, ok bool) {
	f, depth := formula{slope: 1, divisor: 1}, 0
	for d, step := range b.plan.steps {
		if i := slices.IndexFunc(step.forced, func(f formula) bool { return f.cell == cell }); i >= 0 {
			f, depth = step.forced[i], d
		} else if step.cell == cell {
			depth = d
		}
	}
	coefs, top := b.coefs(f), b.plan.start.top
	coefs[depth] = f.slope
	least, most := f.constant, f.constant
	for _, coef := range coefs {
		least, most = least+min(coef, 0)*top, most+max(coef, 0)*top
	}
	if mayWrap := max(most, f.divisor*top)-min(least, 0) >= laneModulus; mayWrap && f.divisor%2 == 0 {
		return decoder{}, false
	}
	lane, sign := b.ensureLane(coefs, len(coefs))
	dec = decoder{lane, (*[laneModulus]uint8)(slices.Repeat([]uint8{uint8(b.span - 1)}, laneModulus))}
	for _, level := range b.plan.start.available {
		dec.levels[uint8(sign*(f.divisor*level-f.constant))] = uint8(level)
	}
	return dec, sign != 0
}

// addFilters makes filters for those formulas that are a base plus or minus the free cell. No others can be tested
// by rotating a set.
func (b *batchPlan) addFilters(forced []formula, depth int) (filters []filter) {
	for _, f := range forced {
		if f.divisor != 1 || max(f.slope, -f.slope) != 1 {
			continue
		}
		switch lane, sign := b.ensureLane(b.coefs(f), depth); {
		case sign == 0, len(filters) == tuning.SearchMaxFilters:
		case slices.ContainsFunc(filters, func(other filter) bool { return other.lane == lane }):
			// This cell is most likely the complement of that filter's, and so would rule out no more.
		case f.slope == 1:
			filters = append(filters, filter{lane, uint8(sign), uint8(f.constant), 0, 0})
		default:
			filters = append(filters, filter{lane, uint8(-sign), uint8(b.span - 1 - f.constant), 1, 0})
		}
	}
	return filters
}

// addForwardChecks finds, at each depth, other cells that could be filled next and would force more. If one of them
// has no candidate, the node is a dead end, whatever the next step chooses.
func (b *batchPlan) addForwardChecks(elimination *model.Elimination) {
	p := b.plan
	for depth, next := range p.steps {
		covered := map[int]bool{next.cell: true}
		for _, f := range next.forced {
			covered[f.cell] = true
		}
		compiled := &b.steps[depth]
		for _, cell := range p.model.OpenCells() {
			hasRoom := depth >= b.from && len(compiled.filters) < tuning.SearchMaxFilters
			isUnchecked := !covered[cell] && elimination.IsOpen(cell)
			if !hasRoom || !isUnchecked {
				continue
			}
			var forced []formula
			trial := elimination.Clone()
			for _, f := range trial.Fix(cell) {
				if isExact := trial.Err() == nil && p.fitsInt64(f); isExact && p.model.IsCell(f.Variable) {
					forced, covered[f.Variable] = append(forced, p.formulaOf(f, cell)), true
				}
			}
			if slices.ContainsFunc(forced, func(f formula) bool { return len(f.terms) > 0 }) {
				if filters := b.addFilters(forced, depth); len(filters) > 0 && len(filters)+len(compiled.filters) <= tuning.SearchMaxFilters {
					filters[len(filters)-1].restart = -1
					compiled.filters = append(filters, compiled.filters...)
				}
			}
		}
		elimination.Fix(next.cell)
	}
}
