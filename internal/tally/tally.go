// Package tally is the checker's arithmetic. It adds up or multiplies the entries of some cells
// exactly, and compares the total with that of a line. It has no geometry: a cell is an index.
package tally

import (
	"math/big"
	"slices"
)

// An Operation combines entries into a total.
type Operation uint8

// The operations.
const (
	Sum Operation = iota
	SumOfSquares
	SumOfCubes
	Product
)

// A Tally works out totals by one operation, and compares them with a target.
type Tally[N Number[N]] struct {
	entries   Entries[N]
	operation Operation
	// target is the total that a line of lineSize cells must have.
	target   N
	lineSize int
	// knownShares maps a number of cells to a product that has been found to be their share.
	knownShares map[int]N
	// x and y are scratch space.
	x, y N
}

// New returns a Tally that has no target yet.
func New[N Number[N]](entries Entries[N], operation Operation) Tally[N] {
	return Tally[N]{entries: entries, operation: operation, x: entries.New(), y: entries.New()}
}

// Operation returns the operation that gives the totals.
func (t *Tally[N]) Operation() Operation { return t.operation }

// Target returns the total that a line must have.
func (t *Tally[N]) Target() N { return t.target }

// SetTarget says what total a line must have, and how many cells a line has.
func (t *Tally[N]) SetTarget(total N, lineSize int) {
	t.target, t.lineSize, t.knownShares = total, lineSize, nil
}

// Total combines the entries of some cells.
func (t *Tally[N]) Total(cells []int) N {
	total := t.entries.New()
	if t.operation == Product {
		total.SetInt64(1)
	}
	for _, cell := range cells {
		switch t.operation {
		case Sum:
			total.Add(total, t.entries.At(cell, t.x))
		case SumOfSquares:
			total.Add(total, t.entries.Squared(cell, t.x))
		case SumOfCubes:
			total.Add(total, t.y.Mul(t.entries.Squared(cell, t.y), t.entries.At(cell, t.x)))
		case Product:
			total.Mul(total, t.entries.At(cell, t.x))
		}
	}
	return total
}

// WrappedTotal returns the total of some values modulo 2⁶⁴. Where two of those differ, so do the exact totals.
func WrappedTotal(values []int64, operation Operation) (total int64) {
	if operation == Product {
		total = 1
	}
	for _, value := range values {
		switch operation {
		case Sum:
			total += value
		case SumOfSquares:
			total += value * value
		case SumOfCubes:
			total += value * value * value
		case Product:
			total *= value
		}
	}
	return total
}

// IsShare reports whether the total of size cells is their share of the target. With k cells, and
// n in a line, that is k/n of a sum, or a product to the power k/n. Products must be positive.
func (t *Tally[N]) IsShare(total N, size int) bool {
	switch {
	case size == t.lineSize:
		return total.Cmp(t.target) == 0
	case t.operation == Product:
		return t.isShareOfProduct(total, size)
	default:
		t.x.Mul(total, t.x.SetInt64(int64(t.lineSize)))
		t.y.Mul(t.target, t.y.SetInt64(int64(size)))
		return t.x.Cmp(t.y) == 0
	}
}

// isShareOfProduct compares totalⁿ with targetᵏ, since the root may not be rational.
// Those powers are costly, so the first total that matches stands for its size from then on.
func (t *Tally[N]) isShareOfProduct(total N, size int) bool {
	if share, known := t.knownShares[size]; known {
		return total.Cmp(share) == 0
	}
	ratio := big.NewRat(int64(size), int64(t.lineSize))
	k, n := ratio.Num().Int64(), ratio.Denom().Int64()
	if t.entries.Pow(total, n).Cmp(t.entries.Pow(t.target, k)) != 0 {
		return false
	}
	if t.knownShares == nil {
		t.knownShares = map[int]N{}
	}
	t.knownShares[size] = total
	return true
}

// Commonest returns the total that occurs most often. In a tie, the first to reach that count wins.
func Commonest[N Number[N]](totals []N) N {
	votes, winner := make([]int, len(totals)), 0
	for _, total := range totals {
		first := slices.IndexFunc(totals, func(other N) bool { return other.Cmp(total) == 0 })
		votes[first]++
		if votes[first] > votes[winner] {
			winner = first
		}
	}
	return totals[winner]
}
