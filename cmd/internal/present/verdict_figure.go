package present

import (
	"encoding/json"
	"fmt"
	"io"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/system"
)

// A figureVerdict is the part of a [Verdict] that only a figure has. Of an answer with blanks, it has only the problem.
type figureVerdict struct {
	problem shape.Problem
	cells   []int64
	report  figure.Report
	// shared is the sum or product of every line that the kind asks for, or nil if they differ.
	shared *big.Int
}

// JudgeFigure checks the cells of a figure. The problem must name its values, which may be any.
func (v *Verdict) JudgeFigure(place Place, problem shape.Problem, cells []int64, consecutive bool) (err error) {
	f := &figureVerdict{problem: problem, cells: cells}
	if f.report, err = problem.OfFigure().Report(cells, listedInJSON+1); err != nil {
		return err
	}
	if consecutive {
		if err := problem.Values.CheckConsecutive(cells, problem.Notation); err != nil {
			f.report.Faults = append(f.report.Faults, figure.Fault{Text: err.Error()})
		}
	}
	sorted, one := slices.Clone(cells), max(problem.Notation.Denominator, 1)
	slices.Sort(sorted)
	v.Place, v.Rules, v.figure = place, problem.Rules(), f
	v.Report = magicsquare.Report{OK: len(f.report.Faults) == 0, Distinct: true, Normal: true}
	for i, value := range sorted {
		v.Report.Distinct = v.Report.Distinct && (i == 0 || value != sorted[i-1])
		v.Report.Normal = v.Report.Normal && value == int64(i+1)*one
	}
	if f.shared = f.report.Total; !v.Report.OK {
		f.shared = f.totalAs(problem.Kind)
	}
	if f.shared == nil && problem.Sum == nil {
		return f.holdToSettledSum(v.Report.Normal)
	}
	return nil
}

// holdToSettledSum judges lines that differ by the sum that the values fix, if they do, and not by the commonest.
func (f *figureVerdict) holdToSettledSum(isNormal bool) (err error) {
	rules, held := f.problem.Rules(), f.problem.OfFigure()
	if isNormal && rules.Values.IsAny() {
		rules.Values = magicsquare.Values{}
	}
	if held.Sum = settledSum(held.Figure, rules); held.Sum != nil {
		f.report, err = held.Report(f.cells, listedInJSON+1)
	}
	return err
}

// totalAs returns the sum or product that all the lines of a kind have, whatever the values, or nil if they differ.
func (f *figureVerdict) totalAs(kind magicsquare.Kind) *big.Int {
	lenient := figure.Problem{Figure: *f.problem.Figure, Kind: kind, Values: magicsquare.AnyValues(), AllowRepeats: true, Multiply: f.problem.Multiplies()}
	if report, _ := lenient.Report(f.cells, 1); len(report.Faults) == 0 {
		return report.Total
	}
	return nil
}

// kinds returns those whose lines hold.
func (f *figureVerdict) kinds() (held []magicsquare.Kind) {
	switch isSemi := f.problem.Kind == magicsquare.Semi; {
	case f.cells == nil, isSemi && f.shared == nil:
		return nil
	case !f.problem.HasDiagonals() && f.shared != nil:
		return []magicsquare.Kind{magicsquare.Magic}
	case isSemi && f.totalAs(magicsquare.Magic) == nil:
		return []magicsquare.Kind{magicsquare.Semi}
	case f.shared != nil:
		return []magicsquare.Kind{magicsquare.Semi, magicsquare.Magic}
	case f.problem.HasDiagonals() && f.totalAs(magicsquare.Semi) != nil:
		return []magicsquare.Kind{magicsquare.Semi}
	default:
		return nil
	}
}

// spellColumnTotal is for a rectangle.
func (f *figureVerdict) spellColumnTotal() string {
	factors := 1
	if f.problem.Multiplies() {
		factors = f.problem.Len() / f.problem.LineLen()
	}
	return f.problem.Notation.SpellTotal(f.report.ColumnTotal, factors)
}

