package model

import "fmt"

// OneHot returns the number, from 1, of the Boolean variable that says that a cell holds the k-th smallest value.
func (m *Model) OneHot(cell, k int) int { return cell*m.Values.Len() + k + 1 }

// A NotOneValueError says that an assignment gives a cell no value, or several.
type NotOneValueError struct {
	Cell, Held int
}

func (e *NotOneValueError) Error() string {
	return fmt.Sprintf("cell %d holds %d values, not one", e.Cell+1, e.Held)
}

// FromOneHot reads the cells' values off an assignment, in which assignment[v-1] is the truth of variable v.
func (m *Model) FromOneHot(assignment []bool) ([]int64, error) {
	cells, values := make([]int64, m.Cells), m.Values.Len()
	for cell := range cells {
		held := 0
		for k, holds := range assignment[cell*values:][:values] {
			if holds {
				cells[cell] = m.Values.At(k)
				held++
			}
		}
		if held != 1 {
			return nil, &NotOneValueError{cell, held}
		}
	}
	return cells, nil
}
