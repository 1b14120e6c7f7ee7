package present

import (
	"bytes"
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/numeral"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve/property"
)

// How many faults of each sort are listed.
const (
	listedInText = 12
	listedInJSON = 100
)

// A Style says how to draw a square that fails.
type Style struct {
	// Columns is the room for it, and 0 for no drawing.
	Columns int
	Colour  bool
}

// A Verdict is the checker's report on one square or figure, by some rules.
type Verdict struct {
	Place  Place
	Square magicsquare.Square
	Rules  magicsquare.Rules
	Report magicsquare.Report
	// Exact, unless nil, takes the place of Square. Want is then the sum or product that it
	// was held to, if the rules could not say it, and Total the one that it has.
	Exact       *magicsquare.ExactSquare
	Want, Total *big.Rat
	// FrenicleNumber is the square's place among the 880 of order 4, or 0.
	FrenicleNumber int
	// Properties is nil unless they were asked for.
	Properties *property.Set
	Style      Style
	// Wording names the fields that would let a square pass.
	Wording message.Wording
	// For a [Mark], blankOrder is that of an answer with blanks, and overrule takes the place of the faults.
	blankOrder int
	overrule   []string
	// figure is nil for a square. Otherwise the Report has only OK, Distinct and Normal.
	figure *figureVerdict
	// line is room for the JSON, which is kept from one square to the next.
	line bytes.Buffer
}

// Judge checks a square, or else its exact form unless that is nil.
func (v *Verdict) Judge(place Place, square magicsquare.Square, exact *magicsquare.ExactSquare) {
	if v.Place, v.Square, v.Exact, v.FrenicleNumber, v.figure = place, square, exact, 0, nil; exact == nil {
		v.Report = v.Rules.Check(square)
	} else {
		v.Report, v.Total = v.Rules.CheckExact(*exact, v.Want)
	}
}

func (v *Verdict) order() int {
	if v.Exact != nil {
		return len(v.Exact.Rows)
	}
	return max(v.Square.Order(), v.blankOrder)
}

// Aim returns the sum or product that the lines were held to, or nil if that is not known.
func (v *Verdict) Aim() *big.Rat {
	if v.figure != nil {
		aim, _ := new(big.Rat).SetString(v.figure.problem.SpellTotal(v.figure.report.Total))
		return aim
	}
	if v.Exact != nil || v.Report.Target == nil {
		return cmp.Or(v.Want, v.Total)
	}
	return numeral.Over(new(big.Rat).SetInt(v.Report.Target), v.Rules.Notation.Denominator, factorsOfTotal(v.Rules, v.Square))
}

// target is the sum or product of a square that passed.
func (v *Verdict) target() string {
	if v.Exact != nil {
		return SpellExact(v.Total, v.Exact.Notation)
	}
	return spellTotal(v.Rules, v.Square, v.Report.Target)
}

func spellTotal(rules magicsquare.Rules, square magicsquare.Square, total *big.Int) string {
	return rules.Notation.SpellTotal(total, factorsOfTotal(rules, square))
}

// factorsOfTotal is how many times a line's total has the denominator in it.
func factorsOfTotal(rules magicsquare.Rules, square magicsquare.Square) int {
	if multiplies(rules) {
		return square.Order()
	}
	return 1
}

// IsOneOfThe880 reports whether the square has a Frénicle number.
func (v *Verdict) IsOneOfThe880() bool {
	return v.Square.Order() == 4 && v.Report.Normal && v.Rules.Notation.IsWhole() && !multiplies(v.Rules) && slices.Contains(v.Report.Kinds, magicsquare.Magic)
}

// Text returns the verdict in words, after its place.
func (v *Verdict) Text() string {
	if v.Report.OK {
		return v.Place.String() + ": " + v.Headline() + "\n" + v.describeProperties()
	}
	return v.Place.String() + ": " + v.describeFailure() + v.describeProperties()
}

