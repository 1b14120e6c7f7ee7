package present

import "strconv"

// A Place is where a square was read. Shown is the file's name for people.
type Place struct {
	File, Shown string
	// Line is 0 for the file as a whole.
	Line int
	// Cell is like "Sheet1!B2", in a workbook.
	Cell string
}

// At returns another place in the same file.
func (p Place) At(line int, cell string) Place {
	p.Line, p.Cell = line, cell
	return p
}

func (p Place) String() string {
	switch {
	case p.Cell != "":
		return p.Shown + ":" + p.Cell
	case p.Line == 0:
		return p.Shown
	default:
		return p.Shown + ":" + strconv.Itoa(p.Line)
	}
}
