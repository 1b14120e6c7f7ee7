package lineset

import (
	"math/bits"
	"slices"
)

// A partition divides a block's 16 values between the 4 lines of a side.
type partition [4]quad

// A choice numbers three quads. The fourth entry pads it to 8 bytes.
type choice [4]uint16

// A partialPartition is the first two quads of some partitions, with the set of those that can come third.
type partialPartition struct {
	thirds        uint64
	first, second uint16
}

// holders[i] is the set of up to 64 quads that hold value i.
type holders [16]uint64

func holdersOf(quads []quad) (h holders) {
	for i, q := range quads {
		a, b, c, d := q.members()
		bit := uint64(1) << (i & 63)
		h[a] |= bit
		h[b] |= bit
		h[c] |= bit
		h[d] |= bit
	}
	return h
}

// overlapping returns the set of those quads that share a value with q.
func (h *holders) overlapping(q quad) uint64 {
	a, b, c, d := q.members()
	return h[a] | h[b] | h[c] | h[d]
}

// findPartitions lists the ways to choose disjoint quads for the lines. The
// values that the first three leave always have the sum that the fourth needs.
func (s *side) findPartitions() {
	s.partitions, s.choices = s.partitions[:0], s.choices[:0]
	for second := 0; second < len(s.lines[1].quads); second += 64 {
		for third := 0; third < len(s.lines[2].quads); third += 64 {
			s.finish(s.findPartials(second, third), third)
		}
	}
}

// findPartials covers up to 64 quads of lines 1 and 2, from the given ones on.
func (s *side) findPartials(second, third int) []partialPartition {
	seconds, thirds := s.lines[1].quads[second:], s.lines[2].quads[third:]
	seconds, thirds = seconds[:min(64, len(seconds))], thirds[:min(64, len(thirds))]
	inSeconds, inThirds := holdersOf(seconds), holdersOf(thirds)
	var after [64]uint64
	for i, q := range seconds {
		after[i] = (1<<len(thirds) - 1) &^ inThirds.overlapping(q)
	}
	s.partials = grown(s.partials, len(s.lines[0].quads)*len(seconds))
	partials, n := s.partials, 0
	for i, q := range s.lines[0].quads {
		overlapping := inThirds.overlapping(q)
		for rest := (1<<len(seconds) - 1) &^ inSeconds.overlapping(q); rest != 0; rest &= rest - 1 {
			j := bits.TrailingZeros64(rest)
			open := after[j] &^ overlapping
			if partials[n] = (partialPartition{open, uint16(i), uint16(second + j)}); open != 0 {
				n++
			}
		}
	}
	return partials[:n]
}

// finish turns partial partitions into whole ones. It takes one third quad from each of them in every pass, since
// the processor could not predict the end of a separate loop for each.
func (s *side) finish(partials []partialPartition, third int) {
	firsts, seconds, thirds := s.lines[0].quads, s.lines[1].quads, s.lines[2].quads[third:]
	secondBase, thirdBase := uint16(len(firsts)), uint16(len(firsts)+len(seconds)+third)
	for len(partials) > 0 {
		done, left := len(s.partitions), 0
		s.partitions = slices.Grow(s.partitions, len(partials))[:done+len(partials)]
		s.choices = slices.Grow(s.choices, len(partials))[:done+len(partials)]
		partitions, choices := s.partitions[done:][:len(partials)], s.choices[done:][:len(partials)]
		for i, partial := range partials {
			k := bits.TrailingZeros64(partial.thirds)
			a, b, c := firsts[partial.first], seconds[partial.second], thirds[k]
			p, ch := &partitions[i], &choices[i]
			p[0], p[1], p[2], p[3] = a, b, c, ^(a | b | c)
			ch[0], ch[1], ch[2] = partial.first, secondBase+partial.second, thirdBase+uint16(k)
		}
		for _, partial := range partials {
			partial.thirds &= partial.thirds - 1
			if partials[left] = partial; partial.thirds != 0 {
				left++
			}
		}
		partials = partials[:left]
	}
}

// dropDisallowedFourths removes the partitions whose last quad is not among its line's. That can happen only when
// the givens rule out some series.
func (s *side) dropDisallowedFourths() {
	n := 0
	for i, p := range s.partitions {
		if slices.Contains(s.lines[3].quads, p[3]) {
			s.partitions[n], s.choices[n] = p, s.choices[i]
			n++
		}
	}
	s.partitions, s.choices = s.partitions[:n], s.choices[:n]
}
