package grid

import (
	"fmt"
	"math/big"
	"slices"
	"sort"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/primes"
)

// maxSifted is the longest pool that is worth going through value by value.
const maxSifted = 1 << 17

// Narrowed returns a system with the same answers, less the values that plainly none of them
// has. The givens may be why, so WithGivens must not be called on it.
func (s *System) Narrowed() *System {
	if narrow, _ := s.narrowed(); narrow != nil {
		return narrow
	}
	return s
}

// A sieve returns the values that it keeps, and why it drops the others, or "" if it drops none.
type sieve func(*System) (kept magicsquare.Values, why string)

// narrowed returns nil if too little is left. why is the first reason to drop a value.
func (s *System) narrowed() (narrow *System, why string) {
	narrow = s
	for changed := true; changed && narrow.ByTheorem() == "" && !narrow.UsesAllValues(); {
		changed = false
		for _, sift := range [...]sieve{(*System).dividing, (*System).inStep, (*System).withinReach, (*System).sharingPrimes, (*System).paired} {
			kept, reason := sift(narrow)
			if reason == "" {
				continue
			}
			if changed = true; why == "" {
				why = reason
			}
			for _, g := range s.Shown(s.Givens) {
				if _, found := kept.Index(g.Value); !found {
					return nil, fmt.Sprintf("%s, which rules out the given %s at %v", reason, s.spell(g.Value), g.Cell)
				}
			}
			next := *narrow
			if kept.Len() < s.Cells && !s.Repeats || kept.Len() == 0 {
				return nil, fmt.Sprintf("%s; and the %d values that are left are too few", why, kept.Len())
			} else if next.setValues(kept, s.Shown(s.Givens)) != nil {
				return narrow, why
			}
			narrow = &next
			break
		}
	}
	return narrow, why
}

// where keeps the values whose indexes pass a test. It gives a reason only if it drops any.
func (s *System) where(keep func(k int) bool, why func(dropped int64) string) (_ magicsquare.Values, reason string) {
	if s.Values.Len() > maxSifted {
		return s.Values, ""
	}
	var kept []int64
	for k := range s.Values.Len() {
		if keep(k) {
			kept = append(kept, s.Values.At(k))
		} else if reason == "" {
			reason = why(s.Values.At(k))
		}
	}
	values, _ := magicsquare.List(kept...) // none is the zero Values
	return values, reason
}

func (s *System) dividing() (magicsquare.Values, string) {
	if s.product == nil {
		return s.Values, ""
	}
	return s.where(
		func(k int) bool { return new(big.Int).Rem(s.product, big.NewInt(s.Values.At(k))).Sign() == 0 },
		func(int64) string { return s.ofNumerators(fmt.Sprintf("each entry must divide %v", s.product)) })
}

// sharingPrimes knows that a prime in one row's product is in them all.
func (s *System) sharingPrimes() (magicsquare.Values, string) {
	if !s.Multiplies() || s.Repeats {
		return s.Values, ""
	}
	return s.where(
		func(k int) bool {
			return !slices.ContainsFunc(s.Factors(k), func(f primes.Power) bool { return len(s.MultiplesOf(f.Prime)) < s.Order })
		},
		func(value int64) string {
			return fmt.Sprintf("%s has a prime factor that too few values have for each row to get one", s.spell(value))
		})
}

// inStep drops the few values that are out of step with all the rest, as 2 is among the
// primes. Either every row needs one, or each that has one needs two, and so do their columns.
func (s *System) inStep() (magicsquare.Values, string) {
	if s.Repeats || s.Multiplies() || s.Values.IsProgression() || s.Order < 3 || s.Values.Len() > maxSifted {
		return s.Values, ""
	}
	n := int64(s.Order)
	for _, modulus := range [...]int64{2, 3, 5, 7} {
		counts := make([]int, modulus)
		for k := range s.Values.Len() {
			counts[s.Level(k)%modulus]++
		}
		usual := int64(slices.Index(counts, slices.Max(counts)))
		needed := min(s.Order, 4)
		if s.SumKnown && (s.Sum-n*usual)%modulus == 0 {
			needed = 4
		} else if s.SumKnown {
			needed = s.Order
		}
		if s.Values.Len()-counts[usual] < needed {
			return s.where(func(k int) bool { return s.Level(k)%modulus == usual }, func(value int64) string {
				return fmt.Sprintf("%s cannot be used, as the lines through it would differ from the others modulo %s", s.spell(value), s.spell(modulus*s.Step()))
			})
		}
	}
	return s.Values, ""
}

// withinReach drops the values at either end that leave the other cells too little or too much.
func (s *System) withinReach() (magicsquare.Values, string) {
	if !s.SumKnown {
		return s.Values, ""
	}
	least, most := s.extremes(s.Order - 1)
	low, high := s.Sum-most[s.Order-1], s.Sum-least[s.Order-1]
	if !s.Repeats && s.Cells <= maxSifted && s.Top() < 1<<62/int64(s.Cells) {
		least, most = s.extremes(s.Cells - 1)
		all := int64(s.Order) * s.Sum
		low, high = max(low, all-most[s.Cells-1]), min(high, all-least[s.Cells-1])
	}
	if s.pairsAllCells() {
		low, high = max(low, s.Share(Group{0, 0})-s.Top()), min(high, s.Share(Group{0, 0}))
	}
	count := s.Values.Len()
	first, end := sort.Search(count, func(k int) bool { return s.Level(k) >= low }), sort.Search(count, func(k int) bool { return s.Level(k) > high })
	why := func(int64) string {
		return "the values at one end would leave the other cells no way to make up the rest"
	}
	switch {
	case first == 0 && end == count:
		return s.Values, ""
	case s.Values.IsProgression() && first < end:
		kept, _ := magicsquare.Range(s.Values.At(first), s.Values.At(end-1), s.Step()) // it is part of one
		return kept, why(0)
	default:
		return s.where(func(k int) bool { return first <= k && k < end }, why)
	}
}

func (s *System) pairsAllCells() bool {
	return s.Implied&(kinds.OppositePairs|kinds.DiagonalPairs) != 0 || s.Order == 3 && s.Implied.Has(kinds.Diagonals) ||
		s.Order == 4 && s.Implied.Has(kinds.BrokenDiagonals) || s.Order%2 == 1 && s.Implied.Has(kinds.RingPairs)
}

func (s *System) paired() (magicsquare.Values, string) {
	if !s.SumKnown || !s.pairsAllCells() || s.HasEveryLevel() {
		return s.Values, ""
	}
	pair := s.Share(Group{0, 0})
	return s.where(
		func(k int) bool { return s.IsLevel(pair - s.Level(k)) },
		func(value int64) string {
			return fmt.Sprintf("the cells go in pairs, and %s has no partner among the values", s.spell(value))
		})
}
