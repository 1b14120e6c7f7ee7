package transform

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/primes"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
)

// cosines has wᵏ + w⁻ᵏ for each k below the order of a root of unity w.
type cosines struct {
	field  lanes.Field
	values []uint32
}

func newCosines(field lanes.Field, order int64) *cosines {
	c := &cosines{field, make([]uint32, order)}
	root, power := rootOfUnity(field, order), field.Number(1)
	for k := range order {
		opposite := (order - k) % order
		c.values[k] = field.Sum(c.values[k], power)
		c.values[opposite] = field.Sum(c.values[opposite], power)
		power = field.Product(power, root)
	}
	return c
}

// rootOfUnity returns g to the power (p-1)/order, for the least g that gives a root of exactly that order.
func rootOfUnity(field lanes.Field, order int64) uint32 {
	for g := uint64(2); ; g++ {
		root := field.Power(field.Number(g), uint64(field.Prime()-1)/uint64(order))
		hasLowerOrder := slices.ContainsFunc(primes.Factors(order), func(factor primes.Power) bool {
			return field.Power(root, uint64(order/factor.Prime)) == field.Number(1)
		})
		if !hasLowerOrder {
			return root
		}
	}
}

// at returns the cosine of a distance, at the frequency of each lane.
func (c *cosines) at(distance uint32, frequencies *lanes.Vector) (cosine lanes.Vector) {
	for lane, frequency := range frequencies {
		cosine[lane] = c.values[distance*frequency%uint32(len(c.values))]
	}
	return cosine
}
