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
package cover

import (
	"context"

	"github.com/magicsquare/magicsquare/solve/internal/engines/transform/lanes"
)

// checkedVariables is the number from which a walk is long enough to be worth stopping.
const checkedVariables = 18

// A Counter has the memory in which one thread adds up covers, in all the lanes at once.
type Counter struct {
	*Plan
	coefficients []lanes.Vector
	// inBlock has each family's terms in the variables of a block, and values has what those come to.
	inBlock []lanes.Polynomial
	values  []lanes.Block
	// factors has the values of each set's family. If there are fewer than four sets, the rest are ones.
	factors [4]*lanes.Block
	ones    *lanes.Block

	field lanes.Field
	// sum is that of the products so far. It has those at which an odd number of variables is -1 negated.
	sum lanes.Vector
}

// NewCounter returns one for a thread.
func (p *Plan) NewCounter() *Counter {
	families := len(p.Degrees)
	c := &Counter{
		Plan: p, coefficients: make([]lanes.Vector, p.start(families)),
		inBlock: make([]lanes.Polynomial, families), values: make([]lanes.Block, families), ones: new(lanes.Block),
	}
	zeros := new(lanes.Block)
	for family, degree := range p.Degrees {
		for d := range c.inBlock[family] {
			c.inBlock[family][d] = zeros[:]
			if d <= degree {
				c.inBlock[family][d] = c.Weights(family)[p.Terms(d-1):]
			}
		}
	}
	c.factors = [4]*lanes.Block{c.ones, c.ones, c.ones, c.ones}
	for i, family := range p.Taken {
		c.factors[i] = &c.values[family]
	}
	return c
}

// Weights returns where to put those of a family's sets, each at its [Layout.Place]. They do not outlast [Counter.Sum].
func (c *Counter) Weights(family int) []lanes.Vector {
	return c.coefficients[c.start(family):c.start(family+1)]
}

// Sum adds up the covers.
func (c *Counter) Sum(ctx context.Context, field lanes.Field) (sum lanes.Vector, _ error) {
	if c.field != field {
		for point := range c.ones {
			c.ones[point] = lanes.All(field.Number(1))
		}
	}
	c.field, c.sum = field, lanes.Vector{}
	field.Apply(c.coefficients, c.opening)
	c.walk(ctx, c.variables(), forwards, 0)
	share := field.Power(field.Number(uint64(field.Prime()+1)/2), uint64(Set(c.Layout).Len()))
	for lane := range sum {
		sum[lane] = field.Product(share, c.sum[lane])
	}
	return sum, ctx.Err()
}

// walk gives the first so many variables every value. It is told how many of the others are -1.
func (c *Counter) walk(ctx context.Context, variables, direction, negatives int) {
	if variables == lanes.BlockVariables {
		for family := range c.values {
			c.field.Evaluate(&c.values[family], &c.inBlock[family])
		}
		c.field.AddProducts(&c.sum, &c.factors, c.points[negatives%2])
		return
	}
	if variables == checkedVariables && ctx.Err() != nil {
		return
	}
	last, before, after := variables-1, negatives+1, negatives
	if direction == backwards {
		before, after = after, before
	}
	c.walk(ctx, last, forwards, before)
	c.field.Apply(c.coefficients, c.changes[last][direction])
	c.walk(ctx, last, backwards, after)
}
