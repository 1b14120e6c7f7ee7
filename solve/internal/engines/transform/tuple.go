package transform

import "math/bits"

// A tuple is the values of a few cells, in ascending order and in half levels from the mean.
type tuple struct {
	values [maxOrder]int32
	len    int
	// lastCountsTwice means that the ways which leave the last value for the middle column count twice. See [associative] for why.
	lastCountsTwice bool
}

func (t *tuple) add(value int32) {
	t.values[t.len] = value
	t.len++
}

func (s sizes) valuesOf(l line) (t tuple) {
	for rest := l.negative; rest != 0; {
		item := bits.Len32(uint32(rest)) - 1
		t.add(int32(-s.twice[item]))
		rest &^= 1 << item
	}
	for rest := l.set &^ l.negative; rest != 0; rest &= rest - 1 {
		t.add(int32(s.twice[rest.First()]))
	}
	return t
}

// split returns the values at some places, and the others.
func (t *tuple) split(places uint8) (chosen, others tuple) {
	for place, value := range t.values[:t.len] {
		if places>>place&1 == 1 {
			chosen.add(value)
		} else {
			others.add(value)
		}
	}
	others.lastCountsTwice = t.lastCountsTwice && places>>(t.len-1) == 0
	return chosen, others
}
