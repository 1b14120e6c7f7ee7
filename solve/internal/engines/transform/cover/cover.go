// Package cover adds up the ways to cover some items with a few weighted sets, so that each item is used once.
// A way counts for the product of its sets' weights.
//
// Give each item a variable, and make a polynomial of each family of sets: the set {a, c} with the weight 5 is the
// term 5ac. The answer is then the coefficient of the product of all the variables, in the product of the polynomials.
// To pick it out, put +1 and -1 for the variables in every way, multiply each value by those signs, and take the
// mean. That is a Walsh-Hadamard transform. It cancels every term that has some variable an even number of times.
// The sets together hold just as many items as there are, so what is left has each item once.
//
// An item needs no variable if its parity follows from those of the others. Each such item halves the work.
//
// The polynomials have a low degree d. Written in variables that are 0 or 1, they cost only d additions at each point.
package cover

import (
	"context"
	"math/bits"

	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
)

// checkedLevel is the number of variables from which a walk is long enough to be worth stopping.
const checkedLevel = 18

// A Counter has the memory in which one thread adds up covers, in all the lanes at once.
type Counter struct {
	layout   Layout
	families []*family
	// factors has the values of each set's family. If there are fewer than four sets, the rest are ones.
	factors [4]*lanes.Block
	ones    lanes.Block
	// points has those of a block at which an even number of variables is 0, and then the others.
	points [2][]uint8

	field *lanes.Field
	// sums has those of the products at the same two sorts of point, among all the variables.
	sums [2]lanes.Vector
}

// A family is a polynomial, with room to evaluate it.
type family struct {
	degree  int
	weights []lanes.Vector
	// levels[k] is what is left in the first k variables, when the next one is 1 and those after it are as the walk has them.
	// The last level is the whole polynomial.
	levels []lanes.Polynomial
	values *lanes.Block
}

// NewCounter takes the number of items in the sets of each family. A cover takes one set from each family that
// is listed in taken, which may list up to four, and may repeat them.
func NewCounter(layout Layout, degrees, taken []int) *Counter {
	c := &Counter{layout: layout}
	for _, degree := range degrees {
		c.families = append(c.families, newFamily(layout, degree))
	}
	c.factors = [4]*lanes.Block{&c.ones, &c.ones, &c.ones, &c.ones}
	for i, family := range taken {
		c.factors[i] = c.families[family].values
	}
	used := min(Set(layout).Len(), lanes.BlockVariables)
	for point := range uint(1) << used {
		zeros := used - bits.OnesCount(point)
		c.points[zeros%2] = append(c.points[zeros%2], uint8(point))
	}
	return c
}

func newFamily(layout Layout, degree int) *family {
	variables := layout.variables()
	f := &family{degree: degree, weights: make([]lanes.Vector, layout.Terms(degree)), levels: make([]lanes.Polynomial, variables+1), values: new(lanes.Block)}
	whole, zeros := &f.levels[variables], new(lanes.Block)
	for d := range whole {
		if whole[d] = zeros[:]; d <= degree {
			whole[d] = f.weights[layout.Terms(d-1):layout.Terms(d)]
		}
	}
	for k := lanes.BlockVariables; k < variables; k++ {
		// Setting a variable leaves the terms of the highest degree as they were, so every level shares those.
		f.levels[k] = *whole
		room := make([]lanes.Vector, termsUpTo(k, degree-1))
		for d := range degree {
			f.levels[k][d] = room[termsUpTo(k, d-1):termsUpTo(k, d)]
		}
	}
	return f
}

// Weights returns where to put those of a family's sets, each at its [Layout.Place]. They do not outlast [Counter.Sum].
func (c *Counter) Weights(family int) []lanes.Vector { return c.families[family].weights }

// Sum adds up the covers.
func (c *Counter) Sum(ctx context.Context, field *lanes.Field) (sum lanes.Vector, _ error) {
	c.field, c.sums = field, [2]lanes.Vector{}
	one := lanes.All(field.Number(1))
	for point := range c.ones {
		c.ones[point] = one
	}
	variables := c.layout.variables()
	for _, f := range c.families {
		c.substitute(f)
	}
	c.walk(ctx, variables, variables, 0)
	share := field.Quotient(one[0], field.Number(1<<Set(c.layout).Len()))
	for lane := range sum {
		sum[lane] = field.Product(share, field.Difference(c.sums[0][lane], c.sums[1][lane]))
	}
	return sum, ctx.Err()
}

// substitute rewrites a polynomial in variables that are 0 or 1, in place of those that are -1 or +1.
func (c *Counter) substitute(f *family) {
	var starts [maxDegree + 1]int32
	for d := range f.degree + 1 {
		starts[d] = int32(c.layout.Terms(d - 1))
	}
	c.substituteIn(f.weights, &starts, f.degree, Set(c.layout).Len())
}

// substituteIn does so for a part of the polynomial, whose terms of each degree begin at the starts.
// That part is p + qx, where x is its last variable. It is rewritten in x, and then p and q are rewritten in the others.
func (c *Counter) substituteIn(weights []lanes.Vector, starts *[maxDegree + 1]int32, degree, variables int) {
	for last := variables - 1; last >= 0; last-- {
		var slopes [maxDegree + 1]int32
		for d := range min(degree, last+1) {
			slopes[d] = starts[d+1] + int32(choose[last][d+1])
			c.field.Substitute(weights[starts[d]:][:choose[last][d]], weights[slopes[d]:])
		}
		if degree > 1 {
			c.substituteIn(weights, &slopes, min(degree-1, last), last)
		}
	}
}

// walk gives the first so many variables every value. The polynomials in those are at some level, and zeros of the other variables are 0.
func (c *Counter) walk(ctx context.Context, variables, level, zeros int) {
	if variables == lanes.BlockVariables {
		for _, f := range c.families {
			c.field.Evaluate(f.values, &f.levels[level])
		}
		c.field.AddProducts(&c.sums[zeros%2], &c.factors, c.points[0])
		c.field.AddProducts(&c.sums[1-zeros%2], &c.factors, c.points[1])
		return
	}
	if variables == checkedLevel && ctx.Err() != nil {
		return
	}
	// The terms that lack the last variable come first, so setting it to 0 takes no work.
	last := variables - 1
	c.walk(ctx, last, level, zeros+1)
	for _, f := range c.families {
		from, to := &f.levels[level], &f.levels[last]
		for d := range f.degree {
			c.field.Add(to[d], from[d], from[d+1][choose[last][d+1]:])
		}
	}
	c.walk(ctx, last, last, zeros)
}
