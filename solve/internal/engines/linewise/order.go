package linewise

import (
	"cmp"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A lineOrder is some of the lines in the order in which to search them, with an estimate of the tree that they make.
type lineOrder struct {
	lines []int
	// key is a hash of the set of lines, which does not depend on their order.
	key uint64
	// untouched has the cells that are in none of the lines. classes divides the others by the lines that they are
	// in, but leaves out classes of one cell.
	untouched set
	classes   []set
	// logNodes is the logarithm of the number of ways to give all the lines their sets, and logChance adds up that
	// of each line. work is the number of steps that the search takes to go through those ways.
	logNodes, logChance, work float64
}

// cheapestOrder is a beam search for the order with the least work. It keeps the best few orders of each length.
func (r *reduced) cheapestOrder(beam int) lineOrder {
	opposites := make([]set, len(r.lines))
	for i, l := range r.lines {
		opposites[i] = r.partnersOf(l.cells)
	}
	orders := []lineOrder{{untouched: below(len(r.open))}}
	for len(orders[0].lines) < len(r.lines) {
		var longer []lineOrder
		for _, o := range orders {
			for i := range r.lines {
				if !slices.Contains(o.lines, i) {
					longer = append(longer, r.extended(o, i, opposites[i]))
				}
			}
		}
		slices.SortStableFunc(longer, func(a, b lineOrder) int { return cmp.Compare(a.score(), b.score()) })
		seen := map[uint64]bool{}
		orders = nil
		for _, o := range longer {
			if !seen[o.key] && len(orders) < beam {
				seen[o.key], orders = true, append(orders, o)
			}
		}
		if orders[0].untouched.isEmpty() { // the tree only shrinks from here on
			beam = 1
		}
	}
	return slices.MinFunc(orders, func(a, b lineOrder) int { return cmp.Compare(a.work, b.work) })
}

// score is lower for a better order. The work that is still to come is in proportion to the nodes at its last line.
func (o lineOrder) score() float64 { return math.Exp(o.logNodes) + o.work/tuning.LinewiseWorkDivisor }

// extended returns the order with line i added. opposite has the partners of that line's cells.
func (r *reduced) extended(o lineOrder, i int, opposite set) lineOrder {
	l := r.lines[i]
	next := lineOrder{lines: append(slices.Clip(o.lines), i), key: o.key + uint64(i+1)*uint64(i+7919)*0x9E3779B97F4A7C15>>7, logChance: o.logChance + l.logChance}
	next.untouched = o.untouched.without(l.cells).without(opposite)
	keep := func(class set) {
		if class.size() > 1 {
			next.classes, next.logNodes = append(next.classes, class), next.logNodes-logFactorials[class.size()]
		}
	}
	// A class fixes the levels of its partners' class, so only one of the two is kept.
	for _, class := range o.classes {
		keep(class.and(l.cells))
		keep(class.and(opposite))
		keep(class.without(l.cells).without(opposite))
	}
	keep(o.untouched.and(l.cells))
	all, left := len(r.open), next.untouched.size()
	if r.partner != nil {
		all, left = all/2, left/2
		next.logNodes += float64(all-left) * math.Ln2
	}
	next.logNodes += logFactorials[all] - logFactorials[left] + next.logChance
	// Most sets of levels for the line are pruned before they are complete, so each costs only a fraction of a step.
	next.work = o.work + math.Exp(next.logNodes-l.logChance)/tuning.LinewiseSetsPerStep + tuning.LinewiseStepsPerCell*math.Exp(o.logNodes)*float64(l.cells.size())
	return next
}

// linesToDive returns how many lines a dive must fix, for the tree below them to be small enough to search.
func (r *reduced) linesToDive(whole lineOrder) int {
	o := lineOrder{untouched: below(len(r.open))}
	for k, i := range whole.lines {
		if (whole.work-o.work)/math.Exp(o.logNodes) <= tuning.LinewiseDiveSteps {
			return k
		}
		o = r.extended(o, i, r.partnersOf(r.lines[i].cells))
	}
	return 0
}
