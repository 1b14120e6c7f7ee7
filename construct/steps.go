package construct

import (
	"fmt"
	"strconv"

	"github.com/magicsquare/magicsquare"
)

const maxStepsOrder = 100

// A Move is how the Siamese walk comes to a cell.
type Move string

// The moves.
const (
	// Start is the first cell.
	Start Move = "start"
	// Climb is one step up a diagonal.
	Climb Move = "step"
	// Wrap is one that leaves an edge, and enters at the other.
	Wrap Move = "wrap"
	// Drop goes down a row, because the next cell is taken.
	Drop Move = "drop"
)

// A Step is one move of a walk, or one stage of another method.
type Step struct {
	Text string
	// Move, unless empty, has put one value in a cell, as Placed says.
	Move   Move
	Placed magicsquare.Given
	// Table, unless nil, shows the stage, with "" in a cell that is still blank. The last stage has none: it gives the square.
	Table [][]string
}

// Steps says how [Build] comes to its square, up to order 100, and fails as that does.
func Steps(problem magicsquare.Problem, method Method) ([]Step, error) {
	if err := validate(problem); err != nil {
		return nil, err
	}
	chosen, err := choose(problem, method)
	if err != nil {
		return nil, err
	}
	n := problem.Order
	if n > maxStepsOrder {
		return nil, &magicsquare.ProblemError{Field: "order", Reason: fmt.Sprintf("a method's steps are shown up to order %d", maxStepsOrder)}
	}
	s := builtSquare{n: n, ranks: chosen.build(n), values: problem.Pool(), notation: problem.Notation}
	if s.values.IsAny() {
		s.values, _ = magicsquare.Range(1, int64(n*n), 1) // Range cannot fail, since the order is valid.
	}
	if n == 1 {
		return explainWalk(1)(s), nil
	}
	steps := chosen.explain(s)
	// A walk places the values themselves, but the stages of other methods show 1..n².
	isNormal := s.spell(1) == "1" && s.spell(2) == "2"
	if last := &steps[len(steps)-1]; last.Move == "" && !isNormal {
		last.Table = s.tableOf(func(int, int) bool { return true })
		steps = append(steps, Step{Text: fmt.Sprintf("Put the values in place of 1 to %d, in order: %s for 1, %s for 2, and so on.", n*n, s.spell(1), s.spell(2))})
	}
	return steps, nil
}

// A builtSquare is a finished square of the ranks 1..n², with the values that will take their places.
type builtSquare struct {
	n        int
	ranks    []int64
	values   magicsquare.Values
	notation magicsquare.Notation
}

func (s builtSquare) at(r, c int) int { return int(s.ranks[r*s.n+c]) }

func (s builtSquare) spell(rank int) string { return s.notation.Spell(s.values.At(rank - 1)) }

// tableOf returns the square as a table in which only some cells are shown.
func (s builtSquare) tableOf(shown func(r, c int) bool) [][]string {
	return table(s.n, func(r, c int) string {
		if !shown(r, c) {
			return ""
		}
		return strconv.Itoa(s.at(r, c))
	})
}

func numberTable(n int, cell func(r, c int) int) [][]string {
	return table(n, func(r, c int) string { return strconv.Itoa(cell(r, c)) })
}

func table(n int, cell func(r, c int) string) [][]string {
	rows := make([][]string, n)
	for r := range rows {
		for c := range n {
			rows[r] = append(rows[r], cell(r, c))
		}
	}
	return rows
}