func (v *Verdict) describePass() string {
	n, report := v.order(), &v.Report
	text := adjectiveOf(v.Rules) + ", order " + strconv.Itoa(n) + ", " + v.describeTotals()
	var also []string
	switch {
	case report.Normal:
		also = append(also, "normal")
	case report.Distinct:
		text += fmt.Sprintf(", on values other than 1..%d", n*n)
	default:
		text += ", with repeats"
	}
	for _, kind := range report.Kinds {
		if !v.Rules.Kind.Includes(kind) {
			also = append(also, kind.Adjective())
		}
	}
	for i := range kinds.Table {
		if kind := magicsquare.Kind(kinds.Table[i].Set); !kinds.Table[i].Listed && report.Has(kind) && !(v.Rules.Kind | union(report.Kinds)).Includes(kind) {
			also = append(also, kind.Adjective())
		}
	}
	for i, is := range [...]bool{report.Bordered, report.Bimagic, report.Trimagic} {
		if is && (i == 2 || !v.Rules.Kind.Includes([...]magicsquare.Kind{magicsquare.Bordered, magicsquare.Bimagic}[i])) {
			also = append(also, [...]string{"bordered", "bimagic", "trimagic"}[i])
		}
	}
	if len(also) > 0 {
		text += "; also " + words.List(also)
	}
	if v.FrenicleNumber > 0 {
		text += fmt.Sprintf("; number %d of the 880", v.FrenicleNumber)
	}
	return text
}

// describeTotals is for a square that passed.
func (v *Verdict) describeTotals() string {
	if sums := v.Report.Sums; sumsMustDiffer(v.Rules) {
		return "sums from " + v.spellSum(slices.MinFunc(sums, (*big.Rat).Cmp)) + " to " + v.spellSum(slices.MaxFunc(sums, (*big.Rat).Cmp))
	}
	return system.TotalsName(multiplies(v.Rules)) + " " + v.target()
}

func (v *Verdict) spellSum(sum *big.Rat) string { return SpellExact(sum, v.notation()) }

// sumsMustDiffer reports whether the kind is one that has no line sum.
func sumsMustDiffer(rules magicsquare.Rules) bool { return rules.Kind.Includes(magicsquare.Hetero) }

func union(all []magicsquare.Kind) (joined magicsquare.Kind) {
	for _, kind := range all {
		joined |= kind
	}
	return joined
}

func (v *Verdict) describeFailure() string {
	var text strings.Builder
	if text.WriteString(v.Headline() + "\n"); v.canBeDrawn() {
		if grid := drawGrid(v.Square, v.Report, v.Rules, v.Style); strings.Contains(grid, "*") {
			text.WriteString(grid)
		}
	}
	for _, remark := range v.Remarks() {
		fmt.Fprintf(&text, "  %s\n", remark)
	}
	return text.String()
}

// canBeDrawn reports whether it is of a square that has one sum to show in its margins.
func (v *Verdict) canBeDrawn() bool {
	return v.figure == nil && v.Exact == nil && !multiplies(v.Rules) && !sumsMustDiffer(v.Rules)
}

// Remarks are the faults of a square, and then any way to mend it.
func (v *Verdict) Remarks() []string {
	if v.figure != nil {
		return v.faultsOfFigure(listedInText)
	}
	remarks, spell := v.Report.Problems(listedInText), v.Rules.Notation.Spell
	switch repair := v.Report.Repair; len(repair) {
	case 1:
		remarks = append(remarks, fmt.Sprintf("to mend it, change the %s at %v to %s", spell(v.Square.At(repair[0].Row, repair[0].Col)), repair[0].Cell, spell(repair[0].Value)))
	case 2:
		remarks = append(remarks, fmt.Sprintf("to mend it, swap the %s at %v with the %s at %v", spell(repair[1].Value), repair[0].Cell, spell(repair[0].Value), repair[1].Cell))
	}
	for i, remark := range remarks {
		remarks[i] = mixed(remark, v.Rules.Notation)
	}
	if v.passesByProducts() {
		remarks = append(remarks, productsHint.In(v.Wording))
	}
	return remarks
}

