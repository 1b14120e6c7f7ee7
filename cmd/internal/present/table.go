package present

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve"
	"github.com/magicsquare/magicsquare/solve/property"
)

// A Table is a count in parts: by the value of a cell, or by a property. With neither, it is by the line sum or product.
type Table struct {
	Property property.Name
	Cell     *magicsquare.Cell
	Parts    []solve.Part
}

type partReport struct {
	Value string `json:"value"`
	Total string `json:"total"`
}

// Label writes the sum, product, value or property that a part has.
func (t *Table) Label(problem shape.Problem, part solve.Part) string {
	switch {
	case t.Cell != nil, t.Property == property.Retention:
		return problem.Notation.SpellTotal(part.Value, 1)
	case t.Property == property.Determinant:
		return problem.Notation.SpellTotal(part.Value, problem.LineLen())
	case t.Property != "":
		return part.Value.String()
	default:
		return problem.SpellTotal(part.Value)
	}
}

func (t *Table) reports(problem shape.Problem) []partReport {
	reports := []partReport{}
	for _, part := range t.Parts {
		reports = append(reports, partReport{t.Label(problem, part), part.Total.String()})
	}
	return reports
}

func (t *Table) text(problem shape.Problem) string {
	lines := [][2]string{{cmp.Or(string(t.Property), system.TotalsName(problem.Multiplies())), problem.Noun() + "s"}}
	if t.Cell != nil && problem.Figure != nil {
		lines[0][0] = problem.Describe(*t.Cell)
	} else if t.Cell != nil {
		lines[0][0] = fmt.Sprintf("cell %d,%d", t.Cell.Row+1, t.Cell.Col+1)
	}
	for _, part := range t.Parts {
		lines = append(lines, [2]string{t.Label(problem, part), words.Big(part.Total)})
	}
	var (
		text        strings.Builder
		left, right int
	)
	for _, line := range lines {
		left, right = max(left, len(line[0])), max(right, len(line[1]))
	}
	for _, line := range lines {
		fmt.Fprintf(&text, "%*s  %*s\n", left, line[0], right, line[1])
	}
	return text.String()
}
