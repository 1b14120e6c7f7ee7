package encode

import (
	"bufio"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/magicsquare/magicsquare/internal/model"
)

// MiniZinc is a model in that language. It prints each square as a grid.
const MiniZinc Format = "mzn"

var minizinc = syntax{dialects: []dialect{{format: MiniZinc}}, writeIntegers: writeMiniZinc, comment: "%"}

// A miniZincWriter has a variable for each cell, which is its value if it can be. Many solvers count only
// to 2³¹, so large values are held as levels, and those that multiply as their places in a list.
type miniZincWriter struct {
	*Formula
	out      *bufio.Writer
	inLevels bool
}

// line writes some texts, end to end.
func (w miniZincWriter) line(texts ...string) {
	_, _ = w.out.WriteString(strings.Join(texts, "") + "\n")
}

func (w miniZincWriter) held(k int) int64 {
	switch {
	case w.model.Multiplies():
		return int64(k + 1)
	case w.inLevels:
		return w.model.Level(k)
	default:
		return w.model.Values.At(k)
	}
}

func (w miniZincWriter) heldFor(value int64) string {
	k, _ := w.model.Values.Index(value)
	return fmt.Sprint(w.held(k))
}

func (w miniZincWriter) cell(number int) string {
	row, col := w.place(number)
	return fmt.Sprintf("x[%d,%d]", row, col)
}

func writeMiniZinc(out *bufio.Writer, f *Formula) {
	sys := f.model
	largest := math.Max(math.Abs(float64(sys.Values.At(0))), math.Abs(float64(sys.Values.At(f.values-1))))
	if sys.SumsOfSquares != nil {
		largest *= largest
	}
	w := miniZincWriter{f, out, largest*float64(sys.Cells*f.width()) >= math.MaxInt32}
	w.line("\n% ", f.title(), "\ninclude \"alldifferent.mzn\";\n\nint: n = ", fmt.Sprint(f.width()), ";")
	shown := w.declareCells()
	if !sys.Repeats {
		w.line("constraint alldifferent(x);")
	}
	if fault := sys.Fault; fault != "" {
		w.line("\n% ", faultComment(fault), "\nconstraint false;")
	}
	for _, q := range f.namedQuantities() {
		w.stateSums(q)
	}
	if sys.TotalRule != model.AnyTotals {
		w.stateTotalRule()
	}
	w.stateOptions()
	// Gecode, Chuffed and CP-SAT all have first_fail, but the last two lack dom_w_deg. Of the 27 problems in
	// testdata/peers/annotations.sh, they finished this many within 5 CPU seconds each:
	//
	//	                No annotation  first_fail  dom_w_deg
	//	Gecode 6.2.0    19             19          18
	//	Chuffed 0.13.3  19             18          13
	//	CP-SAT 9.6      16             19          14
	//
	// So first_fail finishes the most in all, though no choice wins on every problem. Gecode finishes order 6
	// only with it, and order 7 only with the other two.
	w.line("\nsolve :: int_search(x, first_fail, indomain_split) satisfy;")
	cells := "r, c in 1..n"
	if f.square == nil {
		cells = "r in 1..1, c in 1..n"
	}
	w.line("output [show(", shown, `) ++ if c = n then "\n" else " " endif | `, cells, "];")
}

// declareCells returns what shows the value of a cell.
func (w miniZincWriter) declareCells() (shown string) {
	sys, shown := w.model, "x[r,c]"
	switch {
	case sys.Multiplies():
		shown = "value[fix(x[r,c])]"
		w.line("% A cell holds the place of its value in this list.\narray[int] of int: value = [",
			listed(w.values, ", ", func(k int) string { return fmt.Sprint(sys.Values.At(k)) }), "];")
	case w.inLevels:
		shown = fmt.Sprintf("%d + %d * fix(x[r,c])", sys.Value(0), sys.Value(1)-sys.Value(0))
		w.line("% The values are large, so a cell's is ", strings.Replace(shown, "fix(x[r,c])", "x", 1), ".")
	}
	var runs []string
	for first, last := range runsOf(w.values, w.held) {
		runs = append(runs, fmt.Sprint(first, "..", last))
	}
	domain := strings.Join(runs, " union ")
	if len(runs) > 3 {
		domain = "{" + listed(w.values, ", ", func(k int) string { return fmt.Sprint(w.held(k)) }) + "}"
	}
	if w.square == nil {
		w.line("% The cells of the figure make one row.\narray[1..1, 1..n] of var ", domain, ": x;")
	} else {
		w.line("array[1..n, 1..n] of var ", domain, ": x;")
	}
	return shown
}

