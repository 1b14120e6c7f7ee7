package present

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/solve"
)

// A Completion is what came of solving one square.
type Completion struct {
	solve.Completion
	Problem magicsquare.Problem
	// Steps, unless nil, say how a person would find the square. With IsHint, only the first is shown, and no square.
	Steps  []solve.Step
	IsHint bool
}

// Diagram returns the square, with the problem's givens set apart.
func (c Completion) Diagram() picture.Diagram {
	return picture.Diagram{Square: c.Square, Givens: c.Problem.Givens, Notation: c.Notation}
}

type completionReport struct {
	Status   solve.Status    `json:"status"`
	Square   json.RawMessage `json:"square,omitempty"`
	Sum      json.RawMessage `json:"sum,omitempty"`
	Product  string          `json:"product,omitempty"`
	Engine   solve.Engine    `json:"engine"`
	Reason   string          `json:"reason,omitempty"`
	Conflict []cellReport    `json:"conflict,omitempty"`
	Minimal  *bool           `json:"conflict_minimal,omitempty"`
	Steps    []stepReport    `json:"steps,omitzero"`
}

// WriteJSON writes the completion, with its square, as one line.
func (c Completion) WriteJSON(out io.Writer) (err error) {
	report := completionReport{Status: c.Status, Engine: c.Engine, Reason: c.Reason, Conflict: cellReports(c.Conflict, c.Notation), Steps: c.stepReports()}
	if c.Square.Order() > 0 && !c.IsHint {
		if report.Square, err = rowsJSON(c.Diagram()); err != nil {
			return err
		}
	}
	if c.Least != nil && c.Problem.Multiplies() {
		report.Product = c.Problem.SpellTotal(c.Least)
	} else if c.Least != nil {
		report.Sum = numberJSON(c.Problem.SpellTotal(c.Least))
	}
	if len(c.Conflict) > 0 {
		report.Minimal = &c.Minimal
	}
	return json.NewEncoder(out).Encode(report)
}

// Remark says whether the square is the only one, or why there is none. It ends with no newline.
func (c Completion) Remark() string {
	if c.Least == nil {
		return c.describeStatus()
	}
	return fmt.Sprintf("The least %s is %v. %s", totalsName(c.Problem.Multiplies()), c.Problem.SpellTotal(c.Least), strings.Replace(c.describeStatus(), " (", " with it (", 1))
}

func (c Completion) describeStatus() string {
	engine := " (engine: " + string(c.Engine) + ")"
	switch c.Status {
	case solve.None:
		return c.Reason + c.describeConflict()
	case solve.Unique:
		return "This is the only solution" + engine
	case solve.Multiple:
		return "There are other solutions too" + engine
	default:
		return "Whether there are other solutions could not be settled quickly" + engine
	}
}

func (c Completion) describeConflict() (text string) {
	const listed = 30
	switch {
	case len(c.Conflict) == 0:
		return ""
	case len(c.Conflict) == 1:
		text = "\nThis given is at fault:"
	case c.Minimal:
		text = "\nThese givens conflict, and would not with any one dropped:"
	default:
		text = "\nThese givens conflict, and perhaps fewer of them do:"
	}
	for _, g := range c.Conflict[:min(len(c.Conflict), listed)] {
		text += "\n  " + spellGiven(g, c.Notation)
	}
	if more := len(c.Conflict) - listed; more > 0 {
		text += fmt.Sprintf("\n  and %d more, which --json lists", more)
	}
	return text
}
