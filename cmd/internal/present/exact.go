package present

import (
	"math/big"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/numeral"
	"github.com/magicsquare/magicsquare/internal/system"
)

// SpellExact writes a number, and not its numerator, in a notation's style.
func SpellExact(number *big.Rat, n magicsquare.Notation) string {
	return numeral.Number{Rat: number, Decimal: n.Decimal}.String()
}

// exactHeadline is describeNearness, for a report that has its faults only in words.
func (v *Verdict) exactHeadline() string {
	kind, lenient := adjectiveOf(v.Rules), v.Rules
	lenient.AllowRepeats = true
	if !v.Report.Distinct && !v.Rules.AllowRepeats {
		if report, _ := lenient.CheckExact(*v.Exact, v.Want); report.OK {
			return v.onlyRepeats()
		}
	}
	switch {
	case v.Report.Has(v.Rules.Kind):
		return kind + " with " + system.TotalsName(multiplies(v.Rules)) + " " + v.target() + ", but not as demanded"
	case v.Report.Has(magicsquare.Magic):
		return "not " + kind + ", though its rows, columns and diagonals hold"
	case v.Total != nil:
		return "not " + kind + ", though its rows and columns hold"
	default:
		return "not " + kind
	}
}
