package montecarlo

import "math/bits"

// Each try draws an order at random and looks at all its neighbours, every one of
// which is then as random as it is.
func (s *Sampler) tries() int { return 4 + s.n/2 }

// shuffleOrder gets six draws from each random word: what one leaves over is nearly as random as the word was.
func (s *Sampler) shuffleOrder() {
	var j, rest uint64
	for i := range s.order {
		if i%6 == 0 {
			rest = s.source.Uint64()
		}
		j, rest = bits.Mul64(rest, uint64(i+1))
		s.order[i] = s.order[j]
		s.order[j] = i
	}
}

// chooseDiagonal reorders the columns so that the main diagonal has the right sum,
// and returns an estimate of the share of orders that do.
func (s *Sampler) chooseDiagonal(sq square) float64 {
	n, order, hits := s.n, s.order, 0
	for range s.tries() {
		s.shuffleOrder()
		need := s.sum
		var on [MaxOrder]int16
		for r, c := range order {
			on[r] = sq[r*n+c]
			need -= int(on[r])
		}
		for a, ca := range order {
			row, wanted := sq[a*n:], int16(need)+on[a]
			for b, cb := range order[:a] {
				if row[cb]+sq[b*n+ca]-on[b] != wanted {
					continue
				}
				if hits++; s.below(hits) == 0 {
					copy(s.kept, order)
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
	return float64(hits) / float64(s.tries()*n*(n-1)/2)
}

// weighOtherDiagonal estimates the share of orders, the same for rows and columns
// so as to keep the main diagonal, that give the other the right sum. Such an order
// pairs each row with its opposite, and its neighbours re-pair two pairs.
func (s *Sampler) weighOtherDiagonal(sq square) float64 {
	n, order, hits, looked := s.n, s.order, 0, 0
	pair := func(a, b int) int { return int(sq[a*n+b] + sq[b*n+a]) }
	for range 2 * s.tries() {
		s.shuffleOrder()
		need := s.sum
		for i, r := range order {
			need -= int(sq[r*n+order[n-1-i]])
		}
		if looked++; need == 0 {
			hits++
		}
		for i := range n / 2 {
			for j := range i {
				a, b, c, d := order[i], order[n-1-i], order[j], order[n-1-j]
				wanted := need + pair(a, b) + pair(c, d)
				for _, sum := range [2]int{pair(a, c) + pair(b, d), pair(a, d) + pair(b, c)} {
					if looked++; sum == wanted {
						hits++
					}
				}
			}
		}
	}
	return float64(hits) / float64(looked)
}
