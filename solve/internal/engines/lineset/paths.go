package lineset

// A path picks one cell from each row and column of a grid: row r's is in
// column path[r]. Row 0 and column 0 are the cross, and row r+1 is line r of
// its side. A path whose values have the line sum is a transversal.
type path [order]uint8

// A pathSet has one bit for each of the 120 paths: the even permutations in
// word 0 and the odd ones in word 1. Two diagonals differ by two swaps, so they
// are always in the same word.
type pathSet [2]uint64

// A spot is a cell of the block.
type spot struct{ row, column uint8 }

// index says where the vector kernel keeps a spot's byte.
func (s spot) index() uint8 { return s.column/2*8 + 2*s.row + s.column%2 }

// through returns the path whose cells in the block are the 3 or 4 spots.
func through(spots ...spot) path {
	var p path
	rest := uint8(1 + 2 + 3 + 4)
	for _, s := range spots {
		p[s.row+1] = s.column + 1
		rest -= s.column + 1
	}
	p[0] = rest
	return p
}

func (p path) parity() int {
	swaps := 0
	for r, c := range p {
		for _, earlier := range p[:r] {
			if earlier > c {
				swaps++
			}
		}
	}
	return swaps % 2
}

// A shuffle says which byte of a 16-byte vector goes to each place.
type shuffle [16]uint8

// A pathTable numbers the paths in the order in which the vector kernel finds
// them. That kernel adds up 24 pairs of spots, held twice over in 3 vectors,
// and then makes 8 comparisons of 16 bytes. Comparison k, byte s, is bit 8s+k
// of a pathSet.
type pathTable struct {
	// pairs[t] are the two spots to add up for vector t.
	pairs [3][2]shuffle
	// thirds[k] is the spot that comparison k puts with vector k/2.
	thirds [6]shuffle
	// fourths[0] picks from vector 1 the pairs that comparison 6 adds to
	// vector 0. fourths[1] picks from vector 2 those that comparison 7 adds to
	// vector 2 itself, which covers its paths twice: used leaves out the repeats.
	fourths [2]shuffle
	used    pathSet
	paths   [2][64]path
}

var paths = newPathTable()

func newPathTable() *pathTable {
	var pairs [3][8][2]spot
	for e, c := range [8][2]uint8{{0, 1}, {1, 0}, {2, 3}, {3, 2}, {0, 2}, {2, 0}, {1, 3}, {3, 1}} {
		pairs[0][e], pairs[1][e] = [2]spot{{0, c[0]}, {1, c[1]}}, [2]spot{{2, c[0]}, {3, c[1]}}
	}
	for e, c := range [4][2]uint8{{0, 3}, {3, 0}, {1, 2}, {2, 1}} {
		pairs[2][e], pairs[2][e+4] = [2]spot{{0, c[0]}, {1, c[1]}}, [2]spot{{2, c[0]}, {3, c[1]}}
	}
	t := new(pathTable)
	for vector := range pairs {
		for e, pair := range pairs[vector] {
			for i, s := range pair {
				t.pairs[vector][i][e], t.pairs[vector][i][e+8] = s.index(), s.index()
			}
			t.addThirds(vector, e, pair)
			if pair[0].row == 0 {
				t.addFourths(vector/2, e, pair, pairs[1+vector/2])
			}
		}
	}
	return t
}

func (t *pathTable) addThirds(vector, e int, pair [2]spot) {
	for i := range 2 {
		for column := range uint8(4) {
			if third := (spot{pair[i].row ^ 2, column}); column != pair[0].column && column != pair[1].column {
				k := 2*vector + i
				t.thirds[k][t.add(k, e, through(pair[0], pair[1], third))] = third.index()
			}
		}
	}
}

func (t *pathTable) addFourths(i, e int, pair [2]spot, partners [8][2]spot) {
	for from, other := range partners {
		columns := 1<<pair[0].column | 1<<pair[1].column | 1<<other[0].column | 1<<other[1].column
		if other[0].row == 2 && columns == 0b1111 {
			t.fourths[i][t.add(6+i, e, through(pair[0], pair[1], other[0], other[1]))] = uint8(from)
		}
	}
}

// add gives a path to comparison k, for pair e, and returns its byte.
func (t *pathTable) add(k, e int, p path) int {
	word, bit := p.parity(), 8*e+k
	t.paths[word][bit] = p
	t.used[word] |= 1 << bit
	return 8*word + e
}
