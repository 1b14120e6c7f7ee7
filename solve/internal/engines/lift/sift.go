package lift

import (
	"math/bits"
	"sync"
)

const (
	// A block is the patterns that so many steps span.
	blockRank  = 9
	truthWords = 1 << blockRank / wordBits
	truthBytes = 8 * truthWords
)

// A truth has a bit for each choice in a block.
type truth [truthWords]uint64

// truthTables is 64 KB, so that the allocator starts it on a line of the cache.
type truthTables struct {
	// Entry 2c has the parity of the bits that each choice shares with c, and the next has the opposite.
	// Over a block, a cell's digit is one of these, and that of two together is at the exclusive or of their places.
	parities [2 << blockRank]truth
	// blocks has all the choices of a block of each rank.
	blocks [blockRank + 1]truth
}

var tables = sync.OnceValue(func() *truthTables {
	t := new(truthTables)
	for choice := range 1 << blockRank {
		for rank := bits.Len(uint(choice)); rank <= blockRank; rank++ {
			t.blocks[rank][choice/wordBits] |= 1 << (choice % wordBits)
		}
		for i := range blockRank {
			t.parities[2<<i][choice/wordBits] |= uint64(choice>>i&1) << (choice % wordBits)
		}
	}
	t.parities[1] = t.blocks[blockRank]
	for entry := 1; entry < len(t.parities); entry++ {
		for w := range truthWords {
			t.parities[entry][w] = t.parities[entry&-entry][w] ^ t.parities[entry&(entry-1)][w]
		}
	}
	return t
})

// A sifting tests a block of patterns against the classes of a digit.
type sifting struct {
	digit  *digit
	truths *truthTables
	// parents has the cells of each class of the digit below.
	parents *[wordBits]uint64
	// classes and survivors are results, if there are any survivors.
	classes   [wordBits]uint64
	survivors truth
}

// siftPlainly splits the parents by a pattern, and keeps the choices from an origin that give each class the right
// number of ones, modulo 4. Bit i of the result is set if word i of the survivors has any.
func siftPlainly(s *sifting, f *frame, pattern, origin uint64) (words uint) {
	alive := *f.whole
	// placeOf is of the first of some cells.
	placeOf := func(cells uint64) uint16 {
		cell := bits.TrailingZeros64(cells) % wordBits
		return f.columns[cell]/truthBytes ^ uint16(origin>>cell&1)
	}
	for i := range s.digit.classes {
		c := &s.digit.classes[i]
		cells := s.parents[c.parent%wordBits] & (pattern ^ c.flip)
		s.classes[i%wordBits] = cells
		turn := uint16(c.turn / truthBytes)
		switch c.test {
		case allAlike:
			for ; cells != 0; cells &= cells - 1 {
				alive.keep(s.truths.at(placeOf(cells) ^ turn))
			}
		case oneOfTwo:
			alive.keep(s.truths.at(placeOf(cells) ^ placeOf(cells&(cells-1))))
		case oneOfThree:
			rest := cells & (cells - 1)
			a, b := placeOf(cells)^turn, placeOf(rest)^turn
			odd, first, second := s.truths.at(a^b^placeOf(rest&(rest-1))^turn), s.truths.at(a), s.truths.at(b)
			for w := range alive {
				alive[w] &= odd[w] &^ (first[w] & second[w])
			}
		case counted:
			var low, high truth
			for ; cells != 0; cells &= cells - 1 {
				for w, digit := range s.truths.at(placeOf(cells)) {
					low[w], high[w] = low[w]^digit, high[w]^low[w]&digit
				}
			}
			startLow, startHigh := -uint64(c.start[0]&1), -uint64(c.start[1]&1)
			for w := range alive {
				alive[w] &= (low[w] ^ startLow) & (high[w] ^ startHigh ^ low[w]&startLow)
			}
		}
	}
	s.survivors = alive
	for w, word := range alive {
		words |= uint((word|-word)>>(wordBits-1)) << w
	}
	return words
}

func (t *truthTables) at(place uint16) *truth { return &t.parities[int(place)%len(t.parities)] }

func (t *truth) keep(other *truth) {
	for w := range t {
		t[w] &= other[w]
	}
}

// transposePlainly sets a frame's columns from its steps.
func transposePlainly(f *frame) {
	f.columns = [wordBits]uint16{}
	for i, step := range f.steps[:blockRank] {
		for ; step != 0; step &= step - 1 {
			f.columns[bits.TrailingZeros64(step)%wordBits] |= 2 * truthBytes << i
		}
	}
}
