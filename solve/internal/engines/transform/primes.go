package transform

import (
	"context"
	"math/big"

	"github.com/magicsquare/magicsquare/internal/primes"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// spareBits is how much larger the product of the primes is than the number that they are to give. One wrong residue
// moves that number by a multiple of all the other primes, and so almost surely makes it far too large. That needs
// minPrimes: with only one, a residue that is a little wrong would give a number that is a little wrong.
const spareBits, minPrimes = 10, 2

// A count must be within a factor of estimateTolerance of its estimate. That is many times estimatePrecision, since
// a sampler's interval is only likely to be right.
const estimateTolerance, estimatePrecision = 2, 0.1

// choosePrimes returns what the total may be, and enough primes to find it. Where a prime costs
// little, it goes by a proved bound. Otherwise it goes by an estimate, if that saves a prime.
func (s *solver) choosePrimes(ctx context.Context) (engine.Interval, []uint32, error) {
	proved := engine.Interval{Least: new(big.Int), Most: s.provedBound()}
	enough := s.primesFor(proved.Most)
	if !s.isWorthEstimating(len(enough)) {
		return proved, enough, nil
	}
	estimate, err := s.query.Estimate(ctx, estimatePrecision, min(s.costOfPrime()*tuning.TransformEstimateShare, tuning.TransformLongestEstimate))
	if err != nil {
		return proved, enough, ctx.Err() // some values have too few squares for a sampler to find
	}
	fewer := s.primesFor(estimate)
	if len(fewer) >= len(enough) {
		return proved, enough, nil
	}
	tolerance := big.NewInt(estimateTolerance)
	return engine.Interval{Least: new(big.Int).Quo(estimate, tolerance), Most: new(big.Int).Mul(estimate, tolerance)}, fewer, nil
}

func (s *solver) isWorthEstimating(primes int) bool {
	return primes > minPrimes && s.costOfPrime() > tuning.TransformCheapPrime
}

// likelyPrimes is how many choosePrimes will take, if an estimate saves one.
func (s *solver) likelyPrimes() int {
	primes := len(s.primesFor(s.provedBound()))
	if s.isWorthEstimating(primes) {
		return primes - 1
	}
	return primes
}

// provedBound counts the ways to give a size and a sign to each free cell of half a square. The others are forced: each
// pair of opposite rows gives one independent equation, and so does each pair of opposite columns.
func (s *solver) provedBound() *big.Int {
	cells, forced := s.Cells/2, s.Order/2*2
	bound := new(big.Int).MulRange(int64(forced+1), int64(cells))
	return bound.Lsh(bound, uint(cells-forced))
}

// primesFor returns the largest primes that suit the series, and enough of them for a total of some size.
func (s *solver) primesFor(total *big.Int) (primes []uint32) {
	step := s.series().rootOrder()
	needed, product := new(big.Int).Lsh(total, spareBits), big.NewInt(s.series().symmetries())
	for n := (lanes.MaxPrime-1)/step*step + 1; len(primes) < minPrimes || product.Cmp(needed) < 0; n -= step {
		if s.suits(n) {
			primes = append(primes, uint32(n))
			product.Mul(product, big.NewInt(n))
		}
	}
	return primes
}

// suits reports whether a number is a prime that has the root of unity, and is large enough to divide by any factor of a term.
func (s *solver) suits(n int64) bool {
	isInRange := lanes.MaxPrime/2 < n && n <= lanes.MaxPrime
	return isInRange && (n-1)%s.series().rootOrder() == 0 && primes.Is(n)
}
