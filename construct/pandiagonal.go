package construct

// These constructions write each value, less 1, as two digits in base n. Each digit is
// laid out so that it has its mean on every line, and the two are laid out so that every
// pair of digits occurs once. The comments take the mean away from each digit, so that
// digits are signed and every line must add up to 0.

// oddUltra, for odd orders from 5, takes its two digits from the residues of r+2c and
// r-2c, where r and c count from the centre. Along any line, each of those runs through
// all residues, with one exception. If 3 divides n, then along one set of diagonals it runs
// three times through one class modulo 3. So oddDigits makes each class add up to 0.
func oddUltra(n int) []int64 {
	digits, h := oddDigits(n), n/2
	return fill(n, func(r, c int) int {
		r, c = wrap(r+n-h, n), wrap(2*wrap(c+n-h, n), n)
		return (digits[wrap(r+c, n)]+h)*n + digits[wrap(r+n-c, n)] + h + 1
	})
}

// oddDigits gives each residue a digit, and opposite residues opposite digits.
func oddDigits(n int) []int {
	digits, taken := make([]int, n), make([]bool, n)
	if n%3 == 0 {
		balanced := []int{1, 2, -3}
		if n/3%4 == 1 {
			balanced = []int{1, 2, -4, -5, 6}
		}
		for len(balanced) < n/3 {
			balanced = appendBalanced(balanced, magnitude(balanced[len(balanced)-1])+1, 1)
		}
		for i, digit := range balanced {
			digits[3*i+1], digits[n-3*i-1], taken[magnitude(digit)] = digit, -digit, true
		}
	}
	next := 1
	for residue := 1; residue <= n/2; residue++ {
		if digits[residue] != 0 {
			continue
		}
		for taken[next] {
			next++
		}
		digits[residue], digits[n-residue], taken[next] = next, -next, true
	}
	return digits
}

func magnitude(digit int) int { return max(digit, -digit) }

// signedDigits gives the cell (r, c) the digits digits[r]·sign[c] and digits[c]·sign[r], with the signs
// repeating every four places. The digits are doubled, so that they are odd numbers and not halves. Every
// pair of digits occurs if each digit's negative stands at an index that has the same sign.
func signedDigits(digits []int, sign [4]int) []int64 {
	n := len(digits)
	return fill(n, func(r, c int) int {
		return (digits[r]*sign[c%4]+n-1)/2*n + (digits[c]*sign[r%4]+n-1)/2 + 1
	})
}

// mostPerfect, for orders 4k, alternates the signs, which cancels every 2×2
// block, and puts opposite digits n/2 apart.
func mostPerfect(n int) []int64 {
	digits := make([]int, n)
	for i := range n / 2 {
		digits[i], digits[i+n/2] = 2*i+1-n, n-1-2*i
	}
	return signedDigits(digits, [4]int{1, -1, 1, -1})
}

// franklin, for orders 8k, alternates the signs too. The digits come in runs of a, b, -a, -b, which
// cancel along every half line and, with the signs, along each arm of a bent diagonal.
func franklin(n int) []int64 {
	var digits []int
	for a := 1; a < n; a += 4 {
		digits = append(digits, a, a+2, -a, -a-2)
	}
	return signedDigits(digits, [4]int{1, -1, 1, -1})
}

// evenUltra, for orders 4k from 8, mirrors the digits and has signs that read the
// same both ways. The diagonals then cancel if the digits at indexes 0 and 1
// modulo 4 do.
func evenUltra(n int) []int64 {
	digits := make([]int, n)
	for i, digit := range balancedDigits(n) {
		index := i/2*4 + i%2
		digits[index], digits[n-1-index] = digit, -digit
	}
	return signedDigits(digits, [4]int{1, -1, -1, 1})
}

// compactUltra, for orders 4k from 8, alternates the signs as mostPerfect does. Opposite
// indexes then need the same digit, and the digits at even indexes must cancel.
func compactUltra(n int) []int64 {
	digits := make([]int, n)
	for i, digit := range balancedDigits(n) {
		digits[2*i], digits[n-1-2*i] = digit, digit
	}
	return signedDigits(digits, [4]int{1, -1, 1, -1})
}

// balancedDigits returns 1, 3, … n-1, with signs that make them add up to 0.
func balancedDigits(n int) (balanced []int) {
	if n%8 == 4 {
		balanced = []int{1, 3, 5, -7, 9, -11}
	}
	for len(balanced) < n/2 {
		balanced = appendBalanced(balanced, 2*len(balanced)+1, 2)
	}
	return balanced
}
