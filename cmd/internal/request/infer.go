package request

import (
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read"
)

// infersValues reports whether it is left to each puzzle to say if the values are 1..n² or any.
func (p Problem) infersValues(d ParsedRules) bool {
	return p.Solving && !d.namesValues() && d.Product == nil && (d.Total == nil || !d.Multiply)
}

func (d ParsedRules) namesValues() bool { return d.Values.Len() > 0 || d.Values.IsAny() }

func isAbnormal(g magicsquare.Given, order int) bool {
	return g.Value < 1 || g.Value > int64(order*order)
}

// whyZeroIsBlank is for values that are inferred. It returns "" if the puzzle's zeros are values.
func (d ParsedRules) whyZeroIsBlank(puzzle read.Puzzle) string {
	takesAny := puzzle.Exact != nil || !d.areWhole() ||
		slices.ContainsFunc(puzzle.Givens, func(g magicsquare.Given) bool { return g.Value != 0 && isAbnormal(g, puzzle.Order) })
	switch {
	case hasBlank(puzzle) && (takesAny || d.AllowRepeats): // as in a date of the year 1600
		return ""
	case takesAny:
		return "the puzzle has no other blank"
	default:
		return "it is not among the values"
	}
}

// needsZeroAsValue reports whether a puzzle has no square if its zeros are blanks, and has one if they are values.
func (p Problem) needsZeroAsValue(terms outline, puzzle read.Puzzle) bool {
	if p.Decide == nil || terms.whyZeroIsBlank(puzzle) == "" {
		return false
	}
	withoutZeros := puzzle
	withoutZeros.Givens = slices.DeleteFunc(slices.Clone(puzzle.Givens), func(g magicsquare.Given) bool { return g.Value == 0 })
	asBlanks, errAsBlanks := p.place(terms, withoutZeros)
	asValues, errAsValues := p.place(terms, puzzle)
	if errAsBlanks != nil || errAsValues != nil {
		return false
	}
	if hasSquare, isKnown := p.Decide(asBlanks); hasSquare || !isKnown {
		return false
	}
	hasSquare, _ := p.Decide(asValues)
	return hasSquare
}

// hasOwnBlanks reports whether a square with no blank seems to have a number for one, such as -1.
func hasOwnBlanks(problem magicsquare.Problem) bool {
	times := map[int64]int{}
	if len(problem.Givens) < problem.Order*problem.Order || problem.AllowRepeats {
		return false
	}
	return slices.ContainsFunc(problem.Givens, func(g magicsquare.Given) bool {
		times[g.Value]++
		return isAbnormal(g, problem.Order) && times[g.Value] > 1 && (g.Value < 0 || times[g.Value] > problem.Order)
	})
}
