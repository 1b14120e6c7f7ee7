package magicsquare

import "iter"

// A view reads a square as one of its 8 rotations and reflections: cell (r, c)
// of the view is cell origin + r·down + c·across of the square.
type view struct {
	origin, down, across int
}

func views(n int) [8]view {
	topRight, bottomLeft, bottomRight := n-1, n*(n-1), n*n-1
	return [8]view{
		{0, n, 1}, {0, 1, n},
		{topRight, n, -1}, {topRight, -1, n},
		{bottomLeft, -n, 1}, {bottomLeft, 1, -n},
		{bottomRight, -n, -1}, {bottomRight, -1, -n},
	}
}

func (v view) index(r, c int) int { return v.origin + r*v.down + c*v.across }

func (s Square) transform(v view) Square {
	cells := make([]int64, 0, len(s.cells))
	for r := range s.order {
		for c := range s.order {
			cells = append(cells, s.cells[v.index(r, c)])
		}
	}
	return Square{order: s.order, cells: cells}
}

// Symmetries yields the 8 rotations and reflections of s, with s first.
func (s Square) Symmetries() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for _, v := range views(s.order) {
			if !yield(s.transform(v)) {
				return
			}
		}
	}
}

// Frenicle returns the rotation or reflection of s that stands for all 8: the
// smallest corner is top left, and its right neighbour is smaller than the one
// below it. Where repeated values leave a choice, the lexicographically first
// is taken, so two squares have one form exactly when they are images of each
// other.
func (s Square) Frenicle() Square {
	if which := s.frenicleView(); which != 0 {
		return s.transform(views(s.order)[which])
	}
	return s
}

// IsFrenicle reports whether s is its own [Square.Frenicle] form.
func (s Square) IsFrenicle() bool { return s.frenicleView() == 0 }

// frenicleView returns the index of the view that reads lexicographically first.
func (s Square) frenicleView() int {
	if s.order == 0 {
		return 0
	}
	all, first := views(s.order), 0
	for i := 1; i < len(all); i++ {
		// The corners settle most comparisons.
		if s.cells[all[i].origin] <= s.cells[all[first].origin] && s.precedes(all[i], all[first]) {
			first = i
		}
	}
	return first
}

// precedes reports whether view v reads lexicographically before view w.
func (s Square) precedes(v, w view) bool {
	for r := range s.order {
		for c := range s.order {
			if a, b := s.cells[v.index(r, c)], s.cells[w.index(r, c)]; a != b {
				return a < b
			}
		}
	}
	return false
}
