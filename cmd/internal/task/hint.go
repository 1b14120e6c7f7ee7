package task

import (
	"context"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present"
	"github.com/magicsquare/magicsquare/solve"
)

// Hint works out the next step of a game, from the cells that are right so far.
func Hint(ctx context.Context, g present.Game) (c present.Completion, err error) {
	c.Problem, c.IsHint = g.Problem, true
	c.Completion = solve.Completion{Status: solve.Unique, Square: g.Solution, Notation: g.Problem.Notation}
	right, _, _ := g.Sort()
	for _, i := range right {
		cell := magicsquare.Cell{Row: i / g.Problem.Order, Col: i % g.Problem.Order}
		c.Problem.Givens = append(c.Problem.Givens, magicsquare.Given{Cell: cell, Value: g.Solution.At(cell.Row, cell.Col)})
	}
	c.Steps, err = solve.Steps(ctx, c.Problem, c.Completion)
	return c, err
}
