package lineset

// Rows groups the units by the row through the pivot, which it gives as the indexes
// of its values, in a bit set. Which squares a row stands for is settled by
// pivotFirst and orbitWeight, and stored jobs rely on it.
func (p *Plan) Rows() (rows []uint32, units map[uint32][]int) {
	units = map[uint32][]int{}
	for unit, c := range p.crosses {
		row := uint32(c.row.series)
		if units[row] == nil {
			rows = append(rows, row)
		}
		units[row] = append(units[row], unit)
	}
	return rows, units
}
