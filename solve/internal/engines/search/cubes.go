package search

import (
	"context"
	"math"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A Cube is a part of a model: the solutions that have some cells within ranges.
type Cube []CellRange

// A CellRange says that a cell holds a value from Least to Most.
type CellRange struct {
	Cell        int
	Least, Most int64
}

// Cubes divides the solutions into about so many parts of like size. It leaves out only what
// a step of the search rules out. The model must not be refuted.
func Cubes(ctx context.Context, m *model.Model, wanted int, progress func(done int)) ([]Cube, error) {
	plan, err := NewPlan(m, model.NoSymmetries(), tuning.SearchFullEffort)
	if err != nil {
		return nil, err
	}
	var cubes []Cube
	newAssignment(plan).shareOut(ctx, plan.allUnder(nil), float64(wanted), func(part Part) {
		cubes = append(cubes, plan.cubeOf(part))
		progress(min(len(cubes), wanted))
	})
	return cubes, ctx.Err()
}

// shareOut turns a part into about quota cubes, by sharing the quota among its pieces according to their estimated
// sizes. A large piece is cut again, and small neighbours are joined.
func (a *assignment) shareOut(ctx context.Context, part Part, quota float64, put func(Part)) {
	isSmallEnough, isLeaf := quota < tuning.SearchCubeMinQuota, len(part.Prefix) == len(a.plan.steps)
	if isSmallEnough || isLeaf || ctx.Err() != nil {
		put(part)
		return
	}
	pieces := a.cut(part, tuning.SearchCubeMaxCut)
	if len(pieces) == 1 {
		a.shareOut(ctx, pieces[0], quota, put)
		return
	}
	weights, total := make([]float64, len(pieces)), 0.0
	end := min(len(part.Prefix)+tuning.SearchCubeSampledSteps, len(a.plan.steps))
	for i, piece := range pieces {
		weights[i] = 1 + a.estimateTriesTo(end, piece, tuning.SearchCubeSampledNodes, math.Inf(1))
		total += weights[i]
	}
	for i := 0; i < len(pieces); {
		piece, share := pieces[i], quota*weights[i]/total
		// room is what the piece lacks of one cube's worth. A neighbour of under twice that brings it nearer.
		room := 1 - share
		for i++; i < len(pieces) && quota*weights[i]/total < min(2*room, tuning.SearchCubeMinQuota); i++ {
			piece.High, room = pieces[i].High, room-quota*weights[i]/total
		}
		a.shareOut(ctx, piece, share, put)
	}
}

func (p *Plan) cubeOf(part Part) (cube Cube) {
	add := func(depth int, low, high int64) {
		cube = append(cube, CellRange{Cell: p.steps[depth].cell, Least: p.model.Value(low), Most: p.model.Value(high)})
	}
	for depth, level := range part.Prefix {
		add(depth, level, level)
	}
	if limitsNextCell := part.Low > 0 || part.High < p.start.top; limitsNextCell && len(part.Prefix) < len(p.steps) {
		add(len(part.Prefix), part.Low, part.High)
	}
	return cube
}
