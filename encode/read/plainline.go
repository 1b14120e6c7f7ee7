package read

// plainLine reads a line of plain numbers with one kind of gap between them,
// which nearly every long text is made of. If the line is any other, it reads
// nothing and reports false.
func (l *lexer) plainLine(r *row) bool {
	text, i := l.ahead(), 0
	for i < len(text) && text[i] == ' ' {
		i++
	}
	r.at = position{l.line, l.next + i - l.lineStart + 1}
	var gaps byte
	for cells := r.cells[:0]; ; {
		value, start := int64(0), i
		for ; uint(i) < uint(len(text)) && isDigit(text[i]); i++ {
			value = value*10 + int64(text[i]-'0')
		}
		if uint(i-start-1) >= 18 || uint(i) < uint(len(text)) && text[i] == '.' {
			var length int
			value, length = plainNumber(text[start:])
			if i = start + length; length == 0 {
				return false
			}
		}
		cells = append(cells, value)
		gap, end := byte(' '), i
		for ; uint(i) < uint(len(text)); i++ {
			if c := text[i]; gap == ' ' && (c == ',' || c == '\t') {
				gap = c
			} else if c != ' ' {
				break
			}
		}
		switch {
		case uint(i) >= uint(len(text)):
			return false
		case text[i] == '\n' || text[i] == '\r':
			if gap != ' ' {
				return false
			}
			r.cells, r.end = cells, position{l.line, l.next + i - l.lineStart + 1}
			l.next += i
			l.skipLineEnd()
			return true
		case i == end || gap != gaps && gaps != 0:
			return false
		}
		gaps = gap
	}
}
