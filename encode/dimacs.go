package encode

import "strconv"

func appendLit(text []byte, lit Lit) []byte {
	return append(strconv.AppendInt(text, int64(lit), 10), ' ')
}

func appendClause(text []byte, c Constraint) []byte {
	for _, t := range c.Terms {
		text = appendLit(text, t.Lit)
	}
	return append(text, "0\n"...)
}
