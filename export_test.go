package magicsquare

// CheckedGroups returns the cells of each line and ring pair that the checker adds up for a kind.
func CheckedGroups(n int, kind Kind) (all [][]int) {
	for line := range kind.definition().shapes.lines(n) {
		all = append(all, line.appendCells(nil, n))
	}
	if kind.definition().bordered {
		for pair := range ringPairs(n) {
			all = append(all, pair.appendCells(nil, n))
		}
	}
	return all
}
