package cover

import (
	"math/bits"

	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
)

// A Set has one bit for each of up to [MaxItems] items.
type Set uint32

const (
	// MaxItems is the most that a [Set] can have.
	MaxItems = 32
	// maxDegree is the most variables that a term may have.
	maxDegree = len(lanes.Polynomial{}) - 1
)

// Len returns the number of items in a set.
func (s Set) Len() int { return bits.OnesCount32(uint32(s)) }

// First returns the lowest item in a set.
func (s Set) First() int { return bits.TrailingZeros32(uint32(s)) }

// choose[n][k] is the number of ways to choose k of n things.
var choose = func() (c [MaxItems + 1][maxDegree + 1]int) {
	for n := range c {
		c[n][0] = 1
		for k := 1; k <= min(n, maxDegree); k++ {
			c[n][k] = c[n-1][k-1] + c[n-1][k]
		}
	}
	return c
}()

// A Layout is the set of the items that have a variable. There must be at least one. It gives each term of a polynomial its place.
type Layout Set

// variables counts those of the layout, and some unused ones if it has too few for a block.
func (l Layout) variables() int { return max(Set(l).Len(), lanes.BlockVariables) }

// Points returns the number of points at which a polynomial is evaluated.
func (l Layout) Points() int64 { return 1 << l.variables() }

// Terms returns the number of terms that a polynomial of some degree has room for.
func (l Layout) Terms(degree int) int {
	terms := 0
	for _, count := range choose[l.variables()][:degree+1] {
		terms += count
	}
	return terms
}

// Place returns where the weight of a set goes, among the coefficients of a polynomial.
func (l Layout) Place(s Set) int {
	degree, rank := 0, 0
	for s &= Set(l); s != 0; s &= s - 1 {
		variable := (Set(l) & (1<<s.First() - 1)).Len()
		degree++
		rank += choose[variable][degree]
	}
	return l.Terms(degree-1) + rank
}
