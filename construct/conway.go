package construct

// lozenge writes each value less 1 as two digits in base n. Both go up by one
// along a row; down a column, the high one goes up and the low one down.
func lozenge(n int) []int64 {
	return fill(n, func(r, c int) int {
		return wrap(wrap(r+c, n)+(n+1)/2%n, n)*n + wrap(wrap(c+n-r, n)+n/2, n) + 1
	})
}

// lux blows each cell of a Siamese square up into four, in the order in which
// one would draw the letter L, U or X.
func lux(n int) []int64 {
	l, u, x := [2][2]int{{4, 1}, {2, 3}}, [2][2]int{{1, 4}, {2, 3}}, [2][2]int{{1, 4}, {3, 2}}
	half, middle := n/2, n/4
	small := siameseRight(half)
	return fill(n, func(r, c int) int {
		row, col := r/2, c/2
		letter := &l
		switch {
		case row > middle+1:
			letter = &x
		case row == middle+1 && col != middle, row == middle && col == middle:
			letter = &u
		}
		return 4*int(small[row*half+col]-1) + letter[r%2][c%2]
	})
}
