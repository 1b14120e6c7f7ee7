package encode

import (
	"cmp"
	"errors"
	"fmt"
	"iter"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/figures"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/modelformula"
	"github.com/magicsquare/magicsquare/internal/rescale"
	"github.com/magicsquare/magicsquare/internal/system"
)

// An Encoding is a way to state the sums.
type Encoding string

// The encodings.
const (
	// Binary puts one weighted equality for each line on the binary digits of its
	// cells. As clauses, that is a tree of adders.
	Binary Encoding = "binary"
	// Order writes the cells with a few digits in the order encoding ("this digit
	// is at least 3"), and sums those in pairs in the same encoding. It is all clauses.
	//
	// CNF has it by default. It takes more clauses than Binary, but SAT solvers are faster with it.
	// docs/performance.md has the measurements.
	Order Encoding = "order"
)

// Options say how a [Formula] is stated, and add to what it demands.
type Options struct {
	// Encoding is Binary if it is empty, which suits pseudo-Boolean solvers. SAT
	// solvers do better with Order.
	Encoding Encoding
	// UpToSymmetry keeps one square of each class of 8 rotations and reflections,
	// in Frénicle form. Givens that break the symmetry make it an error.
	UpToSymmetry bool
	// Ascending lists pairs of cells of which the first must hold the smaller
	// value. They are how symmetries are broken.
	Ascending [][2]magicsquare.Cell
	// Excluded are squares to block, each by one clause. With UpToSymmetry, each stands for its class.
	// One that is not of the problem, or comes twice, gets an [*ExclusionError].
	Excluded []magicsquare.Square
	// ExcludedFigures takes the place of Excluded where the problem is a figure.
	ExcludedFigures [][]int64 `json:",omitempty"`
	// Cubes are for the format [ICNF] alone, where none means one that is the whole. Package solve makes them.
	Cubes []Cube
}

// A Formula is a problem stated as pseudo-Boolean constraints. It does not
// store them, and is safe for concurrent use. Make one with [New]: the zero
// Formula has no variables or constraints, and cannot be written.
type Formula struct {
	// model is all that the constraints are made from.
	model      *model.Model
	values     int
	quantities []*model.Quantity
	// system has the problem that a file records, and problem is its own. It is nil if there is only a model.
	system  system.System
	problem system.Problem
	// square is the same system if it is of a square, and otherwise nil.
	square   *grid.System
	encoding Encoding
	cubes    []Cube
	// isSized means that its clauses are known to be few enough to make.
	isSized bool
	// excludedAt has the place of each excluded square, by its text.
	excluded   [][]int64
	excludedAt map[string]int
}

var errNoProblem = errors.New("the Formula states no problem: make it with New")

func (f *Formula) hasNoProblem() bool { return f == nil || f.system == nil }

func (f *Formula) hasClauses() bool { return f != nil && f.isSized }

// New states the problem, by its numerators if it has fractions. One that no square answers gives an unsatisfiable
// formula, not an error. One that would take over 200,000,000 clauses is refused.
func New(problem magicsquare.Problem, options Options) (*Formula, error) {
	f, err := state(problem, options)
	if err != nil {
		return nil, err
	}
	return f.withClauses()
}

func init() {
	modelformula.New = func(m *model.Model, encoding string) (any, error) {
		return formulaOf(m, Encoding(encoding)).withClauses()
	}
}

func formulaOf(m *model.Model, encoding Encoding) *Formula {
	return &Formula{model: m, values: m.Values.Len(), quantities: m.Quantities(), encoding: cmp.Or(encoding, Binary)}
}

// NewFor is [New] for one format. An empty encoding is the one that suits it. [MiniZinc] and [SMTLIB] take
// none, and have no clauses to limit them: they go to order 1,000, and to 10,000,000 values.
// A Formula for either has no constraints.
func NewFor(format Format, problem magicsquare.Problem, options Options) (*Formula, error) {
	return newFor(format, options, func(options Options) (*Formula, error) { return state(problem, options) })
}

// NewFigure is [NewFor] for a figure. With Options.UpToSymmetry, it keeps the first of each class in lexicographic order.
func NewFigure(format Format, problem figure.Problem, options Options) (*Formula, error) {
	return newFor(format, options, func(options Options) (*Formula, error) { return stateFigure(problem, options) })
}

