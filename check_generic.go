package magicsquare

import (
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare/internal/tally"
)

// A checker checks the rules about totals, in whole numbers or in fractions of any size. It can
// check them all, but the sums of a [Square]'s lines go to [lineSums], which is much faster.
type checker[N tally.Number[N]] struct {
	rules   Rules
	order   int
	entries tally.Entries[N]
	// voters are the lines whose commonest total is the target, where the rules give none.
	voters []Line
	// spell writes an entry or a sum if factors is 1, and otherwise the product of so many entries.
	spell func(number *big.Rat, factors int) string
	// tellsDifference means that the words for a wrong sum say how far off it is.
	tellsDifference bool
}

// checker lets three rows vote, which is enough to outvote one wrong cell. The last row stands in for any that a small square lacks.
func (r Rules) checker(s Square) *checker[*big.Int] {
	row := func(i int) Line { return Line{Row, Cell{Row: min(i, s.order-1)}} }
	return &checker[*big.Int]{
		rules: r, order: s.order, entries: tally.Integers(s.cells),
		voters: []Line{row(0), row(1), row(2)},
		spell:  r.Notation.spellRat,
	}
}

// exactChecker lets every row and column vote, so that the fewest of them are blamed.
func (r Rules) exactChecker(s ExactSquare) *checker[*big.Rat] {
	return &checker[*big.Rat]{
		rules: r, order: len(s.Rows), entries: tally.Fractions(slices.Concat(s.Rows...)),
		voters:          slices.Collect(semiShapes.lines(len(s.Rows))),
		spell:           func(number *big.Rat, _ int) string { return s.spell(number) },
		tellsDifference: true,
	}
}

// checkPositive reports whether the entries can be multiplied, and notes each that cannot.
func (c *checker[N]) checkPositive(report *Report) bool {
	positive, scratch := true, c.entries.New()
	for i := range c.order * c.order {
		if entry := c.entries.At(i, scratch); entry.Sign() <= 0 {
			positive = false
			report.noteViolation(func() string {
				return describeEntry(c.spell(c.entries.Rat(entry), 1), Cell{i / c.order, i % c.order}, notPositive)
			})
		}
	}
	return positive
}

// check fills in the kinds that the square has, and the rules that it breaks. The lines must have the total
// want or, if that is nil, the one that the voters choose. It returns that target, and the total that all rows and columns share, or nil.
func (c *checker[N]) check(report *Report, want N) (target, shared N) {
	t := c.totals(c.rules.operation(), nil)
	if classify(report, t) {
		shared = t.Target()
	}
	if want != nil {
		t.SetTarget(want, c.order)
	}
	t.noteViolations(report, c.rules.Kind.definition().shapes)
	return t.Target(), shared
}

// totals compares a square's totals, by one operation, with the target for a line.
type totals[N tally.Number[N]] struct {
	*checker[N]
	tally.Tally[N]
	// cells is scratch space.
	cells []int
}

// totals holds the lines to a target or, if that is nil, to the commonest total of the voters.
func (c *checker[N]) totals(operation tally.Operation, target N) *totals[N] {
	t := &totals[N]{checker: c, Tally: tally.New(c.entries, operation), cells: make([]int, 0, c.order)}
	if target == nil {
		votes := make([]N, len(c.voters))
		for i := range c.voters {
			votes[i], _ = t.of(&c.voters[i])
		}
		target = tally.Commonest(votes)
	}
	t.SetTarget(target, c.order)
	return t
}

// of returns the total of a constraint's cells, and how many they are.
func (t *totals[N]) of(c constraint) (total N, size int) {
	t.cells = c.appendCells(t.cells[:0], t.order)
	return t.Total(t.cells), len(t.cells)
}

// A violation puts a broken rule into words. It is a function because most are only counted.
type violation func() string

// violations yields each rule about totals that the square breaks, among the
// lines of the given shapes, the sums of squares, the rings and the groups.
func (t *totals[N]) violations(shapes shapeSet) iter.Seq[violation] {
	return func(yield func(violation) bool) {
		kind := t.rules.Kind.definition()
		if !yieldViolations(t, shapes.lines(t.order), yield) {
			return
		}
		// Where products agree, so do the products of the squares.
		if kind.bimagic && !t.rules.multiplies() {
			if !yieldViolations(t.totals(tally.SumOfSquares, nil), magicShapes.lines(t.order), yield) {
				return
			}
		}
		if kind.bordered && !yieldViolations(t, ringPairs(t.order), yield) {
			return
		}
		for i := range t.rules.Groups {
			if v := t.checkGroup(&t.rules.Groups[i]); v != nil && !yield(v) {
				return
			}
		}
	}
}

// yieldViolations returns false as soon as yield does.
func yieldViolations[N tally.Number[N], C constraint](t *totals[N], constraints iter.Seq[C], yield func(violation) bool) bool {
	for c := range constraints {
		if v := t.checkConstraint(c); v != nil && !yield(v) {
			return false
		}
	}
	return true
}

// checkGroup returns nil if the group has its share.
func (t *totals[N]) checkGroup(g *Group) violation {
	if !g.isWithin(t.order) {
		return func() string { return fmt.Sprintf("%v has a cell outside the square", g) }
	}
	return t.checkConstraint(g)
}

// checkConstraint returns nil if the cells have their share.
func (t *totals[N]) checkConstraint(c constraint) violation {
	total, size := t.of(c)
	if t.IsShare(total, size) {
		return nil
	}
	return func() string { return t.describe(c, t.entries.Rat(total), size) }
}

// describe says what total the cells have, and what they should have.
func (t *totals[N]) describe(c constraint, total *big.Rat, size int) string {
	target := t.entries.Rat(t.Target())
	share := func() *big.Rat { return big.NewRat(int64(size), int64(t.order)) }
	switch t.Operation() {
	case tally.SumOfSquares:
		return fmt.Sprintf("the squares in %v sum to %s, not %s", c, t.spell(total, 2), t.spell(target, 2))
	case tally.Product:
		want := t.spell(target, t.order)
		if size != t.order {
			want += " to the power " + share().RatString()
		}
		return fmt.Sprintf("%v multiplies to %s, not %s", c, t.spell(total, size), want)
	}
	want := new(big.Rat).Mul(target, share())
	if t.tellsDifference {
		return describeWrongSum(c, total, want, t.spell)
	}
	return fmt.Sprintf("%v sums to %s, not %s", c, t.spell(total, 1), t.spell(want, 1))
}

// noteViolations adds the violations to a report. It adds none if the report already says why the rules cannot apply.
func (t *totals[N]) noteViolations(report *Report, shapes shapeSet) {
	if report.WrongOrder || report.violations > 0 {
		return
	}
	for v := range t.violations(shapes) {
		report.noteViolation(v)
	}
}

// pass reports whether there are no violations.
func (t *totals[N]) pass(shapes shapeSet) bool {
	for range t.violations(shapes) {
		return false
	}
	return true
}

func stopAtFirst(violation) bool { return false }

// linesHold, ringsHold and powersAgree are the [squareTests].
func (t *totals[N]) linesHold(shapes shapeSet) bool {
	return yieldViolations(t, shapes.lines(t.order), stopAtFirst)
}

func (t *totals[N]) ringsHold() bool { return yieldViolations(t, ringPairs(t.order), stopAtFirst) }

func (c *checker[N]) powersAgree(operation tally.Operation) bool {
	return !c.rules.multiplies() && c.totals(operation, nil).linesHold(magicShapes)
}
