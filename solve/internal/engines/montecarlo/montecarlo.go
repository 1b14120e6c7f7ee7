// Package montecarlo estimates how many magic or semi-magic squares of 1..n² there are.
//
// A population of partial squares is built up a line at a time: the rows as sets,
// then each column as one value from each row, then the two diagonals as a choice
// of how to order the rows and columns. For each line, some cells are drawn at
// random, and the ways in which the others can then make up the sum are counted.
// That number, over the chance of the draw, is an unbiased estimate of how many lines
// could come next. The population is resampled by it, and the product of its means
// is an unbiased estimate of the count. This is sequential Monte Carlo: population
// annealing with exact constraints in place of a falling temperature.
package montecarlo

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"

	"github.com/magicsquare/magicsquare/solve/internal/portfolio/tuning"
)

// The orders that a Sampler takes.
const (
	MinOrder = 3
	MaxOrder = 30
)

// A square holds levels from 0, row by row.
type square []int16

// A Sampler makes independent estimates. Each goroutine needs its own.
type Sampler struct {
	n, sum int
	semi   bool
	source rand.PCG

	population, spare []square
	weights           []float64

	// Scratch space. place and sumCounts are all 0 between uses.
	place, sumCounts  []int32
	sums              [2][]int32
	permutation, kept []int
}

// Population returns the number of squares in a run. It is large enough for a
// run's estimate to be nearly normal.
func Population(n int) int { return tuning.MonteCarloPopulationPerOrder * n }

// NewSampler returns a sampler for an order.
func NewSampler(n int, semi bool) *Sampler {
	s := &Sampler{
		n: n, sum: n * (n*n - 1) / 2, semi: semi, weights: make([]float64, Population(n)),
		place: make([]int32, n*n), sumCounts: make([]int32, n*n*n), permutation: make([]int, n), kept: make([]int, n),
	}
	for range s.weights {
		s.population, s.spare = append(s.population, make(square, n*n)), append(s.spare, make(square, n*n))
	}
	return s
}

// below draws a number from 0 to n-1. Its bias, of n in 2⁶⁴, is far below any interval.
func (s *Sampler) below(n int) int {
	drawn, _ := bits.Mul64(s.source.Uint64(), uint64(n))
	return int(drawn)
}

// Run returns the natural logarithm of one estimate of the total number of squares, which is -Inf for an estimate
// of 0. The result depends only on the seed and the run's number.
func (s *Sampler) Run(ctx context.Context, seed, run uint64) (float64, error) {
	n := s.n
	s.source.Seed(rand.NewPCG(seed, run).Uint64(), run)
	for _, sq := range s.population {
		for i := range sq {
			sq[i] = int16(i)
		}
	}
	var stages []func(square) float64
	for k := range n - 1 {
		stages = append(stages, func(sq square) float64 { return s.chooseRow(sq[k*n:]) })
	}
	for k := range n - 1 {
		stages = append(stages, func(sq square) float64 { return s.chooseColumn(sq, k) })
	}
	if !s.semi {
		stages = append(stages, s.chooseDiagonal, s.weighOtherDiagonal)
	}
	// The rows and columns are chosen as sets, and can then come in any order.
	orders, _ := math.Lgamma(float64(n + 1))
	estimate := 2 * orders
	for _, stage := range stages {
		total := 0.0
		for i, sq := range s.population {
			s.weights[i] = stage(sq)
			total += s.weights[i]
		}
		if estimate += math.Log(total / float64(len(s.weights))); total == 0 || ctx.Err() != nil {
			break
		}
		s.resample(total)
	}
	return estimate, ctx.Err()
}

// resample is systematic resampling: it copies each square in proportion to its weight, to within one copy.
func (s *Sampler) resample(total float64) {
	step, last := total/float64(len(s.weights)), 0
	for i, weight := range s.weights {
		if weight > 0 {
			last = i
		}
	}
	offset := float64(s.source.Uint64()>>11+1) / (1 << 53)
	from, reached := 0, s.weights[0]
	for i, sq := range s.spare {
		for reached < (float64(i)+offset)*step && from < last {
			from++
			reached += s.weights[from]
		}
		copy(sq, s.population[from])
	}
	s.population, s.spare = s.spare, s.population
}
