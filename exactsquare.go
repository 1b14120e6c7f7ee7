package magicsquare

import (
	"fmt"
	"math/big"

	"github.com/magicsquare/magicsquare/internal/numeral"
)

// An ExactSquare holds numbers as they were written: fractions, and whole numbers of any size.
// [ExactSquare.Givens] makes whole numbers of them, as the rest of the module takes them.
type ExactSquare struct {
	// Rows has n rows of n numbers. In a puzzle, nil is a blank.
	Rows [][]*big.Rat
	// Notation says how they are written, and has their common denominator.
	Notation Notation
}

func (s ExactSquare) spell(number *big.Rat) string {
	return numeral.Number{Rat: number, Decimal: s.Notation.Decimal}.String()
}

// Givens returns the numerators of the cells that are not blank, row by row, in a notation that includes them all.
func (s ExactSquare) Givens(n Notation) (givens []Given, _ error) {
	for r, row := range s.Rows {
		for c, number := range row {
			if number == nil {
				continue
			}
			numerator, err := n.Numerator(number)
			if err != nil {
				return nil, invalid("givens", fmt.Sprintf("at %v, %v", Cell{r, c}, err))
			}
			givens = append(givens, Given{Cell{r, c}, numerator})
		}
	}
	return givens, nil
}

func (s ExactSquare) validate() error {
	for r, row := range s.Rows {
		if len(row) != len(s.Rows) {
			return invalid("cells", fmt.Sprintf("row %d has %d cells, but there are %d rows", r+1, len(row), len(s.Rows)))
		}
		for c, value := range row {
			if value == nil {
				return invalid("cells", fmt.Sprintf("%v is blank", Cell{r, c}))
			}
		}
	}
	return validateOrder(len(s.Rows))
}
