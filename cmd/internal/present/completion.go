package present

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/internal/system"
	"github.com/magicsquare/magicsquare/solve"
)

// A Completion is what came of solving one square.
type Completion struct {
	solve.Completion
	Problem shape.Problem
	// Cells take the place of the Square, if the problem is of a figure.
	Cells []int64
	// Steps, unless nil, say how a person would find the square. With IsHint, only the first is shown, and no square.
	Steps  []solve.Step
	IsHint bool
	// WhyRepeats and Patterns are only for a birthday square.
	WhyRepeats string
	Patterns   []solve.Pattern
}

// Diagram returns the square, with the problem's givens set apart.
func (c Completion) Diagram() picture.Diagram {
	if c.Problem.Figure != nil {
		d := DiagramOf(c.Problem, c.Cells)
		d.Notation = c.Notation
		return d
	}
	return picture.Diagram{Square: c.Square, Givens: c.Problem.Givens, Notation: c.Notation}
}

type completionReport struct {
	Status     solve.Status      `json:"status"`
	Square     json.RawMessage   `json:"square,omitempty"`
	Unknowns   map[string]string `json:"unknowns,omitempty"`
	Sum        json.RawMessage   `json:"sum,omitempty"`
	Product    string            `json:"product,omitempty"`
	Engine     solve.Engine      `json:"engine"`
	Reason     string            `json:"reason,omitempty"`
	Conflict   []cellReport      `json:"conflict,omitempty"`
	Minimal    *bool             `json:"conflict_minimal,omitempty"`
	Steps      []stepReport      `json:"steps,omitzero"`
	WhyRepeats string            `json:"why_repeats,omitempty"`
	Patterns   []patternReport   `json:"patterns,omitempty"`
}

func (c Completion) report() (report completionReport, err error) {
	report = completionReport{Status: c.Status, Engine: c.Engine, Reason: c.Reason, Conflict: cellReports(c.Problem, c.Conflict, c.Notation), Steps: c.stepReports()}
	if isSolved := c.Square.Order() > 0 || len(c.Cells) > 0; isSolved && !c.IsHint {
		if report.Square, err = rowsJSON(c.Diagram()); err != nil {
			return report, err
		}
	}
	if c.Least != nil && c.Problem.Multiplies() {
		report.Product = c.Problem.SpellTotal(c.Least)
	} else if c.Least != nil {
		report.Sum = numberJSON(c.Problem.SpellTotal(c.Least))
	}
	if len(c.Patterns) > 0 {
		report.Sum, report.WhyRepeats, report.Patterns = numberJSON(c.Sum()), c.WhyRepeats, patternReports(c.Patterns)
	}
	if len(c.Conflict) > 0 {
		report.Minimal = &c.Minimal
	}
	return report, nil
}

// Remark says whether the square is the only one, or why there is none. It ends with no newline.
func (c Completion) Remark() message.Message {
	if c.Status == solve.None {
		return message.Format("%s%s", message.Reason(c.Reason), c.describeConflict())
	}
	status := "Whether there are other solutions could not be settled quickly"
	switch c.Status {
	case solve.Unique:
		status = "This is the only solution"
	case solve.Multiple:
		status = "There are other solutions too"
	}
	if c.Least != nil {
		status = fmt.Sprintf("The least %s is %v. %s with it", system.TotalsName(c.Problem.Multiplies()), c.Problem.SpellTotal(c.Least), status)
	}
	return message.Text(status)
}

const listedConflicts = 30

// HasUnlistedConflicts reports whether the remark ends by counting some givens that it does not name.
func (c Completion) HasUnlistedConflicts() bool { return len(c.Conflict) > listedConflicts }

func (c Completion) describeConflict() message.Message {
	var list strings.Builder
	for _, g := range c.Conflict[:min(len(c.Conflict), listedConflicts)] {
		list.WriteString("\n  " + spellGiven(c.Problem, g, c.Notation))
	}
	if c.HasUnlistedConflicts() {
		fmt.Fprintf(&list, "\n  and %d more", len(c.Conflict)-listedConflicts)
	}
	switch cells := message.Text(list.String()); {
	case len(c.Conflict) == 0:
		return cells
	case len(c.Conflict) == 1:
		return message.Format("\nThis %s is at fault:%s", message.Given, cells)
	case c.Minimal:
		return message.Format("\nThese %s conflict, and would not with any one dropped:%s", message.Givens, cells)
	default:
		return message.Format("\nThese %s conflict, and perhaps fewer of them do:%s", message.Givens, cells)
	}
}
