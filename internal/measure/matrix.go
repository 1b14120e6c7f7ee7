// Package measure works out the determinant, the rank and the water retention of whole numbers, exactly.
// Each has a quick way for numbers that fit in a word, as a count asks it of millions of squares.
package measure

import (
	"context"
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// usualCells is as many as have room on the stack.
const usualCells = 64

// Eliminate returns the rank of a matrix that is given row by row, and its determinant, which is 0 unless it is square.
// It overwrites the numbers. The only error is that of the context.
//
// This is Bareiss's method. After each step, every number below the pivot's row is a minor of the matrix, and so each division is exact.
func Eliminate(ctx context.Context, cells []*big.Int, columns int) (rank int, determinant *big.Int, _ error) {
	rows := slices.Collect(slices.Chunk(cells, columns))
	previous, isNegated := big.NewInt(1), false
	var kept, taken, remainder big.Int
	for col := 0; col < columns && rank < len(rows); col++ {
		below := slices.IndexFunc(rows[rank:], func(row []*big.Int) bool { return row[col].Sign() != 0 })
		if below < 0 {
			continue
		}
		if below > 0 {
			rows[rank], rows[rank+below], isNegated = rows[rank+below], rows[rank], !isNegated
		}
		top := rows[rank]
		for _, row := range rows[rank+1:] {
			if err := ctx.Err(); err != nil {
				return 0, nil, err
			}
			for c := col + 1; c < columns; c++ {
				kept.Sub(kept.Mul(top[col], row[c]), taken.Mul(row[col], top[c]))
				row[c].QuoRem(&kept, previous, &remainder)
			}
		}
		previous, rank = top[col], rank+1
	}
	if rank < max(len(rows), columns) {
		return rank, new(big.Int), nil
	}
	if isNegated {
		previous.Neg(previous)
	}
	return rank, previous, nil
}

// EliminateWords is [Eliminate] for numbers that fit in a word. It leaves them as they are.
func EliminateWords(ctx context.Context, cells []int64, columns int) (rank int, determinant *big.Int, _ error) {
	if !minorsFit(cells, columns) {
		return Eliminate(ctx, Widened(cells), columns)
	}
	m, rows := append(make([]int64, 0, usualCells), cells...), len(cells)/columns
	previous, sign := int64(1), int64(1)
	for col := 0; col < columns && rank < rows; col++ {
		pivot := rank
		for pivot < rows && m[pivot*columns+col] == 0 {
			pivot++
		}
		if pivot == rows {
			continue
		}
		top := m[rank*columns:][:columns]
		if pivot > rank {
			sign = -sign
			for c := range top {
				top[c], m[pivot*columns+c] = m[pivot*columns+c], top[c]
			}
		}
		for r := rank + 1; r < rows; r++ {
			row := m[r*columns:][:columns]
			for c := col + 1; c < columns; c++ {
				row[c] = crossOver(top[col], row[c], row[col], top[c], previous)
			}
		}
		previous, rank = top[col], rank+1
	}
	if rank < max(rows, columns) {
		previous = 0
	}
	return rank, big.NewInt(sign * previous), nil
}

// minorsFit goes by Hadamard's bound: no minor is larger than the product of the rows' lengths, if each is taken to be 1 at least.
func minorsFit(cells []int64, columns int) bool {
	squaredBound := 1.0
	for row := range slices.Chunk(cells, columns) {
		squaredLength := 1.0
		for _, value := range row {
			squaredLength += float64(value) * float64(value)
		}
		squaredBound *= squaredLength
	}
	return squaredBound < 0x1p124
}

// crossOver returns (a·b − c·d)/divisor, which must be whole and fit in a word, though the products need not.
func crossOver(a, b, c, d, divisor int64) int64 {
	abHigh, abLow := product(a, b)
	cdHigh, cdLow := product(c, d)
	low, borrow := bits.Sub64(abLow, cdLow, 0)
	high, _ := bits.Sub64(abHigh, cdHigh, borrow)
	isNegative := divisor < 0
	if high > math.MaxInt64 {
		low, borrow = bits.Sub64(0, low, 0)
		high, isNegative = -high-borrow, !isNegative
	}
	quotient, _ := bits.Div64(high, low, uint64(max(divisor, -divisor)))
	if isNegative {
		return -int64(quotient)
	}
	return int64(quotient)
}

// product is in two's complement.
func product(a, b int64) (high, low uint64) {
	high, low = bits.Mul64(uint64(a), uint64(b))
	return high - uint64(a>>63&b) - uint64(b>>63&a), low
}

// Widened returns the same numbers, each with room to grow.
func Widened(cells []int64) []*big.Int {
	wide := make([]*big.Int, len(cells))
	for i, value := range cells {
		wide[i] = big.NewInt(value)
	}
	return wide
}
