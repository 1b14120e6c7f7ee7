//go:build !amd64 || purego

package lift

func sift(s *sifting, f *frame, pattern, origin uint64) uint {
	return siftPlainly(s, f, pattern, origin)
}

func transpose(f *frame) { transposePlainly(f) }
