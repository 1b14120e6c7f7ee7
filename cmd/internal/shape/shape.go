// Package shape lets the front ends carry the problem of a square, or of any other figure, by one path.
package shape

import (
	"cmp"
	"math/big"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/internal/figures"
	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/internal/rescale"
	"github.com/magicsquare/magicsquare/internal/system"
)

// OfSquare is a problem as the library's calls for squares take it.
type OfSquare = magicsquare.Problem

// A Problem is that of a square or, if it has a Figure, of that. The order is then 0, and the
// figure's cells count as one row: its fourth cell is the one in row 0 and column 3.
type Problem struct {
	OfSquare
	Figure *figure.Figure
}

// FromFigure undoes [Problem.OfFigure].
func FromFigure(p figure.Problem) Problem {
	return Problem{Figure: &p.Figure, OfSquare: OfSquare{
		Kind: p.Kind, Values: p.Values, Sum: p.Sum, Givens: InOneRow(p.Givens),
		AllowRepeats: p.AllowRepeats, Multiply: p.Multiply, Product: p.Product, Notation: p.Notation,
	}}
}

// OfFigure returns the problem as the library's calls for figures take it. It must have a Figure.
func (p Problem) OfFigure() figure.Problem {
	return figure.Problem{
		Figure: *p.Figure, Kind: p.Kind, Values: p.Values, Sum: p.Sum, Givens: Numbered(p.Givens),
		AllowRepeats: p.AllowRepeats, Multiply: p.Multiply, Product: p.Product, Notation: p.Notation,
	}
}

// Placed returns a given of a figure as a [Problem] has it.
func Placed(g figure.Given) magicsquare.Given {
	return magicsquare.Given{Cell: magicsquare.Cell{Col: g.Cell}, Value: g.Value}
}

// InOneRow is [Placed] for several.
func InOneRow(givens []figure.Given) (placed []magicsquare.Given) {
	for _, g := range givens {
		placed = append(placed, Placed(g))
	}
	return placed
}

// Numbered undoes [InOneRow].
func Numbered(givens []magicsquare.Given) (numbered []figure.Given) {
	for _, g := range givens {
		numbered = append(numbered, figure.Given{Cell: g.Col, Value: g.Value})
	}
	return numbered
}

// Len returns the number of cells.
func (p Problem) Len() int {
	if p.Figure != nil {
		return p.Figure.Len()
	}
	return p.Order * p.Order
}

// LineLen returns the number of cells in the first line, which has the problem's sum or product.
func (p Problem) LineLen() int {
	if p.Figure != nil {
		for line := range p.Figure.Lines() {
			return len(line.Cells)
		}
	}
	return p.Order
}

// Noun is such as "square" or "star".
func (p Problem) Noun() string {
	if p.Figure == nil {
		return "square"
	}
	name, _ := p.Figure.Form()
	return name
}

// HasDiagonals reports whether there are any for the kind semi to leave out.
func (p Problem) HasDiagonals() bool { return p.Figure == nil || p.Noun() == "cube" }

// Index returns the place of a cell in reading order, or in the figure's order.
func (p Problem) Index(cell magicsquare.Cell) int { return cell.Row*p.Order + cell.Col }

// CellAt undoes [Problem.Index].
func (p Problem) CellAt(index int) magicsquare.Cell {
	if p.Figure != nil {
		return magicsquare.Cell{Col: index}
	}
	return magicsquare.Cell{Row: index / p.Order, Col: index % p.Order}
}

// Describe says where a cell is, as in "row 1, column 2" or "cell 4".
func (p Problem) Describe(cell magicsquare.Cell) string {
	if p.Figure != nil {
		return p.Figure.Describe(cell.Col)
	}
	return cell.String()
}

// GivenCells returns the value of each cell, with 0 where none is given.
func (p Problem) GivenCells() []int64 {
	cells := make([]int64, p.Len())
	for _, g := range p.Givens {
		cells[p.Index(g.Cell)] = g.Value
	}
	return cells
}

// Validate refuses a problem that is malformed or past a limit.
func (p Problem) Validate() error {
	if p.Figure != nil {
		return p.OfFigure().Validate()
	}
	return p.OfSquare.Validate()
}

// Pool returns the values in force.
func (p Problem) Pool() magicsquare.Values {
	if p.Figure != nil {
		p.Givens = nil // they have no bearing on it, and would be copied
		return p.OfFigure().Pool()
	}
	return p.OfSquare.Pool()
}

// Check returns nil if the cells answer the problem.
func (p Problem) Check(cells []int64) error {
	if p.Figure != nil {
		return p.OfFigure().Check(cells)
	}
	square, err := magicsquare.NewSquare(p.Order, cells)
	if err != nil {
		return err
	}
	return p.OfSquare.Check(square)
}

// SpellTotal writes a line's sum or product.
func (p Problem) SpellTotal(total *big.Int) string {
	if p.Multiplies() {
		return p.Notation.SpellTotal(total, p.LineLen())
	}
	return p.Notation.SpellTotal(total, 1)
}

// SpellTotalOf writes the line sum or product of a solution.
func (p Problem) SpellTotalOf(solution []int64) string {
	if p.Figure != nil {
		report, _ := p.OfFigure().Report(solution, 1) // a solution has a value for each cell
		return p.SpellTotal(report.Total)
	}
	square, _ := magicsquare.NewSquare(p.Order, solution) // likewise
	return p.SpellTotal(p.Rules().Check(square).Target)
}

// In restates the problem in a notation whose denominator is a multiple of its own.
func (p Problem) In(n magicsquare.Notation) (Problem, error) {
	rules, badRules := rescale.Rules(p.Rules(), n, p.LineLen())
	givens, badGivens := rescale.Givens(p.Givens, p.Notation, n)
	p.Notation, p.Values, p.Sum, p.Product, p.Givens = n, rules.Values, rules.Sum, rules.Product, givens
	return p, cmp.Or(badRules, badGivens)
}

// Flatten returns the problem in the form that the library works on.
func (p Problem) Flatten() (system.Problem, error) {
	if p.Figure != nil {
		return figures.Flatten(p.OfFigure())
	}
	return grid.Flatten(p.OfSquare)
}

// FromFlat undoes [Problem.Flatten].
func FromFlat(flat system.Problem) Problem {
	if p, isFigure := figures.ProblemOf(flat); isFigure {
		return FromFigure(p)
	}
	p, _ := grid.ProblemOf(flat)
	return Problem{OfSquare: p}
}
