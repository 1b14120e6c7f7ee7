package lift

import (
	"cmp"
	"slices"
)

const (
	// Guesses have from two digits up to guessedDigits. A node has its best few children tried, but past two digits only the best fewer nodes do.
	guessedDigits, bestFew, bestFewer = 4, 6, 2
	// maxGuessedRank bounds the patterns that are gone through.
	maxGuessedRank = 28
)

// A guess is a node, and how far its digits are from making a magic square by themselves.
type guess struct {
	*node
	imbalance float64
}

// guesses returns a few nodes, the quickest to walk first. Large puzzles are cut from constructed squares,
// and constructions build those from digits that are even along every line. Few other patterns are.
func (t *tree) guesses() (all []guess) {
	last := []guess{{node: t.plain}}
	for depth := range min(guessedDigits, len(t.digits)) {
		var finer []guess
		if depth > 1 {
			last = last[:min(len(last), bestFewer)]
		}
		for _, g := range last {
			finer = append(finer, t.evenestUnder(g)...)
		}
		slices.SortStableFunc(finer, func(a, b guess) int { return cmp.Compare(a.imbalance, b.imbalance) })
		if last = finer; depth > 0 {
			all = slices.Concat(finer, all)
		}
	}
	return all
}

func (t *tree) evenestUnder(parent guess) (children []guess) {
	type scored struct {
		pattern   cellSet
		imbalance float64
	}
	var best []scored
	lines, excesses := t.excessesAt(parent.node)
	for _, pattern := range spaceOf(parent.node).all() {
		if !t.digits[parent.depth].admits(parent.classes, pattern) {
			continue
		}
		s := scored{*pattern, parent.imbalance}
		for i := 0; i < len(lines) && (len(best) < bestFew || s.imbalance < best[bestFew-1].imbalance); i++ {
			excess := excesses[i] + float64(lines[i].shared(pattern))
			s.imbalance += excess * excess
		}
		if len(best) < bestFew || s.imbalance < best[bestFew-1].imbalance {
			place, _ := slices.BinarySearchFunc(best, s, func(a, b scored) int { return cmp.Compare(a.imbalance, b.imbalance) })
			best = slices.Insert(best, place, s)[:min(len(best)+1, bestFew)]
		}
	}
	for _, s := range best {
		if c := t.child(parent.node, &s.pattern); c != nil {
			children = append(children, guess{c, s.imbalance})
		}
	}
	return children
}

// excessesAt returns each group's open cells, and how far its fixed digits, with the next of those that are
// settled, are above the mean. That is in units of the next digit.
func (t *tree) excessesAt(n *node) (groups []cellSet, excesses []float64) {
	unit, mean := int64(1)<<n.depth, 0.0
	for _, level := range t.model.Levels() {
		mean += float64(level%(2*unit)) / float64(t.model.Cells)
	}
	for e := range t.model.Sums {
		group := t.model.CellsOf(e)
		var open cellSet
		excess := -mean * float64(len(group))
		for _, cell := range group {
			if i, isOpen := slices.BinarySearch(t.Cells, cell); isOpen {
				open.add(i)
				excess += float64(n.fixedIn(i))
			} else {
				excess += float64(t.Settled[cell] % (2 * unit))
			}
		}
		groups, excesses = append(groups, open), append(excesses, excess/float64(unit))
	}
	return groups, excesses
}
