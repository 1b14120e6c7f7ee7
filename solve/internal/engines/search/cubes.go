package search

import (
	"context"
	"math"

	"github.com/magicsquare/magicsquare/internal/model"
)

const (
	// A slice is weighed by sampling so many steps under it. Further down a vast tree, too few boards survive to tell.
	weighedSteps, weighedBoards = 10, 24
	// A slice is cut into at most so many at once.
	maxCubeCut = 100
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
	plan, err := NewPlan(m, model.NoSymmetries(), FullEffort)
	if err != nil {
		return nil, err
	}
	var cubes []Cube
	newBoard(plan).shareOut(ctx, plan.whole(nil), float64(wanted), func(s Slice) {
		cubes = append(cubes, plan.cubeOf(s))
		progress(min(len(cubes), wanted))
	})
	return cubes, ctx.Err()
}

// shareOut gives each part of a slice its share of a quota. A large one is cut again, and small neighbours are joined.
func (b *board) shareOut(ctx context.Context, s Slice, quota float64, put func(Slice)) {
	if quota < 1.5 || len(s.Unit) == len(b.plan.steps) || ctx.Err() != nil {
		put(s)
		return
	}
	parts := b.cut(s, maxCubeCut)
	if len(parts) == 1 {
		b.shareOut(ctx, parts[0], quota, put)
		return
	}
	weights, total := make([]float64, len(parts)), 0.0
	for i, part := range parts {
		weights[i] = 1 + b.sampleTo(min(len(s.Unit)+weighedSteps, len(b.plan.steps)), part, weighedBoards, math.Inf(1))
		total += weights[i]
	}
	for i := 0; i < len(parts); {
		part, share := parts[i], quota*weights[i]/total
		room := 1 - share // what the part could still take
		for i++; i < len(parts) && quota*weights[i]/total < min(2*room, 1.5); i++ {
			part.High, room = parts[i].High, room-quota*weights[i]/total
		}
		b.shareOut(ctx, part, share, put)
	}
}

func (p *Plan) cubeOf(s Slice) (cube Cube) {
	add := func(depth int, low, high int64) {
		cube = append(cube, CellRange{Cell: p.steps[depth].cell, Least: p.model.Value(low), Most: p.model.Value(high)})
	}
	for depth, level := range s.Unit {
		add(depth, level, level)
	}
	if len(s.Unit) < len(p.steps) && (s.Low > 0 || s.High < p.start.top) {
		add(len(s.Unit), s.Low, s.High)
	}
	return cube
}
