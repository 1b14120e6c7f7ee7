package magicsquare

import (
	"fmt"
	"slices"
)

// maxGroups is more than any drawing needs. The limit keeps the elimination of a problem's equations quick.
const maxGroups = 10_000

// A Group is some more cells that must add up: k of them sum to kS/n, as k cells of a row do on average.
type Group struct {
	// Name is how messages speak of it, such as "group a". It may be empty.
	Name  string `json:",omitempty"`
	Cells []Cell
}

// String returns the name, or else says where the group begins.
func (g Group) String() string {
	if g.Name != "" || len(g.Cells) == 0 {
		return g.Name
	}
	return fmt.Sprintf("the group of %d from %v", len(g.Cells), g.Cells[0])
}

func (g Group) isWithin(order int) bool {
	return !slices.ContainsFunc(g.Cells, func(c Cell) bool { return !c.isWithin(order) })
}

func validateGroups(groups []Group, order int) error {
	if len(groups) > maxGroups {
		return invalid("groups", fmt.Sprintf("%d groups are past the limit of 10,000", len(groups)))
	}
	for _, g := range groups {
		switch sorted := slices.SortedFunc(slices.Values(g.Cells), Cell.compare); {
		case len(sorted) == 0:
			return invalid("groups", "a group has no cells")
		case !g.isWithin(order):
			return invalid("groups", fmt.Sprintf("%v has a cell outside a square of order %d", g, order))
		case len(slices.Compact(sorted)) < len(g.Cells):
			return invalid("groups", fmt.Sprintf("%v has a cell twice", g))
		}
	}
	return nil
}
