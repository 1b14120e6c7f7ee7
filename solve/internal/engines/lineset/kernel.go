package lineset

// A kernel is the inner loops. Each is documented at its plain version, and
// every kernel gives the same results as that one.
type kernel struct {
	planes       func(planes []uint64, columns []partition)
	suits        func(suits, planes []uint64, quads []quad)
	match        func(h *hits, m *matching, rows []choice, first int)
	take         func(grids []matchedGrid, h *hits, rows, columns []partition)
	transversals func(sets []pathSet, grids []matchedGrid, s *blockSums)
	pairs        func(sets []pathSet, pr *pairing, scratch []uint64) uint64
}

var plain = kernel{plainPlanes, plainSuits, plainMatch, plainTake, plainTransversals, plainPairs}
