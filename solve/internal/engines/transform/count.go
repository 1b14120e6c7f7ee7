package transform

import (
	"context"
	"math"
	"math/big"
	"runtime"
	"sync"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
	"github.com/magicsquare/magicsquare/solve/internal/parallel"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

func (s *solver) Count(ctx context.Context) (engine.Count, error) {
	threads, err := s.series().memory().Threads(min(s.query.Threads, runtime.GOMAXPROCS(0)))
	if err != nil {
		return engine.Count{}, &engine.Refusal{Engine: Name, Reason: "it " + err.Error()}
	}
	expected, primes, err := s.choosePrimes(ctx)
	if err != nil {
		return engine.Count{}, err
	}
	newAdder, err := s.series().prepare(ctx)
	if err != nil {
		return engine.Count{}, err
	}
	var (
		units    = s.divide(primes, float64(s.costWith(len(primes)))/tuning.TransformCountUnitSeconds)
		residues = make([]uint64, len(units))
		mu       sync.Mutex // guards done, and makes reports take turns
		done     int
	)
	err = parallel.Each(ctx, threads, len(units), func(ctx context.Context) func(int) error {
		add := newAdder()
		return func(i int) (err error) {
			if residues[i], err = units[i].residue(ctx, add); err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			done++
			s.query.Progress(Name, done, len(units))
			return nil
		}
	})
	if err != nil {
		return engine.Count{}, err
	}
	total, err := s.join(units, residues, expected)
	return engine.Count{Total: total, Units: len(units)}, err
}

// A unit is the terms from first to just below end, modulo a prime.
type unit struct {
	first, end int64
	prime      uint32
}

// divide returns about as many units as are wanted. All but the last of each prime are whole batches.
func (s *solver) divide(primes []uint32, wanted float64) (units []unit) {
	unitsOfPrime := math.Ceil(min(wanted, tuning.TransformManyUnits) / float64(len(primes)))
	terms, termsOfUnit := s.series().terms(), lanes.Count*int64(math.Ceil(float64(s.batches())/unitsOfPrime))
	for _, prime := range primes {
		for first := int64(0); first < terms; first += termsOfUnit {
			units = append(units, unit{first, min(first+termsOfUnit, terms), prime})
		}
	}
	return units
}

func (u unit) residue(ctx context.Context, add adder) (uint64, error) {
	field, sum := lanes.NewField(u.prime), uint32(0)
	for first := u.first; first < u.end; first += lanes.Count {
		batch, err := add(ctx, field, first, min(first+lanes.Count, u.end))
		if err != nil {
			return 0, err
		}
		sum = field.Sum(sum, batch)
	}
	return uint64(field.Residue(sum)), nil
}

// join adds up the units of each prime, and finds the least total that has those residues.
func (s *solver) join(units []unit, results []uint64, expected engine.Interval) (*big.Int, error) {
	residues := map[uint32]uint64{}
	for i, u := range units {
		residues[u.prime] = (residues[u.prime] + results[i]%uint64(u.prime)) % uint64(u.prime)
	}
	total := leastWithResidues(residues)
	total.Mul(total, big.NewInt(s.series().symmetries()))
	if total.Cmp(expected.Least) < 0 || total.Cmp(expected.Most) > 0 {
		return nil, &engine.WrongResidue{Total: total, Expected: expected}
	}
	return total, nil
}

// leastWithResidues is the Chinese remainder theorem.
func leastWithResidues(residues map[uint32]uint64) *big.Int {
	least, modulus := new(big.Int), big.NewInt(1)
	for p, residue := range residues {
		// Adding a multiple of the modulus keeps the residues that are right already.
		prime, steps := big.NewInt(int64(p)), new(big.Int).SetUint64(residue)
		steps.Sub(steps, least).Mul(steps, new(big.Int).ModInverse(modulus, prime)).Mod(steps, prime)
		least.Add(least, steps.Mul(steps, modulus))
		modulus.Mul(modulus, prime)
	}
	return least
}
