package montecarlo

import (
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// chooseRow moves a set of n values with the right sum to the front of those that are left, and returns an
// estimate of how many such sets there are. The set always has the smallest value left, so that each division into
// rows is reached in only one way.
func (s *Sampler) chooseRow(rest square) float64 {
	n := s.n
	least := slices.Index(rest, slices.Min(rest))
	rest[0], rest[least] = rest[least], rest[0]
	need, ways := s.sum-int(rest[0]), 2/float64((n-1)*(n-2))
	for i := 1; i < n-2; i++ {
		j := i + s.below(len(rest)-i)
		rest[i], rest[j] = rest[j], rest[i]
		need, ways = need-int(rest[i]), ways*float64(len(rest)-i)/float64(i)
	}
	if need < 1 || need > 2*n*n {
		return 0
	}
	others, pairs := rest[n-2:], s.sums[0][:0]
	for i, value := range others {
		if partner := uint(need - int(value)); partner < uint(len(s.place)) && s.place[partner] != 0 {
			pairs = append(pairs, int32(i), s.place[partner]-1)
		}
		s.place[value] = int32(i + 1)
	}
	clear(s.place)
	if s.sums[0] = pairs; len(pairs) == 0 {
		return 0
	}
	pair := pairs[2*s.below(len(pairs)/2):]
	others[0], others[pair[1]] = others[pair[1]], others[0]
	others[1], others[pair[0]] = others[pair[0]], others[1]
	return ways * float64(len(pairs)/2)
}

// chooseColumn moves one value of each row into column k, so that they have the right sum, and returns an estimate
// of how many ways there are to do so. The top row's value stays, so that each division into columns is reached in
// only one way. The next rows choose at random, and the choices of the last rows are counted exactly, by meeting in the middle.
func (s *Sampler) chooseColumn(sq square, k int) float64 {
	n, choices := s.n, s.n-k
	counted := 0
	for size := choices; counted < n-1; size *= choices {
		if counted >= 2 && size > tuning.MonteCarloSumsPerOrder*n {
			break
		}
		counted = min(counted+2, n-1)
	}
	need, ways := s.sum-int(sq[k]), 1.0
	for r := 1; r < n-counted; r++ {
		row, j := sq[r*n+k:], s.below(choices)
		row[0], row[j] = row[j], row[0]
		need, ways = need-int(row[0]), ways*float64(choices)
	}
	bounds := [3]int{n - counted, n - counted/2, n}
	for half := range s.sums {
		s.sums[half] = s.allSums(s.sums[half], sq, k, bounds[half], bounds[half+1])
	}
	indexes, hits := s.drawPair(need)
	for half := 0; half < 2 && hits > 0; half++ {
		for r, index := bounds[half], indexes[half]; r < bounds[half+1]; r, index = r+1, index/choices {
			row, j := sq[r*n+k:], index%choices
			row[0], row[j] = row[j], row[0]
		}
	}
	return ways * float64(hits)
}

// allSums lists the sum of each way to choose from some rows, from column k on.
// The first row's choice changes fastest.
func (s *Sampler) allSums(sums []int32, sq square, k, firstRow, endRow int) []int32 {
	sums = append(sums[:0], 0)
	for r := firstRow; r < endRow; r++ {
		row, before := sq[r*s.n+k:(r+1)*s.n], len(sums)
		sums = slices.Grow(sums, before*(len(row)-1))[:before*len(row)]
		// The first choice overwrites the sums so far, and so comes last.
		for choice, value := range slices.Backward(row) {
			to := sums[choice*before:][:before]
			for i, sum := range sums[:before] {
				to[i] = sum + int32(value)
			}
		}
	}
	return sums
}

// drawPair counts the ways to make up a sum from the two lists, and draws one.
func (s *Sampler) drawPair(need int) (indexes [2]int, hits int) {
	partners := func(sum int32) int {
		if partner := uint(need - int(sum)); partner < uint(len(s.sumCounts)) {
			return int(s.sumCounts[partner])
		}
		return 0
	}
	for _, sum := range s.sums[0] {
		s.sumCounts[sum]++
	}
	for _, sum := range s.sums[1] {
		hits += partners(sum)
	}
	if hits > 0 {
		skip := s.below(hits)
		for ; skip >= partners(s.sums[1][indexes[1]]); indexes[1]++ {
			skip -= partners(s.sums[1][indexes[1]])
		}
		wanted := int32(need) - s.sums[1][indexes[1]]
		indexes[0] = slices.IndexFunc(s.sums[0], func(sum int32) bool {
			if sum == wanted {
				skip--
			}
			return skip < 0
		})
	}
	for _, sum := range s.sums[0] {
		s.sumCounts[sum] = 0
	}
	return indexes, hits
}
