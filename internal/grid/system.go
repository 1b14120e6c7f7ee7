// Package grid has all that needs a square: it states a [magicsquare.Problem] as a [model.Model], and has the
// theorems that rule squares out, or narrow their values, without any search.
//
// Cells are numbered row by row from 0.
//
// # Refutations
//
// [System.Refute] gives a reason why there is no square, where it can see one without a search. Each reason holds only for
// the values that it names. It tries these in turn:
//
//   - The kind and the order, whatever the values. The rules may have no meaning at that order, as for an odd most-perfect
//     square. Or they may force two cells to be equal, as at order 2, which rules a square out unless values may repeat.
//   - The problem's own values and sum. For example, no pandiagonal or associative square of order 4k+2 has exactly n² evenly
//     spaced values, though a pool, uneven values or repeats may make one.
//   - A line or group whose givens leave a sum that no values can make up.
//   - A cell that the equations force to a value that it cannot hold.
//   - Residues. The equations may have no solution modulo a small number, and elimination then gives the lines to add up in
//     order to see that. Or the values may have too few of some residue to be placed, as often happens with primes.
//   - Givens that leave no values small enough, or large enough, for one line or for all of them together.
//   - At order 5, values that hold no addition table with the sum. Every pandiagonal square of that order is one, rearranged.
//
// # Narrowing
//
// [System.Narrowed] drops the values that no square can use, until no more can be dropped. They are those that are too large
// or too small for the sum, and those with no partner where cells go in pairs. They are also the few with an unusual residue,
// as 2 has among the primes, and those that do not divide the product or have too rare a prime. The refutations are then tried
// again, since what is left often shows that there is no square. Every engine but sat starts from the narrowed values,
// except in a job.
package grid

import (
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
	"github.com/magicsquare/magicsquare/internal/model"
	"github.com/magicsquare/magicsquare/internal/system"
)

// A System is a valid problem, with the model that states it.
type System struct {
	// Model has one total, which is the line sum or product. If the kind has none, each line has a total of its own.
	model.Model
	Problem magicsquare.Problem
	Order   int
	kinds.Rules
	// Sum is the line sum in levels, if SumKnown. If the lines multiply, product is then their product.
	Sum      int64
	SumKnown bool
	product  *big.Int

	board system.Board
	// drawn has the groups that the problem lists for itself, and symmetric says that rotations and reflections preserve them.
	drawn     []Group
	symmetric bool
	// hasFurtherRules means that the model has constraints that no kind or group states: see [System.Requiring].
	hasFurtherRules bool
	// valuesFault says why no square can be made of the values, whatever the givens.
	valuesFault string
	// sumFault says why no line can have the sum, and is empty if one may.
	sumFault string
}

// New validates the problem and states it as a System.
func New(p magicsquare.Problem) (*System, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	s := withoutValues(p)
	var (
		values magicsquare.Values
		err    error
	)
	switch {
	case system.Problem{Values: p.Values, Product: p.Product}.ListsValues():
		values = p.Pool()
	case !s.HasLineSum():
		values, err = s.boundUnequal()
	default:
		values, s.valuesFault, err = s.equations(flatten(p)).BoundValues()
	}
	if err == nil {
		err = s.setValues(values, p.Givens)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// withoutValues states a problem's rules. The system has no values, givens or totals yet.
func withoutValues(p magicsquare.Problem) *System {
	s := &System{Problem: p, Order: p.Order, Rules: kinds.Set(p.Kind).Rules(), board: board{p.Order, p.Kind, p.Groups}}
	s.Cells, s.Repeats = p.Order*p.Order, p.AllowRepeats
	s.addDrawnGroups(p.Groups)
	s.stateRules()
	return s
}

// setValues gives the system its values and givens. The values must include every given.
func (s *System) setValues(values magicsquare.Values, givens []magicsquare.Given) (err error) {
	if !s.Problem.Multiplies() {
		s.Scale = model.NewScale(values)
	} else if s.Scale, err = model.NewLogScale(values, s.largestGroup()); err != nil {
		return err
	}
	s.Givens = nil
	for _, g := range givens {
		s.Givens = append(s.Givens, s.GivenOf(g.Row*s.Order+g.Col, g.Value))
	}
	s.Givens = slices.Compact(model.SortedByCell(s.Givens))
	s.stateTotal()
	return nil
}

// WithGivens returns the same system, but for its givens, which may have no cell twice.
func (s *System) WithGivens(givens []model.Given) *System {
	other := *s
	other.Givens = model.SortedByCell(givens)
	other.Problem.Givens = s.ProblemGivens(other.Givens)
	other.stateTotal()
	return &other
}

// WithTotal returns the same system, with its line sum or product fixed.
func (s *System) WithTotal(total *big.Int) *System {
	other, fixed := *s, flatten(s.Problem).WithTotal(total)
	other.Problem.Sum, other.Problem.Product = fixed.Sum, fixed.Product
	other.stateTotal()
	return &other
}

// ProblemGivens converts a model's givens to a problem's, with rows, columns and values.
func (s *System) ProblemGivens(givens []model.Given) (shown []magicsquare.Given) {
	for _, g := range givens {
		shown = append(shown, magicsquare.Given{Cell: s.Position(g.Cell), Value: s.Values.At(g.Index)})
	}
	return shown
}

// Position returns the row and column of a cell.
func (s *System) Position(cell int) magicsquare.Cell {
	return magicsquare.Cell{Row: cell / s.Order, Col: cell % s.Order}
}

// IsNormal reports whether the problem asks for all the squares of 1..n² of its kind.
func (s *System) IsNormal() bool {
	hasOnlyItsKind := s.Features()&^(model.HasSquares|model.HasTotalRule) == 0 && len(s.drawn) == 0 && !s.hasFurtherRules
	return hasOnlyItsKind && (s.SumKnown || !s.HasLineSum()) && s.Values.At(0) == 1 && s.Values.At(s.Cells-1) == int64(s.Cells)
}

// IsPlain reports whether the problem asks for all the magic squares of 1..n², with no other rule.
func (s *System) IsPlain() bool { return s.Families == kinds.Lines && s.Squared == 0 && s.IsNormal() }

// TellsSum reports whether the problem says what the sum is, by itself or by its values.
func (s *System) TellsSum() bool {
	return s.Problem.Sum != nil || s.Problem.Product != nil || s.UsesAllValues()
}

// WhyNotAmong is for an engine that works from the grid, and knows only some families. If the
// system has any other rule, it returns the engine's reason to refuse it, and otherwise "".
func (s *System) WhyNotAmong(handled kinds.Families) string {
	switch others := s.Families &^ handled; {
	case !s.HasLineSum():
		return "it does not handle " + model.HasTotalRule.String()
	case others != 0:
		return "it does not handle " + others.String()
	case s.hasFurtherRules:
		return "it handles only the rules of kinds"
	default:
		return ""
	}
}
