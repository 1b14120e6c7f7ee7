package transform

import (
	"iter"
	"math"
	"math/bits"

	"github.com/magicsquare/magicsquare/internal/grid"
	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/cover"
)

// sizes are how far each pair of complementary values is from their mean. They are the items that are to be covered.
type sizes struct {
	order int
	// twice has each size in half levels, since the mean may lie between two levels. They ascend.
	twice []int
}

func sizesOf(sys *grid.System) sizes {
	s := sizes{order: sys.Order}
	for _, level := range sys.Levels()[(sys.Cells+1)/2:] {
		s.twice = append(s.twice, int(2*level-sys.Top()))
	}
	return s
}

func (s sizes) all() cover.Set { return cover.Set(uint64(1)<<len(s.twice) - 1) }

func (s sizes) largest() cover.Set { return 1 << (len(s.twice) - 1) }

// sumOfLargest adds up so many sizes, in half levels.
func (s sizes) sumOfLargest(count int) (sum int) {
	for _, size := range s.twice[max(len(s.twice)-count, 0):] {
		sum += size
	}
	return sum
}

// sets yields those of so many sizes, in ascending order.
func (s sizes) sets(count int) iter.Seq[cover.Set] {
	return func(yield func(cover.Set) bool) {
		for set := uint64(1)<<count - 1; set <= uint64(s.all()) && yield(cover.Set(set)); {
			// The lowest run of ones moves its top bit up, and the rest of it to the bottom.
			carried := set + set&-set
			set = carried | (set^carried)>>2>>bits.TrailingZeros64(set)
		}
	}
}

// A line is some sizes, of which some are negative.
type line struct{ set, negative cover.Set }

// signings yields each way to give signs to a set that leaves its largest size positive, and the sum in half levels.
func (s sizes) signings(set cover.Set) iter.Seq2[line, int] {
	return func(yield func(line, int) bool) {
		var items [maxOrder]int
		l, sum, count := line{set: set}, 0, 0
		for rest := set; rest != 0; rest &= rest - 1 {
			items[count], sum = rest.First(), sum+s.twice[rest.First()]
			count++
		}
		// In a Gray code, each step changes one sign.
		for step := uint(1); yield(l, sum) && step < 1<<(count-1); step++ {
			item := items[bits.TrailingZeros(step)]
			if l.negative ^= 1 << item; l.negative>>item&1 == 1 {
				sum -= 2 * s.twice[item]
			} else {
				sum += 2 * s.twice[item]
			}
		}
	}
}

// rows yields the lines of some length that add up to 0. Of a line and its negation, it yields only one.
func (s sizes) rows(length int) iter.Seq[line] {
	return func(yield func(line) bool) {
		for set := range s.sets(length) {
			for l, sum := range s.signings(set) {
				if sum == 0 && !yield(l) {
					return
				}
			}
		}
	}
}

// likelyRows is about how many whole rows there are, if the sum of a line with random signs is normally distributed.
func (s sizes) likelyRows() float64 {
	meanSquare := 0.0
	for _, size := range s.twice {
		meanSquare += float64(size*size) / float64(4*len(s.twice))
	}
	lines := math.Ldexp(float64(choose(int64(len(s.twice)), s.order)), s.order-1)
	return lines / math.Sqrt(2*math.Pi*float64(s.order)*meanSquare)
}

// choose returns the number of ways to choose k of n things.
func choose(n int64, k int) int64 {
	ways := int64(1)
	for i := range int64(k) {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

func factorial(n int) int64 {
	product := int64(1)
	for factor := range int64(n) {
		product *= factor + 1
	}
	return product
}
