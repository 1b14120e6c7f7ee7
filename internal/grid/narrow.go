package grid

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/primes"
)

// maxFilteredValues is the longest pool that is gone through value by value. Doing so for a longer one would delay
// every request, and it is only a shortcut.
const maxFilteredValues = 1 << 17

// Narrowed returns a system with the same answers, less the values that plainly none of them has. A value may be
// dropped because of the givens, so WithGivens must not be called on the result.
func (s *System) Narrowed() *System {
	if !s.HasLineSum() {
		return s // every filter rests on the line sum
	}
	if s.hasLongList() {
		return s // the square that a seed gives depends on the values, so such a list is left to Shortened
	}
	if narrow, _ := s.narrowed(); narrow != nil {
		return narrow
	}
	return s
}

func (s *System) hasLongList() bool {
	return s.Values.Len() > maxFilteredValues && !s.Values.IsProgression()
}

// Shortened cuts a list that is too long for Narrowed down to the values that the problem's own sum leaves room for.
// The system must not have been refuted. It returns nil if there is no such list, or no such sum.
func (s *System) Shortened() *System {
	if !s.hasLongList() || s.Problem.Sum == nil || s.UsesAllValues() {
		return nil
	}
	kept, _ := s.keepWithinBounds()
	short := *s
	if short.setValues(kept, s.ProblemGivens(s.Givens)) != nil {
		return nil
	}
	return &short
}

// A filter returns the values that it keeps, and why it drops the others, or "" if it drops none.
type filter func(*System) (kept magicsquare.Values, why string)

// narrowed applies the filters until none drops a value. It returns nil if they drop a given, or leave too few
// values. why is the first reason to drop one.
func (s *System) narrowed() (narrow *System, why string) {
	narrow = s
	if s.UsesAllValues() {
		if _, why = s.keepUsualResidue(); why != "" {
			return nil, why + ", but every value is needed"
		}
	}
	for changed := true; changed && narrow.ByTheorem() == "" && !narrow.UsesAllValues(); {
		changed = false
		for _, apply := range [...]filter{(*System).keepDivisors, (*System).keepUsualResidue, (*System).keepWithinBounds, (*System).keepCommonPrimes, (*System).keepPaired} {
			kept, reason := apply(narrow)
			if reason == "" {
				continue
			}
			if changed = true; why == "" {
				why = reason
			}
			for _, g := range s.ProblemGivens(s.Givens) {
				if _, found := kept.Index(g.Value); !found {
					return nil, fmt.Sprintf("%s, which rules out the given %s at %v", reason, s.spell(g.Value), g.Cell)
				}
			}
			next := *narrow
			needed := s.Cells
			if s.Repeats {
				needed = 1
			}
			if kept.Len() < needed {
				return nil, fmt.Sprintf("%s; and the %d values that are left are too few", why, kept.Len())
			} else if next.setValues(kept, s.ProblemGivens(s.Givens)) != nil {
				return narrow, why
			}
			narrow = &next
			break
		}
	}
	return narrow, why
}

