package request

import (
	"fmt"
	"strings"

	"github.com/magicsquare/magicsquare"
)

// ParseBy reads what a count is to be divided by: a cell, as "row,column" from 1, or nil for "sum" or "product".
func ParseBy(typed string) (*magicsquare.Cell, error) {
	if word := strings.ToLower(strings.TrimSpace(typed)); word == "sum" || word == "product" {
		return nil, nil
	}
	first, second, _ := strings.Cut(typed, ",")
	row, badRow := ParseNumber(first, 1, magicsquare.MaxOrder)
	col, badCol := ParseNumber(second, 1, magicsquare.MaxOrder)
	if badRow != nil || badCol != nil {
		return nil, fmt.Errorf("%.40q is not sum, or a row and a column from 1, such as 3,3", typed)
	}
	return &magicsquare.Cell{Row: row - 1, Col: col - 1}, nil
}