// Headline is the verdict in one line.
func (v *Verdict) Headline() string {
	switch {
	case v.figure != nil:
		return v.headlineOfFigure()
	case v.Report.OK:
		return v.describePass()
	case v.onlySkips():
		return adjectiveOf(v.Rules) + ", but not of consecutive values"
	case sumsMustDiffer(v.Rules):
		return v.describeSpread()
	case v.Exact != nil:
		return v.exactHeadline()
	default:
		return v.describeNearness()
	}
}

// onlySkips reports whether a square that failed would pass if it might skip values.
func (v *Verdict) onlySkips() bool {
	lenient := v.Rules
	lenient.Consecutive = false
	return v.Rules.Consecutive && v.Exact == nil && lenient.Pass(v.Square)
}

// describeSpread is describeNearness for a kind whose sums must differ.
func (v *Verdict) describeSpread() string {
	switch kind := adjectiveOf(v.Rules); {
	case !v.Report.Has(magicsquare.Hetero):
		return "not " + kind + ": some lines share a sum"
	case !v.Report.Has(v.Rules.Kind):
		return "not " + kind + ": the sums all differ, but are not consecutive"
	case !v.Report.Distinct && !v.Rules.AllowRepeats:
		return v.onlyRepeats()
	default:
		return kind + ", but not as demanded"
	}
}

var productsHint = message.Format("its products agree: %s would pass it", message.Multiply)

// onlyRepeats is the headline of a square whose lines all hold.
func (v *Verdict) onlyRepeats() string {
	return "not " + adjectiveOf(v.Rules) + ": the " + system.TotalsName(multiplies(v.Rules)) + "s hold, but entries repeat (" +
		message.AllowRepeats.In(v.Wording) + " would let them)"
}

// passesByProducts reports whether a square that failed by its sums would pass by its products.
func (v *Verdict) passesByProducts() bool {
	rules := v.Rules
	rules.Multiply = true
	failedBySums := !v.Report.OK && !multiplies(v.Rules)
	hasStatedSum := rules.Sum != nil || v.Exact != nil && v.Want != nil
	switch {
	case !failedBySums, hasStatedSum, rules.Kind.Includes(magicsquare.Bimagic):
		return false
	case v.Exact != nil:
		report, _ := rules.CheckExact(*v.Exact, nil)
		return report.OK
	default:
		return v.Report.Lines.Count > 0 && rules.Pass(v.Square)
	}
}

// describeNearness says in a few words how near a square came to passing.
func (v *Verdict) describeNearness() string {
	rules, square, report := v.Rules, v.Square, &v.Report
	total, noun := report.Sum, system.TotalsName(multiplies(rules))
	if multiplies(rules) {
		total = report.Product
	}
	kind, rightSum := adjectiveOf(rules), total != nil && total.Cmp(report.Target) == 0
	switch hold := report.Lines.Count+len(report.Unmet) == 0 && !report.WrongOrder; {
	case square.Order() == 2 && !rules.AllowRepeats:
		return "not " + kind + ": no square of order 2 is"
	case hold && report.Repeats.Count > 0:
		return v.onlyRepeats()
	case hold:
		return "wrong values: the " + noun + "s hold, but not every entry is allowed"
	case total != nil && !rightSum && multiplies(rules):
		return fmt.Sprintf("wrong product: the rows and columns multiply to %v, not %v", spellTotal(rules, square, total), spellTotal(rules, square, report.Target))
	case total != nil && !rightSum:
		return fmt.Sprintf("wrong sum: the rows and columns sum to %v, not %v", spellTotal(rules, square, total), spellTotal(rules, square, report.Target))
	case rules.Order != 0 && report.Has(rules.Kind):
		return kind + ", but not with these groups"
	case slices.Contains(report.Kinds, magicsquare.Magic):
		return "not " + kind + ", though its rows, columns and diagonals hold"
	case rightSum:
		return "not " + kind + ", though its rows and columns hold"
	default:
		return "not " + kind
	}
}
