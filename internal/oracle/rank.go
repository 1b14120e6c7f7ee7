package oracle

import (
	"math/big"
	"slices"

	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

// TableGroups returns the groups that the table of kinds has for some families, to be set against [Groups].
func TableGroups(n int, families kinds.Families) (all [][]int) {
	for f := range families.Each() {
		for number := range f.Count(n) {
			group := make([]int, f.Size(n))
			for i := range group {
				group[i] = f.Cell(n, number, i)
			}
			all = append(all, group)
		}
	}
	return all
}

// Rank is that of the equations "each group adds up to 0", which is what groups say of cells counted from
// their mean. Two lists say the same just if each has the rank of both together.
func Rank(n int, groups [][]int) int {
	const p = 1<<31 - 1
	pivots := map[int][]int64{}
	for _, group := range groups {
		row := make([]int64, n*n)
		for _, cell := range group {
			row[cell]++
		}
		for {
			lead := slices.IndexFunc(row, func(x int64) bool { return x != 0 })
			if lead < 0 {
				break
			}
			pivot, taken := pivots[lead]
			if !taken {
				pivots[lead] = row
				break
			}
			factor := row[lead] * new(big.Int).ModInverse(big.NewInt(pivot[lead]), big.NewInt(p)).Int64() % p
			for i := range row {
				row[i] = (row[i] + (p-factor)*pivot[i]) % p
			}
		}
	}
	return len(pivots)
}
