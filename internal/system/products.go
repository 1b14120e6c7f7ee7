package system

import (
	"math"
	"math/big"
	"math/bits"

	"github.com/magicsquare/magicsquare/internal/model"
)

const (
	// Products are stepped through if the values are at least one in maxProductSparseness of the numbers up to the
	// greatest. Sparser values make few enough products to list.
	maxProductSparseness = 16
	// One in every productsPerYield is yielded whatever its divisors, so that the caller can soon stop a long run of failures.
	productsPerYield = 1 << 12
	// With more than maxSteppedCells, the products are past 64 bits.
	maxSteppedCells = 144
	// logSlack is far more than the rounding error in a sum of logarithms.
	logSlack = 1e-9
)

// makesMostProducts reports whether it is quicker to test each number than to list the products of the values.
func makesMostProducts(m *model.Model) bool {
	isDense := m.Values.At(m.Values.Len()-1)/maxProductSparseness <= int64(m.Values.Len())
	return m.Multiplies() && isDense && !m.Repeats && m.Cells <= maxSteppedCells && m.Partition(m.Cells) > 0
}

// CanStepThroughTotals reports whether [PossibleTotals] gets from each total to the next quickly.
func CanStepThroughTotals(m *model.Model) bool { return HasFewSums(m) || makesMostProducts(m) }

// stepThroughProducts yields, in ascending order, the numbers that are of the right power and have enough small
// divisors. It returns the first whose root is too large to test in 64 bits, or nil if no more are wanted or possible.
func stepThroughProducts(m *model.Model, yield func(*big.Int) bool) (next *big.Int) {
	f := divisorFilter{cells: m.Cells, lines: float64(m.Partition(m.Cells)), degree: productDegree(m)}
	for k := range m.Values.Len() {
		f.values, f.logs = append(f.values, m.Values.At(k)), append(f.logs, math.Log(float64(m.Values.At(k))))
	}
	// The lines hold all the cells, so those set the least and the greatest root that a product can have.
	var least, most float64
	for k := range m.Cells {
		least, most = least+f.logs[k], most+f.logs[len(f.logs)-1-k]
	}
	rootOf := func(logs float64) float64 { return math.Exp(logs / f.lines / float64(f.degree)) }
	first := max(int64(min(rootOf(least)*(1-logSlack), 1<<62)), 1)
	productOf := func(root int64) *big.Int { return new(big.Int).Exp(big.NewInt(root), big.NewInt(f.degree), nil) }
	for root, last := first, rootOf(most)*(1+logSlack); float64(root) <= last; root++ {
		if root >= 1<<62 {
			return productOf(root)
		}
		isYielded := root%productsPerYield == 0 || f.admits(root)
		if isYielded && !yield(productOf(root)) {
			break
		}
	}
	return nil
}

// productDegree returns a power of a whole number that every product must be. That of an associative square of order 5
// is the fifth power of its centre. The exponents of each prime meet the equations, so they lie on their lattice.
func productDegree(m *model.Model) (degree int64) {
	common := new(big.Int)
	for _, vector := range model.NewLattice(m.Cells+len(m.Totals), m.Sums, nil).Basis {
		common.GCD(nil, nil, common, &vector[m.Cells])
	}
	if !common.IsInt64() || common.Int64() > maxSteppedCells {
		return 1
	}
	return max(common.Int64(), 1)
}

// A divisorFilter has the values in ascending order, with their logarithms, and the number of lines that hold each cell once.
type divisorFilter struct {
	values []int64
	logs   []float64
	cells  int
	lines  float64
	// A product is a root to the power degree.
	degree int64
}

// admits reports whether the least values that divide the product of a root are small enough to fill the lines.
func (f *divisorFilter) admits(root int64) bool {
	left, room := f.cells, f.lines*float64(f.degree)*math.Log(float64(root))+logSlack
	for k, value := range f.values {
		if float64(left)*f.logs[k] > room {
			return false
		}
		if dividesPower(value, root, f.degree) {
			if left, room = left-1, room-f.logs[k]; left == 0 {
				return true
			}
		}
	}
	return false
}

// dividesPower reports whether a value divides a root to some power, which may be past 64 bits.
func dividesPower(value, root, degree int64) bool {
	rest := uint64(root % value)
	for factor := rest; degree > 1 && rest != 0; degree-- {
		high, low := bits.Mul64(rest, factor)
		rest = bits.Rem64(high, low, uint64(value))
	}
	return rest == 0
}
