package lineset

import (
	"iter"
	"math/bits"
)

// A layout puts a grid's rows and columns in order: rows[r] is the row of the grid that becomes row r of the square.
type layout struct {
	rows, columns [order]uint8
}

// oppositeRows returns, for two paths that can be a square's diagonals, which row
// must lie opposite each row, and which is the middle one. In a square, where
// one diagonal meets a column, the other meets it in the opposite row.
func oppositeRows(p, q path) (opposite [order]uint8, middle uint8, ok bool) {
	var rowOf [order]uint8
	for r, c := range p {
		rowOf[c] = uint8(r)
	}
	shared := 0
	for r, c := range q {
		if opposite[r] = rowOf[c]; c == p[r] {
			middle = uint8(r)
			shared++
		}
	}
	for r, o := range opposite {
		if int(opposite[o]) != r {
			return opposite, 0, false
		}
	}
	return opposite, middle, shared == 1
}

// layouts yields the 16 layouts whose diagonals are the two paths, or none.
func layouts(p, q path) iter.Seq[layout] {
	return func(yield func(layout) bool) {
		opposite, middle, ok := oppositeRows(p, q)
		if !ok {
			return
		}
		for top := range uint8(order) {
			for next := range uint8(order) {
				isTaken := next == middle || next == top || next == opposite[top]
				if top == middle || isTaken {
					continue
				}
				l := layout{rows: [order]uint8{top, next, middle, opposite[next], opposite[top]}}
				for _, main := range [2]*path{&p, &q} {
					for i, r := range l.rows {
						l.columns[i] = main[r]
					}
					if !yield(l) {
						return
					}
				}
			}
		}
	}
}

// A pairing says which paths can be diagonals together.
type pairing struct {
	// partners[w][i] has the partners of path i of word w that come after it.
	partners [2][64]uint64
	// squares is how many layouts of each such pair put the pivot in its cell. It is the same for all pairs: a pair's
	// 16 layouts are one square's images under a group, which brings a value equally often to each cell it reaches.
	squares uint64
}

func newPairing(g givens) *pairing {
	pr, pivot := new(pairing), g[:min(1, len(g))]
	for w, used := range paths.used {
		for firsts := used; firsts != 0; {
			i := bits.TrailingZeros64(firsts)
			firsts &= firsts - 1
			for seconds := firsts; seconds != 0; seconds &= seconds - 1 {
				j := bits.TrailingZeros64(seconds)
				if n := pivot.countLayouts(paths.paths[w][i], paths.paths[w][j], &[cells]spot{}); n > 0 {
					pr.partners[w][i] |= 1 << j
					pr.squares = n
				}
			}
		}
	}
	return pr
}

// plainPairs counts the pairs of partners within each set. It may overwrite
// scratch, which is as long as sets.
func plainPairs(sets []pathSet, pr *pairing, scratch []uint64) (count uint64) {
	for w := range pr.partners {
		partners, n := &pr.partners[w], 0
		for i := range sets {
			word := sets[i][w]
			if scratch[n] = word; word&(word-1) != 0 {
				n++
			}
		}
		for words := scratch[:n]; len(words) > 0; words = words[:n] {
			n = 0
			for _, word := range words {
				count += uint64(bits.OnesCount64(word & partners[bits.TrailingZeros64(word)&63]))
				word &= word - 1
				if words[n] = word; word&(word-1) != 0 {
					n++
				}
			}
		}
	}
	return count
}
