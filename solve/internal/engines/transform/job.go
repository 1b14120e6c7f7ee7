package transform

import (
	"context"
	"fmt"
	"math/big"
	"sync"

	"github.com/magicsquare/magicsquare/solve/internal/engine"
	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// Method says that a unit is the sum of some terms of the series, modulo a prime. Its weight is the number of symmetries.
// So the method fixes the series: its period, its root of unity and the order of its terms.
func (*solver) Method() string { return "residues-1" }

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

func (s *solver) Split(ctx context.Context, most engine.Seconds) (engine.Division, error) {
	if s.query.IsRefuted {
		return engine.Division{Expected: &engine.Interval{Least: new(big.Int), Most: new(big.Int)}}, nil
	}
	if s.costWith(s.likelyPrimes()) > most {
		return engine.Division{}, engine.ErrTooLong
	}
	expected, primes, err := s.choosePrimes(ctx)
	if err != nil {
		return engine.Division{}, err
	}
	d := engine.Division{Cost: s.costWith(len(primes)), Expected: &expected, Memory: s.series().memory()}
	for _, u := range s.divide(primes, max(float64(d.Cost)/tuning.TransformJobUnitSeconds, tuning.TransformJobFewUnits)) {
		d.Units = append(d.Units, engine.Unit{Name: u.name(), Weight: uint64(s.series().symmetries())})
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

func (s *solver) Join(d engine.Division, results []uint64) (_ *big.Int, err error) {
	if len(d.Units) == 0 {
		return new(big.Int), nil // the problem was ruled out, and may have no series
	}
	units := make([]unit, len(d.Units))
	for i, u := range d.Units {
		if units[i], err = s.unitNamed(u.Name); err != nil {
			return nil, err
		}
	}
	return s.join(units, results, *d.Expected)
}
