package present

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/internal/numeral"
	"github.com/magicsquare/magicsquare/internal/system"
)

// A Game is a puzzle with one solution, as far as a pupil has done it.
type Game struct {
	// Problem has the rules that the pupil was told, and no givens.
	Problem  shape.Problem
	Solution []int64
	// Cells has the clues and the pupil's numbers, in reading order. A blank has no Rat.
	Cells []numeral.Number
}

// Games returns each puzzle with only its clues filled in.
func (p Puzzles) Games() []Game {
	games := make([]Game, len(p.All))
	for i, puzzle := range p.All {
		g := Game{p.Problem, puzzle.Solution, make([]numeral.Number, len(puzzle.Solution))}
		g.Problem.Givens = nil
		for _, clue := range puzzle.Clues {
			g.Cells[p.Problem.Index(clue.Cell)].Rat = g.number(clue.Value)
		}
		games[i] = g
	}
	return games
}

func (g Game) number(numerator int64) *big.Rat {
	return big.NewRat(numerator, max(g.Problem.Notation.Denominator, 1))
}

// Spell writes a value as a pupil would.
func (g Game) Spell(value int64) string {
	return mixed(g.Problem.Notation.Spell(value), g.Problem.Notation)
}

// Total spells the solution's line sum or product.
func (g Game) Total() string {
	return mixed(g.Problem.SpellTotalOf(g.Solution), g.Problem.Notation)
}

// Sort returns the cells that are right, those that are wrong, and those that are blank.
func (g Game) Sort() (right, wrong, blank []int) {
	for cell, value := range g.Solution {
		switch number := g.Cells[cell].Rat; {
		case number == nil:
			blank = append(blank, cell)
		case number.Cmp(g.number(value)) == 0:
			right = append(right, cell)
		default:
			wrong = append(wrong, cell)
		}
	}
	return right, wrong, blank
}

// maxOffered is as many numbers as can be laid out to choose from.
const maxOffered = 50

// Unused returns the numbers that may still be put in. It is empty if the rules give no short list of them.
func (g Game) Unused() (unused []string) {
	pool := g.Problem.Pool()
	takesDivisors := g.Problem.Product != nil && g.Problem.Values.Len() == 0
	if g.Problem.Values.IsAny() || takesDivisors || pool.Len() > maxOffered {
		return nil
	}
	for k := range pool.Len() {
		number := g.number(pool.At(k))
		isUsed := slices.ContainsFunc(g.Cells, func(c numeral.Number) bool { return c.Rat != nil && c.Cmp(number) == 0 })
		if !isUsed || g.Problem.AllowRepeats {
			unused = append(unused, g.Spell(pool.At(k)))
		}
	}
	return unused
}

// Margins has the totals of the lines. It never says by how much one is out, as that would be the answer.
func (g Game) Margins() Margins {
	board := Board{Order: g.Problem.Order, Figure: g.Problem.Figure, Cells: g.Cells, Rules: g.Problem.Rules()}
	board.Total, _ = new(big.Rat).SetString(g.Problem.SpellTotalOf(g.Solution))
	margins := board.Margins()
	for _, side := range [][]Margin{margins.Rows, margins.Columns, margins.Diagonals, margins.Groups, margins.Lines} {
		for i := range side {
			side[i].Total = mixed(side[i].Total, g.Problem.Notation)
			if side[i].Fault != "" {
				side[i].Fault = "wrong"
			}
		}
	}
	return margins
}

// Progress says how the pupil is doing, but not which numbers are wrong.
func (g Game) Progress() (headline, remark string) {
	switch _, wrong, blank := g.Sort(); {
	case len(wrong) == 1:
		return "Not right yet.", "One of your numbers is wrong."
	case len(wrong) > 1:
		return "Not right yet.", fmt.Sprintf("%d of your numbers are wrong.", len(wrong))
	case len(blank) > 0:
		return "Right so far.", fmt.Sprintf("You have %s to go.", words.Several(len(blank), "cell"))
	default:
		return "Solved. Well done!", fmt.Sprintf("The %s is %s.", system.TotalsName(g.Problem.Multiplies()), g.Total())
	}
}
