package web

import (
	"context"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/solve"
)

// maxShown is the largest order that is drawn. A larger square can only be downloaded.
const maxShown = 100

type constructAnswer struct {
	Headline string          `json:"headline"`
	Cells    []string        `json:"cells,omitempty"`
	Steps    []constructStep `json:"steps,omitempty"`
}

type constructStep struct {
	Text  string         `json:"text"`
	Move  construct.Move `json:"move,omitempty"`
	Cell  int            `json:"cell"`
	Table [][]string     `json:"table,omitempty"`
}

// A construction is a statement and its method.
type construction struct {
	statement
	method construct.Method
}

func (f form) construction() (c construction, err error) {
	if c.statement, err = f.outline(maxBuilt); err == nil {
		c.method, err = choice(f, "method", construct.Methods()...)
	}
	return c, err
}

func (c construction) flags() (line commandLine) {
	if c.method == construct.Auto {
		return nil
	}
	return line.with("method", string(c.method))
}

func (c construction) build() (magicsquare.Problem, picture.Diagram, error) {
	placed, err := c.problem(request.Problem{})
	if err != nil {
		return placed.Problem, picture.Diagram{}, err
	}
	square, err := construct.Build(placed.Problem, c.method)
	return placed.Problem, picture.Diagram{Square: square, Notation: placed.Notation}, err
}

func planConstruct(f form) (plan, error) {
	c, err := f.construction()
	if err != nil {
		return plan{}, err
	}
	lane := typing
	if c.order > maxOrder {
		lane = searching
	}
	if f.isOn("format") {
		d, err := f.download("square")
		return plan{c.command("construct", d.flags(c.flags())), lane, func(_ context.Context, r *reply) error {
			_, diagram, err := c.build()
			if err != nil {
				return err
			}
			return d.write(r, diagram)
		}}, err
	}
	return plan{c.command("construct", c.flags().withIf(c.order <= maxOrder, "steps")), lane, func(_ context.Context, r *reply) error {
		problem, diagram, err := c.build()
		if err != nil {
			return err
		}
		v := present.Verdict{Rules: problem.Rules()}
		v.Judge(present.Place{}, diagram.Square, nil)
		answer := constructAnswer{Headline: sentence(v.Headline())}
		if c.order <= maxShown {
			answer.Cells = cellsOf(diagram)
		}
		if c.order <= maxOrder {
			steps, err := construct.Steps(problem, c.method)
			if err != nil {
				return err
			}
			for _, s := range steps {
				answer.Steps = append(answer.Steps, constructStep{s.Text, s.Move, s.Placed.Row*c.order + s.Placed.Col, s.Table})
			}
		}
		return send(r, answer)
	}}, nil
}

type textAnswer struct {
	Text string `json:"text"`
}

func planVerify(f form) (plan, error) {
	c, err := f.construction()
	return plan{c.command("construct", append(c.flags(), "--verify")), proving, func(ctx context.Context, r *reply) error {
		problem, diagram, err := c.build()
		if err != nil {
			return err
		}
		text, err := task.Verify(ctx, problem, diagram.Square, solve.WithThreads(1))
		if err != nil {
			return err
		}
		return send(r, textAnswer{text})
	}}, err
}
