package magicsquare

import "encoding/binary"

// A Census counts how many different squares it has been shown, and how many up
// to rotation and reflection. It keeps about 100 bytes for each class of order
// 5. The zero Census is empty and ready to use.
type Census struct {
	// classes maps the key of a Frénicle form to one bit for each of its rotations and reflections that has been added.
	classes   map[string]uint8
	different int
	// key is scratch space.
	key []byte
}

// Add counts a square, and reports whether it is new.
func (c *Census) Add(s Square) bool {
	if c.classes == nil {
		c.classes = map[string]uint8{}
	}
	var view int
	c.key, view = s.appendClassKey(c.key[:0])
	bit := uint8(1) << view
	seen := c.classes[string(c.key)]
	if seen&bit != 0 {
		return false
	}
	c.classes[string(c.key)] = seen | bit
	c.different++
	return true
}

// HasClass reports whether the square, or a rotation or reflection of it, has
// been added.
func (c *Census) HasClass(s Square) bool {
	key, _ := s.appendClassKey(nil)
	return c.classes[string(key)] != 0
}

// Different returns the number of different squares.
func (c *Census) Different() int { return c.different }

// Classes returns their number up to rotation and reflection.
func (c *Census) Classes() int { return len(c.classes) }

// appendClassKey encodes the square's Frénicle form, and says which view gives that form.
func (s Square) appendClassKey(key []byte) (_ []byte, which int) {
	which = s.frenicleView()
	v := views(s.order)[which]
	for r := range s.order {
		for col, i := 0, v.index(r, 0); col < s.order; col, i = col+1, i+v.across {
			key = binary.AppendUvarint(key, uint64(s.cells[i]))
		}
	}
	return key, which
}
