package web

import (
	"context"
	"slices"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/cmd/internal/task"
	"github.com/magicsquare/magicsquare/construct"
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
	if c.statement, err = f.basics(maxBuilt); err == nil {
		c.method, err = choice(f, "method", construct.Methods()...)
	}
	if noun := c.shape().Noun(); err == nil && !slices.Contains([]string{"square", "rectangle", "cube"}, noun) {
		err = refuse("figure", "constructions are for squares, rectangles and cubes. For a "+noun+", open Grid and press Solve")
	}
	return c, err
}

func (c construction) flags() (line commandLine) {
	if c.method == construct.Auto {
		return nil
	}
	return line.with("method", string(c.method))
}

// build completes a task that says only what is wanted besides the square.
func (c construction) build(ctx context.Context, t task.Construct) (_ present.Construction, err error) {
	if t.Problem, err = c.problem(); err != nil {
		return present.Construction{}, err
	}
	if t.Problem.Kind.Includes(magicsquare.Hetero) {
		return present.Construction{}, refuse("kind", "there is no construction for "+t.Problem.Adjective()+" squares. To get one, open Grid and press Solve")
	}
	t.Method, t.Runner = c.method, oneThread
	return t.Run(ctx)
}

func planConstruct(f form) (plan, error) {
	c, err := f.construction()
	if err != nil {
		return plan{}, err
	}
	hasSteps, queue := c.figure == nil && c.order <= maxOrder, searching
	if c.order <= maxOrder {
		queue = checking
	}
	if f.isOn("format") {
		d, err := f.download("square")
		return plan{c.command("construct", d.flags(c.flags())), queue, func(ctx context.Context, r *reply) error {
			built, err := c.build(ctx, task.Construct{})
			if err != nil {
				return err
			}
			return d.write(r, built.Diagram())
		}}, err
	}
	return plan{c.command("construct", c.flags().withIf(hasSteps, "steps")), queue, func(ctx context.Context, r *reply) error {
		built, err := c.build(ctx, task.Construct{Steps: hasSteps})
		if err != nil {
			return err
		}
		answer, err := constructAnswerOf(built)
		if err != nil {
			return err
		}
		return send(r, answer)
	}}, nil
}

func constructAnswerOf(built present.Construction) (constructAnswer, error) {
	v := present.Verdict{Rules: built.Problem.Rules(), Wording: pageWording}
	if built.Problem.Figure == nil {
		v.Judge(present.Place{}, built.Square, nil)
	} else if err := v.JudgeFigure(present.Place{}, built.Problem, built.Cells, false); err != nil {
		return constructAnswer{}, err
	}
	answer, order := constructAnswer{Headline: sentence(v.Headline())}, built.Problem.Order
	if order <= maxShown {
		answer.Cells = cellsOf(built.Diagram())
	}
	for _, s := range built.Steps {
		answer.Steps = append(answer.Steps, constructStep{s.Text, s.Move, s.Placed.Row*order + s.Placed.Col, s.Table})
	}
	return answer, nil
}

func planVerify(f form) (plan, error) {
	c, err := f.construction()
	return plan{c.command("construct", append(c.flags(), "--verify")), proving, func(ctx context.Context, r *reply) error {
		built, err := c.build(ctx, task.Construct{Verify: true})
		if err != nil {
			return err
		}
		return send(r, textAnswerOf(built.VerificationLines()))
	}}, err
}
