package pupil

import (
	"math/big"
	"slices"
)

// A person would go through only so many values, and so many ways to fill one group with them.
const maxValues, maxWays = 200, 2000

// A limit is the values that can stand in the blanks of one group.
type limit struct {
	*group
	values []int64
}

// A choice is the values that can stand in a cell, or nil if they are too many, and the limits that leave only those.
type choice struct {
	cell   int
	values []int64
	limits []limit
}

// narrowest returns the blank that the fewest values fit.
func (w *worker) narrowest() choice {
	best, unused := choice{cell: w.busiestBlank()}, w.unused()
	if unused == nil || !w.sumKnown {
		return best
	}
	var limits []limit
	for i := range w.groups {
		if values := w.fitting(&w.groups[i], unused); values != nil {
			limits = append(limits, limit{&w.groups[i], values})
		}
	}
	slices.SortStableFunc(limits, func(a, b limit) int { return len(a.values) - len(b.values) })
	for cell := 0; cell < len(w.known) && limits != nil; cell++ {
		c := choice{cell: cell, values: unused}
		for _, l := range limits {
			if w.known[cell] || !slices.Contains(l.cells, cell) {
				continue
			}
			if both := slices.DeleteFunc(slices.Clone(c.values), func(v int64) bool { return !slices.Contains(l.values, v) }); len(both) < len(c.values) {
				c.values, c.limits = both, append(c.limits, l)
			}
		}
		if !w.known[cell] && (c.limits != nil || len(unused) == 1) && (best.values == nil || len(c.values) < len(best.values)) {
			best = c
		}
	}
	return best
}

// busiestBlank is in the group that is nearest to full, so that a trial soon leads to a rule.
func (w *worker) busiestBlank() (cell int) {
	fewest := len(w.known) + 1
	for _, g := range w.groups {
		if count, _ := w.blanks(g.cells); 0 < count && count < fewest {
			fewest, cell = count, g.cells[slices.IndexFunc(g.cells, func(c int) bool { return !w.known[c] })]
		}
	}
	return cell
}

// unused returns nil if the values are too many.
func (w *worker) unused() (values []int64) {
	pool, used := w.problem.Pool(), map[int64]bool{}
	for cell, known := range w.known {
		if known && !w.problem.AllowRepeats {
			used[w.solution[cell]] = true
		}
	}
	// Among fractions, a product has more divisors than its numerator has.
	if pool.Len()-len(used) > maxValues || w.problem.Values.IsAny() {
		return nil
	}
	for k := range pool.Len() {
		if !used[pool.At(k)] {
			values = append(values, pool.At(k))
		}
	}
	return values
}

// fitting returns the values that are in some way to fill a group, or nil if the ways are too many to try.
func (w *worker) fitting(g *group, unused []int64) (values []int64) {
	blanks, _ := w.blanks(g.cells)
	tries := int64(len(unused))
	if w.problem.AllowRepeats {
		tries += int64(blanks)
	}
	if blanks == 0 || blanks > 4 || new(big.Int).Binomial(tries, int64(blanks-1)).Cmp(big.NewInt(maxWays)) > 0 {
		return nil
	}
	var fill func(need *big.Int, from, left int) bool
	fill = func(need *big.Int, from, left int) (fits bool) {
		if left == 1 {
			if _, fits = slices.BinarySearch(unused[from:], need.Int64()); !fits || !need.IsInt64() {
				return false
			}
			values = append(values, need.Int64())
			return true
		}
		for k, value := range unused[from:] {
			next := from + k + 1
			if w.problem.AllowRepeats {
				next--
			}
			if rest := w.without(need, value); rest != nil && fill(rest, next, left-1) {
				values, fits = append(values, value), true
			}
		}
		return fits
	}
	fill(w.total(w.blanksOf(g)), 0, blanks)
	slices.Sort(values)
	return slices.Compact(values)
}

func (w *worker) blanksOf(g *group) []int {
	return slices.DeleteFunc(slices.Clone(g.cells), func(cell int) bool { return w.known[cell] })
}

// total adds up some cells, or multiplies them.
func (w *worker) total(cells []int) *big.Int {
	total := big.NewInt(w.solution[cells[0]])
	for _, cell := range cells[1:] {
		if w.problem.Multiplies() {
			total.Mul(total, big.NewInt(w.solution[cell]))
		} else {
			total.Add(total, big.NewInt(w.solution[cell]))
		}
	}
	return total
}

// without takes a value out of a total. It returns nil if that is a product which the value does not divide.
func (w *worker) without(total *big.Int, value int64) *big.Int {
	if !w.problem.Multiplies() {
		return new(big.Int).Sub(total, big.NewInt(value))
	}
	if rest, over := new(big.Int).QuoRem(total, big.NewInt(value), new(big.Int)); over.Sign() == 0 {
		return rest
	}
	return nil
}
