package lineset

import "math/bits"

// A quad is 4 of a block's 16 values: the part of a series that is off the cross.
type quad uint16

// A block is what a cross leaves: 16 values, to be put in 4 rows and 4 columns.
type block struct {
	rows, columns side
	// values[i] is the index among all 25 of the value that bit i of a quad stands for.
	values [16]uint8
	// toQuad[b][x] is the quad for byte b of a series being x.
	toQuad [4][256]quad
	found  []series
}

// A side is the 4 rows, or the 4 columns, that are off the cross.
type side struct {
	// lines are in ascending order of their number of quads.
	lines      [4]line
	partitions []partition
	// choices[i] numbers the first three quads of partitions[i], counting on
	// through the quads of lines 0, 1 and 2.
	choices  []choice
	partials []partialPartition
}

// A line is named by its value on the cross, and has a choice of quads.
type line struct {
	head  uint8
	quads []quad
}

// set makes the block for a cross.
func (b *block) set(c cross) {
	inner := (1<<cells - 1) &^ (c.row.series | c.column.series)
	var single [32]quad
	for i, rest := 0, uint32(inner); rest != 0; i, rest = i+1, rest&(rest-1) {
		b.values[i] = uint8(bits.TrailingZeros32(rest))
		single[b.values[i]] = 1 << i
	}
	for part := range b.toQuad {
		table := &b.toQuad[part]
		for bit := range min(8, cells-8*part) {
			with := table[1<<bit:]
			for x, q := range table[:1<<bit] {
				with[x] = q | single[8*part+bit]
			}
		}
	}
	b.fill(&b.rows, c.row.parallel, c.column.series&^c.row.series)
	b.fill(&b.columns, c.column.parallel, c.row.series&^c.column.series)
}

// fill finds the quads that finish the line through each of the 4 heads.
func (b *block) fill(s *side, candidates []series, heads series) {
	b.found = grown(b.found, len(candidates))
	found := b.found
	for i, rest := 0, heads; rest != 0; i, rest = i+1, rest&(rest-1) {
		head, n := rest&-rest, 0
		for _, c := range candidates {
			if found[n] = c; c&heads == head {
				n++
			}
		}
		l := &s.lines[i]
		l.head, l.quads = uint8(bits.TrailingZeros32(uint32(head))), l.quads[:0]
		for _, c := range found[:n] {
			l.quads = append(l.quads, b.quad(c))
		}
	}
	for i := 1; i < len(s.lines); i++ {
		for j := i; j > 0 && len(s.lines[j].quads) < len(s.lines[j-1].quads); j-- {
			s.lines[j], s.lines[j-1] = s.lines[j-1], s.lines[j]
		}
	}
}

func (b *block) quad(s series) quad {
	return b.toQuad[0][uint8(s)] | b.toQuad[1][uint8(s>>8)] | b.toQuad[2][uint8(s>>16)] | b.toQuad[3][uint8(s>>24)]
}

// members returns the positions of the quad's 4 bits.
func (q quad) members() (a, b, c, d int) {
	q1 := q & (q - 1)
	q2 := q1 & (q1 - 1)
	q3 := q2 & (q2 - 1)
	return q.lowest(), q1.lowest(), q2.lowest(), q3.lowest()
}

// deBruijn has each of the 16 patterns of 4 bits at the top of one of its shifts.
const deBruijn = 0x09af

var fromDeBruijn = func() (table [16]uint8) {
	for i := range table {
		table[uint16(deBruijn<<i)>>12] = uint8(i)
	}
	return table
}()

// lowest returns the position of the lowest bit. It multiplies, since Go's
// default x86 code for bits.TrailingZeros is slow on AMD processors.
func (q quad) lowest() int { return int(fromDeBruijn[q&-q*deBruijn>>12] & 15) }

// grown returns a buffer of the given length, whose contents are undefined.
func grown[T any](buffer []T, length int) []T {
	if length > cap(buffer) {
		return make([]T, length, length+length/2)
	}
	return buffer[:length]
}
