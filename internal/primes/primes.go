// Package primes finds primes, and factors the values of a square.
package primes

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// A Power is a prime, and how many times it divides a number.
type Power struct {
	Prime    int64
	Exponent int
}

// Is reports whether a number is prime. The test is exact for 64 bits.
func Is(n int64) bool { return n > 1 && big.NewInt(n).ProbablyPrime(0) }

// Factors returns those of a positive number, the smallest prime first.
func Factors(n int64) (powers []Power) {
	all := split(nil, n)
	slices.Sort(all)
	for i, prime := range all {
		if i == 0 || all[i-1] != prime {
			powers = append(powers, Power{Prime: prime})
		}
		powers[len(powers)-1].Exponent++
	}
	return powers
}

// split appends the prime factors: the small ones by trial, and the rest by Pollard's rho.
func split(all []int64, n int64) []int64 {
	const tried = 1000
	for d := int64(2); d < tried && d*d <= n; d += 1 + d%2 {
		for ; n%d == 0; n /= d {
			all = append(all, d)
		}
	}
	switch {
	case n == 1:
		return all
	case n < tried*tried || Is(n):
		return append(all, n)
	}
	for shift := uint64(1); ; shift++ {
		if d := rho(uint64(n), shift); d != n {
			return split(split(all, d), n/d)
		}
	}
}

// rho returns a divisor above 1, which is n itself if the shift was unlucky.
func rho(n, shift uint64) int64 {
	next := func(x uint64) uint64 {
		high, low := bits.Mul64(x, x)
		return (bits.Rem64(high, low, n) + shift) % n
	}
	for slow, fast := next(2), next(next(2)); ; slow, fast = next(slow), next(next(fast)) {
		a, b := n, max(slow, fast)-min(slow, fast)
		for b != 0 {
			a, b = b, a%b
		}
		if a > 1 {
			return int64(a)
		}
	}
}

// Divisors returns those of a positive number, in no order.
func Divisors(n int64) []int64 {
	divisors := []int64{1}
	for _, power := range Factors(n) {
		for i := range len(divisors) * power.Exponent {
			divisors = append(divisors, divisors[i]*power.Prime)
		}
	}
	return divisors
}

// Between returns the primes from first to last, unless there are more than most.
func Between(first, last int64, most int) (all []int64, complete bool) {
	// Below 2⁶³ the primes are 44 apart on average, so a range far longer than that allows has too many.
	const widestGap, sieved = 50, 1 << 20
	if first = max(first, 2); last < first {
		return nil, true
	}
	length := last - first + 1
	if length > widestGap*int64(most) {
		return nil, false
	}
	composite, small := make([]bool, length), make([]bool, min(int64(math.Sqrt(float64(last)))+2, sieved))
	for d := int64(2); d < int64(len(small)); d++ {
		if small[d] {
			continue
		}
		for multiple := d * d; multiple < int64(len(small)); multiple += d {
			small[multiple] = true
		}
		for i := max((d-first%d)%d, d*d-first); i < length; i += d {
			composite[i] = true
		}
	}
	for i, struck := range composite {
		if n := first + int64(i); !struck && (n < sieved*sieved || Is(n)) {
			if all = append(all, n); len(all) > most {
				return nil, false
			}
		}
	}
	return all, true
}

// DivideOut returns how often a prime divides a positive number, and what is then left of the number.
func DivideOut(n *big.Int, prime int64) (times int64, rest *big.Int) {
	for divisor := big.NewInt(prime); ; times++ {
		quotient, remainder := new(big.Int).QuoRem(n, divisor, new(big.Int))
		if remainder.Sign() != 0 {
			return times, n
		}
		n = quotient
	}
}
