package read

// minDottedLine leaves to the parser the short lines, whose dots may be a rule.
const minDottedLine = 3

// plainLine reads a line of plain numbers with one kind of gap between them,
// which nearly every long text is made of. If the line is any other, it reads
// nothing, spoils the row and reports false. If blanks are allowed, a long line may have dots too.
func (l *lexer) plainLine(r *row, blanksAllowed bool) bool {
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
			if length == 0 && blanksAllowed && start < len(text) && text[start] == '.' {
				r.fills, length = append(padded(r.fills, len(cells)), marked), 1
			}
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
			if gap != ' ' || len(r.fills) > 0 && len(cells) < minDottedLine {
				return false
			}
			if len(r.fills) > 0 {
				r.fills = padded(r.fills, len(cells))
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