// keepIf keeps the values whose indexes pass a test. It gives a reason only if it drops any.
func (s *System) keepIf(keep func(k int) bool, why func(dropped int64) string) (_ magicsquare.Values, reason string) {
	if s.Values.Len() > maxFilteredValues {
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

// keepDivisors drops the values that do not divide the line product.
func (s *System) keepDivisors() (magicsquare.Values, string) {
	if s.product == nil {
		return s.Values, ""
	}
	return s.keepIf(
		func(k int) bool { return new(big.Int).Rem(s.product, big.NewInt(s.Values.At(k))).Sign() == 0 },
		func(int64) string { return s.ofNumerators(fmt.Sprintf("each entry must divide %v", s.product)) })
}

// keepCommonPrimes drops the values that have a rare prime factor. A prime that divides one row's product divides
// them all, so at least n values must have it.
func (s *System) keepCommonPrimes() (magicsquare.Values, string) {
	if !s.Multiplies() || s.Repeats {
		return s.Values, ""
	}
	return s.keepIf(
		func(k int) bool {
			return !slices.ContainsFunc(s.Factors(k), func(f primes.Power) bool { return len(s.MultiplesOf(f.Prime)) < s.Order })
		},
		func(value int64) string {
			return fmt.Sprintf("%s has a prime factor that too few values have for each row to get one", s.spell(value))
		})
}

// keepUsualResidue drops the few values whose residue, modulo a small prime, differs from that of all the rest.
// Among the primes, for example, 2 is the only even one.
//
// All lines have the same residue. So either every row has an unusual value, which takes n of them, or each row
// and column that has one has two, which takes at least 4.
func (s *System) keepUsualResidue() (magicsquare.Values, string) {
	argumentHolds := !s.Repeats && !s.Multiplies() && s.Order >= 3
	isWorthTrying := !s.Values.IsProgression() && s.Values.Len() <= maxFilteredValues
	if !argumentHolds || !isWorthTrying {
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
			return s.keepIf(func(k int) bool { return s.Level(k)%modulus == usual }, func(value int64) string {
				return fmt.Sprintf("%s cannot be used, as the lines through it would differ from the others modulo %s", s.spell(value), s.spell(modulus*s.Step()))
			})
		}
	}
	return s.Values, ""
}

// keepWithinBounds drops the values that are so small or so large that the other cells cannot make up the sum:
// that of a line, of the whole square, or of a pair.
func (s *System) keepWithinBounds() (magicsquare.Values, string) {
	if !s.SumKnown {
		return s.Values, ""
	}
	low, high := s.roomForOne(s.Order, s.Sum)
	totalFitsInt64 := s.Top() < 1<<62/int64(s.Cells)
	if !s.Repeats && s.Cells <= maxFilteredValues && totalFitsInt64 {
		least, most := s.roomForOne(s.Cells, int64(s.Order)*s.Sum)
		low, high = max(low, least), min(high, most)
	}
	if s.pairsAllCells() {
		low, high = max(low, s.Share(Group{0, 0})-s.Top()), min(high, s.Share(Group{0, 0}))
	}
	first, end := s.IndexesBetween(low, high)
	keepsAll := end-first == s.Values.Len()
	isTooLongToCopy := !s.Values.IsProgression() && end-first > maxFilteredValues
	if keepsAll || isTooLongToCopy {
		return s.Values, ""
	}
	return s.ValuesFrom(first, end), "the values at one end would leave the other cells no way to make up the rest"
}

// roomForOne returns the least and the greatest level that one of some cells can have, if their levels add up to a total.
// The other cells take at least the smallest levels, and at most the largest.
func (s *System) roomForOne(cells int, total int64) (low, high int64) {
	others := max(cells-1, 0)
	least, most := s.Extremes(others)
	return total - most[others], total - least[others]
}

// PairsAllCells reports whether the cells of a valid problem go in pairs that all have one sum. The centre may be its own partner.
func PairsAllCells(p magicsquare.Problem) bool { return withoutValues(p).pairsAllCells() }

// pairsAllCells reports whether every cell has a partner, perhaps itself, with which it makes up twice the mean.
func (s *System) pairsAllCells() bool {
	switch has := s.Implied.Has; {
	case has(kinds.OppositePairs), has(kinds.DiagonalPairs):
		return true
	case s.Order == 3 && has(kinds.Diagonals): // every such square is associative
		return true
	case s.Order == 4 && has(kinds.BrokenDiagonals): // every such square is most-perfect
		return true
	default:
		return s.Order%2 == 1 && has(kinds.RingPairs) // its core is a magic square of order 3
	}
}

// keepPaired drops the values that have no partner, where the cells go in pairs.
func (s *System) keepPaired() (magicsquare.Values, string) {
	if !s.SumKnown || !s.pairsAllCells() || s.HasEveryLevel() {
		return s.Values, ""
	}
	pair := s.Share(Group{0, 0})
	return s.keepIf(
		func(k int) bool { return s.IsLevel(pair - s.Level(k)) },
		func(value int64) string {
			return fmt.Sprintf("the cells go in pairs, and %s has no partner among the values", s.spell(value))
		})
}
