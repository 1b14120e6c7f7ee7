package anneal

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// A supply is the levels that one attempt has to place, in ascending order, and the
// line sum that they make with the givens.
type supply struct {
	levels []int64
	sum    int64
}

// newSupply takes the levels that are not given. From a pool it takes one for each open cell, so that with the
// givens they add up to n line sums. It reports false if it failed to find such levels.
func (f *finder) newSupply() (supply, bool) {
	if f.sys.UsesAllValues() {
		return supply{f.sys.OpenLevels(), f.sys.Sum}, true
	}
	p := pool{finder: f}
	for _, g := range f.sys.Givens {
		p.given = append(p.given, g.Index)
	}
	slices.Sort(p.given)
	s, hasTotal := p.choose()
	// choose seldom hits the total with unevenly spaced values, least of all near their least or greatest sum.
	if hasTotal || f.sys.HasEveryLevel() {
		return s, hasTotal
	}
	return f.exactSupply(s.sum)
}

// exactSupply searches for levels that make a line sum or, if the problem leaves that open, one near it.
func (f *finder) exactSupply(sum int64) (supply, bool) {
	hasManyCells, hasManyValues := f.sys.Order > tuning.AnnealMaxSubsetSumOrder, f.sys.Values.Len() > tuning.AnnealMaxSubsetSumValues
	waits := f.race.Seeded && f.race.Spent < tuning.AnnealRandomValuesWait
	if hasManyCells && waits {
		return supply{}, false
	}
	if !f.sys.SumKnown {
		sum += f.random.Int64N(2*int64(f.sys.Order)) - int64(f.sys.Order)
	}
	if hasManyValues && waits {
		return supply{}, false
	}
	// The closest values may be a set that cannot be arranged, and in a large problem no other engine would find another.
	var vary *rand.Rand
	if f.hasChosen && (hasManyCells || hasManyValues) {
		vary = f.random
	}
	f.hasChosen = true
	levels, _ := f.sys.ChooseLevels(sum, vary)
	return supply{levels, sum}, levels != nil
}

// A pool numbers the values that are not given by their rank.
type pool struct {
	*finder
	given []int
}

func (p pool) size() int { return p.sys.Values.Len() - len(p.given) }

func (p pool) level(rank int) int64 {
	return p.sys.Level(rank + sort.Search(len(p.given), func(i int) bool { return p.given[i]-i > rank }))
}

// choose picks values at random, spread as widely as the givens are, so that any line can make up for its own
// givens. It shifts all their ranks up until the total is just short, and then raises some by one more. It reports
// whether that reached the total exactly.
func (p pool) choose() (supply, bool) {
	open, start, width := p.sys.Cells-len(p.given), 0, 0
	if len(p.given) > 0 {
		start, width = p.given[0], p.given[len(p.given)-1]-p.given[0]
	}
	width = min(max(width, open)+p.random.IntN(tuning.AnnealWidthJitter*p.sys.Order), p.size())
	start = min(start+p.random.IntN(tuning.AnnealStartJitter*p.sys.Order), p.size()-width)
	ranks, sum := p.spread(open, width), p.sys.Sum
	if !p.sys.SumKnown {
		sum = new(big.Int).Quo(p.total(ranks, start), big.NewInt(int64(p.sys.Order))).Int64()
	}
	want := new(big.Int).Mul(big.NewInt(sum), big.NewInt(int64(p.sys.Order)))
	for width > open && (p.total(ranks, 0).Cmp(want) > 0 || p.total(ranks, p.size()-width).Cmp(want) < 0) {
		width = open + (width-open)/2
		ranks = p.spread(open, width)
	}
	start = sort.Search(p.size()-width, func(start int) bool { return p.total(ranks, start+1).Cmp(want) > 0 })
	short, above := want.Sub(want, p.total(ranks, start)).Int64(), p.size()
	levels := make([]int64, open)
	for i, rank := range slices.Backward(ranks) {
		if rank += start; rank+1 < above && p.level(rank+1)-p.level(rank) <= short {
			short -= p.level(rank+1) - p.level(rank)
			rank++
		}
		levels[i], above = p.level(rank), rank
	}
	return supply{levels, sum}, short == 0
}

// spread draws one rank from each of count equal parts of a width.
func (p pool) spread(count, width int) []int {
	ranks := make([]int, count)
	for i := range ranks {
		from, to := int64(i)*int64(width)/int64(count), int64(i+1)*int64(width)/int64(count)
		ranks[i] = int(from + p.random.Int64N(to-from))
	}
	return ranks
}

// total adds up the givens and the ranks, counted from start. Any n levels have a sum that fits an int64.
func (p pool) total(ranks []int, start int) *big.Int {
	total := new(big.Int)
	for _, index := range p.given {
		total.Add(total, big.NewInt(p.sys.Level(index)))
	}
	for line := range slices.Chunk(ranks, p.sys.Order) {
		sum := int64(0)
		for _, rank := range line {
			sum += p.level(start + rank)
		}
		total.Add(total, big.NewInt(sum))
	}
	return total
}
