package model

import (
	"errors"
	"math"
)

// maxSide bounds what an equation's terms may add up to. It leaves room for levels, which may be twice as
// large as any value, and for the difference of two equations.
const maxSide = 1 << 60

// Validate returns an error if the engines could not work with the model's sums exactly. A model with weights of its
// own must pass it. One of a square need not, since a valid problem bounds its values.
func (m *Model) Validate() error {
	largest := max(math.Abs(float64(m.Values.At(0))), math.Abs(float64(m.Values.At(m.Values.Len()-1))))
	if m.Multiplies() {
		largest = float64(m.Top())
	}
	for e := range m.Sums {
		if m.Multiplies() && e.Right != 0 {
			return errors.New("where the values multiply, the right-hand side of an equation must be 0")
		}
		side := math.Abs(float64(e.Right))
		for _, t := range e.Terms {
			cells := 1
			if !m.IsCell(t.Variable) {
				cells = len(m.TotalAt(t.Variable).Cells)
			}
			side += math.Abs(float64(t.Coef)) * float64(cells) * largest
		}
		if side > maxSide {
			return errors.New("a weighted sum of the values is too large to add up in 64 bits")
		}
	}
	return nil
}
