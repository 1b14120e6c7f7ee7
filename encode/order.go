package encode

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/system"
)

// A unary is a number in the order encoding: entry i says that it is more than i.
type unary []Lit

func (u unary) atLeast(amount int) Lit {
	switch {
	case amount <= 0:
		return always
	case amount > len(u):
		return -always
	default:
		return u[amount-1]
	}
}

// inOrder emits an equation as long addition on unary digits. Each column is
// summed in pairs, and must come to the total's digit plus a whole carry.
func (d digits) inOrder(e *emitter, equation system.Equation) {
	total, worth := equation.Total, int64(1)
	for place := range d.places() {
		for _, t := range equation.Terms {
			total -= min(t.Coef, 0) * int64(d.most(place)) * worth
		}
		worth *= d.base
	}
	if total < 0 || d.places() == 0 && total > 0 {
		e.clause()
		return
	}
	var carry unary
	for place := range d.places() {
		var column []unary
		for _, t := range equation.Terms {
			column = append(column, d.multiple(t, place))
		}
		sum := plus(e, sumOf(e, column), carry)
		if place == d.places()-1 {
			amount := int(min(total, int64(len(sum))+1))
			e.clause(sum.atLeast(amount))
			e.clause(-sum.atLeast(amount + 1))
			return
		}
		digit, base := int(total%d.base), int(d.base)
		carry, total = nil, total/d.base
		for amount := range len(sum) + 1 {
			if amount%base != digit {
				e.clause(-sum.atLeast(amount), sum.atLeast(amount+1))
			} else if amount > digit {
				carry = append(carry, sum.atLeast(amount))
			}
		}
	}
}

// multiple returns a term's digit times its coefficient. If that is negative,
// the digit is counted down from its largest, which inOrder has made up for.
func (d digits) multiple(t system.Term, place int) unary {
	var u unary
	for amount := 1; amount <= d.most(place); amount++ {
		lit := d.atLeast(t.Cell, place, amount)
		if t.Coef < 0 {
			lit = -d.atLeast(t.Cell, place, d.most(place)+1-amount)
		}
		u = append(u, slices.Repeat([]Lit{lit}, int(max(t.Coef, -t.Coef)))...)
	}
	return u
}

func sumOf(e *emitter, numbers []unary) unary {
	switch half := len(numbers) / 2; len(numbers) {
	case 0:
		return nil
	case 1:
		return numbers[0]
	default:
		return plus(e, sumOf(e, numbers[:half]), sumOf(e, numbers[half:]))
	}
}

// plus bounds the sum from both sides, which makes it a function of the parts.
func plus(e *emitter, a, b unary) unary {
	if len(a) == 0 || len(b) == 0 {
		return slices.Concat(a, b)
	}
	sum := make(unary, len(a)+len(b))
	for i := range sum {
		sum[i] = centred(e.fresh(1), i+1, len(sum))
	}
	for i := 0; i <= len(a) && !e.stopped; i++ {
		for j := range len(b) + 1 {
			e.clause(-a.atLeast(i), -b.atLeast(j), sum.atLeast(i+j))
			e.clause(a.atLeast(i+1), b.atLeast(j+1), -sum.atLeast(i+j+1))
		}
	}
	return sum
}
