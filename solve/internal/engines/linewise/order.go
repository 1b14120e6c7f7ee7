package linewise

import (
	"cmp"
	"math"
	"slices"
)

const waysPerStep = 12

// A draft is the beginning of an order for the lines, with a model of its tree.
type draft struct {
	lines []int
	// key tells sets of lines apart.
	key uint64
	// untouched has the cells that are in none of the lines, and parts divides the others by the lines that they are in.
	// Parts of one cell are left out.
	untouched set
	parts     []set
	// width is the logarithm of the number of ways to give the lines their sets, and work adds up those that are tried.
	width, rarity, work float64
}

// cheapestOrder keeps so many drafts of each length.
func (b *board) cheapestOrder(beam int) draft {
	opposites := make([]set, len(b.lines))
	for i, l := range b.lines {
		opposites[i] = b.partnersOf(l.cells)
	}
	drafts := []draft{{untouched: below(len(b.open))}}
	for len(drafts[0].lines) < len(b.lines) {
		var longer []draft
		for _, d := range drafts {
			for i := range b.lines {
				if !slices.Contains(d.lines, i) {
					longer = append(longer, b.extended(d, i, opposites[i]))
				}
			}
		}
		// What is still to come goes by the width.
		slices.SortStableFunc(longer, func(a, b draft) int { return cmp.Compare(a.promise(), b.promise()) })
		seen := map[uint64]bool{}
		drafts = nil
		for _, d := range longer {
			if !seen[d.key] && len(drafts) < beam {
				seen[d.key], drafts = true, append(drafts, d)
			}
		}
		if drafts[0].untouched.isEmpty() { // the tree only shrinks from here on
			beam = 1
		}
	}
	return slices.MinFunc(drafts, func(a, b draft) int { return cmp.Compare(a.work, b.work) })
}

func (d draft) promise() float64 { return math.Exp(d.width) + d.work/100 }

func (b *board) extended(d draft, i int, opposite set) draft {
	l := b.lines[i]
	next := draft{lines: append(slices.Clip(d.lines), i), key: d.key + uint64(i+1)*uint64(i+7919)*0x9E3779B97F4A7C15>>7, rarity: d.rarity + l.rarity}
	next.untouched = d.untouched.without(l.cells).without(opposite)
	keep := func(part set) {
		if part.size() > 1 {
			next.parts, next.width = append(next.parts, part), next.width-logFactorials[part.size()]
		}
	}
	// Of a part and that of its partners, only one is kept.
	for _, part := range d.parts {
		keep(part.and(l.cells))
		keep(part.and(opposite))
		keep(part.without(l.cells).without(opposite))
	}
	keep(d.untouched.and(l.cells))
	all, left := len(b.open), next.untouched.size()
	if b.partner != nil {
		all, left = all/2, left/2
		next.width += float64(all-left) * math.Ln2
	}
	next.width += logFactorials[all] - logFactorials[left] + next.rarity
	// Of all the ways to pick a line's levels, few are followed to the end.
	next.work = d.work + math.Exp(next.width-l.rarity)/waysPerStep + 2*math.Exp(d.width)*float64(l.cells.size())
	return next
}

// linesToDive returns how many of a draft's lines must be settled to leave no more than diveSteps.
func (b *board) linesToDive(whole draft) int {
	d := draft{untouched: below(len(b.open))}
	for k, i := range whole.lines {
		if (whole.work-d.work)/math.Exp(d.width) <= diveSteps {
			return k
		}
		d = b.extended(d, i, b.partnersOf(b.lines[i].cells))
	}
	return 0
}
