package anneal

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/primes"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A primeSet has the primes that a [factorer] may use, the values that are made of them, and the products that they may come to.
type primeSet struct {
	m *model.Model
	// primes begins with those that the givens or a known product need.
	primes []int64
	needed int
	// usable has the values that are made of the primes, in ascending order, and indexOf has the index of each.
	usable  []usableValue
	indexOf map[int64]int
	// A prime's exponents in the totals can be its least, plus any multiple of step.
	least [][]int64
	step  []int64
}

// A usableValue is made of the primes up to lastPrime, which is a place among them.
type usableValue struct{ index, lastPrime int }

// newPrimeSet returns nil if the givens allow no product.
func newPrimeSet(m *model.Model) *primeSet {
	l := &primeSet{m: m, indexOf: map[int64]int{}}
	var spare []int64
	for _, prime := range m.Primes() {
		if _, isNeeded := knownExponents(m, prime); isNeeded {
			l.primes = append(l.primes, prime)
		} else if len(spare) < tuning.FactoringMaxSparePrimes {
			spare = append(spare, prime)
		}
	}
	l.needed, l.primes = len(l.primes), append(l.primes, spare...)
	l.step = stepOfTotals(m)
	for p, prime := range l.primes {
		least := make([]int64, len(m.Totals))
		if p < l.needed {
			least = l.leastExponents(prime)
		}
		if l.least = append(l.least, least); least == nil {
			return nil
		}
	}
	for k := range m.Values.Len() {
		if last := l.lastPrimeOf(k); last < len(l.primes) {
			l.usable, l.indexOf[m.Values.At(k)] = append(l.usable, usableValue{k, last}), k
		}
	}
	if len(l.usable) == 0 || len(l.primes) == 0 {
		return nil
	}
	return l
}

// lastPrimeOf returns a place past the primes if the k-th value has some other.
func (l *primeSet) lastPrimeOf(k int) (last int) {
	for _, factor := range l.m.Factors(k) {
		p := slices.Index(l.primes, factor.Prime)
		if p < 0 {
			return len(l.primes)
		}
		last = max(last, p)
	}
	return last
}

// knownExponents returns those of a prime in the givens and the known totals, and whether any is above 0. Of the prime 0, they are all 0.
func knownExponents(m *model.Model, prime int64) (known map[int]*big.Int, isNeeded bool) {
	known = map[int]*big.Int{}
	for _, g := range m.Givens {
		known[g.Cell] = big.NewInt(m.Exponent(g.Index, prime))
	}
	for i, total := range m.Totals {
		if !total.IsKnown {
			continue
		}
		if known[m.Cells+i] = new(big.Int); prime != 0 {
			exponent, _ := primes.DivideOut(total.Product, prime)
			known[m.Cells+i].SetInt64(exponent)
		}
	}
	for _, exponent := range known {
		isNeeded = isNeeded || exponent.Sign() > 0
	}
	return known, isNeeded
}

func latticeOf(m *model.Model, prime int64) *model.Lattice {
	known, _ := knownExponents(m, prime)
	return model.NewLattice(m.Cells+len(m.Totals), m.Sums, known)
}

// stepOfTotals returns the least by which whole exponents can raise the first total, and what that does to the others. It is 1 for
// a magic square, and n for an associative one of odd order. It is 0 if the total is settled.
func stepOfTotals(m *model.Model) []int64 {
	step := make([]int64, len(m.Totals))
	for _, vector := range latticeOf(m, 0).Basis {
		other := make([]int64, len(step))
		for i := range other {
			other[i] = vector[m.Cells+i].Int64()
		}
		for ; other[0] != 0; step, other = other, step { // Euclid's algorithm
			step = plus(step, -step[0]/other[0], other)
		}
	}
	if step[0] < 0 {
		return plus(step, -2, step)
	}
	return step
}

func plus(vector []int64, times int64, other []int64) []int64 {
	sum := slices.Clone(vector)
	for i := range sum {
		sum[i] += times * other[i]
	}
	return sum
}

// leastExponents returns the least of a prime in the totals that leave room for the givens, or nil if no whole ones will do.
func (l *primeSet) leastExponents(prime int64) []int64 {
	m, lattice := l.m, latticeOf(l.m, prime)
	if !lattice.HasWholePoints() {
		return nil
	}
	var totals []int64
	for _, exponent := range lattice.Origin[m.Cells:] {
		totals = append(totals, exponent.Num().Int64())
	}
	if l.step[0] == 0 {
		return totals
	}
	known, _ := knownExponents(m, prime)
	steps := math.Ceil(-float64(totals[0]) / float64(l.step[0]))
	for e := range m.Sums {
		var excess, drop int64
		for _, t := range e.Terms {
			if i := t.Variable - m.Cells; i >= 0 {
				excess, drop = excess+t.Coef*totals[i], drop-t.Coef*l.step[i]
			} else if exponent := known[t.Variable]; exponent != nil {
				excess += t.Coef * exponent.Int64()
			}
		}
		if drop > 0 {
			steps = max(steps, math.Ceil(float64(excess)/float64(drop)))
		}
	}
	return plus(totals, int64(steps), l.step)
}

// draw picks some small values that have few primes between them. It returns their indexes, and each prime's exponents in totals that would suit them.
func (l *primeSet) draw(random *rand.Rand) (totals [][]int64, values []int) {
	wanted := l.m.Cells + random.IntN((tuning.FactoringStockRange-1)*l.m.Cells)
	room := int(float64(wanted) * math.Pow(tuning.FactoringRoomRange, random.Float64()))
	count := max(l.needed-1, 0)
	for ; len(values) < room && count < len(l.primes); count++ {
		values = values[:0]
		for _, v := range l.usable {
			if v.lastPrime <= count {
				values = append(values, v.index)
			}
		}
	}
	values = values[:min(wanted, len(values))]
	for p, prime := range l.primes {
		sum, steps := int64(0), 0.0
		for _, k := range values {
			sum += l.m.Exponent(k, prime)
		}
		if l.step[0] > 0 {
			inALine := float64(sum) * float64(len(l.m.Totals[0].Cells)) / float64(len(values))
			steps = max((inALine-float64(l.least[p][0]))/float64(l.step[0]), 0) + random.Float64()
		}
		totals = append(totals, plus(l.least[p], int64(steps), l.step))
	}
	return totals, values
}

// neighbour returns the index of the k-th value when it has gained one prime and lost another.
func (l *primeSet) neighbour(k, gained, lost int) (index int, isValue bool) {
	value := l.m.Values.At(k)
	if lost != noPrime {
		if value%l.primes[lost] != 0 {
			return 0, false
		}
		value /= l.primes[lost]
	}
	if gained != noPrime {
		if value > math.MaxInt64/l.primes[gained] {
			return 0, false
		}
		value *= l.primes[gained]
	}
	index, isValue = l.indexOf[value]
	return index, isValue
}
