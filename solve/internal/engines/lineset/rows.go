package lineset

// Rows groups the crosses by their row, which it gives as a bit set of the indexes of its values. Each group is a
// unit of a job. Which squares it stands for is settled by pivotFirst and orbitWeight, and stored jobs rely on that.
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
