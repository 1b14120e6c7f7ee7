package construct

// A ring is the border of a square of order m. It takes the 2m-2 smallest values
// that are left and their complements, with each facing its complement across
// the square, so every line through the inside keeps the right mean. Only the
// top row and the left column then need balancing.
//
// Entry s stands for the s-th smallest value, and -s for its complement.
type ring struct {
	topLeft, topRight int
	// top and left are the entries between the corners.
	top, left []int
}

// bordered lays rings from the outside in, until a centre of order 1 or 4 is left.
func bordered(n int) []int64 {
	cells, used := make([]int64, n*n), 0
	m := n
	for ; m > 1 && m != 4; m -= 2 {
		first, last := (n-m)/2, (n+m)/2-1
		place := func(entry, r, c, facingR, facingC int) {
			value := used + entry
			if entry < 0 {
				value = n*n + 1 - (used - entry)
			}
			cells[r*n+c], cells[facingR*n+facingC] = int64(value), int64(n*n+1-value)
		}
		makeRing := evenRing
		if isOdd(m) {
			makeRing = oddRing
		}
		b := makeRing(m)
		place(b.topLeft, first, first, last, last)
		place(b.topRight, first, last, last, first)
		for i := range m - 2 {
			along := first + 1 + i
			place(b.top[i], first, along, last, along)
			place(b.left[i], along, first, along, last)
		}
		used += 2*m - 2
	}
	corner := (n - m) / 2
	for i, value := range matlab(m) {
		cells[(corner+i/m)*n+corner+i%m] = value + int64(used)
	}
	return cells
}

// oddRing, for m = 2k+1, gives each side one more entry of one sign than of the
// other. Their ranks then differ in total by (m²+1)/2, which makes up for it.
func oddRing(m int) ring {
	k := m / 2
	b := ring{topLeft: -(k + 1), topRight: -(3*k + 1), top: []int{1}, left: []int{2*k + 1}}
	for i := 2; i <= k; i++ {
		b.top = append(b.top, i, -(2*k + i))
		b.left = append(b.left, -(k + i), 3*k+i)
	}
	return b
}

// evenRing starts from the ring of order 6 or 8, and adds runs of four that
// balance by themselves.
func evenRing(m int) ring {
	b := ring{1, 2, []int{9, -3, -4, -5}, []int{6, 10, -7, -8}}
	if isDoublyEven(m) {
		b = ring{1, 2, []int{13, 14, -3, -4, -11, -12}, []int{5, 8, 10, -6, -7, -9}}
	}
	for len(b.top) < m-2 {
		next := 2*len(b.top) + 3
		b.top, b.left = appendBalanced(b.top, next, 1), appendBalanced(b.left, next+4, 1)
	}
	return b
}

// appendBalanced appends four evenly spaced numbers, with signs that cancel them.
func appendBalanced(signed []int, first, step int) []int {
	return append(signed, first, -(first + step), -(first + 2*step), first+3*step)
}
