package web

import (
	"cmp"
	"context"
	"fmt"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/solve"
)

type solveAnswer struct {
	Status solve.Status `json:"status"`
	// Within, unless empty, says which numbers were taken to be allowed, to end a headline. Assumed says why, if they are any.
	Within  string `json:"within"`
	Assumed string `json:"assumed,omitempty"`
	// Remarks say whether it is the only solution, or why there is none.
	Remarks []string `json:"remarks"`
	Offer   *offer   `json:"offer,omitempty"`
	// Cells is the solution. A hint leaves it out.
	Cells    []string     `json:"cells,omitempty"`
	Steps    []stepAnswer `json:"steps,omitempty"`
	Conflict []int        `json:"conflict,omitempty"`
}

// An offer is a button that changes the rules.
type offer struct {
	Label string                   `json:"label"`
	Sets  map[request.Field]string `json:"sets"`
}

func offerOf(change request.Change) *offer {
	o := &offer{Label: "Try that", Sets: map[request.Field]string{}}
	for _, s := range change {
		o.Sets[s.Field] = cmp.Or(s.Text, "1")
	}
	return o
}

type stepAnswer struct {
	cellValue
	Before string `json:"before,omitempty"`
	Text   string `json:"text"`
}

// forSolving makes a value of a 0, which solve would take for a blank.
func (s statement) forSolving() statement {
	if s.terms.Values == "" && s.terms.Product == "" && s.givens.hasZero() {
		s.terms.Values = "any"
	}
	return s
}

func planSolve(f form) (plan, error) {
	typed, err := f.statement(true)
	s := typed.forSolving()
	solver := task.Solver{Steps: f.Get("did") == "steps", Hint: f.Get("did") == "hint", Options: []solve.Option{solve.WithThreads(1)}}
	command := s.command("solve", commandLine{}.withIf(solver.Steps, "steps").withIf(solver.Hint, "hint"))
	return plan{command, searching, func(ctx context.Context, r *reply) error {
		problem, err := s.problem(request.Problem{Solving: true})
		if err != nil {
			return err
		}
		c, err := solver.Solve(ctx, problem)
		if err != nil {
			return err
		}
		answer := solveAnswer{Status: c.Status, Remarks: []string{sentence(c.Remark())}}
		if answer.assume(typed, problem); c.Status != solve.None && !c.IsHint {
			answer.Cells = cellsOf(c.Diagram())
		} else if c.Status == solve.None && answer.Offer == nil {
			if change := solver.Remedy(ctx, problem); change != nil {
				answer.Remarks, answer.Offer = append(answer.Remarks, sentence(change.Advice(label))), offerOf(change)
			}
		}
		for _, g := range c.Conflict {
			answer.Conflict = append(answer.Conflict, g.Row*s.order+g.Col)
		}
		for _, step := range c.ShownSteps() {
			answer.Steps = append(answer.Steps, stepAnswer{cellValue{step.Row*s.order + step.Col, c.Notation.Spell(step.Value)}, c.Preamble(step), sentence(c.Sentence(step))})
		}
		return send(r, answer)
	}}, err
}

// assume says what the values were taken to be, where none were named. A slip of the finger can change that.
func (a *solveAnswer) assume(typed statement, problem request.ParsedProblem) {
	if typed.terms.Values != "" || typed.terms.Product != "" || !problem.Notation.IsWhole() {
		return
	}
	cells := len(typed.givens.cells)
	stray := present.Board{Cells: typed.givens.cells}.Stray()
	if a.Within = fmt.Sprint(" with the numbers 1 to ", cells); stray >= 0 {
		a.Within = " with any numbers"
		a.Assumed = fmt.Sprintf("The %v at %v is not one of 1 to %d, so any numbers are allowed.",
			typed.givens.cells[stray], magicsquare.Cell{Row: stray / typed.order, Col: stray % typed.order}, cells)
		a.Offer = &offer{fmt.Sprint("Allow only 1 to ", cells), map[request.Field]string{request.Values: fmt.Sprint("1..", cells)}}
	}
}

func cellsOf(f picture.Diagram) (cells []string) {
	for _, value := range f.Square.Cells() {
		cells = append(cells, f.Notation.Spell(value))
	}
	return cells
}
