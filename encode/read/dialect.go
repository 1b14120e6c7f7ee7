package read

import (
	"bytes"
	"regexp"
	"slices"
)

// A dialect says what the ambiguous characters of one line mean.
type dialect struct {
	// semicolonsEndRows is so in "8 1 6; 3 5 7; 4 9 2", and not in "8;1;6".
	semicolonsEndRows bool
	// tabsSeparate means that two tabs have an empty cell between them.
	tabsSeparate bool
	// bordered means that the outer bars of "| 8 | 1 | 6 |" have no cells beyond them.
	bordered bool
}

var twoCells = regexp.MustCompile(`(?:^|[;\s\[(])[-+\d._?*x]+[ \t,]+[-+\d._?*x]+(?:[ \t,;]|$)`)

func dialectOf(line []byte, blanksAllowed bool) dialect {
	trimmed := bytes.TrimSpace(line)
	return dialect{
		semicolonsEndRows: bytes.IndexByte(line, ';') >= 0 && twoCells.Match(near(trimmed)),
		tabsSeparate:      blanksAllowed && !bytes.ContainsAny(line, ",;|"),
		bordered:          len(trimmed) > 1 && trimmed[0] == '|' && trimmed[len(trimmed)-1] == '|',
	}
}

// isRule reports whether a line is only drawn, as across a table.
func isRule(line []byte) bool {
	return len(bytes.Trim(line, " \t|-+=:")) == 0 && (bytes.ContainsAny(line, "+=:") || bytes.Contains(line, []byte("---")))
}

var dimensions = regexp.MustCompile(`^\s*(\d+) +[xX*] +(\d+)[\s,;]*$`)

// isDimensions reports whether a line is a title such as "4 x 4", which would
// otherwise be a row with a blank.
func isDimensions(line []byte) bool {
	parts := dimensions.FindSubmatch(near(line))
	return parts != nil && bytes.Equal(parts[1], parts[2])
}

var (
	// grouped matches a number with marks between its thousands, or a decimal comma.
	grouped  = regexp.MustCompile(`^[-+]?(?:[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d+)?|(?:[ ']\d{3})+(?:[.,]\d+)?|(?:\.\d{3})+,\d+)|\d+,\d+(?:[eE][-+]?\d+)?)$`)
	grouping = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$`)
	inQuotes = regexp.MustCompile(`"[^"]*"`)
)

// ungroup rewrites numbers such as "1,234" and "8,0" in place as plain ones,
// where the line shows that the comma is not what separates its cells.
func ungroup(line []byte) {
	if bytes.ContainsAny(line, "[{") {
		return
	}
	if comment := bytes.IndexAny(line, "#%"); comment >= 0 {
		line = line[:comment]
	}
	line = line[bytes.LastIndexAny(line, ":=")+1:]
	var fields [][]byte
	if quotes := inQuotes.FindAll(line, -1); len(quotes) > 0 && len(bytes.TrimSpace(line)) > len(quotes[0]) {
		fields = quotes
	} else if i := bytes.IndexAny(line, ";\t|"); i >= 0 {
		fields = bytes.Split(line, line[i:i+1])
	} else if fields = bytes.Fields(line); slices.ContainsFunc(fields, func(f []byte) bool {
		return !isDigit(f[len(f)-1]) || bytes.IndexByte(f, ',') >= 0 && !grouping.Match(f)
	}) {
		return
	}
	var numbers [][]byte
	filled, asRows := 0, 0
	for _, field := range fields {
		if field = bytes.Trim(field, " \t\""); len(field) == 0 || !bytes.ContainsAny(field[:1], "+-0123456789") {
			continue
		}
		switch filled++; {
		case !bytes.ContainsAny(field, ", '") || !isDigit(field[len(field)-1]):
		case grouped.Match(field):
			numbers = append(numbers, field)
		case isDigit(field[0]):
			return
		}
	}
	for _, field := range numbers {
		// "101 106 103; …" may be the rows of a whole square.
		if bytes.Count(field, []byte{','})+bytes.Count(field, []byte{' '}) == filled-1 {
			asRows++
		}
	}
	if asRows == filled || filled == 1 && bytes.IndexByte(line, '"') < 0 {
		return
	}
	for _, field := range numbers {
		writePlainly(field)
	}
}

// writePlainly pads on the right, so that every cell keeps its column.
func writePlainly(field []byte) {
	marks := ","
	if !grouping.Match(field) {
		if marks = " '"; bytes.IndexByte(field, ',') >= 0 {
			marks = " '."
		}
	}
	plain := slices.DeleteFunc(field, func(c byte) bool { return bytes.IndexByte([]byte(marks), c) >= 0 })
	if i := bytes.IndexByte(plain, ','); i >= 0 {
		plain[i] = '.'
	}
	for i := len(plain); i < len(field); i++ {
		field[i] = ' '
	}
}
