package request

import (
	"fmt"
	"strings"

	"github.com/magicsquare/magicsquare"
)

// A Breakdown divides a count by the value of a cell or, if that is nil, by the line sum or product.
type Breakdown struct {
	Cell *magicsquare.Cell
}

// ParseBreakdown reads "sum", "product", or a cell as "row,column" from 1.
func ParseBreakdown(typed string) (*Breakdown, error) {
	if word := strings.ToLower(strings.TrimSpace(typed)); word == "sum" || word == "product" {
		return &Breakdown{}, nil
	}
	first, second, _ := strings.Cut(typed, ",")
	row, badRow := ParseNumber(first, 1, magicsquare.MaxOrder)
	col, badCol := ParseNumber(second, 1, magicsquare.MaxOrder)
	if badRow != nil || badCol != nil {
		return nil, fmt.Errorf("%.40q is not sum, or a row and a column from 1, such as 3,3", typed)
	}
	return &Breakdown{&magicsquare.Cell{Row: row - 1, Col: col - 1}}, nil
}
