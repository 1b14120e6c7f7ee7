// Package lanes does arithmetic modulo a prime, on eight numbers at once.
//
// Numbers are held in Montgomery's form, which is to say multiplied by 2³², so that a product needs no division.
// Each operation is written twice: plainly in operations.go, and for processors with AVX2 in vector_amd64.s.
package lanes

import "math/bits"

const (
	// Count is the number of lanes.
	Count = 8
	// MaxPrime is what lets the assembly multiply two products that are only partly reduced.
	// Each is below p + p²/2³², and their product must be below 2³²p.
	MaxPrime = 1_990_000_000
)

// A Vector has one number in each lane. The lanes never mix.
type Vector [Count]uint32

// VectorBytes is the size of a [Vector].
const VectorBytes = 4 * Count

// A Field is the numbers modulo an odd prime, of at most [MaxPrime].
type Field struct {
	// The assembly reads these two.
	prime uint32
	// negatedInverse times the prime is -1, modulo 2³².
	negatedInverse uint32
}

// NewField returns the field of a prime.
func NewField(prime uint32) Field {
	// An odd number is its own inverse modulo 8, and each of Newton's steps doubles the bits that are right.
	inverse := prime
	for range 4 {
		inverse *= 2 - prime*inverse
	}
	return Field{prime, -inverse}
}

// Prime returns the field's prime.
func (f Field) Prime() uint32 { return f.prime }

// Number puts a whole number into Montgomery's form.
func (f Field) Number(n uint64) uint32 { return uint32(n % uint64(f.prime) << 32 % uint64(f.prime)) }

// Residue undoes [Field.Number].
func (f Field) Residue(a uint32) uint32 { return f.Product(a, 1) }

// Sum returns a + b.
func (f Field) Sum(a, b uint32) uint32 { return min(a+b, a+b-f.prime) }

// Difference returns a - b.
func (f Field) Difference(a, b uint32) uint32 { return min(a-b, a-b+f.prime) }

// Product returns a × b.
func (f Field) Product(a, b uint32) uint32 {
	whole := uint64(a) * uint64(b)
	// This multiple of the prime clears the low 32 bits.
	multiple := uint64(uint32(whole)*f.negatedInverse) * uint64(f.prime)
	return f.Sum(uint32((whole+multiple)>>32), 0)
}

// Power raises a to a power.
func (f Field) Power(a uint32, exponent uint64) uint32 {
	power := f.Number(1)
	for ; exponent > 0; exponent, a = exponent/2, f.Product(a, a) {
		if exponent%2 == 1 {
			power = f.Product(power, a)
		}
	}
	return power
}

// Quotient returns a / b, by Fermat's little theorem.
func (f Field) Quotient(a, b uint32) uint32 { return f.Product(a, f.Power(b, uint64(f.prime)-2)) }

// All returns a vector with the same number in every lane.
func All(a uint32) Vector { return Vector{a, a, a, a, a, a, a, a} }

// A Pair names one entry in each of two tables.
type Pair uint32

// A [Pair] can name so many entries of its left table, and of its right one.
const maxLeft, maxRight = 1 << 17, 1 << 15

// NewPair returns the pair of two indexes. It panics if they do not fit, since a pair that named other entries would spoil a count.
func NewPair(left, right int) Pair {
	if left >= maxLeft || right >= maxRight {
		panic("a table is too long for a pair to name its entries")
	}
	return Pair(left*maxRight + right)
}

// BlockVariables is the number of variables of a polynomial whose values make a [Block].
const BlockVariables = 8

// A Block has the values of a polynomial at every point whose variables are 0 or 1. Bit i of an index is variable i.
type Block [1 << BlockVariables]Vector

// A Polynomial has its coefficients by degree, and has no variable twice in one term. The terms of a degree
// are in the order of their bit sets, so those that lack the last variable come first.
// For a [Block], every degree up to BlockVariables must be there.
type Polynomial [BlockVariables + 1][]Vector

// ranks has the place of each term of a block's polynomial, among those of its degree.
var ranks = func() (ranks [len(Block{})]uint8) {
	var seen [len(Polynomial{})]uint8
	for term := range ranks {
		degree := bits.OnesCount(uint(term))
		ranks[term] = seen[degree]
		seen[degree]++
	}
	return ranks
}()
