package montecarlo

import (
	"math/bits"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// diagonalDraws returns how many random permutations are drawn for a diagonal. All the neighbours of each are
// tested too. A neighbour differs by one swap, so it is cheap to test, and it is just as uniformly distributed.
func (s *Sampler) diagonalDraws() int {
	return tuning.MonteCarloDiagonalDraws + s.n/tuning.MonteCarloRowsPerDraw
}

// shuffle draws a random permutation. It gets six numbers from each random word: they use under 30 of its 64 bits,
// so the bias is negligible.
func (s *Sampler) shuffle() {
	var j, rest uint64
	for i := range s.permutation {
		if i%6 == 0 {
			rest = s.source.Uint64()
		}
		j, rest = bits.Mul64(rest, uint64(i+1))
		s.permutation[i] = s.permutation[j]
		s.permutation[j] = i
	}
}

// chooseDiagonal reorders the columns so that the main diagonal has the right sum,
// and returns an estimate of the share of permutations that do.
func (s *Sampler) chooseDiagonal(sq square) float64 {
	n, permutation, hits := s.n, s.permutation, 0
	for range s.diagonalDraws() {
		s.shuffle()
		need := s.sum
		var on [MaxOrder]int16
		for r, c := range permutation {
			on[r] = sq[r*n+c]
			need -= int(on[r])
		}
		for a, ca := range permutation {
			row, wanted := sq[a*n:], int16(need)+on[a]
			for b, cb := range permutation[:a] {
				if row[cb]+sq[b*n+ca]-on[b] != wanted {
					continue
				}
				if hits++; s.below(hits) == 0 {
					copy(s.kept, permutation)
					s.kept[a], s.kept[b] = cb, ca
				}
			}
		}
	}
	var before [MaxOrder]int16
	for r := 0; r < n && hits > 0; r++ {
		copy(before[:], sq[r*n:(r+1)*n])
		for c, from := range s.kept {
			sq[r*n+c] = before[from]
		}
	}
	return float64(hits) / float64(s.diagonalDraws()*n*(n-1)/2)
}

// weighOtherDiagonal estimates the share of permutations that give the other diagonal the right sum. Each is
// applied to the rows and the columns alike, which keeps the main diagonal. All that matters is which row it puts
// opposite which, so its neighbours are made by exchanging the partners of two such pairs.
func (s *Sampler) weighOtherDiagonal(sq square) float64 {
	n, permutation, hits, tested := s.n, s.permutation, 0, 0
	pair := func(a, b int) int { return int(sq[a*n+b] + sq[b*n+a]) }
	for range tuning.MonteCarloOtherDiagonalFactor * s.diagonalDraws() {
		s.shuffle()
		need := s.sum
		for i, r := range permutation {
			need -= int(sq[r*n+permutation[n-1-i]])
		}
		if tested++; need == 0 {
			hits++
		}
		for i := range n / 2 {
			for j := range i {
				a, b, c, d := permutation[i], permutation[n-1-i], permutation[j], permutation[n-1-j]
				wanted := need + pair(a, b) + pair(c, d)
				for _, sum := range [2]int{pair(a, c) + pair(b, d), pair(a, d) + pair(b, c)} {
					if tested++; sum == wanted {
						hits++
					}
				}
			}
		}
	}
	return float64(hits) / float64(tested)
}
