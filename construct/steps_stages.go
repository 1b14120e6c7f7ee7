package construct

import (
	"fmt"

	"github.com/magicsquare/magicsquare/internal/primes"
)

func explainMATLAB(s builtSquare) []Step {
	switch {
	case isOdd(s.n):
		return explainWalk(1)(s)
	case isDoublyEven(s.n):
		return explainDiagonals(s)
	default:
		return explainQuadrants(s)
	}
}

func explainDiagonals(s builtSquare) []Step {
	counted := func(r, c int) int { return r*s.n + c + 1 }
	return []Step{
		{Text: fmt.Sprintf("Write 1 to %d in order, row by row.", s.n*s.n), Table: numberTable(s.n, counted)},
		{Text: "Rub out both diagonals of each 4×4 block.", Table: s.tableOf(func(r, c int) bool { return s.at(r, c) == counted(r, c) })},
		{Text: fmt.Sprintf("In each gap, write %d less the number that was there.", s.n*s.n+1)},
	}
}

func explainQuadrants(s builtSquare) []Step {
	p, k := s.n/2, s.n/4
	small := builtSquare{n: p, ranks: siameseRight(p)}
	swap := fmt.Sprintf("Swap the upper and lower halves of %s, but in the middle row of each half swap %s instead.", columns(1, k), columns(2, k+1))
	if k > 1 {
		swap += fmt.Sprintf(" Swap the halves of %s too.", columns(s.n-k+2, s.n))
	}
	return []Step{
		{Text: fmt.Sprintf("Make the Siamese square of order %d, walking up and right.", p), Table: numberTable(p, small.at)},
		{
			Text:  fmt.Sprintf("Copy it into each quarter, adding 0 at top left, %d at bottom right, %d at top right and %d at bottom left.", p*p, 2*p*p, 3*p*p),
			Table: numberTable(s.n, func(r, c int) int { return small.at(r%p, c%p) + quarters[r/p][c/p]*p*p }),
		},
		{Text: swap},
	}
}

func columns(first, last int) string {
	if first == last {
		return fmt.Sprint("column ", first)
	}
	return fmt.Sprintf("columns %d to %d", first, last)
}

func explainLozenge(s builtSquare) []Step {
	return []Step{
		{
			Text:  "Draw a diamond through the middles of the edges. From its left corner, write the odd numbers along its diagonals, each up and right.",
			Table: s.tableOf(func(r, c int) bool { return isOdd(s.at(r, c)) }),
		},
		{Text: "Carry each of those diagonals on past the diamond, wrapping round the edges, and fill them in turn with the even numbers."},
	}
}

func explainLUX(s builtSquare) []Step {
	half := s.n / 2
	small := builtSquare{n: half, ranks: siameseRight(half)}
	return []Step{
		{
			Text:  fmt.Sprintf("In a %d×%[1]d grid, write L down to the middle row, U in the next row and X in any below. Swap the middle L with the U under it.", half),
			Table: table(half, func(r, c int) string { return letterAt(half, r, c).name }),
		},
		{Text: "Number its cells by the Siamese walk, going up and right.", Table: numberTable(half, small.at)},
		{
			Text: "Make each cell a 2×2 block, and give block 1 the numbers 1 to 4, as its letter is drawn. An L goes top right, bottom left, bottom right, top left. " +
				"A U goes top left, bottom left, bottom right, top right. An X goes top left, bottom right, bottom left, top right.",
			Table: s.tableOf(func(r, c int) bool { return s.at(r, c) <= 4 }),
		},
		{Text: "Give block 2 the numbers 5 to 8 by its letter, and so on to the last."},
	}
}

func explainBordered(s builtSquare) (steps []Step) {
	n, pairSum := s.n, s.n*s.n+1
	if n == 4 {
		return explainDiagonals(s)
	}
	m := 4
	text := fmt.Sprintf("Put a 4×4 magic square of the middle numbers, %d to %d, in the centre.", (n*n-16)/2+1, (n*n+16)/2)
	if isOdd(n) {
		m, text = 1, fmt.Sprintf("Put the middle number, %d, in the centre.", pairSum/2)
	}
	for ; m < n; m += 2 {
		edge := (n - m) / 2
		steps = append(steps, Step{Text: text, Table: s.tableOf(func(r, c int) bool { return min(r, c) >= edge && max(r, c) < n-edge })})
		least, most := (n*n-(m+2)*(m+2))/2+1, (n*n-m*m)/2
		text = fmt.Sprintf("Add a ring of %d to %d and %d to %d. Choose its top row and left column to add up to %d each. Opposite each number, write %d less it.",
			least, most, pairSum-most, pairSum-least, (m+2)*pairSum/2, pairSum)
	}
	return append(steps, Step{Text: text})
}

// explainDigits shows a square as the sum of two tables, one for each digit in base n.
// high and low are sentences that say how those tables are laid out.
func explainDigits(s builtSquare, high, low string) []Step {
	n := s.n
	return []Step{
		{
			Text:  fmt.Sprintf("Lay out the multiples of %d from 0 to %d, so that every line has the same total. %s", n, n*(n-1), high),
			Table: numberTable(n, func(r, c int) int { return (s.at(r, c) - 1) / n * n }),
		},
		{
			Text:  fmt.Sprintf("Lay out 1 to %d likewise, so that each falls once on each of those multiples. %s", n, low),
			Table: numberTable(n, func(r, c int) int { return (s.at(r, c)-1)%n + 1 }),
		},
		{Text: "Add the two tables, cell by cell."},
	}
}

func explainKnights(s builtSquare) []Step {
	return explainDigits(s, "Each comes again a knight's move away: two rows down and one column left, wrapping round.", "Each comes again two rows down and one column right.")
}

func explainAlternating(pattern string) func(builtSquare) []Step {
	return func(s builtSquare) []Step {
		return explainDigits(s, fmt.Sprintf("Each row goes %s, where A + B = %d.", pattern, s.n*(s.n-1)), fmt.Sprintf("Each column goes %s, where A + B = %d.", pattern, s.n+1))
	}
}

func explainBimagic(s builtSquare) (steps []Step) {
	power := primes.Factors(int64(s.n))[0]
	p := int(power.Prime)
	why := fmt.Sprintf("Each number, less 1, has %d digits in base %d. Lay them out so that, along every row and column, any two of them take each pair of values equally often. "+
		"That evens out the squares as well as the sums, and this choice suits the diagonals too. ", 2*power.Exponent, p)
	for worth := s.n * s.n / p; worth > 0; worth, why = worth/p, "" {
		steps = append(steps, Step{
			Text:  fmt.Sprintf("%sThis is the digit that is worth %d.", why, worth),
			Table: numberTable(s.n, func(r, c int) int { return (s.at(r, c) - 1) / worth % p }),
		})
	}
	return append(steps, Step{Text: "In each cell, add up the digits at their worth, and add 1."})
}
