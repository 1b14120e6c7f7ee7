package read

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// A tokenKind is what a token is. Those up to junk can be cells.
type tokenKind uint8

const (
	number tokenKind = iota
	blank
	broken // meant as a number, but not a whole one within 64 bits
	word   // could be part of a title
	junk   // neither, such as "l2" or "3x3"
	separator
	rowEnd
	colon // or an equals sign
	opener
	closer
	lineEnd
	textEnd
)

type token struct {
	kind  tokenKind
	at    position
	value int64
	// text is what was written, except for a number in plain digits.
	text string
	// flaw says why a broken token is no number.
	flaw string
}

// notANumber is the error for a token that stands where a number must.
func (t token) notANumber() *Error {
	switch {
	case t.kind == blank && t.text == "":
		return t.at.fault("a cell is empty")
	case t.kind == blank:
		return t.at.fault(fmt.Sprintf("%q is a blank, not a whole number", t.text))
	case t.flaw != "":
		return t.at.fault(fmt.Sprintf("%.40q %s", t.text, t.flaw))
	default:
		return t.at.fault(fmt.Sprintf("%.40q is not a whole number", t.text))
	}
}

var (
	decimal = regexp.MustCompile(`^([-+]?)(\d*)(?:\.(\d*))?(?:[eE]([-+]?\d+))?L?$`)
	blanks  = regexp.MustCompile(`^(?i:\.\.?|_+|\?+|\*+|--?|xx?|null|none|nil|nan|na|<na>)$`)
	letters = regexp.MustCompile(`\pL\pL|^\D+$`)
)

// classify reads a run of characters that is not just digits.
func classify(text string, at position) token {
	t := token{kind: junk, at: at, text: text}
	bare := strings.Trim(text, "*'") // bold in Markdown, or quoted
	switch parts := decimal.FindStringSubmatch(bare); {
	case parts != nil && parts[2]+parts[3] != "":
		if t.kind, t.flaw = broken, fmt.Sprintf("is past the limit of %d characters for a number", maxNumberLength); len(text) <= maxNumberLength {
			t.value, t.flaw = wholeNumber(parts[1], parts[2], parts[3], parts[4])
		}
		if t.flaw == "" {
			t.kind = number
		}
	case blanks.MatchString(text), blanks.MatchString(bare):
		t.kind = blank
	case letters.MatchString(text), strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxLatin1 && unicode.IsLetter(r) }):
		t.kind = word
	}
	return t
}

// wholeNumber works on the digits, so that nothing is rounded.
func wholeNumber(sign, whole, fraction, exponent string) (value int64, flaw string) {
	shift, _ := strconv.ParseInt("0"+strings.TrimLeft(exponent, "+-"), 10, 16) // the nearest, if too large
	if strings.HasPrefix(exponent, "-") {
		shift = -shift
	}
	digits := strings.TrimRight(whole+fraction, "0")
	zeros := int(shift) + len(whole) - len(digits)
	switch {
	case digits == "":
		return 0, ""
	case zeros < 0 && len(fraction) == 3 && exponent == "":
		return 0, "is not a whole number: if the point marks thousands, leave it out"
	case zeros < 0:
		return 0, "is not a whole number"
	}
	value, err := strconv.ParseInt(sign+digits+strings.Repeat("0", min(zeros, 20)), 10, 64)
	if err != nil {
		return 0, "does not fit in 64 bits"
	}
	return value, ""
}

func isDigit(c byte) bool { return c-'0' < 10 }

// plainNumber reads up to 18 digits, which cannot overflow, with or without a
// minus sign, and then any ".0". The length is 0 if the text begins otherwise.
func plainNumber(text []byte) (value int64, length int) {
	first := 0
	if len(text) > 0 && text[0] == '-' {
		first = 1
	}
	for length = first; length < len(text) && isDigit(text[length]); length++ {
		value = value*10 + int64(text[length]-'0')
	}
	if length == first || length-first > 18 {
		return 0, 0
	}
	if length+1 < len(text) && text[length] == '.' && text[length+1] == '0' {
		length += 2
	}
	if first == 1 {
		value = -value
	}
	return value, length
}
