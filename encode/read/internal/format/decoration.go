package format

import (
	"bytes"
	"slices"
	"strings"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

// What people and the consoles of other programs put round a square.
var (
	// R's label of a row, and the prompts of Maxima, PARI/GP and Mathematica.
	prompt = table.Pattern(`^\s*(?:\[\d+,\]|\(%[iot]\d+\)|%\d+ =|Out\[\d+\]//\w+=)`)
	// R's labels of a vector, of an item in a list, and of columns.
	rVector    = table.Pattern(`^( *\[\d+\]) +[-\d]`)
	rItem      = table.Pattern(`^\[\[\d+\]\]\r?\n +\[,1\]`)
	rColumns   = table.Pattern(`^\s*(\[,\d+\])(?:(?:\s+\[,\d+\])*\s+(\[,\d+\]))?\s*$`)
	pandasWrap = table.Pattern(`^ +0(?: +\d+)+ +\\$`)
	dimensions = table.Pattern(`^\s*(\d+) +[xX*] +(\d+)[\s,;]*$`)
	onlyTags   = table.Pattern(`^(?:\s*<[!?/]?[a-zA-Z][^<>]*>)+$`)
	// Semicolons also part cells, so they begin a comment only before a space and some words.
	lispComment = table.Pattern(`^\s*;+ [^;]*\pL\pL[^;]*$`)
)

// promptLength returns that of the prompt or label with which a console has begun a line, or 0.
func promptLength(text []byte) int {
	text = firstLine(near(text))
	start := bytes.TrimLeft(text, " \t")
	if len(start) == 0 || strings.IndexByte("[(%O", start[0]) < 0 || bytes.HasPrefix(start, []byte("[[")) {
		return 0
	}
	if parts := rVector().FindSubmatch(text); parts != nil {
		return len(parts[1])
	}
	return len(prompt().Find(text))
}

// decoration deals with a line that has no cells, though it might seem to. It reports false for any other.
func (p *Parser) decoration(line []byte) bool {
	switch {
	case len(line) == 0, isLispComment(line):
		p.leaveGap()
	case isDrawnLine(line):
		p.ruled = true
	case bytes.HasSuffix(line, []byte(">")) && onlyTags().Match(line) && !htmlStart().Match(line):
		p.gap = table.Boundary
	case isDimensions(line), bytes.HasPrefix(line, []byte("[[")) && len(line) < 12 && rItem().Match(near(p.ahead())):
		p.gap = table.Boundary
	case line[len(line)-1] == '\\' && pandasWrap().Match(line):
		p.fail(p.position().Faultf("pandas has wrapped this frame: print it with to_string, or save it with to_csv"))
	case bytes.Contains(near(line), []byte("[,")) && rColumns().Match(line):
		// Its first and last numbers show whether the columns come in blocks.
		p.emit(&table.Row{At: p.position(), Words: table.Words{IsWorded: true, Excerpt: string(rColumns().ReplaceAll(line, []byte("$1$2")))}})
	default:
		return false
	}
	return true
}

func isLispComment(line []byte) bool {
	return bytes.Contains(near(line), []byte("; ")) && lispComment().Match(near(line))
}

// isDrawnLine reports whether a line only runs across a table, or down the sides of Maxima's matrix.
func isDrawnLine(line []byte) bool {
	if len(bytes.Trim(line, " \t|-+=:")) == 0 {
		return bytes.ContainsAny(line, "+=:") || bytes.Contains(line, []byte("---"))
	}
	return bytes.Contains(near(line), []byte("[  ")) && len(bytes.Trim(line, " []")) == 0
}

// isDimensions reports whether a line is like "4 x 4", which would otherwise be a row with a blank.
func isDimensions(line []byte) bool {
	if len(line) > 40 || !bytes.ContainsAny(line, "xX*") {
		return false
	}
	parts := dimensions().FindSubmatch(line)
	return parts != nil && bytes.Equal(parts[1], parts[2])
}

var (
	// A spreadsheet shows "###" for a number that is too wide, and not all its errors end in a mark.
	hashCell   = table.Pattern(`^(?:` + table.SheetError + `)|^(?:###+|#\p{Lu}{2,})[ "]*[,;\t|][-+\d ",;\t]|^###+(?: +[-+.\d]+){8}`)
	hashes     = table.Pattern(`^###+[ "]*(?:[,;\t|\r\n]|$)`)
	endsInWord = table.Pattern(`\pL\pL ?$`)
	urlScheme  = table.Pattern(`\pL:$`)
)

// isComment reports whether a comment begins at a place in the text.
func (p *Parser) isComment(text []byte, i int) bool {
	before, rest := text[max(i-8, 0):i], near(text[i:])
	beginsField := i == 0 || endsField[text[i-1]]
	switch {
	case rest[0] == '/':
		return bytes.HasPrefix(rest, []byte("//")) && !urlScheme().Match(before)
	case rest[0] != '%' && rest[0] != '#', !beginsField, p.blankWordAt(rest) != "":
		return false
	case rest[0] == '%':
		return i == 0 || text[i-1] != '\\'
	case len(rest) > 1 && table.IsDigit(rest[1]) && endsInWord().Match(before):
		return false // as in "Bob #2"
	case i > 0 && slices.Contains([]byte(",;\t"), text[i-1]) && hashes().Match(rest):
		return false
	default:
		return !hashCell().Match(rest)
	}
}

func (p *Parser) withoutComment(line []byte) []byte {
	for i, c := range line {
		if (c == '#' || c == '%' || c == '/') && p.isComment(line, i) {
			return line[:i]
		}
	}
	return line
}

// skipComment passes over the rest of the line, and its end. It warns if that follows something else
// and has room for a square, since its mark may have been meant otherwise.
func (p *Parser) skipComment() {
	if p.stopped {
		return // the line may have no end
	}
	at, comment := p.position(), p.restOfLine()
	before := p.buffer[max(p.next-at.Column+1, 0):p.next]
	if len(comment) > 2*9 && len(bytes.TrimSpace(before)) > 0 {
		if numbers := table.NumeralsIn(string(comment)); numbers >= 9 {
			p.PassOver(at, string(near(comment)), numbers, false)
		}
	}
	p.skipLine()
}
