package magicsquare

import (
	"fmt"
	"math/big"

	"github.com/magicsquare/magicsquare/internal/int128"
	"github.com/magicsquare/magicsquare/internal/multiset"
	"github.com/magicsquare/magicsquare/internal/tally"
)

// Pass reports whether the square meets the rules. It is [Rules.Check] without
// the reasons, and is much faster.
func (r Rules) Pass(s Square) bool {
	kind := r.Kind.definition()
	if s.order == 0 || !r.allowsOrder(kind, s.order) {
		return false
	}
	bounds := multiset.BoundsOf(s.cells)
	if !s.isWithin(r.valuesAt(s.order), bounds) {
		return false
	}
	if !r.AllowRepeats && !multiset.AreDistinct(s.cells, bounds) {
		return false
	}
	if r.checkConsecutive(s) != nil {
		return false
	}
	if kind.unequal {
		return r.validateUnequal() == nil && s.spread(r.Notation).meets(kind)
	}
	sums := s.lineSums(bounds)
	switch {
	case r.Sum != nil && sums.target != int128.From(*r.Sum):
		return false
	case r.multiplies():
		return bounds.Min > 0 && r.productsPass(s, kind)
	case !sums.linesHold(kind.shapes):
		return false
	case kind.bimagic && !s.rowsMayAgree(tally.SumOfSquares):
		return false
	case r.goBeyondLines(kind):
		return r.checker(s).totals(tally.Sum, sums.target.Big()).pass(noShapes)
	default:
		return true
	}
}

func (r Rules) productsPass(s Square, kind definition) bool {
	if !s.rowsMayAgree(tally.Product) {
		return false
	}
	return r.checker(s).totals(tally.Product, r.Product).pass(kind.shapes)
}

// Check judges a square by the zero [Rules].
func Check(s Square) Report { return Rules{}.Check(s) }

// Check judges a square. Sums are exact, however large the entries. The zero
// Square does not pass.
func (r Rules) Check(s Square) Report {
	if s.order == 0 {
		return Report{WrongOrder: true, Target: new(big.Int)}
	}
	report := Report{notation: r.Notation}
	r.checkOrder(&report, s.order)
	entries := multiset.New(s.cells, multiset.BoundsOf(s.cells), maxListed)
	r.checkEntries(&report, s, &entries)
	switch {
	case r.Kind.definition().unequal:
		r.checkUnequal(&report, s, entries.Bounds)
	case r.multiplies():
		r.checkProducts(&report, s, entries.Bounds)
	default:
		r.checkSums(&report, s, &entries)
	}
	if err := r.checkConsecutive(s); err != nil {
		report.noteViolation(err.Error)
	}
	report.OK = !report.hasFaults()
	return report
}

// CheckExact is [Rules.Check] for an [ExactSquare]. want, unless nil, takes the place of the
// rules' sum or product. total is the one that the rows and columns share, or nil.
//
// The report has every fault in words, in Unmet. Its Sum, Product and Target are nil, and it has no Repair.
func (r Rules) CheckExact(s ExactSquare, want *big.Rat) (report Report, total *big.Rat) {
	if err := s.validate(); err != nil {
		report.noteViolation(err.Error)
		return report, nil
	}
	n := len(s.Rows)
	r.checkOrder(&report, n)
	if want == nil {
		want = r.exactTotal(n)
	}
	if c := r.exactChecker(s); !r.multiplies() || c.checkPositive(&report) {
		_, total = c.check(&report, want)
	}
	if total == nil || r.Kind.definition().unequal {
		r.checkExactSpread(&report, s, want)
	}
	r.checkExactEntries(&report, s)
	if err := r.checkExactConsecutive(s); err != nil {
		report.noteViolation(err.Error)
	}
	report.OK = !report.hasFaults()
	return report, total
}

func (r Rules) checkOrder(report *Report, n int) {
	kind := r.Kind.definition()
	report.order, report.WrongOrder = n, !r.allowsOrder(kind, n)
	switch {
	case !report.WrongOrder:
	case kind.allowsOrder(n):
		report.orderFault = fmt.Sprintf("the order is %d, but the rules are for order %d", n, r.Order)
	case kind.bordered && n < minBorderedOrder:
		report.orderFault = fmt.Sprintf("the order does not suit the kind: below order %d there is no ring", minBorderedOrder)
	case kind.unknown:
		report.orderFault = fmt.Sprintf("%v is not a kind of magic square", r.Kind)
	default:
		report.orderFault = "the order does not suit the kind: it must be even"
	}
}

// checkSums checks the lines by the fast path, and leaves any other rules to the generic checker.
func (r Rules) checkSums(report *Report, s Square, entries *multiset.Multiset) {
	kind, sums := r.Kind.definition(), s.lineSums(entries.Bounds)
	if classify(report, sums) {
		report.Sum = sums.target.Big()
	} else {
		report.spread = s.spread(r.Notation)
	}
	sumIsAllowed := r.Sum == nil || sums.target == int128.From(*r.Sum)
	if sumIsAllowed && report.Sum != nil && report.shapesThatHold.hasAll(kind.shapes) {
		report.Target = report.Sum
	} else {
		r.findWrongLines(report, s, entries)
	}
	if !r.goBeyondLines(kind) {
		return
	}
	r.checker(s).totals(tally.Sum, report.Target).noteViolations(report, noShapes)
	// The search for a repair heeds only the lines and the entries.
	if report.Repair != nil && !r.Pass(s.with(report.Repair)) {
		report.Repair = nil
	}
}

func (r Rules) checkProducts(report *Report, s Square, bounds multiset.Bounds) {
	c, sums := r.checker(s), s.lineSums(bounds)
	if sums.linesHold(semiShapes) {
		report.Sum = sums.target.Big()
	}
	positive := bounds.Min > 0 || c.checkPositive(report)
	if r.Sum != nil && sums.target != int128.From(*r.Sum) {
		report.noteViolation(func() string {
			return fmt.Sprintf("row 1 sums to %s, not %s", r.Notation.SpellTotal(sums.target.Big(), 1), r.Notation.Spell(*r.Sum))
		})
	}
	if positive {
		report.Target, report.Product = c.check(report, r.Product)
	} else {
		report.Target = c.totals(tally.Product, r.Product).Target()
	}
}
