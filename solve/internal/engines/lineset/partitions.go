package lineset

import (
	"math/bits"
	"slices"
)

// A partition divides a block's 16 values between the 4 lines of a side.
type partition [4]quad

// A choice numbers three quads. The fourth entry pads it to 8 bytes.
type choice [4]uint16

// A start is the first two quads of some partitions, with the set of those
// that can come third.
type start struct {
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

// meeting returns the set of those quads that share a value with q.
func (h *holders) meeting(q quad) uint64 {
	a, b, c, d := q.members()
	return h[a] | h[b] | h[c] | h[d]
}

// findPartitions lists the ways to choose disjoint quads for the lines. The
// values that the first three leave always have the sum that the fourth needs.
func (s *side) findPartitions() {
	s.partitions, s.choices = s.partitions[:0], s.choices[:0]
	for second := 0; second < len(s.lines[1].quads); second += 64 {
		for third := 0; third < len(s.lines[2].quads); third += 64 {
			s.finish(s.findStarts(second, third), third)
		}
	}
}

// findStarts covers up to 64 quads of lines 1 and 2, from the given ones on.
func (s *side) findStarts(second, third int) []start {
	seconds, thirds := s.lines[1].quads[second:], s.lines[2].quads[third:]
	seconds, thirds = seconds[:min(64, len(seconds))], thirds[:min(64, len(thirds))]
	inSeconds, inThirds := holdersOf(seconds), holdersOf(thirds)
	var after [64]uint64
	for i, q := range seconds {
		after[i] = (1<<len(thirds) - 1) &^ inThirds.meeting(q)
	}
	s.starts = grown(s.starts, len(s.lines[0].quads)*len(seconds))
	starts, n := s.starts, 0
	for i, q := range s.lines[0].quads {
		barred := inThirds.meeting(q)
		for rest := (1<<len(seconds) - 1) &^ inSeconds.meeting(q); rest != 0; rest &= rest - 1 {
			j := bits.TrailingZeros64(rest)
			open := after[j] &^ barred
			if starts[n] = (start{open, uint16(i), uint16(second + j)}); open != 0 {
				n++
			}
		}
	}
	return starts[:n]
}

// finish turns starts into partitions. It takes one third quad from every
// start in each pass, since a loop for each start would end unpredictably.
func (s *side) finish(starts []start, third int) {
	firsts, seconds, thirds := s.lines[0].quads, s.lines[1].quads, s.lines[2].quads[third:]
	secondBase, thirdBase := uint16(len(firsts)), uint16(len(firsts)+len(seconds)+third)
	for len(starts) > 0 {
		done, left := len(s.partitions), 0
		s.partitions = slices.Grow(s.partitions, len(starts))[:done+len(starts)]
		s.choices = slices.Grow(s.choices, len(starts))[:done+len(starts)]
		partitions, choices := s.partitions[done:][:len(starts)], s.choices[done:][:len(starts)]
		for i, st := range starts {
			k := bits.TrailingZeros64(st.thirds)
			a, b, c := firsts[st.first], seconds[st.second], thirds[k]
			p, ch := &partitions[i], &choices[i]
			p[0], p[1], p[2], p[3] = a, b, c, ^(a | b | c)
			ch[0], ch[1], ch[2] = st.first, secondBase+st.second, thirdBase+uint16(k)
		}
		for _, st := range starts {
			st.thirds &= st.thirds - 1
			if starts[left] = st; st.thirds != 0 {
				left++
			}
		}
		starts = starts[:left]
	}
}

// dropBarredFourths removes the partitions whose last quad is not among its
// line's. That can happen only when givens bar some series.
func (s *side) dropBarredFourths() {
	n := 0
	for i, p := range s.partitions {
		if slices.Contains(s.lines[3].quads, p[3]) {
			s.partitions[n], s.choices[n] = p, s.choices[i]
			n++
		}
	}
	s.partitions, s.choices = s.partitions[:n], s.choices[:n]
}