func newFor(format Format, options Options, state func(Options) (*Formula, error)) (*Formula, error) {
	s, _, err := findFormat(format)
	switch {
	case err != nil:
		return nil, err
	case s.writeIntegers != nil && options.Encoding != "":
		return nil, &magicsquare.ProblemError{Field: "encoding", Reason: fmt.Sprintf("an encoding is for clauses, and %s states the sums as they are", format)}
	}
	options.Encoding = cmp.Or(options.Encoding, s.encoding)
	switch f, err := state(options); {
	case err != nil:
		return nil, err
	case s.writeIntegers == nil:
		return f.withClauses()
	case f.model.Cells > maxIntegerOrder*maxIntegerOrder || f.values > maxIntegerValues:
		return nil, &magicsquare.ProblemError{Field: "order", Reason: fmt.Sprintf("%s goes to order 1,000, and to 10,000,000 values", format)}
	default:
		return f, nil
	}
}

func state(problem magicsquare.Problem, options Options) (*Formula, error) {
	sys, err := grid.New(rescale.Numerators(problem))
	if err != nil {
		return nil, err
	}
	excluded := make([][]int64, len(options.Excluded))
	for i, square := range options.Excluded {
		if square.Order() != sys.Order {
			return nil, &ExclusionError{i, "it is not of the problem: " + problem.Check(square).Error()}
		}
		excluded[i] = square.Cells()
	}
	return stateSystem(sys.AsSystem(), options, excluded)
}

func stateFigure(problem figure.Problem, options Options) (*Formula, error) {
	sys, err := figures.New(rescale.FigureNumerators(problem))
	if err != nil {
		return nil, err
	}
	return stateSystem(sys, options, options.ExcludedFigures)
}

func stateSystem(sys system.System, options Options, excluded [][]int64) (*Formula, error) {
	if len(excluded) < len(options.Excluded)+len(options.ExcludedFigures) {
		return nil, &magicsquare.ProblemError{Field: "exclude", Reason: "Excluded is for a square's problem, and ExcludedFigures for a figure's"}
	}
	f := formulaOf(sys.AsModel(), options.Encoding)
	f.system, f.problem, f.square, f.cubes = sys, sys.Problem(), grid.SystemOf(sys), options.Cubes
	if f.encoding != Binary && f.encoding != Order {
		return nil, &magicsquare.ProblemError{Field: "encoding", Reason: fmt.Sprintf("unknown encoding %.40q: the encodings are binary and order", f.encoding)}
	}
	if options.UpToSymmetry {
		frenicle, err := sys.ClassOrderings()
		if err != nil {
			return nil, err
		}
		f.model.Orderings = append(f.model.Orderings, frenicle...)
	}
	for _, pair := range options.Ascending {
		low, high := f.cellNumber(pair[0]), f.cellNumber(pair[1])
		if low < 0 || high < 0 || low == high {
			return nil, &magicsquare.ProblemError{Field: "cells", Reason: fmt.Sprintf(
				"%v and %v are not two cells of a %s", pair[0], pair[1], f.problem.Board.Title(f.problem))}
		}
		f.model.Orderings = append(f.model.Orderings, model.Ordering{Low: low, High: high})
	}
	if err := cmp.Or(f.checkCubes(), f.exclude(excluded, options.UpToSymmetry)); err != nil {
		return nil, err
	}
	return f, nil
}

// width returns the number of cells in a row. A figure has only one.
func (f *Formula) width() int {
	if f.square != nil {
		return f.square.Order
	}
	return f.model.Cells
}

// place returns the row and column of a cell, counted from 1.
func (f *Formula) place(cell int) (row, col int) { return cell/f.width() + 1, cell%f.width() + 1 }

// cellNumber returns -1 for a cell outside the square or figure.
func (f *Formula) cellNumber(cell magicsquare.Cell) int {
	if min(cell.Row, cell.Col) < 0 || cell.Col >= f.width() || cell.Row >= f.model.Cells/f.width() {
		return -1
	}
	return cell.Row*f.width() + cell.Col
}

// noun is "square", "star" and so on.
func (f *Formula) noun() string { return f.problem.Board.Noun() }

// Holds returns the variable that says that the cell holds the value, or 0 if
// the problem has no such cell or value.
func (f *Formula) Holds(cell magicsquare.Cell, value int64) Lit {
	if f.hasNoProblem() {
		return 0
	}
	number := f.cellNumber(cell)
	k, ok := f.model.Values.Index(value)
	if number < 0 || !ok {
		return 0
	}
	return f.holds(number, k)
}

func (f *Formula) holds(cell, k int) Lit { return Lit(f.model.OneHot(cell, k)) }

// Constraints yields the constraints, the same ones on every call. The Terms
// of each are overwritten by the next: copy them to keep them.
func (f *Formula) Constraints() iter.Seq[Constraint] {
	return func(yield func(Constraint) bool) {
		if f.hasClauses() {
			f.emit(&emitter{yield: yield})
		}
	}
}

// Clauses is Constraints, as the clauses that [CNF] has.
func (f *Formula) Clauses() iter.Seq[Constraint] {
	return func(yield func(Constraint) bool) {
		if f.hasClauses() {
			f.translated(&dimacs, yield)
		}
	}
}

