// Package pools chooses the values to try for a problem that allows any.
package pools

import (
	"iter"
	"math"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/primes"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// For yields pools that hold the givens: small positive ones first. Some may be too small to use.
func For(p system.Problem, unbounded *system.Unbounded) iter.Seq[magicsquare.Values] {
	if p.Multiplies() {
		return divisors(p.Givens)
	}
	cells, known := int64(p.Board.Len()), []int64(nil)
	for _, g := range unbounded.Fixed {
		known = append(known, g.Value)
	}
	if unbounded.Sum != nil {
		mean := *unbounded.Sum / int64(len(p.Board.FirstLine()))
		known = append(known, mean, mean+cells/2+1)
	}
	if len(known) == 0 {
		known = []int64{1}
	}
	low, high := slices.Min(known), slices.Max(known)
	return func(yield func(magicsquare.Values) bool) {
		for _, floor := range [...]int64{1, 0, math.MinInt64} {
			for _, times := range tuning.PoolMargins {
				margin := times * (high - low + cells)
				first, last := max(low-margin, floor), high+margin
				if floor >= 0 && high < tuning.PoolFarValue {
					first = floor
				}
				if first > low {
					continue // the pool would lack a known value
				}
				if pool, err := magicsquare.Range(first, max(last, first+cells-1), 1); err == nil && !yield(pool) {
					return
				}
			}
		}
	}
}

// divisors yields pools for products. Each has all the divisors of a common multiple of the givens, and more than the last.
func divisors(givens []figure.Given) iter.Seq[magicsquare.Values] {
	return func(yield func(magicsquare.Values) bool) {
		number := int64(1)
		times := func(factor int64) bool {
			fits := number <= math.MaxInt64/factor
			number *= factor
			return fits
		}
		for _, g := range givens {
			if !times(g.Value / model.GCD(number, g.Value)) {
				return
			}
		}
		for _, factor := range tuning.PoolFactors {
			if !times(factor) {
				return
			}
			if pool, err := magicsquare.List(primes.Divisors(number)...); err != nil || !yield(pool) {
				return
			}
		}
	}
}

// runOf returns so many neighbours among some values, from the one with an index.
func runOf(values magicsquare.Values, first, count int) magicsquare.Values {
	list := make([]int64, count)
	for k := range list {
		list[k] = values.At(first + k)
	}
	run, _ := magicsquare.List(list...) // they all differ
	return run
}
