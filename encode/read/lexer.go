package read

import (
	"bytes"
	"regexp"
	"strings"
)

// A lexer splits the text into tokens. Quotes count as spaces, and comments are
// left out.
type lexer struct {
	*source
	dialect dialect
	// depth counts the open brackets. Outside them, a bracket that does not begin
	// a literal is part of a word.
	depth int
}

// endsWord marks the characters at which a word stops.
var endsWord = func() (ends [256]bool) {
	for c := range ends {
		ends[c] = c <= ' ' || strings.IndexByte("\"`,;|&/:=\\()[]{}", byte(c)) >= 0
	}
	return ends
}()

const cellPattern = `["']?(?:[-+]?\d[\d.eE+L-]*|[._?*x-]|null|None|nan|NA|np\.\w+\(-?\d+\))["']?`

var (
	// A literal begins with two cells, a second opening bracket or a key. That
	// leaves out "(1514)", "(order 3)" and "int[3][3]".
	literalStart = regexp.MustCompile(`^[\[({]\s*(?:` + cellPattern + `[\s,;]+(?:[-+\d"',]|` + cellPattern + `[\s,;\])}])|,\s*[,\d]|[\[({#/]|["'][^"'\n]*["']\s*:|[\w. ]+(?:\[\])? *[\[({]\s*[-+\d\[({])`)
	timesSign    = regexp.MustCompile(`^.\d+ [x*] \d+\)`)
	loneCell     = regexp.MustCompile(`^\[-?\d+\] *(?:[\r\n]|$)`)
	// R's labels, of rows, of columns and of the items of a list.
	rLabel     = regexp.MustCompile(`^(?:\[\d+,\]|\[,\d+\]|\[\[\d+\]\]\r?\n +\[,1\])`)
	rIndex     = regexp.MustCompile(`^\[\d+\] +[-\d]`)
	numPyValue = regexp.MustCompile(`^np\.\w+\(([-+.\w]+)\)`)
	// These have a separator in them, but are one word.
	unsplit = regexp.MustCompile(`^(?:\d{1,4}/\d\d?/\d{2,4}\b|#N/A|#[A-Z/0]+[!?]|[nN]/[aA]\b)`)
	command = regexp.MustCompile(`^\\[a-zA-Z]+(?:\{[\w|]*\})*`)
	quoted  = regexp.MustCompile(`^(?:"(?:[^"\\\r\n]|\\[^\r\n])*"|'(?:[^'\\\r\n]|\\[^\r\n])*')`)
)

// commonBlanks come by the million in a large puzzle, and so are spared the patterns.
var commonBlanks = []string{".", "_", "?", "-", "*", "x", "X", "null", "None"}

// near keeps a pattern from running on through the text.
func near(text []byte) []byte { return text[:min(len(text), 256)] }

func (l *lexer) token() token {
	for {
		text := l.ahead()
		spaces := 0
		for spaces < len(text) && text[spaces] == ' ' {
			spaces++
		}
		l.next += spaces
		if spaces > 0 {
			text = l.ahead()
		}
		at := l.position()
		if len(text) == 0 {
			return token{kind: textEnd, at: at}
		}
		if value, length := plainNumber(text); length > 0 && (length == len(text) || l.endsNumber(text[length])) {
			l.next += length
			return token{kind: number, at: at, value: value}
		}
		for _, mark := range commonBlanks {
			if length := len(mark); text[0] == mark[0] && len(text) > length && string(text[:length]) == mark && l.endsNumber(text[length]) {
				l.next += length
				return token{kind: blank, at: at, text: mark}
			}
		}
		if t, found := l.otherToken(text, at); found {
			return t
		}
	}
}

func (l *lexer) endsNumber(c byte) bool {
	return endsWord[c] && c != '/' && (l.depth > 0 || strings.IndexByte("()[]{}", c) < 0)
}

// otherToken reads what is neither a space nor a plain number. It reports false
// if that is something to pass over.
func (l *lexer) otherToken(text []byte, at position) (token, bool) {
	mark := func(kind tokenKind, length int) (token, bool) {
		l.next += length
		return token{kind: kind, at: at, value: int64(text[0])}, true
	}
	switch c := text[0]; {
	case c == '\n' || c == '\r':
		l.skipLineEnd()
		return token{kind: lineEnd, at: at}, true
	case c == ',' || c == '&' || c == '|' || c == '\t' && l.dialect.tabsSeparate || c == ';' && l.depth == 0 && !l.dialect.semicolonsEndRows:
		return mark(separator, 1)
	case l.depth > 0 && (bytes.HasPrefix(text, []byte(`""`)) || bytes.HasPrefix(text, []byte("''"))):
		l.next += 2
		return token{kind: blank, at: at, text: `""`}, true
	case c <= ' ' || c == '"' || c == '`' || c == '\'' && (len(text) == 1 || endsWord[text[1]]):
		l.next++
	case c == '%' || bytes.HasPrefix(text, []byte("//")) || c == '#' && !unsplit.Match(near(text)):
		l.skipRestOfLine()
	case c == ';' || c == '/':
		return mark(rowEnd, 1)
	case bytes.HasPrefix(text, []byte(`\\`)):
		return mark(rowEnd, 2)
	case c == '\\':
		l.next += max(1, len(command.Find(near(text))))
	case c == ':' || c == '=':
		return mark(colon, 1)
	case l.depth > 0 && strings.IndexByte(")]}", c) >= 0:
		return mark(closer, 1)
	case l.opens(text):
		return mark(opener, 1)
	case c == '[' && (rLabel.Match(near(text)) || at.column <= 8 && rIndex.Match(near(text))):
		l.next += bytes.IndexByte(text, ']') + 1
		if text[1] == '[' {
			l.next++
		}
	default:
		return l.word(text, at), true
	}
	return token{}, false
}

func (l *lexer) opens(text []byte) bool {
	switch {
	case strings.IndexByte("([{", text[0]) < 0:
		return false
	case l.depth > 0:
		return true
	}
	// This spares the patterns in the commonest case, which is JSON.
	inner := bytes.TrimLeft(near(text), "[")
	if _, length := plainNumber(inner); length > 0 && len(inner) > length+1 && inner[length] == ',' && inner[length+1] != ']' {
		return true
	}
	return literalStart.Match(near(text)) && !rLabel.Match(near(text)) && !timesSign.Match(near(text)) ||
		l.position().column == 1 && loneCell.Match(near(text))
}

func (l *lexer) word(text []byte, at position) token {
	if parts := numPyValue.FindSubmatch(near(text)); parts != nil {
		l.skip(parts[0])
		return classify(string(parts[1]), at)
	}
	length := max(1, len(unsplit.Find(near(text))))
	for length < len(text) && (!endsWord[text[length]] || l.depth == 0 && strings.IndexByte("()[]{}", text[length]) >= 0 && !l.opens(text[length:])) {
		length++
	}
	l.skip(text[:length])
	return classify(string(text[:min(length, 2*maxNumberLength)]), at)
}

// skipString passes over a quoted string, if one comes next, and returns it.
func (l *lexer) skipString() []byte {
	text := l.ahead()
	rest := bytes.TrimLeft(text, " \t")
	found := quoted.Find(rest)
	if found != nil {
		l.skip(text[:len(text)-len(rest)+len(found)])
	}
	return found
}
