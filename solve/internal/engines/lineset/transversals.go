package lineset

// blockSums is what it takes to add up the paths of a block's grids, mod 256.
//
// Every path meets each row and column once, so taking a constant off a row or
// a column changes all their sums alike. Taking off the levels on the cross
// makes the cross 0, and leaves each path only its 3 or 4 spots to add up.
type blockSums struct {
	// levels is indexed by the top 4 bits of (a value's bit × deBruijn).
	levels [16]uint8
	// offsets is what to take off each spot, at the spot's index.
	offsets [16]uint8
	// target is what a transversal's spots then add up to.
	target uint8
}

func (s *blockSums) set(p *Plan, b *block) {
	pivot := p.levels[p.givens.pivot()]
	for pattern, i := range fromDeBruijn {
		s.levels[pattern] = uint8(p.levels[b.values[i]])
	}
	for r, row := range b.rows.lines {
		for c, column := range b.columns.lines {
			s.offsets[spot{uint8(r), uint8(c)}.index()] = uint8(p.levels[row.head] + p.levels[column.head] - pivot)
		}
	}
	s.target = uint8(order*pivot - p.sum)
}

// bytes8 holds one byte for each of 8 grids.
type bytes8 uint64

const topBits bytes8 = 0x8080808080808080

func (a bytes8) plus(b bytes8) bytes8 { return (a&^topBits + b&^topBits) ^ (a^b)&topBits }

func (a bytes8) minus(b bytes8) bytes8 { return (a | topBits - b&^topBits) ^ (a^^b)&topBits }

// equals sets the top bit of each byte in which a and b agree.
func (a bytes8) equals(b bytes8) bytes8 {
	d := a ^ b
	return topBits &^ (d&^topBits + ^topBits | d)
}

func repeated(b uint8) bytes8 { return bytes8(b) * (topBits >> 7) }

// plainTransversals finds the paths of each grid whose sum is right mod 256.
func plainTransversals(sets []pathSet, grids []matchedGrid, s *blockSums) {
	for first := 0; first < len(grids); first += 8 {
		eight := grids[first:min(first+8, len(grids))]
		found := s.compare(s.spots(eight))
		for i := range eight {
			sets[first+i] = pathSet{byteColumn(found[:8], 8*i) & paths.used[0], byteColumn(found[8:], 8*i) & paths.used[1]}
		}
	}
}

// spots returns the level in each spot of up to 8 grids.
func (s *blockSums) spots(grids []matchedGrid) (spots [16]bytes8) {
	for r := range 4 {
		var a, b, c, d bytes8
		for i := len(grids) - 1; i >= 0; i-- {
			row, columns := grids[i].rows[r], &grids[i].columns
			a = a<<8 | bytes8(s.levels[row&columns[0]*deBruijn>>12])
			b = b<<8 | bytes8(s.levels[row&columns[1]*deBruijn>>12])
			c = c<<8 | bytes8(s.levels[row&columns[2]*deBruijn>>12])
			d = d<<8 | bytes8(s.levels[row&columns[3]*deBruijn>>12])
		}
		spots[2*r], spots[2*r+1], spots[2*r+8], spots[2*r+9] = a, b, c, d
	}
	return spots
}

// compare makes the comparisons that pathTable describes, and returns the 16
// bytes of each grid's pathSet.
func (s *blockSums) compare(spots [16]bytes8) (found [16]bytes8) {
	t, target := paths, repeated(s.target)
	var lacks [16]bytes8
	for i := range spots {
		spots[i] = spots[i].minus(repeated(s.offsets[i]))
		lacks[i] = target.minus(spots[i])
	}
	var pairs [3][8]bytes8
	for v := range pairs {
		for e := range pairs[v] {
			pairs[v][e] = spots[t.pairs[v][0][e]&15].plus(spots[t.pairs[v][1][e]&15])
		}
	}
	for i := range found {
		a, b, c := pairs[0][i&7], pairs[1][i&7], pairs[2][i&7]
		found[i] = a.equals(lacks[t.thirds[0][i]&15])>>7 | a.equals(lacks[t.thirds[1][i]&15])>>6 |
			b.equals(lacks[t.thirds[2][i]&15])>>5 | b.equals(lacks[t.thirds[3][i]&15])>>4 |
			c.equals(lacks[t.thirds[4][i]&15])>>3 | c.equals(lacks[t.thirds[5][i]&15])>>2 |
			a.plus(pairs[1][t.fourths[0][i]&7]).equals(target)>>1 |
			c.plus(pairs[2][t.fourths[1][i]&7]).equals(target)
	}
	return found
}

// byteColumn makes a word of the byte at the given bit of each of 8 words.
func byteColumn(words []bytes8, bit int) uint64 {
	w, at := (*[8]bytes8)(words), bit&63
	return uint64(w[0]>>at&255 | w[1]>>at&255<<8 | w[2]>>at&255<<16 | w[3]>>at&255<<24 |
		w[4]>>at&255<<32 | w[5]>>at&255<<40 | w[6]>>at&255<<48 | w[7]>>at<<56)
}
