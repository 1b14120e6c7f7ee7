package web

import (
	"fmt"
	"slices"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
	"github.com/magicsquare/magicsquare/internal/numeral"
)

// A grid has the cells in reading order. A blank one has no Rat.
type grid struct {
	order int
	cells []numeral.Number
	// text is the same, for the reader.
	text string
}

// grid reads the top left of rows that are parted by * and cells by _, which an address need not escape.
func (f form) grid(order int) (grid, error) {
	g, typed := grid{order: order}, strings.Split(f.Get("grid"), "*")
	rows := make([]string, order)
	for r := range order {
		var row []string
		if r < len(typed) {
			row = strings.Split(typed[r], "_")
		}
		for c, text := range append(row, make([]string, order)...)[:order] {
			number, spelt, err := readCell(strings.TrimSpace(text))
			if err != nil {
				return g, refuse("grid", fmt.Sprintf("at %v, %v", magicsquare.Cell{Row: r, Col: c}, err))
			}
			g.cells, rows[r] = append(g.cells, number), strings.TrimSpace(rows[r]+" "+spelt)
		}
	}
	g.text = strings.Join(rows, " / ")
	return g, nil
}

func readCell(text string) (number numeral.Number, spelt string, err error) {
	if text == "" || text == "." || text == "?" {
		return number, ".", nil
	}
	if len(text) > 100 {
		return number, "", fmt.Errorf("%.20q… is past the limit of 100 characters", text)
	}
	if number, err = request.ParseSum(text); err != nil {
		return number, "", err
	}
	if strings.ContainsFunc(text, numeral.IsFractionSign) {
		return number, strings.ReplaceAll(strings.ReplaceAll(text, " ", ""), "−", "-"), nil
	}
	return number, number.String(), nil
}

func (g grid) blanks() (count int) {
	for _, cell := range g.cells {
		if cell.Rat == nil {
			count++
		}
	}
	return count
}

func (g grid) hasZero() bool {
	return slices.ContainsFunc(g.cells, func(n numeral.Number) bool { return n.Rat != nil && n.Sign() == 0 })
}

func (g grid) diagram() (f picture.Diagram, err error) {
	for _, number := range g.cells {
		if number.Rat != nil && err == nil {
			f.Notation.Decimal, f.Notation.Mixed = f.Notation.Decimal || number.Decimal, f.Notation.Mixed || number.Mixed
			f.Notation, err = f.Notation.Including(number.Rat)
		}
	}
	cells := make([]int64, len(g.cells))
	for i, number := range g.cells {
		if f.Unsolved = f.Unsolved || number.Rat == nil; number.Rat != nil && err == nil {
			cells[i], err = f.Notation.Numerator(number.Rat)
			f.Givens = append(f.Givens, magicsquare.Given{Cell: magicsquare.Cell{Row: i / g.order, Col: i % g.order}, Value: cells[i]})
		}
	}
	if !f.Unsolved {
		f.Givens = nil
	}
	if err == nil {
		f.Square, err = magicsquare.NewSquare(g.order, cells)
	}
	return f, err
}