func (w miniZincWriter) stateSums(q namedQuantity) {
	term := w.cell
	w.line("\n% ", q.total, " is ", q.about, ".")
	switch {
	case q.Prime != 0:
		term = func(cell int) string { return q.name + "[" + w.cell(cell) + "]" }
		w.line("array[int] of int: ", q.name, " = [", listed(w.values, ", ", func(k int) string { return fmt.Sprint(q.Of(k)) }), "];")
	case !q.TellsApart:
		term = func(cell int) string { return w.cell(cell) + "*" + w.cell(cell) }
	}
	for i, line := range q.Totals {
		if total, isKnown := w.knownTotal(q, line, w.inLevels); isKnown {
			w.line("int: ", q.totalName(i), " = ", fmt.Sprint(total), ";")
		} else {
			w.line("var int: ", q.totalName(i), " = ", listed(len(line.Cells), " + ", func(k int) string { return term(line.Cells[k]) }), ";")
		}
	}
	for e := range q.Sums {
		if e.Heading != "" {
			w.line("% The ", e.Heading)
		}
		if w.inLevels {
			var isWhole bool
			if e.Right, isWhole = q.Shift(e); !isWhole {
				w.line("constraint false;")
				continue
			}
		}
		cells, total, times := w.sides(e)
		w.line("constraint ", miniZincSum(cells, term), " = ", miniZincRight(times, q.totalName(total), e.Right), ";")
	}
}

// miniZincSum takes a coefficient that all the terms have outside a bracket.
func miniZincSum(terms []model.Term, name func(cell int) string) string {
	first := terms[0].Coef
	if first != 1 && !slices.ContainsFunc(terms, func(t model.Term) bool { return t.Coef != first }) {
		return miniZincMultiple(first, "("+listed(len(terms), " + ", func(i int) string { return name(terms[i].Variable) })+")")
	}
	return listed(len(terms), " + ", func(i int) string { return miniZincMultiple(terms[i].Coef, name(terms[i].Variable)) })
}

func miniZincRight(times int64, total string, constant int64) string {
	if constant == 0 {
		return miniZincMultiple(times, total)
	}
	return fmt.Sprint(miniZincMultiple(times, total), " + ", constant)
}

func miniZincMultiple(coefficient int64, text string) string {
	if coefficient == 1 {
		return text
	}
	return fmt.Sprint(coefficient, " * ", text)
}

func (w miniZincWriter) stateOptions() {
	for i, g := range w.model.Givens {
		w.line(headingIf(i == 0, "% The givens"), "constraint ", w.cell(g.Cell), " = ", fmt.Sprint(w.held(g.Index)), ";")
	}
	for i, a := range w.model.Orderings {
		w.line(headingIf(i == 0, "% One "+w.noun()+" of each class"), "constraint ", w.cell(a.Low), " < ", w.cell(a.High), ";")
	}
	for i, cells := range w.excluded {
		w.line(headingIf(i == 0, "% The "+w.noun()+"s that are excluded\npredicate is_not(array[int] of int: other) = exists(i in index_set(other))(array1d(x)[i] != other[i]);"),
			"constraint is_not([", listed(len(cells), ", ", func(cell int) string { return w.heldFor(cells[cell]) }), "]);")
	}
}

func headingIf(isFirst bool, heading string) string {
	if isFirst {
		return "\n" + heading + "\n"
	}
	return ""
}