func (v *Verdict) headlineOfFigure() string {
	f, p := v.figure, v.figure.problem
	noun := system.TotalsName(p.Multiplies())
	switch {
	case v.Report.OK:
		return v.describePassOfFigure()
	case f.shared == nil && len(f.kinds()) > 0:
		return "not " + p.Adjective() + ", though its rows, columns and pillars hold"
	case f.shared == nil:
		return "not " + p.Adjective()
	case f.shared.Cmp(f.report.Total) != 0:
		return fmt.Sprintf("wrong %s: the lines agree on %s, not %s", noun, p.SpellTotal(f.shared), p.SpellTotal(f.report.Total))
	case !v.Report.Distinct && !p.AllowRepeats:
		return v.onlyRepeats()
	default:
		return "wrong values: the " + noun + "s hold, but not every entry is allowed"
	}
}

func (v *Verdict) describePassOfFigure() string {
	f, p := v.figure, v.figure.problem
	noun := system.TotalsName(p.Multiplies())
	total := noun + " " + p.SpellTotal(f.shared)
	if f.report.ColumnTotal != nil {
		total = "row " + total + ", column " + noun + " " + f.spellColumnTotal()
	}
	text := fmt.Sprintf("%s, %v, %s", p.Adjective(), p.Figure, total)
	var also []string
	switch {
	case v.Report.Normal:
		also = append(also, "normal")
	case v.Report.Distinct:
		text += fmt.Sprintf(", on values other than 1..%d", p.Len())
	default:
		text += ", with repeats"
	}
	if p.Kind == magicsquare.Semi && slices.Contains(f.kinds(), magicsquare.Magic) {
		also = append(also, magicsquare.Magic.Adjective())
	}
	if len(also) > 0 {
		text += "; also " + words.List(also)
	}
	return text
}

// faultsOfFigure lists up to so many, and then any rule under which there would be none.
func (v *Verdict) faultsOfFigure(limit int) []string {
	f, faults := v.figure, []string{}
	for _, fault := range f.report.Faults[:min(len(f.report.Faults), limit)] {
		faults = append(faults, mixed(fault.Text, f.problem.Notation))
	}
	if len(f.report.Faults) > limit {
		faults = append(faults, "and more")
	}
	if byProducts := f.problem; len(faults) > 0 && !byProducts.Multiplies() && byProducts.Sum == nil {
		if byProducts.Multiply = true; byProducts.Validate() == nil && byProducts.Check(f.cells) == nil {
			faults = append(faults, productsHint.In(v.Wording))
		}
	}
	return faults
}

type figureVerdictReport struct {
	File          string          `json:"file"`
	Line          int             `json:"line"`
	Cell          string          `json:"cell,omitempty"`
	Figure        string          `json:"figure"`
	OK            bool            `json:"ok"`
	Sum           json.RawMessage `json:"sum"`
	ColumnSum     json.RawMessage `json:"column_sum,omitempty"`
	Product       string          `json:"product,omitempty"`
	ColumnProduct string          `json:"column_product,omitempty"`
	Distinct      bool            `json:"distinct"`
	Normal        bool            `json:"normal"`
	Kinds         []string        `json:"kinds"`
	Problems      []string        `json:"problems"`
	propertiesReport
}

func (v *Verdict) writeFigureJSON(out io.Writer) error {
	f := v.figure
	report := figureVerdictReport{
		File: v.Place.File, Line: v.Place.Line, Cell: v.Place.Cell, Figure: f.problem.Figure.String(),
		OK: v.Report.OK, Distinct: v.Report.Distinct, Normal: v.Report.Normal, Kinds: []string{}, Problems: v.overrule,
		propertiesReport: v.propertiesReport(),
	}
	if v.overrule == nil {
		report.Problems = v.faultsOfFigure(listedInJSON)
	}
	for _, kind := range f.kinds() {
		report.Kinds = append(report.Kinds, kind.String())
	}
	switch hasColumns := f.report.ColumnTotal != nil; {
	case f.shared == nil:
	case f.problem.Multiplies():
		if report.Product = f.problem.SpellTotal(f.shared); hasColumns {
			report.ColumnProduct = f.spellColumnTotal()
		}
	default:
		if report.Sum = numberJSON(f.problem.SpellTotal(f.shared)); hasColumns {
			report.ColumnSum = numberJSON(f.spellColumnTotal())
		}
	}
	return json.NewEncoder(out).Encode(report)
}
