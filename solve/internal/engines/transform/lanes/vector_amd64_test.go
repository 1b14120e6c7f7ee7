//go:build !purego

package lanes

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// resultsOf runs every operation on some seeded numbers. Many are at the ends of their range.
func resultsOf(seed uint64) map[string][]Vector {
	random, field := rand.New(rand.NewPCG(seed, 1)), NewField(largestPrime)
	vectors := func(count int) []Vector {
		all := make([]Vector, count)
		for i := range all {
			for lane := range Count {
				all[i][lane] = []uint32{0, largestPrime - 1, largestPrime - 1 - random.Uint32N(1000), random.Uint32N(largestPrime)}[random.IntN(4)]
			}
		}
		return all
	}
	count := random.IntN(20)
	results := map[string][]Vector{"Apply": vectors(60), "SumPairs": vectors(count), "Evaluate": vectors(len(Block{})), "AddProducts": vectors(1)}
	var steps []Step
	for range count {
		steps = append(steps, NewStep(20*random.IntN(3), 20*random.IntN(3), random.IntN(20), 1-2*random.IntN(2)))
	}
	field.Apply(results["Apply"], steps)

	var (
		lengths []uint16
		pairs   []Pair
	)
	for range count {
		lengths = append(lengths, uint16(random.IntN(12)))
		for range lengths[len(lengths)-1] {
			pairs = append(pairs, NewPair(random.IntN(50), random.IntN(30)))
		}
	}
	field.SumPairs(results["SumPairs"], lengths, pairs, vectors(50), vectors(30))

	var p Polynomial
	for degree := range p {
		p[degree] = vectors(70)
	}
	field.Evaluate((*Block)(results["Evaluate"]), &p)

	var factors [4]*Block
	for i := range factors {
		factors[i] = (*Block)(vectors(len(Block{})))
	}
	points := make([]uint8, random.IntN(200))
	for i := range points {
		points[i] = uint8(random.Uint32())
	}
	field.AddProducts(&results["AddProducts"][0], &factors, points)
	return results
}

func TestAssemblyAgreesWithItsPlainTwins(t *testing.T) {
	if !hasVectors {
		t.Skip("this processor lacks AVX2")
	}
	defer func() { hasVectors = true }()
	for seed := range uint64(200) {
		hasVectors = true
		got := resultsOf(seed)
		hasVectors = false
		for operation, want := range resultsOf(seed) {
			if !slices.Equal(got[operation], want) {
				t.Fatalf("seed %d: %s differs", seed, operation)
			}
		}
	}
}
