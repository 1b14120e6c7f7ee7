package magicsquare

import (
	"cmp"
	"encoding/json"
	"fmt"
	"iter"
	"slices"
	"strings"
)

// MaxOrder is the largest order that the module handles.
const MaxOrder = 10_000

// A Square is an n×n grid of integers. It need not be magic. No method changes
// it, so copies may be shared between goroutines. The zero Square has order 0.
type Square struct {
	order int
	cells []int64
}

// A Cell is a position in a square, counted from 0.
type Cell struct {
	Row, Col int
}

// String names the cell as a person would, counting from 1.
func (c Cell) String() string { return fmt.Sprintf("row %d, column %d", c.Row+1, c.Col+1) }

func (c Cell) compare(d Cell) int { return cmp.Or(c.Row-d.Row, c.Col-d.Col) }

// index numbers the cells of a square row by row.
func (c Cell) index(order int) int { return c.Row*order + c.Col }

func (c Cell) isWithin(order int) bool { return min(c.Row, c.Col) >= 0 && max(c.Row, c.Col) < order }

func (c Cell) outsideError(order int) error {
	return invalid("givens", fmt.Sprintf("%v is outside a square of order %d", c, order))
}

// NewSquare makes a square from its cells, given row by row. It keeps the
// slice, which the caller must not change afterwards.
func NewSquare(order int, cells []int64) (Square, error) {
	if err := validateOrder(order); err != nil {
		return Square{}, err
	}
	if len(cells) != order*order {
		return Square{}, invalid("cells", fmt.Sprintf("a square of order %d has %d cells, not %d", order, order*order, len(cells)))
	}
	return Square{order: order, cells: cells}, nil
}

// FromRows makes a square from a copy of its rows.
func FromRows(rows [][]int64) (Square, error) {
	for r, row := range rows {
		if len(row) != len(rows) {
			return Square{}, invalid("cells", fmt.Sprintf("row %d has %d cells, but there are %d rows", r+1, len(row), len(rows)))
		}
	}
	return NewSquare(len(rows), slices.Concat(rows...))
}

func validateOrder(order int) error {
	if order < 1 || order > MaxOrder {
		return invalid("order", fmt.Sprintf("order %d is out of range: it must be from 1 to 10,000", order))
	}
	return nil
}

// Order returns the number of rows.
func (s Square) Order() int { return s.order }

// At returns the value of a cell. Like a slice index, it panics outside the
// square.
func (s Square) At(row, col int) int64 { return s.row(row)[col] }

func (s Square) row(r int) []int64 { return s.cells[r*s.order : (r+1)*s.order] }

// entries yields each cell with its value.
func (s Square) entries() iter.Seq2[Cell, int64] {
	return func(yield func(Cell, int64) bool) {
		for r := range s.order {
			for c, value := range s.row(r) {
				if !yield(Cell{r, c}, value) {
					return
				}
			}
		}
	}
}

// with returns a copy in which some cells are changed.
func (s Square) with(changes []Given) Square {
	s.cells = slices.Clone(s.cells)
	for _, g := range changes {
		s.cells[g.index(s.order)] = g.Value
	}
	return s
}

// Cells returns a copy of the cells, row by row.
func (s Square) Cells() []int64 { return slices.Clone(s.cells) }

// Rows returns a copy of the rows.
func (s Square) Rows() [][]int64 {
	return slices.Collect(slices.Chunk(s.Cells(), max(s.order, 1)))
}

// Compare orders squares by order, then lexicographically row by row. It
// returns a negative number, 0 or a positive number.
func (s Square) Compare(t Square) int {
	if s.order != t.order {
		return s.order - t.order
	}
	return slices.Compare(s.cells, t.cells)
}

// Equal reports whether the squares are the same, cell for cell.
func (s Square) Equal(t Square) bool { return s.Compare(t) == 0 }

// String returns the square in right-aligned columns, with no final newline.
func (s Square) String() string {
	var text strings.Builder
	w := NewWriter(&text, Grid)
	if w.Write(s) != nil || w.Flush() != nil {
		return ""
	}
	return strings.TrimSuffix(text.String(), "\n")
}

// Values returns the set of the entries. It is an error if one is repeated.
func (s Square) Values() (Values, error) { return List(s.cells...) }

// MarshalJSON writes the square as an array of rows.
func (s Square) MarshalJSON() ([]byte, error) { return json.Marshal(s.Rows()) }

// UnmarshalJSON reads an array of rows. Null is the zero Square.
func (s *Square) UnmarshalJSON(data []byte) error {
	var rows [][]*int64
	if err := json.Unmarshal(data, &rows); err != nil {
		return err
	}
	if rows == nil {
		*s = Square{}
		return nil
	}
	filled := make([][]int64, len(rows))
	for r, row := range rows {
		for c, value := range row {
			if value == nil {
				return invalid("cells", fmt.Sprintf("%v is blank", Cell{r, c}))
			}
			filled[r] = append(filled[r], *value)
		}
	}
	square, err := FromRows(filled)
	if err == nil {
		*s = square
	}
	return err
}
