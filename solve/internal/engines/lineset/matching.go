package lineset

import "math/bits"

// vectorWords is the number of words in a 256-bit vector.
const vectorWords = 4

// A matching says which column partitions suit which row quads: those that put
// the quad's 4 values in 4 different columns. A row partition and a column
// partition make a grid when three of the row quads suit, for then so does the
// fourth.
type matching struct {
	// words is the length of a set of column partitions, in whole vectors.
	words int
	// planes has two sets for each value: the partitions in which the number of
	// its column has bit 0 set, at the value's own index, and bit 1, 16 further on.
	planes []uint64
	// suits has one set for each row quad, in the order that a choice counts.
	suits []uint64
}

func (m *matching) set(k kernel, rows *side, columns []partition) {
	m.words = (len(columns) + 64*vectorWords - 1) / (64 * vectorWords) * vectorWords
	m.planes = grown(m.planes, 32*m.words)
	k.planes(m.planes, columns)
	m.suits = grown(m.suits, (len(rows.lines[0].quads)+len(rows.lines[1].quads)+len(rows.lines[2].quads))*m.words)
	suits := m.suits
	for _, l := range rows.lines[:3] {
		size := len(l.quads) * m.words
		k.suits(suits[:size], m.planes, l.quads)
		suits = suits[size:]
	}
}

func plainPlanes(planes []uint64, columns []partition) {
	words := len(planes) / 32
	for word := range words {
		// Each half of these words is a 32×32 matrix of bits, to be transposed.
		var m [32]uint64
		for i, p := range columns[min(64*word, len(columns)):min(64*word+64, len(columns))] {
			m[i&31] |= (uint64(p[1]|p[3]) | uint64(p[2]|p[3])<<16) << (i & 32)
		}
		for span, mask := 16, uint64(0x0000ffff0000ffff); span > 0; span, mask = span/2, mask^mask<<(span/2) {
			for i := 0; i < 32; i = (i + span + 1) &^ span {
				moved := (m[i]>>span ^ m[i+span]) & mask
				m[i] ^= moved << span
				m[i+span] ^= moved
			}
		}
		for plane, set := range m {
			planes[plane*words+word] = set
		}
	}
}

// plainSuits treats column numbers as vectors of 2 bits. Four of them differ
// when b-a and c-a are independent and d is a+b+c.
func plainSuits(suits, planes []uint64, quads []quad) {
	words := len(planes) / 32
	plane := func(i int) []uint64 { return planes[i*words:][:words] }
	for i, q := range quads {
		a, b, c, d := q.members()
		a0, b0, c0, d0 := plane(a), plane(b), plane(c), plane(d)
		a1, b1, c1, d1 := plane(a+16), plane(b+16), plane(c+16), plane(d+16)
		out := suits[i*words:][:words]
		for w := range out {
			x0, x1, y0, y1 := a0[w]^b0[w], a1[w]^b1[w], a0[w]^c0[w], a1[w]^c1[w]
			out[w] = (x0&y1 ^ x1&y0) &^ (x0 ^ c0[w] ^ d0[w] | (x1 ^ c1[w] ^ d1[w]))
		}
	}
}

// hits are grids, in groups that share a row partition. Hit i pairs row
// partition tags[i]>>16 with column partition 32×(tags[i]&0xffff) + b, for each
// bit b of sets[i]. A side has under 2¹⁶ partitions: at most 86 of the 4-subsets
// of 16 different numbers have one sum, and at most 8 of those of 8 numbers.
type hits struct {
	sets, tags []uint32
	count      int
}

// A matchedGrid is a row partition and a column partition that suit each other.
type matchedGrid struct {
	rows, columns partition
}

// plainMatch adds the hits of the row partitions numbered from first on.
func plainMatch(h *hits, m *matching, rows []choice, first int) {
	sets, tags, n := h.sets, h.tags[:len(h.sets)], h.count
	for i, row := range rows {
		a := m.suits[int(row[0])*m.words:][:m.words]
		b := m.suits[int(row[1])*m.words:][:len(a)]
		c := m.suits[int(row[2])*m.words:][:len(a)]
		tag := uint32(first+i) << 16
		for w := range a {
			all := a[w] & b[w] & c[w]
			if sets[n], tags[n] = uint32(all), tag; uint32(all) != 0 {
				n++
			}
			if sets[n], tags[n] = uint32(all>>32), tag+1; all>>32 != 0 {
				n++
			}
			tag += 2
		}
	}
	h.count = n
}

// plainTake moves one grid out of each hit, and keeps the hits that have more.
func plainTake(grids []matchedGrid, h *hits, rows, columns []partition) {
	left := 0
	for i, set := range h.sets[:h.count] {
		tag := h.tags[i]
		grids[i] = matchedGrid{rows[tag>>16], columns[int(tag&0xffff)*32+bits.TrailingZeros32(set)]}
		set &= set - 1
		if h.sets[left], h.tags[left] = set, tag; set != 0 {
			left++
		}
	}
	h.count = left
}
