package encode

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/model"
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
func (d digits) inOrder(e *emitter, equation model.Equation) {
	total, worth := equation.Right, int64(1)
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
		if len(carry) > 0 {
			column = append(column, carry)
		}
		// The column's own sum would be its largest number, so it is never made.
		a, b := sumOf(e, column[:len(column)/2]), sumOf(e, column[len(column)/2:])
		most, base := len(a)+len(b), int(d.base)
		if place == d.places()-1 {
			carried(e, a, b, int(min(total, int64(most)+1)), base, nil)
			return
		}
		digit := int(total % d.base)
		carry, total = freshUnary(e, max(most-digit, 0)/base), total/d.base
		carried(e, a, b, digit, base, carry)
	}
}

// carried says that a + b is digit + base·carry.
func carried(e *emitter, a, b unary, digit, base int, carry unary) {
	for k := range len(carry) + 1 {
		sum := digit + k*base
		for i := min(max(sum-len(b)-1, 0), len(a)); i <= min(sum-1, len(a)); i++ {
			e.clause(-carry.atLeast(k), a.atLeast(i+1), b.atLeast(sum-i))
		}
		for i := max(sum+1-len(b), 0); i <= min(sum+1, len(a)); i++ {
			e.clause(carry.atLeast(k+1), -a.atLeast(i), -b.atLeast(sum+1-i))
		}
	}
}

func freshUnary(e *emitter, most int) unary {
	u := make(unary, most)
	for i := range u {
		u[i] = centred(e.fresh(1), i+1, most)
	}
	return u
}

// multiple returns a term's digit times its coefficient. If that is negative,
// the digit is counted down from its largest, which inOrder has made up for.
func (d digits) multiple(t model.Term, place int) unary {
	var u unary
	for amount := 1; amount <= d.most(place); amount++ {
		lit := d.atLeast(t.Variable, place, amount)
		if t.Coef < 0 {
			lit = -d.atLeast(t.Variable, place, d.most(place)+1-amount)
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
	sum := freshUnary(e, len(a)+len(b))
	for i := 0; i <= len(a) && !e.stopped; i++ {
		for j := range len(b) + 1 {
			e.clause(-a.atLeast(i), -b.atLeast(j), sum.atLeast(i+j))
			e.clause(a.atLeast(i+1), b.atLeast(j+1), -sum.atLeast(i+j+1))
		}
	}
	return sum
}
