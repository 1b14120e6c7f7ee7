//go:build !purego

package lift

import "golang.org/x/sys/cpu"

var hasVectors = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2

func sift(s *sifting, f *frame, pattern, origin uint64) uint {
	if hasVectors {
		return siftAVX2(s, f, pattern, origin)
	}
	return siftPlainly(s, f, pattern, origin)
}

func transpose(f *frame) {
	if hasVectors {
		transposeAVX2(f)
	} else {
		transposePlainly(f)
	}
}

//go:noescape
func siftAVX2(s *sifting, f *frame, pattern, origin uint64) (words uint)

//go:noescape
func transposeAVX2(f *frame)

// laneBits has bit i in lane i.
var laneBits = [16]uint16{1, 2, 4, 8, 1 << 4, 1 << 5, 1 << 6, 1 << 7, 1 << 8, 1 << 9, 1 << 10, 1 << 11, 1 << 12, 1 << 13, 1 << 14, 1 << 15} //nolint:unused // the assembly reads it
