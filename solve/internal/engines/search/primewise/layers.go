// Package primewise finds a solution with a known product, or shows that there is none, by placing one prime at a time.
//
// The exponents of one prime are a solution of their own, with repeats and a small sum. A prime that divides the
// product once can lie in a magic square of order 5 in only 20 ways. So each prime is a layer, and the rarest come first.
//
// Cells that agree in the layers so far form a class, and the later primes must tell them apart. That uses up those
// primes: six cells that have only 2s and 3s to come need at least 1, 2, 3, 4, 6 and 8. Each prime is given a weight,
// and a branch is dropped when the lightest values of its classes weigh more than the product leaves for them.
// Near the least product, that drops nearly all.
package primewise

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
)

// Takes reports whether a model has different values with known products, and no rule but that some cells have such a product.
func Takes(m *model.Model) bool {
	isUnknown := func(t model.Total) bool { return !t.IsKnown }
	if !m.Multiplies() || m.Repeats || len(m.Orderings) > 0 || slices.ContainsFunc(m.Totals, isUnknown) {
		return false
	}
	levels := m.LevelQuantity()
	for e := range m.Sums {
		terms := levels.OnCells(e).Terms
		isUnlike := func(t model.Term) bool { return t.Coef <= 0 || t.Coef != terms[0].Coef }
		if len(terms) == 0 || slices.ContainsFunc(terms, isUnlike) {
			return false
		}
	}
	_, times := cover(m)
	return m.Cells > 1 && times > 0
}

// cover returns a number of lines with the first total, which hold every cell at least so many times. The rows of a
// square hold each cell once, and the lines of a star hold each twice.
func cover(m *model.Model) (lines, times int) {
	if lines = m.Partition(m.Cells); lines > 0 {
		return lines, 1
	}
	held := make([]int, m.Cells)
	for e := range m.Sums {
		if cells := m.CellsOf(e); slices.Equal(e.Terms, model.Line(cells, m.Cells).Terms) {
			lines++
			for _, cell := range cells {
				held[cell]++
			}
		}
	}
	return lines, slices.Min(held)
}

// A layer is the exponents of one prime.
type layer struct {
	*model.Quantity
	weight int
	// allowance is the most that this prime and the later ones can weigh, in all the cells together.
	allowance int
	// left is what each equation still needs.
	left []int
	// These go by cell: its class before this layer, its exponent or -1, and how much of the slack that took.
	classes          []*class
	exponents, spent []int
	// slack is how much more the cells may weigh than the lightest values of their classes do.
	slack int
	// symmetries are those that keep the earlier layers.
	symmetries model.Symmetries
}

// weightScale makes the weights whole numbers. Rounding them loses little, since any weights give a true bound.
const weightScale = 64

// newLayers returns a layer for each prime that divides the first total. No cell can have any other, so it reports
// false if a given or another total does.
func newLayers(m *model.Model) (layers []*layer, mayBeSolvable bool) {
	for _, q := range m.Quantities()[1:] {
		if q.Totals[0].Sum == 0 {
			isGiven := slices.ContainsFunc(m.Givens, func(g model.Given) bool { return q.Of(g.Index) > 0 })
			if isGiven || slices.ContainsFunc(q.Totals, func(t model.Total) bool { return t.Sum > 0 }) {
				return nil, false
			}
			continue
		}
		// Different values are packed most tightly when each further factor of a prime is rarer by a fixed ratio. The
		// weight is the logarithm of the ratio that gives the exponents the right mean.
		mean := float64(q.Totals[0].Sum) / float64(len(q.Totals[0].Cells))
		layers = append(layers, &layer{
			Quantity: q, weight: int(math.Round(weightScale * math.Log1p(1/mean))),
			classes: make([]*class, m.Cells), exponents: slices.Repeat([]int{-1}, m.Cells), spent: make([]int, m.Cells),
		})
	}
	slices.SortStableFunc(layers, func(a, b *layer) int { return cmp.Compare(b.weight, a.weight) })
	lines, times := cover(m)
	inLine := 0
	for _, l := range slices.Backward(layers) {
		inLine += l.weight * int(l.Totals[0].Sum)
		l.allowance = lines * inLine / times
	}
	return layers, true
}

// A class is the values that agree in the exponents of the layers before some layer.
type class struct {
	// weights has what the remaining primes of each value weigh, in ascending order.
	weights []int
	// parts has the class for each exponent of the next layer. It may be nil.
	parts []*class
	// held is the number of cells that are in the class.
	held int
	// value is the only one, once every layer is placed.
	value int64
}

// newClass returns the class of all the values that divide the first total.
func newClass(m *model.Model, layers []*layer) *class {
	var dividing []int
	for k := range m.Values.Len() {
		if new(big.Int).Rem(m.Totals[0].Product, big.NewInt(m.Values.At(k))).Sign() == 0 {
			dividing = append(dividing, k)
		}
	}
	return classOf(m, dividing, layers)
}

// classOf takes the indexes of some values, and the layers that are left to tell them apart. It returns nil if there are no values.
func classOf(m *model.Model, members []int, layers []*layer) *class {
	if len(members) == 0 {
		return nil
	}
	if len(layers) == 0 {
		return &class{weights: []int{0}, value: m.Values.At(members[0])}
	}
	c, l := &class{}, layers[0]
	byExponent := make([][]int, l.Totals[0].Sum+1)
	for _, k := range members {
		byExponent[l.Of(k)] = append(byExponent[l.Of(k)], k)
	}
	for exponent, alike := range byExponent {
		part := classOf(m, alike, layers[1:])
		if c.parts = append(c.parts, part); part == nil {
			continue
		}
		for _, weight := range part.weights {
			c.weights = append(c.weights, exponent*l.weight+weight)
		}
	}
	slices.Sort(c.weights)
	return c
}
