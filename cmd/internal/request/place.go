package request

import (
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read"
	"github.com/magicsquare/magicsquare/internal/rescale"
	"github.com/magicsquare/magicsquare/internal/system"
)

// An outline is a problem without its order and its givens.
type outline struct {
	ParsedRules
	// sums has a range of them as its values.
	sums magicsquare.Rules
}

func (p Problem) outline() (o outline, err error) {
	if p.Parsed != nil {
		return outline{ParsedRules: *p.Parsed}, nil
	}
	if p.MakingPuzzles && p.Sum != "" && (IsRangeOfSums(p.Sum) || p.takesAny()) && !p.Multiply && p.Product == "" {
		if !IsRangeOfSums(p.Sum) {
			p.Sum = withoutCommas(p.Sum) + ";" // so that a comma is a decimal one
		}
		if o.sums.Values, o.sums.Notation, err = magicsquare.ParseFractions(p.Sum); err != nil {
			return o, unreadable(Sum, err)
		}
		p.Sum = ""
	}
	if o.ParsedRules, err = p.parse(); err == nil && p.MakingPuzzles && p.Values == "" && o.sums.Values.Len() > 0 {
		o.Values = magicsquare.AnyValues()
	}
	return o, err
}

func (p Problem) takesAny() bool {
	values, _, err := magicsquare.ParseFractions(p.Values)
	return err == nil && values.IsAny()
}

// place makes one problem of the outline and some givens: it settles its denominator and its values, and validates it.
func (p Problem) place(o outline, puzzle read.Puzzle) (ParsedProblem, error) {
	placed, err := o.with(puzzle)
	if err != nil {
		field := Givens
		if puzzle.Line == 0 {
			field = Sum
		}
		return placed, &Error{Field: field, Square: placed.Position, cause: err}
	}
	abnormal := func(g magicsquare.Given) bool { return isAbnormal(g, placed.Order) }
	switch inFractions := !placed.Notation.IsWhole(); {
	case p.Solving && !o.namesValues() && inFractions,
		p.infersValues(o.ParsedRules) && slices.ContainsFunc(placed.Givens, abnormal) && !hasOwnBlanks(placed.Problem):
		placed.Values, placed.Inferred = magicsquare.AnyValues(), true
	case inFractions && placed.Product != nil && !o.namesValues():
		return placed, errEndlessDivisors
	}
	if err := placed.Validate(); err != nil {
		return placed, invalid(placed.Problem, placed.Position, err)
	}
	if !p.Solving && placed.Sums.Len() == 0 && placed.Values.IsAny() && !placed.Notation.IsWhole() {
		return placed.withEveryFraction()
	}
	return placed, nil
}

var errEndlessDivisors = &Error{Field: Values, words: func(name Namer) string {
	return "a product has no end of divisors among fractions: say which are allowed with " + name(Values, "")
}}

func (o outline) with(puzzle read.Puzzle) (placed ParsedProblem, _ error) {
	placed.Position = Position{puzzle.Line, puzzle.Cell}
	rules := o.Rules
	if puzzle.Exact != nil || !o.areWhole() || o.sums.Values.Len() > 0 {
		n, err := rescale.Common(notationOf(puzzle), o.sums.Notation)
		if err != nil {
			return placed, err
		}
		if o.Values.IsAny() {
			n = o.fineEnough(n, puzzle.Order)
		}
		if rules, err = o.over(n, puzzle.Order); err != nil {
			return placed, err
		}
		sums, err := rescale.Rules(o.sums, rules.Notation, puzzle.Order)
		if placed.Sums = sums.Values; err != nil {
			return placed, err
		}
	}
	givens, err := givensOver(puzzle, rules.Notation)
	placed.Problem = magicsquare.Problem{
		Order: puzzle.Order, Kind: rules.Kind, Values: rules.Values, Sum: rules.Sum, Givens: givens, Groups: rules.Groups,
		AllowRepeats: rules.AllowRepeats, Multiply: rules.Multiply, Product: rules.Product, Notation: rules.Notation,
	}
	return placed, err
}

// fineEnough refines the fractions of puzzles' own numbers, until the least sum has room for positive ones.
func (o outline) fineEnough(n magicsquare.Notation, order int) magicsquare.Notation {
	if n.IsWhole() || o.sums.Values.Len() == 0 || o.sums.Values.At(0) <= 0 {
		return n
	}
	least, room := big.NewRat(o.sums.Values.At(0), max(o.sums.Notation.Denominator, 1)), big.NewRat(int64(order*(order*order+1)), 2)
	unit, finer := big.NewRat(1, n.Denominator*int64(order)), big.NewRat(1, 2)
	if n.Decimal {
		unit, finer = big.NewRat(1, 10), big.NewRat(1, 10)
	}
	for new(big.Rat).Quo(least, unit).Cmp(room) < 0 {
		unit.Mul(unit, finer)
	}
	n, _ = n.Including(unit) // which changes nothing if it is past the limit
	return n
}

// withEveryFraction takes the denominator that the givens call for, so that no square of any values is missed.
func (p ParsedProblem) withEveryFraction() (ParsedProblem, error) {
	freedom := system.FreedomOf(p.Problem)
	if p.Multiplies() && !freedom.Settled {
		return p, errEndlessDivisors
	}
	finer, err := freedom.Refine(p.Problem, 1)
	if p.Problem = finer; err != nil {
		return p, &Error{Field: Givens, Square: p.Position, cause: err}
	}
	return p, nil
}
