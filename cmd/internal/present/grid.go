package present

import (
	"fmt"
	"math/big"
	"strings"

	"github.com/magicsquare/magicsquare"
)

// drawGrid shows the square with its sums in the margins: the rows' on the right,
// the columns' below, and the diagonals' in the corners where they end. A star
// marks each wrong sum, and each cell that is repeated, foreign or to be changed.
func drawGrid(square magicsquare.Square, report magicsquare.Report, rules magicsquare.Rules, style Style) string {
	spell := rules.Notation
	n := square.Order()
	if n > style.Columns/4 {
		return ""
	}
	rows, columns, diagonals := make([]big.Int, n), make([]big.Int, n), make([]big.Int, 2)
	width := 1
	for r, row := range square.Rows() {
		for c, value := range row {
			for i, sum := range []*big.Int{&rows[r], &columns[c], &diagonals[0], &diagonals[1]} {
				if i < 2 || i == 2 && r == c || i == 3 && r+c == n-1 {
					width = max(width, len(spell.SpellTotal(sum.Add(sum, big.NewInt(value)), 1)), len(spell.Spell(value)))
				}
			}
		}
	}
	if (n+2)*(width+2)+4 > style.Columns {
		return ""
	}
	entry := func(text string, wrong bool) string {
		switch text = fmt.Sprintf(" %*s", width, text); {
		case wrong && style.Colour:
			return "\x1b[1;31m" + text + "*\x1b[0m"
		case wrong:
			return text + "*"
		default:
			return text + " "
		}
	}
	margin := func(sum *big.Int) string { return entry(spell.SpellTotal(sum, 1), sum.Cmp(report.Target) != 0) }
	space := entry("", false)
	corners := [2]string{space, space}
	if rules.Kind.Includes(magicsquare.Magic) {
		corners = [2]string{margin(&diagonals[0]), margin(&diagonals[1])}
	}

	var text strings.Builder
	isFaulty := faultyCells(square, report)
	for r, row := range square.Rows() {
		text.WriteString(" " + space + "│")
		for c, value := range row {
			text.WriteString(entry(spell.Spell(value), isFaulty(magicsquare.Cell{Row: r, Col: c})))
		}
		text.WriteString("│" + margin(&rows[r]) + "\n")
	}
	text.WriteString(" " + space + "└" + strings.Repeat("─", n*(width+2)) + "┘\n " + corners[1] + " ")
	for c := range columns {
		text.WriteString(margin(&columns[c]))
	}
	return text.String() + " " + corners[0] + "\n"
}

func faultyCells(square magicsquare.Square, report magicsquare.Report) func(magicsquare.Cell) bool {
	values, cells := map[int64]bool{}, map[magicsquare.Cell]bool{}
	for _, repeat := range report.Repeats.First {
		values[repeat.Value] = true
	}
	for _, g := range report.Foreign.First {
		values[g.Value] = true
	}
	for _, g := range report.Repair {
		cells[g.Cell] = true
	}
	return func(cell magicsquare.Cell) bool { return cells[cell] || values[square.At(cell.Row, cell.Col)] }
}
