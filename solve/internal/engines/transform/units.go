package transform

import (
	"context"
	"fmt"
	"math"
	"math/big"
	"sync"

	"github.com/magicsquare/magicsquare/internal/primes"
	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Method says that a unit is the sum of some terms of the series, modulo a prime. Its weight is the number of symmetries.
// So the method fixes the series: its period, its root of unity and the order of its terms.
func (*solver) Method() string { return "residues-1" }

// A unit is the terms from first to just below end.
type unit struct {
	first, end int64
	prime      uint32
}

const unitFormat = "%d-%d/%d"

func (u unit) name() string { return fmt.Sprintf(unitFormat, u.first, u.end, u.prime) }

func (s *solver) unitNamed(name string) (u unit, _ error) {
	_, err := fmt.Sscanf(name, unitFormat, &u.first, &u.end, &u.prime)
	hasTerms := 0 <= u.first && u.first < u.end && u.end <= s.series().terms()
	if err != nil || !hasTerms || !s.suits(int64(u.prime)) {
		return unit{}, engine.Misfit(name)
	}
	return u, nil
}

// suits reports whether a number is a prime that has the root of unity, and is large enough to divide by any factor of a term.
func (s *solver) suits(n int64) bool {
	isInRange := lanes.MaxPrime/2 < n && n <= lanes.MaxPrime
	return isInRange && (n-1)%s.series().period() == 0 && primes.Is(n)
}

// unitsOfCount and unitsOfJob say how many units a count of some cost should have.
func (*solver) unitsOfCount(cost engine.Seconds) float64 {
	return min(float64(cost)/tuning.TransformCountUnitSeconds, tuning.TransformManyUnits)
}

func (*solver) unitsOfJob(cost engine.Seconds) float64 {
	return min(max(float64(cost)/tuning.TransformJobUnitSeconds, tuning.TransformJobFewUnits), tuning.TransformManyUnits)
}

func (s *solver) Split(ctx context.Context, most engine.Seconds) (engine.Division, error) {
	if s.query.IsRefuted {
		return engine.Division{Expected: &engine.Interval{Least: new(big.Int), Most: new(big.Int)}}, nil
	}
	if s.costWith(s.likelyPrimes()) > most {
		return engine.Division{}, engine.ErrTooLong
	}
	return s.divide(ctx, s.unitsOfJob)
}

func (s *solver) divide(ctx context.Context, unitsOf func(engine.Seconds) float64) (engine.Division, error) {
	expected, moduli, err := s.choosePrimes(ctx)
	if err != nil {
		return engine.Division{}, err
	}
	d := engine.Division{Cost: s.costWith(len(moduli)), Expected: &expected, Memory: s.series().memory()}
	terms := s.series().terms()
	termsOfUnit := lanes.Count * int64(math.Ceil(float64(s.batches())/math.Ceil(unitsOf(d.Cost)/float64(len(moduli)))))
	for _, prime := range moduli {
		for first := int64(0); first < terms; first += termsOfUnit {
			u := unit{first, min(first+termsOfUnit, terms), prime}
			d.Units = append(d.Units, engine.Unit{Name: u.name(), Weight: uint64(s.series().symmetries())})
		}
	}
	return d, nil
}

func (s *solver) Resume(engine.Branching) (func(context.Context) engine.UnitCounter, error) {
	var (
		once     sync.Once
		newAdder func() adder
		stopped  error
	)
	return func(ctx context.Context) engine.UnitCounter {
		if once.Do(func() { newAdder, stopped = s.series().prepare(ctx) }); stopped != nil {
			return func(string) (uint64, error) { return 0, stopped }
		}
		add := newAdder()
		return func(name string) (uint64, error) {
			u, err := s.unitNamed(name)
			if err != nil {
				return 0, err
			}
			return u.residue(ctx, add)
		}
	}, nil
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

// Join adds up the units of each prime, and finds the least number that has those residues.
func (s *solver) Join(d engine.Division, results []uint64) (*big.Int, error) {
	if len(results) == 0 {
		return new(big.Int), nil
	}
	residues := map[uint32]uint64{}
	for i, result := range results {
		u, err := s.unitNamed(d.Units[i].Name)
		if err != nil {
			return nil, err
		}
		residues[u.prime] = (residues[u.prime] + result%uint64(u.prime)) % uint64(u.prime)
	}
	total := leastWithResidues(residues)
	total.Mul(total, big.NewInt(s.series().symmetries()))
	if total.Cmp(d.Expected.Least) < 0 || total.Cmp(d.Expected.Most) > 0 {
		return nil, &engine.WrongResidue{Total: total, Expected: *d.Expected}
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
