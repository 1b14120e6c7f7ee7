package web

import (
	"fmt"
	"strings"

	"github.com/magicsquare/magicsquare/cmd/internal/request"
)

// drawings reads groups that are parted by *, each of cells such as 1.2 that are parted by _. It returns a drawing for each.
func (f form) drawings(order int) (all []string, _ error) {
	groups := strings.FieldsFunc(f.Get("groups"), func(r rune) bool { return r == '*' })
	if len(groups) > maxGroups {
		return nil, refuse("groups", fmt.Sprintf("the page takes up to %d groups", maxGroups))
	}
	for i, group := range groups {
		letter, drawing := byte('a'+i), []byte(strings.Repeat("/"+strings.Repeat(".", order), order)[1:])
		for cell := range strings.SplitSeq(group, "_") {
			row, col, _ := strings.Cut(cell, ".")
			r, badRow := request.ParseNumber(row, 1, order)
			c, badCol := request.ParseNumber(col, 1, order)
			if badRow != nil || badCol != nil {
				return nil, refuse("groups", fmt.Sprintf("group %c has a cell outside a square of order %d: remove the group, or go back to its order", letter, order))
			}
			drawing[(r-1)*(order+1)+c-1] = letter
		}
		all = append(all, string(drawing))
	}
	return all, nil
}
