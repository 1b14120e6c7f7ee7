package anneal

import (
	"slices"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A subsetSolver finds terms that add up to a target. It keeps its memory between calls.
type subsetSolver struct {
	chosen []bool
	// halves hold the sums of the subsets of two sets of terms, in ascending order.
	halves        [2][]subsetSum
	spare, before []subsetSum
}

// A subsetSum is a subset of the terms, as a bit mask, and their sum.
type subsetSum struct {
	sum  int64
	mask uint32
}

// solve returns which terms to take, what they leave of the target, and the work done.
// It comes close greedily. Then it tries the subsets of more and more of the smallest terms, by meeting in the middle.
func (s *subsetSolver) solve(terms []int64, target int64) (chosen []bool, rest int64, work int) {
	s.chosen = append(s.chosen[:0], make([]bool, len(terms))...)
	rest = target
	// Once a term is taken, the choice that is left is to put it back.
	toggle := func(i int) { s.chosen[i], rest, terms[i] = !s.chosen[i], rest-terms[i], -terms[i] }
	for i, term := range terms {
		if abs(rest-term) < abs(rest) {
			toggle(i)
		}
	}
	small, reach := smallest(terms), int64(0)
	for _, i := range small {
		reach += abs(terms[i])
	}
	s.begin()
	for k := 0; k < len(small) && rest != 0 && abs(rest) <= reach; k++ {
		s.halves[k%2], s.spare = withTerm(s.spare[:0], s.halves[k%2], s.halves[k%2], subsetSum{terms[small[k]], 1 << k}), s.halves[k%2]
		work += 2 * len(s.halves[k%2])
		mask := meet(s.halves[0], s.halves[1], rest)
		for bit, i := range small[:k+1] {
			if mask>>bit&1 != 0 {
				toggle(i)
			}
		}
	}
	return s.chosen, rest, work + len(terms)
}

// smallest returns the indexes of the terms whose subsets may be tried. Those are the nearest to 0, in that order.
func smallest(terms []int64) []int {
	places := make([]int, 0, tuning.MendingMaxExactSwaps+1)
	for i, term := range terms {
		at := len(places)
		for at > 0 && abs(terms[places[at-1]]) > abs(term) {
			at--
		}
		if at < tuning.MendingMaxExactSwaps {
			places = slices.Insert(places, at, i)[:min(len(places)+1, tuning.MendingMaxExactSwaps)]
		}
	}
	return places
}

// begin leaves each half with just the empty subset.
func (s *subsetSolver) begin() {
	s.halves[0], s.halves[1] = append(s.halves[0][:0], subsetSum{}), append(s.halves[1][:0], subsetSum{})
}

// addOneOf lets the subsets of the smaller half take one of some more terms.
func (s *subsetSolver) addOneOf(terms []subsetSum) {
	half := &s.halves[0]
	if len(s.halves[1]) < len(*half) {
		half = &s.halves[1]
	}
	s.before = append(s.before[:0], *half...)
	for _, term := range terms {
		*half, s.spare = withTerm(s.spare[:0], *half, s.before, term), *half
	}
}

// withTerm merges some plain sums with others that gain a term.
func withTerm(merged, plain, sums []subsetSum, term subsetSum) []subsetSum {
	for _, p := range sums {
		p = subsetSum{p.sum + term.sum, p.mask | term.mask}
		for len(plain) > 0 && plain[0].sum < p.sum {
			merged, plain = append(merged, plain[0]), plain[1:]
		}
		merged = append(merged, p)
	}
	return append(merged, plain...)
}

// meet returns the mask of one sum from each half that together make the target, or 0.
func meet(left, right []subsetSum, target int64) uint32 {
	for i, j := 0, len(right)-1; i < len(left) && j >= 0; {
		switch sum := left[i].sum + right[j].sum; {
		case sum < target:
			i++
		case sum > target:
			j--
		default:
			return left[i].mask | right[j].mask
		}
	}
	return 0
}

func abs(x int64) int64 { return max(x, -x) }
