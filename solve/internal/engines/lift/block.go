package lift

import (
	"math/bits"
	"sync"
)

const (
	// A block is the 512 patterns that blockRank basis vectors span. The assembly holds a bit for each in two AVX2 registers.
	blockRank  = 9
	tableWords = 1 << blockRank / wordBits
	tableBytes = 8 * tableWords
)

// A truthTable has a bit for each choice in a block.
type truthTable [tableWords]uint64

// parityTables has the truth table of every affine function of a choice. It is 64 KB, so the allocator starts it on
// a line of the cache.
type parityTables struct {
	// Entry 2c has the parity of the bits that each choice shares with c, and entry 2c+1 is its negation. Over a block,
	// a cell's digit is one of these functions. The exclusive or of two entries is the entry at the exclusive or of
	// their indexes.
	parities [2 << blockRank]truthTable
	// blocks[r] has a 1 for each of the choices of a block of rank r.
	blocks [blockRank + 1]truthTable
}

var tables = sync.OnceValue(func() *parityTables {
	t := new(parityTables)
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
		for w := range tableWords {
			t.parities[entry][w] = t.parities[entry&-entry][w] ^ t.parities[entry&(entry-1)][w]
		}
	}
	return t
})

// A blockTest has the inputs and results of testing a block of patterns against the classes of a digit. The
// assembly relies on its layout.
type blockTest struct {
	digit  *digit
	tables *parityTables
	// parents has the cells of each class of the digit below.
	parents *[wordBits]uint64
	// classes has the cells of each class, and survivors the choices that passed. They are set only if some choice did.
	classes   [wordBits]uint64
	survivors truthTable
}

// testBlockPlainly splits the parent classes by the parent's pattern. Of the block at an origin, it keeps the
// choices that give each class the right number of ones, modulo 4. Bit i of the result is set if word i of the
// survivors has any.
//
// For example, two cells must differ if their class has a single 1. The exclusive or of their truth tables has a 1
// at just the choices where they do, so one lookup tests all 512.
func testBlockPlainly(t *blockTest, sub *subspace, pattern, origin uint64) (words uint) {
	alive := *sub.allChoices
	// placeOf returns the index of the truth table of the first of some cells.
	placeOf := func(cells uint64) uint16 {
		cell := bits.TrailingZeros64(cells) % wordBits
		return sub.columns[cell]/tableBytes ^ uint16(origin>>cell&1)
	}
	for i := range t.digit.classes {
		c := &t.digit.classes[i]
		cells := t.parents[c.parent%wordBits] & (pattern ^ c.flip)
		t.classes[i%wordBits] = cells
		negation := uint16(c.negation / tableBytes)
		switch c.test {
		case allAlike:
			for ; cells != 0; cells &= cells - 1 {
				alive.keep(t.tables.at(placeOf(cells) ^ negation))
			}
		case oneOfTwo:
			alive.keep(t.tables.at(placeOf(cells) ^ placeOf(cells&(cells-1))))
		case oneOfThree:
			rest := cells & (cells - 1)
			a, b := placeOf(cells)^negation, placeOf(rest)^negation
			odd, first, second := t.tables.at(a^b^placeOf(rest&(rest-1))^negation), t.tables.at(a), t.tables.at(b)
			for w := range alive {
				alive[w] &= odd[w] &^ (first[w] & second[w])
			}
		case counted:
			var low, high truthTable
			for ; cells != 0; cells &= cells - 1 {
				for w, digit := range t.tables.at(placeOf(cells)) {
					low[w], high[w] = low[w]^digit, high[w]^low[w]&digit
				}
			}
			startLow, startHigh := -uint64(c.counterStart[0]&1), -uint64(c.counterStart[1]&1)
			for w := range alive {
				alive[w] &= (low[w] ^ startLow) & (high[w] ^ startHigh ^ low[w]&startLow)
			}
		}
	}
	t.survivors = alive
	for w, word := range alive {
		words |= uint((word|-word)>>(wordBits-1)) << w
	}
	return words
}

func (t *parityTables) at(place uint16) *truthTable { return &t.parities[int(place)%len(t.parities)] }

func (t *truthTable) keep(other *truthTable) {
	for w := range t {
		t[w] &= other[w]
	}
}

// transposePlainly sets a subspace's columns from its basis.
func transposePlainly(sub *subspace) {
	sub.columns = [wordBits]uint16{}
	for i, vector := range sub.basis[:blockRank] {
		for ; vector != 0; vector &= vector - 1 {
			sub.columns[bits.TrailingZeros64(vector)%wordBits] |= 2 * tableBytes << i
		}
	}
}
