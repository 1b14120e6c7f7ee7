package grid

import (
	"fmt"
	"math/big"

	"github.com/magicsquare/magicsquare/internal/numeral"
)

// spell writes a value as the user knows it.
func (s *System) spell(value int64) string { return s.Problem.Notation.Spell(value) }

func (s *System) spellSum(sum *big.Int) string { return s.Problem.Notation.SpellTotal(sum, 1) }

// spellShare is for a number that need not be a whole numerator.
func (s *System) spellShare(share *big.Rat) string {
	n := s.Problem.Notation
	return numeral.Number{Rat: numeral.Over(share, n.Denominator, 1), Decimal: n.Decimal}.String()
}

// ofNumerators is for a reason that rests on divisors or remainders, which fractions do not have.
func (s *System) ofNumerators(reason string) string {
	if n := s.Problem.Notation; !n.IsWhole() {
		return fmt.Sprintf("with every number multiplied by %d, %s", n.Denominator, reason)
	}
	return reason
}

// wholeNumbers names what any values are.
func (s *System) wholeNumbers() string {
	if s.Problem.Notation.IsWhole() {
		return "whole numbers"
	}
	return "multiples of " + s.spell(1)
}
