// Order5 is the baseline of the order-5 benchmark: a plain, untuned, one-thread
// count of the order-5 magic squares by the line-set method.
package main

import (
	"fmt"
	"math/bits"
)

const (
	full   = 1<<25 - 1
	middle = 1 << 12 // the value 13, its own complement
)

var (
	series []uint32
	key    = map[uint32]int{}
	rows   [5]uint32
	cols   [5]uint32
	apart  [320][5]uint64 // per transversal: the disjoint ones, by group
	once   [320][5]uint64 // per transversal: those it meets once, by group
	group  [5][]uint32
	rowKey int
)

func one(m uint32) bool { return m != 0 && m&(m-1) == 0 }

func complement(m uint32) uint32 { return bits.Reverse32(m) >> 7 }

func findSeries(from, left, sum int, m uint32) {
	if left == 0 {
		if sum == 0 {
			series = append(series, m)
		}
		return
	}
	for v := from; v <= 25 && v <= sum; v++ {
		findSeries(v+1, left-1, sum-v, m|1<<(v-1))
	}
}

func keep(dst, src []uint32, ok func(uint32) bool) []uint32 {
	dst = dst[:0]
	for _, s := range src {
		if ok(s) {
			dst = append(dst, s)
		}
	}
	return dst
}

var freeBuf, transBuf [6][]uint32

// partitions extends rows[:depth] in every way and sums the weights of the grids.
func partitions(depth int, used uint32, free, cross []uint32) (total uint64) {
	if depth == 4 {
		rows[4] = full &^ used
		return grids(cross)
	}
	low := ^used & -^used
	for _, r := range free {
		if r&low == 0 {
			continue
		}
		rows[depth] = r
		freeBuf[depth] = keep(freeBuf[depth], free, func(s uint32) bool { return s&r == 0 })
		transBuf[depth] = keep(transBuf[depth], cross, func(s uint32) bool { return one(s & r) })
		total += partitions(depth+1, used|r, freeBuf[depth], transBuf[depth])
	}
	return total
}

// grids covers the values by five transversals, one through each cell of the first row.
func grids(cross []uint32) (total uint64) {
	var slot [32]uint8
	for g, m := 1, rows[0]&^middle; m != 0; g, m = g+1, m&(m-1) {
		slot[bits.TrailingZeros32(m)] = uint8(g)
	}
	for g := range group {
		group[g] = group[g][:0]
	}
	for _, t := range cross {
		g := slot[bits.TrailingZeros32(t&rows[0])]
		group[g] = append(group[g], t)
	}
	for g := range group {
		for i, t := range group[g] {
			for h := range group {
				var a, o uint64
				for j, u := range group[h] {
					x := t & u
					a |= uint64((x-1)>>31) << (j & 63)
					o |= uint64((x&(x-1)-1)>>31) << (j & 63)
				}
				apart[g*64+i][h], once[g*64+i][h] = a, o&^a
			}
		}
	}
	for i0, c0 := range group[0] {
		k := key[c0]
		if k < rowKey {
			continue
		}
		var n uint64
		a0 := &apart[i0]
		for m1 := a0[1]; m1 != 0; m1 &= m1 - 1 {
			i1 := bits.TrailingZeros64(m1)
			a1 := &apart[64+i1]
			for m2 := a0[2] & a1[2]; m2 != 0; m2 &= m2 - 1 {
				i2 := bits.TrailingZeros64(m2)
				a2 := &apart[128+i2]
				for m3 := a0[3] & a1[3] & a2[3]; m3 != 0; m3 &= m3 - 1 {
					i3 := bits.TrailingZeros64(m3)
					cols = [5]uint32{c0, group[1][i1], group[2][i2], group[3][i3]}
					cols[4] = full &^ (cols[0] | cols[1] | cols[2] | cols[3])
					n += diagonals(&once[i0], &once[64+i1], &once[128+i2], &once[192+i3])
				}
			}
		}
		if k > rowKey {
			n *= 2
		}
		total += n
	}
	return total
}

// diagonals counts the pairs of transversals that can be the grid's two diagonals.
func diagonals(a, b, c, d *[5]uint64) (n uint64) {
	var found [120]uint32
	k := 0
	for g := range 5 {
		for m := a[g] & b[g] & c[g] & d[g]; m != 0; m &= m - 1 {
			found[k] = group[g][bits.TrailingZeros64(m)]
			k++
		}
	}
	for i := 1; i < k; i++ {
		for _, q := range found[:i] {
			if p := found[i]; one(p&q) && crossing(p, q) {
				n++
			}
		}
	}
	return n
}

func through(lines *[5]uint32, cell uint32) uint32 {
	for _, l := range lines[:4] {
		if l&cell != 0 {
			return l
		}
	}
	return lines[4]
}

// crossing reports whether two transversals with one common cell pair up into rectangles.
func crossing(p, q uint32) bool {
	row := rows[0]
	if row&p&q != 0 {
		row = rows[1]
	}
	other := through(&rows, through(&cols, row&q)&p)
	return other&q&through(&cols, row&p) != 0
}

func main() {
	findSeries(1, 5, 65, 0)
	index := map[uint32]int{}
	for i, s := range series {
		index[s] = i
	}
	for i, s := range series {
		key[s] = min(i, index[complement(s)])
	}
	var total uint64
	for i, r := range series {
		if r&middle == 0 || key[r] != i {
			continue
		}
		rows[0], rowKey = r, i
		n := partitions(1, r,
			keep(nil, series, func(s uint32) bool { return s&r == 0 }),
			keep(nil, series, func(s uint32) bool { return one(s & r) }))
		if r != complement(r) {
			n *= 2
		}
		total += n
	}
	fmt.Println(total * 2)
}
