package primewise

import (
	"context"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
)

// A Walker goes through the tree depth first, and can be stopped and resumed. Of the solutions that the symmetries
// take to each other, it looks only at the one whose layers come first in lexicographic order.
type Walker struct {
	layers []*layer
	places []place
	// The next step is at a place of a layer. The tree is exhausted when the layer is -1.
	layer, place int
	steps        uint64
	solution     []int64
}

// A place is a cell, in the order in which each layer fills them.
type place struct {
	cell int
	// given is the index of the cell's value, or -1.
	given int
	// in has the equations that the cell is in, and closes those of them that have no later cell.
	in, closes []int
}

// NewWalker takes a model that [Takes] allows, and a group of its symmetries.
func NewWalker(m *model.Model, symmetries model.Symmetries) *Walker {
	layers, mayBeSolvable := newLayers(m)
	w, all := &Walker{layers: layers, layer: -1}, newClass(m, layers)
	if !mayBeSolvable || all == nil || len(all.weights) < m.Cells {
		return w
	}
	var groups [][]int
	for e := range m.Sums {
		groups = append(groups, slices.Compact(slices.Sorted(slices.Values(m.CellsOf(e)))))
		for _, l := range w.layers {
			// The centre of an associative square is paired with itself, so its terms are merged before they are divided down.
			exponents := l.Restate(l.OnCells(e))
			if len(exponents.Terms) == 0 {
				return w // the group's share of the prime is not whole
			}
			l.left = append(l.left, int(exponents.Right))
		}
	}
	first := w.layers[0]
	all.held, first.symmetries = m.Cells, symmetries[1:]
	for cell := range first.classes {
		first.classes[cell] = all
	}
	if first.setSlack() {
		w.layer, w.places = 0, placesOf(m, groups)
	}
	return w
}

// placesOf begins with the givens. It then always fills the group that has the fewest cells left, so that groups close early.
func placesOf(m *model.Model, groups [][]int) (places []place) {
	add := func(cell, given int) {
		p := place{cell: cell, given: given}
		for i, open := range groups {
			if at := slices.Index(open, cell); at >= 0 {
				if p.in, groups[i] = append(p.in, i), slices.Delete(open, at, at+1); len(open) == 1 {
					p.closes = append(p.closes, i)
				}
			}
		}
		places = append(places, p)
	}
	for _, g := range m.Givens {
		add(g.Cell, g.Index)
	}
	for len(places) < m.Cells {
		// A cell is the more urgent the fewer cells its groups have left.
		urgency := make([]int, m.Cells)
		for _, open := range groups {
			for _, cell := range open {
				urgency[cell] += urgencyOf(len(open))
			}
		}
		add(slices.Index(urgency, slices.Max(urgency)), -1)
	}
	return places
}

// urgencyOf is what a group adds to each of its open cells. It falls fourfold with each cell that is open, but never to 0.
func urgencyOf(open int) int {
	const greatest = 1 << 24
	return 1 + (greatest >> (2 * open))
}

// Solution returns the values of the cells, or nil if none has been found.
func (w *Walker) Solution() []int64 { return w.solution }

// stepsPerLook is how often a walk looks whether it has been cancelled.
const stepsPerLook = 1 << 16

// Walk goes on for some more steps, or until it has a solution. It reports whether it has shown that there is none.
func (w *Walker) Walk(ctx context.Context, steps uint64) (exhausted bool) {
	isOpen := func() bool { return w.layer >= 0 && w.solution == nil }
	for last := w.steps + steps; w.steps < last && isOpen() && ctx.Err() == nil; {
		for look := min(last, w.steps+stepsPerLook); w.steps < look && isOpen(); w.steps++ {
			w.step()
		}
	}
	return w.layer < 0 && w.solution == nil
}

// step gives the present cell its next exponent and moves on, or else moves back.
func (w *Walker) step() {
	last := len(w.places) - 1
	switch isFilled := w.layers[w.layer].advance(&w.places[w.place]); {
	case isFilled && w.place < last:
		w.place++
	case isFilled:
		w.finishLayer()
	case w.place > 0:
		w.place--
	default:
		w.layer, w.place = w.layer-1, last
	}
}

// finishLayer begins the next layer, unless this one is ruled out or is the last.
func (w *Walker) finishLayer() {
	l := w.layers[w.layer]
	w.steps += uint64(len(w.places)+len(l.symmetries)) / 4
	if w.layer == len(w.layers)-1 {
		for cell, c := range l.classes {
			w.solution = append(w.solution, c.parts[l.exponents[cell]].value)
		}
		return
	}
	next := w.layers[w.layer+1]
	for cell, c := range l.classes {
		next.classes[cell] = c.parts[l.exponents[cell]]
	}
	if next.setSlack() && l.isFirstOfOrbit(&next.symmetries) {
		w.layer, w.place = w.layer+1, 0
	}
}

// setSlack reports false if the classes weigh too much already.
func (l *layer) setSlack() bool {
	// Each cell of a class takes one of its lightest values. Counting them off and back on visits each once.
	l.slack = l.allowance
	for _, c := range l.classes {
		c.held--
		l.slack -= c.weights[c.held]
	}
	for _, c := range l.classes {
		c.held++
	}
	return l.slack >= 0
}

// isFirstOfOrbit reports whether no symmetry gives a full layer an earlier pattern. If so, it lists those that keep it.
func (l *layer) isFirstOfOrbit(keeping *model.Symmetries) bool {
	*keeping = (*keeping)[:0]
	for _, p := range l.symmetries {
		cell := 0
		for cell < len(p) && l.exponents[p[cell]] == l.exponents[cell] {
			cell++
		}
		if cell == len(p) {
			*keeping = append(*keeping, p)
		} else if l.exponents[p[cell]] < l.exponents[cell] {
			return false
		}
	}
	return true
}

// advance gives a cell the next exponent that fits. If there is none, it leaves the cell empty and reports false.
func (l *layer) advance(p *place) bool {
	c, exponent := l.classes[p.cell], l.exponents[p.cell]
	if exponent >= 0 {
		l.book(p, -1)
	}
	low, high := exponent+1, len(c.parts)-1
	for _, e := range p.in {
		high = min(high, l.left[e])
	}
	for _, e := range p.closes {
		low = max(low, l.left[e])
	}
	if p.given >= 0 {
		only := int(l.Of(p.given))
		low, high = max(low, only), min(high, only)
	}
	// A value that is heavier than all those that the slack allowed for takes the place of one of them, at best the heaviest.
	heaviest := c.weights[c.held-1]
	for exponent = low; exponent <= high; exponent++ {
		part := c.parts[exponent]
		if part == nil || part.held == len(part.weights) {
			continue
		}
		if excess := max(0, exponent*l.weight+part.weights[part.held]-heaviest); excess <= l.slack {
			l.exponents[p.cell], l.spent[p.cell] = exponent, excess
			l.book(p, 1)
			return true
		}
	}
	l.exponents[p.cell] = -1
	return false
}

// book enters a cell's exponent in the running totals if the sign is 1, and takes it out again if that is -1.
func (l *layer) book(p *place, sign int) {
	exponent := l.exponents[p.cell]
	l.classes[p.cell].parts[exponent].held += sign
	l.slack -= sign * l.spent[p.cell]
	for _, e := range p.in {
		l.left[e] -= sign * exponent
	}
}
