package birthday

import "github.com/magicsquare/magicsquare"

// A Pattern is some groups of four cells, which may each have the sum.
type Pattern struct {
	Name string
	// letters has the cells of each group, by their names in the package's comment.
	letters []string
}

// Quadrants is the pattern that a birthday square must have.
var Quadrants = Pattern{"the four quadrants", []string{"abef", "cdgh", "ijmn", "klop"}}

// The first alwaysHeld patterns follow from the lines and the quadrants.
const alwaysHeld = 7

var patterns = []Pattern{
	Quadrants,
	{"the four corners", []string{"admp"}},
	{"the four centre cells", []string{"fgjk"}},
	{"the middles of the top and bottom rows", []string{"bcno"}},
	{"the middles of the two sides", []string{"eihl"}},
	{"the short diagonals, in opposite pairs", []string{"belo", "chin"}},
	{"the corners of each 3×3 block", []string{"acik", "bdjl", "egmo", "fhnp"}},
	{"the 2×2 blocks at the left and right", []string{"efij", "ghkl"}},
	{"the 2×2 blocks at the top and bottom", []string{"bcfg", "jkno"}},
	{"the broken diagonals down to the right", []string{"bglm", "dejo"}},
	{"the broken diagonals down to the left", []string{"ahkn", "cfip"}},
}

func (p Pattern) holdsIn(c *Cells) bool {
	for _, g := range p.letters {
		if c[g[0]-'a']+c[g[1]-'a']+c[g[2]-'a']+c[g[3]-'a'] != c[0]+c[1]+c[2]+c[3] {
			return false
		}
	}
	return true
}

// Groups returns the pattern's groups.
func (p Pattern) Groups() []magicsquare.Group {
	groups := make([]magicsquare.Group, len(p.letters))
	for i, letters := range p.letters {
		for _, letter := range letters {
			groups[i].Cells = append(groups[i].Cells, magicsquare.Cell{Row: int(letter-'a') / 4, Col: int(letter-'a') % 4})
		}
	}
	return groups
}

// Patterns returns those in which every group has the sum.
func (c *Cells) Patterns() (held []Pattern) {
	for _, p := range patterns {
		if p.holdsIn(c) {
			held = append(held, p)
		}
	}
	return held
}
