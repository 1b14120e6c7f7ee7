//go:build !purego

package lineset

import (
	"math/bits"
	"unsafe"

	"golang.org/x/sys/cpu"
)

// go_asm.h gives the assembly the sizes of structs, but not those of other types.
//
//nolint:unused // the assembly reads them
const (
	quadSize        = unsafe.Sizeof(quad(0))
	partitionSize   = unsafe.Sizeof(partition{})
	choiceSize      = unsafe.Sizeof(choice{})
	choiceEntrySize = unsafe.Sizeof(choice{}[0])
	pathSetSize     = unsafe.Sizeof(pathSet{})
)

func fastestKernel() kernel {
	if cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasPOPCNT {
		return avx2
	}
	return plain
}

var avx2 = kernel{
	planes: func(planes []uint64, columns []partition) {
		// The assembly reads 32 partitions at a time, so the last few are
		// padded with empty ones, which suit no quad.
		whole := len(columns) &^ 31
		var tail [32]partition
		copy(tail[:], columns[whole:])
		clear(planes)
		planesAVX2(planes, 0, columns[:whole])
		if whole < len(columns) {
			planesAVX2(planes, whole/32, tail[:])
		}
	},
	suits: suitsAVX2,
	match: func(h *hits, m *matching, rows []choice, first int) {
		h.count += matchAVX2(h.sets[h.count:], h.tags[h.count:], m.suits, m.words, rows, first, compress)
	},
	take: func(grids []matchedGrid, h *hits, rows, columns []partition) {
		h.count = takeBMI(grids[:h.count], h.sets, h.tags, rows, columns)
	},
	transversals: func(sets []pathSet, grids []matchedGrid, s *blockSums) {
		even := len(grids) + len(grids)%2
		transversalsAVX2(sets[:even], grids[:even], s, shuffles)
	},
	pairs: func(sets []pathSet, pr *pairing, scratch []uint64) uint64 {
		return pairsBMI(sets, 0, &pr.partners[0], scratch[:len(sets)]) + pairsBMI(sets, 1, &pr.partners[1], scratch)
	},
}

// compress[m] lists the lanes, of 8, whose bit in m is clear.
var compress = func() *[256][8]uint32 {
	table := new([256][8]uint32)
	for m := range table {
		for i, lanes := 0, ^uint8(m); lanes != 0; i, lanes = i+1, lanes&(lanes-1) {
			table[m][i] = uint32(bits.TrailingZeros8(lanes))
		}
	}
	return table
}()

// A vector has the same 16 bytes in both halves: one half serves each of two grids.
type vector [2]shuffle

// shuffleTable is the pathTable as the assembly loads it.
type shuffleTable struct {
	pairs   [6]vector
	thirds  [6]vector
	fourths [2]vector
	used    [2]pathSet
	// rows repeats each row quad of a grid.
	rows vector
}

var shuffles = func() *shuffleTable {
	rows := shuffle{0, 1, 0, 1, 2, 3, 2, 3, 4, 5, 4, 5, 6, 7, 6, 7}
	t := &shuffleTable{used: [2]pathSet{paths.used, paths.used}, rows: vector{rows, rows}}
	for i := range t.pairs {
		t.pairs[i] = vector{paths.pairs[i/2][i%2], paths.pairs[i/2][i%2]}
		t.thirds[i] = vector{paths.thirds[i], paths.thirds[i]}
	}
	for i, s := range paths.fourths {
		t.fourths[i] = vector{s, s}
	}
	return t
}()

//go:noescape
func planesAVX2(planes []uint64, first int, columns []partition)

//go:noescape
func suitsAVX2(suits, planes []uint64, quads []quad)

//go:noescape
func matchAVX2(sets, tags []uint32, suits []uint64, words int, rows []choice, first int, lanes *[256][8]uint32) int

//go:noescape
func takeBMI(grids []matchedGrid, sets, tags []uint32, rows, columns []partition) int

//go:noescape
func transversalsAVX2(sets []pathSet, grids []matchedGrid, s *blockSums, t *shuffleTable)

//go:noescape
func pairsBMI(sets []pathSet, word int, partners *[64]uint64, scratch []uint64) uint64
