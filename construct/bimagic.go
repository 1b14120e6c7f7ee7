package construct

import (
	"slices"

	"github.com/magicsquare/magicsquare/internal/primes"
)

// At an order p^k, a cell's row and column have 2k digits in base p between them, and so has its value
// less 1. Each digit of the value is made a linear form in the digits of the cell, modulo p. A line's sum
// of squares depends only on how often each two digits take each two values. So the square is bimagic
// if every two forms are independent along a row, along a column and along each diagonal.
//
// Order 8 has no such forms. There the forms need not be independent in pairs along the
// diagonals, and the diagonals are put right afterwards by flipping some bits of every value.

// A linearForm has a coefficient for each digit of the row, and then for each digit of the column.
type linearForm []int

// suitsBimagic accepts the squares and higher powers of a prime, except 4, which has too few forms.
func suitsBimagic(n int) bool {
	factors := primes.Factors(int64(n))
	return n >= 8 && len(factors) == 1 && factors[0].Exponent > 1
}

func bimagic(n int) []int64 {
	power := primes.Factors(int64(n))[0]
	return formSearch{n: n, p: int(power.Prime), k: power.Exponent}.extend(nil)
}

// A formSearch looks for the 2k linear forms of a bimagic square of order n, which is p^k.
type formSearch struct {
	n, p, k int
}

// extend completes a list of forms by backtracking. It returns the first square that they give, or nil if there is none.
func (s formSearch) extend(forms []linearForm) []int64 {
	if len(forms) == 2*s.k {
		return s.square(forms)
	}
	for number := range s.n * s.n {
		f := linearForm(s.digits(number))
		extended := append(slices.Clip(forms), f)
		if !s.suitsLines(f, forms) || !s.areIndependent(extended...) {
			continue
		}
		if cells := s.extend(extended); cells != nil {
			return cells
		}
	}
	return nil
}

// digits returns the 2k digits of a number in base p, the highest first.
func (s formSearch) digits(number int) []int {
	digits := make([]int, 2*s.k)
	for i := range slices.Backward(digits) {
		digits[i], number = number%s.p, number/s.p
	}
	return digits
}

// suitsLines reports whether a form varies along each direction of line, and is independent there of each earlier form.
func (s formSearch) suitsLines(f linearForm, earlier []linearForm) bool {
	for _, step := range [...]struct{ down, across int }{{0, 1}, {1, 0}, {1, 1}, {1, s.p - 1}} {
		// along restricts a form to the lines that have this direction.
		along := func(f linearForm) (restricted linearForm) {
			for i := range s.k {
				restricted = append(restricted, (step.down*f[i]+step.across*f[s.k+i])%s.p)
			}
			return restricted
		}
		if !s.areIndependent(along(f)) {
			return false
		}
		if isDiagonal := step.down != 0 && step.across != 0; isDiagonal && s.n == 8 {
			continue
		}
		for _, other := range earlier {
			if !s.areIndependent(along(f), along(other)) {
				return false
			}
		}
	}
	return true
}

// areIndependent uses Gaussian elimination modulo p.
func (s formSearch) areIndependent(forms ...linearForm) bool {
	var reduced []linearForm
	for _, f := range forms {
		f = slices.Clone(f)
		for _, g := range reduced {
			pivot := slices.IndexFunc(g, func(x int) bool { return x != 0 })
			factor := s.p - f[pivot]
			for i := range f {
				f[i] = (f[i]*g[pivot] + factor*g[i]) % s.p
			}
		}
		if slices.Max(f) == 0 {
			return false
		}
		reduced = append(reduced, f)
	}
	return true
}

// square returns the cells that the forms give, or nil if no flipping of bits puts the diagonals right.
func (s formSearch) square(forms []linearForm) []int64 {
	n := s.n
	cells := fill(n, func(r, c int) (value int) {
		cellDigits := s.digits(r*n + c)
		for _, f := range forms {
			digit := 0
			for i, coefficient := range f {
				digit += coefficient * cellDigits[i]
			}
			value = value*s.p + digit%s.p
		}
		return value
	})
	// At every order but 8, the first try succeeds, and flips nothing.
	for flips := range int64(len(cells)) {
		squared := func(cell int) int64 { return (cells[cell] ^ flips) * (cells[cell] ^ flips) }
		var topRow, diagonal, antiDiagonal int64
		for i := range n {
			topRow += squared(i)
			diagonal += squared(i*n + i)
			antiDiagonal += squared(i*n + n - 1 - i)
		}
		if diagonal == topRow && antiDiagonal == topRow {
			for i := range cells {
				cells[i] = (cells[i] ^ flips) + 1
			}
			return cells
		}
	}
	return nil
}
