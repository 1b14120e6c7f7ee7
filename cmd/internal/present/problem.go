package present

import (
	"fmt"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
)

// A shapeReport has the order of a square, or else the name of a figure.
type shapeReport struct {
	Order  int    `json:"order,omitempty"`
	Figure string `json:"figure,omitempty"`
}

func shapeReportOf(problem shape.Problem) shapeReport {
	if problem.Figure != nil {
		return shapeReport{Figure: problem.Figure.String()}
	}
	return shapeReport{Order: problem.Order}
}

// describeProblem says all but the kind: "of order 3, with sum 30", or "(star:7), with sum 30".
func describeProblem(problem shape.Problem) string {
	var with []string
	values := problem.Notation.SpellValues(problem.Values)
	// Among uneven values, a run such as 3..7:2 is an accident, which the user never wrote.
	hasChanceRuns := !problem.Values.IsProgression() && strings.Contains(values, ":")
	switch {
	case len(values) > 40 || hasChanceRuns:
		with = append(with, words.Several(problem.Values.Len(), "value"))
	case problem.Values.IsAny():
		with = append(with, "any values")
	case values != "":
		with = append(with, "values "+values)
	}
	if problem.Sum != nil {
		with = append(with, "sum "+problem.Notation.Spell(*problem.Sum))
	}
	if problem.Product != nil {
		with = append(with, "product "+problem.SpellTotal(problem.Product))
	}
	if problem.AllowRepeats {
		with = append(with, "repeats")
	}
	if len(problem.Groups) > 0 {
		with = append(with, words.Several(len(problem.Groups), "group"))
	}
	if len(problem.Givens) > 0 {
		with = append(with, words.Several(len(problem.Givens), "given"))
	}
	size := fmt.Sprintf("of order %d", problem.Order)
	if problem.Figure != nil {
		size = "(" + problem.Figure.String() + ")"
	}
	if len(with) == 0 {
		return size
	}
	return size + ", with " + words.List(with)
}

func multiplies(rules magicsquare.Rules) bool { return rules.Multiply || rules.Product != nil }

// adjectiveOf says what a square that meets the rules is.
func adjectiveOf(rules magicsquare.Rules) string {
	return magicsquare.Problem{Kind: rules.Kind, Multiply: multiplies(rules)}.Adjective()
}
