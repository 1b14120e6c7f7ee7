package picture

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

func valuesRule(problem magicsquare.Problem) string {
	values := problem.Pool()
	if problem.Values.IsAny() && problem.AllowRepeats {
		return "A number may appear any number of times."
	} else if problem.Values.IsAny() {
		return "No number may appear twice in a square."
	}
	number := func(value int64) string { return strings.Replace(problem.Notation.Spell(value), "-", "−", 1) }
	run := func(part magicsquare.Values) string {
		text := number(part.At(0)) + " to " + number(part.At(part.Len()-1))
		if part.Len() > 1 && number(part.At(1)-part.At(0)) != "1" {
			text += " in steps of " + number(part.At(1)-part.At(0))
		}
		return text
	}
	listed := "from " + run(values)
	if !values.IsProgression() {
		var items []string
		for item := range strings.SplitSeq(values.String(), ",") {
			if part, _ := magicsquare.ParseValues(item); part.Len() > 8 {
				items = append(items, run(part))
			} else {
				for k := range part.Len() {
					items = append(items, number(part.At(k)))
				}
			}
		}
		listed = words.List(items)
	}
	if problem.AllowRepeats {
		return "Choose among the numbers " + listed + ". Each may appear any number of times."
	}
	if values.Len() > problem.Order*problem.Order {
		return "Choose among the numbers " + listed + ". None may appear twice in a square."
	}
	return "Each square holds the numbers " + listed + ", once each."
}

var ofProducts = strings.NewReplacer("adds up", "multiplies", "add up", "multiply", "sum", "product")

func sumRules(problem magicsquare.Problem, tellsSum bool) []string {
	sum := "the sum shown."
	if !tellsSum {
		sum = "the same sum, which is for you to find."
	}
	families, rules := kinds.Set(problem.Kind).Rules().Families, []string{"Every row, every column and both diagonals add up to " + sum}
	share := func(cells int) string {
		switch {
		case cells == problem.Order:
			return "the sum"
		case problem.Multiplies():
			return "the product to the power " + big.NewRat(int64(cells), int64(problem.Order)).RatString()
		case 2*cells == problem.Order:
			return "half of the sum"
		default:
			return fmt.Sprintf("%d/%d of the sum", cells, problem.Order)
		}
	}
	if !problem.Kind.Includes(magicsquare.Magic) {
		rules[0] = "Every row and every column adds up to " + sum
	}
	for f := range (families &^ kinds.Lines).Each() {
		rules = append(rules, strings.Replace(f.Sentence, "%s", share(f.Size(problem.Order)), 1))
	}
	if problem.Kind.Includes(magicsquare.Bimagic) {
		rules = append(rules, "Square every number, and the rows, columns and diagonals again have one sum.")
	}
	for _, g := range problem.Groups {
		var cells []string
		for _, cell := range g.Cells {
			cells = append(cells, fmt.Sprintf("(%d, %d)", cell.Row+1, cell.Col+1))
		}
		rules = append(rules, fmt.Sprintf("The cells at (row, column) %s add up to %s.", words.List(cells), share(len(cells))))
	}
	for i := 0; i < len(rules) && problem.Multiplies(); i++ {
		rules[i] = ofProducts.Replace(rules[i])
	}
	return rules
}