func (f *Formula) cellVariables() int { return f.model.Cells * f.values }

func (f *Formula) emit(e *emitter) {
	e.fresh(f.cellVariables())
	f.eachCellHoldsAValue(e)
	if !f.model.Repeats {
		f.eachValueOnce(e)
	}
	for _, g := range f.model.Givens {
		e.clause(f.holds(g.Cell, g.Index))
	}
	for _, a := range f.model.Orderings {
		f.stateOrdering(e, a)
	}
	for _, q := range f.quantities {
		f.stateRules(e, q)
	}
	f.blockExcluded(e)
}

// stateRules spells each cell's amount in digits, and puts the equations on those.
func (f *Formula) stateRules(e *emitter, q *model.Quantity) {
	d := newDigits(e, f.spelt(), f.top(q), f.base(q))
	spelt := d.spell(q, f.values)
	for cell := 0; cell < f.model.Cells && !e.stopped; cell++ {
		d.link(e, cell, oneHot{f.holds(cell, 0), f.values}, spelt, q.TellsApart)
	}
	for equation := range f.model.CellEquations(q) {
		if f.equation(e, d, equation); e.stopped {
			return
		}
	}
	if q.Sums != nil {
		for _, implied := range f.model.Hints.Implied {
			f.equation(e, d, q.OnCells(implied))
		}
	}
	f.stateTotalRule(e, d)
}

// base is, for the order encoding, the least that needs no more digits than 16
// would. Up to order 16, the usual values then have two digits in base n.
func (f *Formula) base(q *model.Quantity) int64 {
	places := func(base int64) int { return newDigits(new(emitter), 0, f.top(q), base).places() }
	base := int64(2)
	for f.encoding == Order && places(base) > max(places(16), 2) {
		base++
	}
	return base
}

func (f *Formula) equation(e *emitter, d digits, equation model.Equation) {
	if f.encoding == Binary {
		d.inBinary(e, equation)
	} else {
		d.inOrder(e, equation)
	}
}

// eachCellHoldsAValue says "at least one". "At most one" follows from the
// variables that spell the cell's value.
func (f *Formula) eachCellHoldsAValue(e *emitter) {
	for cell := 0; cell < f.model.Cells && !e.stopped; cell++ {
		for k := range f.values {
			e.add(1, f.holds(cell, k))
		}
		e.clause()
	}
}

func (f *Formula) eachValueOnce(e *emitter) {
	relation := AtMost
	if f.model.UsesAllValues() {
		relation = Exactly
	}
	for k := 0; k < f.values && !e.stopped; k++ {
		for cell := range f.model.Cells {
			e.add(1, f.holds(cell, k))
		}
		e.finish(relation, 1)
	}
}

// stateOrdering says that whatever the low cell holds, the high one holds more. A helper
// variable stands for the values above each stretch, which keeps the clauses short.
func (f *Formula) stateOrdering(e *emitter, a model.Ordering) {
	const stretch = 32
	var above []Lit
	for k := f.values - 1; k >= 0 && !e.stopped; k-- {
		e.or(above...)
		e.clause(-f.holds(a.Low, k))
		if above = append(above, f.holds(a.High, k)); len(above) > stretch {
			above = append(above[:0], either(e, above...))
		}
	}
}

// Square reads the square off a solver's model, in which assignment[v-1] is the value of
// variable v. It returns an error unless the square answers the problem and
// meets the options, which it checks without using the constraints.
func (f *Formula) Square(assignment []bool) (magicsquare.Square, error) {
	cells, err := f.Cells(assignment)
	switch {
	case err != nil:
		return magicsquare.Square{}, err
	case f.square == nil:
		return magicsquare.Square{}, errOfAFigure
	default:
		return magicsquare.NewSquare(f.square.Order, cells)
	}
}

var errOfAFigure = errors.New("the formula is of a figure, and has no square")

// Cells is [Formula.Square] for a formula of any figure.
func (f *Formula) Cells(assignment []bool) ([]int64, error) {
	if f.hasNoProblem() {
		return nil, errNoProblem
	}
	if want := f.cellVariables(); len(assignment) < want {
		return nil, fmt.Errorf("the model has %d variables, but the cells alone need %d", len(assignment), want)
	}
	cells, err := f.model.FromOneHot(assignment)
	if wrong, ok := errors.AsType[*model.NotOneValueError](err); ok {
		return nil, fmt.Errorf("%s holds %d values, not one", f.problem.Board.Describe(wrong.Cell), wrong.Held)
	}
	if err := f.check(cells); err != nil {
		return nil, err
	}
	return cells, nil
}

func (f *Formula) check(cells []int64) error { return cmp.Or(f.admits(cells), f.system.Check(cells)) }
