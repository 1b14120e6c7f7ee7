package lift

import (
	"cmp"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A guess is a node that is tried ahead of its turn. imbalance says how far its fixed digits are from giving every
// sum its fair share by themselves.
type guess struct {
	*node
	imbalance float64
}

// guesses returns a few nodes, the quickest to walk first. A large puzzle is usually cut from a constructed
// solution, in which each digit by itself is spread evenly over the sums. Few other patterns are, so the guesses
// are the most even ones.
func (t *tree) guesses() (all []guess) {
	last := []guess{{node: t.plainRoot}}
	for depth := range min(tuning.LiftMaxGuessedDigits, len(t.digits)) {
		var finer []guess
		if depth >= tuning.LiftMinGuessedDigits {
			last = last[:min(len(last), tuning.LiftExtendedGuesses)]
		}
		for _, g := range last {
			finer = append(finer, t.mostEvenChildren(g)...)
		}
		slices.SortStableFunc(finer, func(a, b guess) int { return cmp.Compare(a.imbalance, b.imbalance) })
		if last = finer; depth+1 >= tuning.LiftMinGuessedDigits {
			all = slices.Concat(finer, all)
		}
	}
	return all
}

func (t *tree) mostEvenChildren(parent guess) (children []guess) {
	type scored struct {
		pattern   cellSet
		imbalance float64
	}
	var best []scored
	isAmongBest := func(imbalance float64) bool {
		return len(best) < tuning.LiftGuessedChildren || imbalance < best[tuning.LiftGuessedChildren-1].imbalance
	}
	sums, excesses := t.excessesAt(parent.node)
	for _, pattern := range spaceOf(parent.node).all() {
		if !t.digits[parent.depth].admits(parent.classes, pattern) {
			continue
		}
		s := scored{*pattern, parent.imbalance}
		for i := 0; i < len(sums) && isAmongBest(s.imbalance); i++ {
			excess := excesses[i] + float64(sums[i].countShared(pattern))
			s.imbalance += excess * excess
		}
		if isAmongBest(s.imbalance) {
			place, _ := slices.BinarySearchFunc(best, s, func(a, b scored) int { return cmp.Compare(a.imbalance, b.imbalance) })
			best = slices.Insert(best, place, s)[:min(len(best)+1, tuning.LiftGuessedChildren)]
		}
	}
	for _, s := range best {
		if c := t.child(parent.node, &s.pattern); c != nil {
			children = append(children, guess{c, s.imbalance})
		}
	}
	return children
}

// excessesAt returns the open cells of each sum, and how far that sum is above its fair share before those cells
// get their next digit. Only the digits up to that one count, and it is the unit of the result.
func (t *tree) excessesAt(n *node) (sums []cellSet, excesses []float64) {
	unit, mean := int64(1)<<n.depth, 0.0
	for _, level := range t.model.Levels() {
		mean += float64(level%(2*unit)) / float64(t.model.Cells)
	}
	for e := range t.model.Sums {
		cells := t.model.CellsOf(e)
		var open cellSet
		excess := -mean * float64(len(cells))
		for _, cell := range cells {
			if i, isOpen := slices.BinarySearch(t.Cells, cell); isOpen {
				open.add(i)
				excess += float64(n.fixedDigits(i))
			} else {
				excess += float64(t.Settled[cell] % (2 * unit))
			}
		}
		sums, excesses = append(sums, open), append(excesses, excess/float64(unit))
	}
	return sums, excesses
}
