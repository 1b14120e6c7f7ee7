package measure

import (
	"slices"
	"strings"
	"sync"

	"github.com/magicsquare/magicsquare"
)

// dudeneyPatterns draws each type, from 1 to 12, row by row. Two cells with one letter add up to 17.
// The types are H. E. Dudeney's (1910), and their numbers are those in Harvey Heinz's list of the 880 squares.
var dudeneyPatterns = [...]string{
	"abcd efgh cdab ghef",
	"abcd badc efgh fehg",
	"abcd efgh hgfe dcba",
	"aabb ccdd eeff gghh",
	"abab cdcd efef ghgh",
	"abba cddc effe ghhg",
	"abba ccdd eeff ghhg",
	"abab cddc effe ghgh",
	"aabb cddc effe gghh",
	"abba cdcd efef ghhg",
	"aabb cdef gghh dcfe",
	"abab cdcd efgh ghef",
}

// A pairing has, for each cell of a square of order 4, the cell that it is paired with.
type pairing [16]uint8

// pairingOf joins each of the values 1 to 16 to 17 less itself.
func pairingOf(cells []int64) (p pairing) {
	for cell, value := range cells {
		p[cell] = uint8(slices.Index(cells, 17-value))
	}
	return p
}

// dudeneyTypes has every rotation and reflection of each pattern.
var dudeneyTypes = sync.OnceValue(func() map[pairing]int {
	types := map[pairing]int{}
	for i, pattern := range dudeneyPatterns {
		var cells []int64
		for _, letter := range strings.ReplaceAll(pattern, " ", "") {
			value := int64(letter-'a') + 1
			if slices.Contains(cells, value) {
				value = 17 - value
			}
			cells = append(cells, value)
		}
		square, _ := magicsquare.NewSquare(4, cells) // a pattern has 16 letters
		for image := range square.Symmetries() {
			types[pairingOf(image.Cells())] = i + 1
		}
	}
	return types
})

// DudeneyType returns that of a magic square of 1..16, from 1 to 12.
func DudeneyType(cells []int64) int { return dudeneyTypes()[pairingOf(cells)] }
