package system

import (
	"iter"
	"slices"

	"github.com/magicsquare/magicsquare/figure"
)

// ByValuesLeft refutes givens that leave no values small enough, or large enough, for one of some lines or for all of
// them together. Each line comes with the total of its levels. No value may be given twice.
func (r Refuter) ByValuesLeft(lines iter.Seq2[figure.Line, int64]) *Refutation {
	if r.Repeats || len(r.Givens) == 0 {
		return nil
	}
	holder, _ := r.Holders()
	left := valuesLeft{r.levelsLeft(holder, 0, 1), r.levelsLeft(holder, r.Values.Len()-1, -1)}
	levels, times, ones := r.GivenLevels(), make([]int64, r.Cells), slices.Repeat([]int64{1}, r.OpenCount())
	var restOfAll, terms int64
	for line, rest := range lines {
		if terms += int64(len(line.Cells)); r.Top() > 1<<62/(terms+1) {
			return nil // the totals might not fit in 64 bits
		}
		open := 0
		for _, cell := range line.Cells {
			if levels[cell] < 0 {
				times[cell]++
				open++
			} else {
				rest -= levels[cell]
			}
		}
		if refutation := left.refute(ones[:open], rest, line.Name); refutation != nil {
			return refutation
		}
		restOfAll += rest
	}
	slices.Sort(times)
	slices.Reverse(times)
	return left.refute(times[:r.OpenCount()], restOfAll, "all the lines together")
}

// levelsLeft returns a level for each open cell. It goes in steps from the k-th value, and skips those that are given.
func (r Refuter) levelsLeft(holder map[int64]int, k, step int) (levels []int64) {
	for ; len(levels) < r.OpenCount(); k += step {
		if _, isGiven := holder[r.Level(k)]; !isGiven {
			levels = append(levels, r.Level(k))
		}
	}
	return levels
}

// valuesLeft has the levels that are not given, from each end inwards.
type valuesLeft struct {
	smallest, largest []int64
}

// refute takes how many times each of some cells is counted in a total, in descending order. They come to the least
// if the smallest values go to the cells that count most, and to the most if the largest do.
func (v valuesLeft) refute(times []int64, total int64, name string) *Refutation {
	var least, most int64
	for i, count := range times {
		least, most = least+count*v.smallest[i], most+count*v.largest[i]
	}
	switch {
	case least > total:
		return &Refutation{Reason: "even the smallest values that are left are too large for " + name}
	case most < total:
		return &Refutation{Reason: "even the largest values that are left are too small for " + name}
	default:
		return nil
	}
}
