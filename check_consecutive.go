package magicsquare

import (
	"errors"
	"math/big"
	"slices"
)

// CheckConsecutive says where some entries skip one of the values, or returns nil if they skip none. If the values
// are empty or any, the entries must count up by one. It passes over repeats, and entries that are not among the values.
func (v Values) CheckConsecutive(entries []int64, n Notation) error {
	sorted := slices.Compact(slices.Sorted(slices.Values(entries)))
	if v.count > 0 {
		sorted = slices.DeleteFunc(sorted, func(entry int64) bool { return !v.has(entry) })
	}
	next, one := new(big.Int), big.NewInt(n.denominator())
	return checkNoSkip(sorted, n.Spell, func(before, found int64) string {
		if k, isListed := v.Index(before); isListed {
			next.SetInt64(v.At(k + 1))
		} else {
			next.Add(next.SetInt64(before), one)
		}
		if next.IsInt64() && next.Int64() == found {
			return ""
		}
		return n.SpellTotal(next, 1)
	})
}

// checkNoSkip takes different entries in ascending order. skipped spells the first value between two of them, or returns "".
func checkNoSkip[Entry int64 | *big.Rat](sorted []Entry, spell func(Entry) string, skipped func(before, found Entry) string) error {
	for i := 1; i < len(sorted); i++ {
		if wanted := skipped(sorted[i-1], sorted[i]); wanted != "" {
			return errors.New("the entries are not consecutive: after " + spell(sorted[i-1]) + " comes " + spell(sorted[i]) + ", and not " + wanted)
		}
	}
	return nil
}

// checkConsecutive returns nil unless the rules ask for that.
func (r Rules) checkConsecutive(s Square) error {
	if !r.Consecutive {
		return nil
	}
	return r.valuesAt(s.order).CheckConsecutive(s.cells, r.Notation)
}

// checkExactConsecutive is checkConsecutive for an exact square.
func (r Rules) checkExactConsecutive(s ExactSquare) error {
	if !r.Consecutive {
		return nil
	}
	entries := slices.Concat(s.Rows...)
	if values := r.valuesAt(len(s.Rows)); values.count > 0 {
		var numerators []int64
		for _, entry := range entries {
			if numerator, err := r.Notation.Numerator(entry); err == nil {
				numerators = append(numerators, numerator)
			}
		}
		return values.CheckConsecutive(numerators, r.Notation)
	}
	slices.SortFunc(entries, (*big.Rat).Cmp)
	entries = slices.CompactFunc(entries, func(a, b *big.Rat) bool { return a.Cmp(b) == 0 })
	return checkNoSkip(entries, s.spell, func(before, found *big.Rat) string {
		if next := new(big.Rat).Add(before, big.NewRat(1, 1)); next.Cmp(found) != 0 {
			return s.spell(next)
		}
		return ""
	})
}
