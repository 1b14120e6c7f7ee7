package request

import (
	"fmt"
	"slices"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/figure"
	"github.com/magicsquare/magicsquare/solve/property"
)

// A Breakdown divides a count by the value of a cell, or by a property. With neither, it is by the line sum or product.
type Breakdown struct {
	Cell     *magicsquare.Cell
	Property property.Name
}

// ParseBreakdown reads "sum", "product", the name of a property, or a cell as "row,column" from 1.
func ParseBreakdown(typed string) (*Breakdown, error) {
	if by := namedBreakdown(typed); by != nil {
		return by, nil
	}
	first, second, _ := strings.Cut(typed, ",")
	row, badRow := ParseNumber(first, 1, magicsquare.MaxOrder)
	col, badCol := ParseNumber(second, 1, magicsquare.MaxOrder)
	if badRow != nil || badCol != nil {
		return nil, fmt.Errorf("%.40q is not one of the choices: sum, determinant, rank, retention, type, or a row and a column from 1, such as 3,3", typed)
	}
	return &Breakdown{Cell: &magicsquare.Cell{Row: row - 1, Col: col - 1}}, nil
}

// ParseFigureBreakdown is [ParseBreakdown] for a figure, whose cells go by their names in one's own, or else by their numbers from 1.
func ParseFigureBreakdown(typed string, f *figure.Figure) (*Breakdown, error) {
	// A figure of one's own has no properties, so a cell of it may be called "rank".
	by := namedBreakdown(typed)
	if namesTheTotal := by != nil && by.Property == ""; namesTheTotal {
		return by, nil
	}
	if cell := slices.Index(f.Names(), strings.TrimSpace(typed)); cell >= 0 {
		return &Breakdown{Cell: &magicsquare.Cell{Col: cell}}, nil
	}
	if by != nil {
		return by, nil
	}
	number, err := ParseNumber(typed, 1, f.Len())
	if err != nil {
		return nil, fmt.Errorf("%.40q is not one of the choices: sum, a property such as rank, or the number of a cell of %v, from 1 to %d", typed, f, f.Len())
	}
	return &Breakdown{Cell: &magicsquare.Cell{Col: number - 1}}, nil
}

// namedBreakdown returns nil unless the text names the total or a property.
func namedBreakdown(typed string) *Breakdown {
	switch name := property.Name(strings.ToLower(strings.TrimSpace(typed))); name {
	case "sum", "product":
		return &Breakdown{}
	case property.Determinant, property.Rank, property.Retention, property.DudeneyType:
		return &Breakdown{Property: name}
	default:
		return nil
	}
}
