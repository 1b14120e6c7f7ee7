package table

import (
	"math/big"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/magicsquare/magicsquare/internal/numeral"
)

// maxDigits limits both how a number is written and how large it is.
const maxDigits = 100

// These are flaws of numbers.
const (
	WasRounded = "has been rounded, as spreadsheets do to long numbers: write out all its digits, or keep it as text"
	tooLong    = "is past the limit of 100 characters for a number"
	tooLarge   = "is past the limit of 100 digits"
	tooWide    = "does not fit in 64 bits"
	notWhole   = "is not a whole number"
)

// IsDigit reports whether a byte is one of 0 to 9.
func IsDigit(c byte) bool { return c-'0' < 10 }

// PlainNumber reads up to 18 digits, which cannot overflow, with or without a
// minus sign, and then any ".0". The length is 0 if the text begins otherwise.
func PlainNumber[Text string | []byte](text Text) (value int64, length int) {
	first := 0
	if len(text) > 0 && text[0] == '-' {
		first = 1
	}
	for length = first; length < len(text) && IsDigit(text[length]); length++ {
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

// readNumber fills in the field if the text is a number in any spelling, usable or not.
func (f *File) readNumber(field *Field, text string) (isNumber bool) {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf || IsDigit(byte(r)) }) {
		return false
	}
	text, doubt := standardSpelling(text)
	if value, length := PlainNumber(text); length > 0 && length == len(text) {
		field.Value, field.Doubt = value, doubt
		return true
	}
	number, flaw := parseNumber(text)
	switch {
	case number.Rat == nil && flaw == "":
		return false
	case flaw == tooLarge && !f.Exact:
		field.Kind, field.Flaw = Broken, tooWide
	case flaw != "":
		field.Kind, field.Flaw = Broken, flaw
	default:
		field.Doubt = doubt
		f.setNumber(field, number)
	}
	return true
}

var (
	commaOrThousands = Pattern(`^[-+]?[1-9]\d{0,2},\d{3}$`)
	pointOrThousands = Pattern(`^[-+]?[1-9]\d{0,2}\.\d{3}$`)
	commaThousands   = Pattern(`^[-+]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$`)
	pointThousands   = Pattern(`^[-+]?[1-9]\d{0,2}(?:(?:\.\d{3})+,\d+|(?:\.\d{3}){2,})$`)
	spaceThousands   = Pattern(`^[-+]?[1-9]\d{0,2}(?:[ ']\d{3})+(?:[.,]\d+)?$`)
	decimalComma     = Pattern(`^[-+]?\d+,\d+(?:[eE][-+]?\d+)?$`)
	withoutSpaces    = strings.NewReplacer(" ", "", "'", "", ",", ".")
)

// standardSpelling rewrites a number with a decimal point, and with no marks between its thousands.
func standardSpelling(text string) (standard string, doubt Doubt) {
	hasComma, hasPoint := strings.Contains(text, ","), strings.Contains(text, ".")
	switch {
	case hasComma && commaOrThousands().MatchString(text):
		return strings.ReplaceAll(text, ",", ""), CommaIsThousands
	case hasComma && commaThousands().MatchString(text):
		return strings.ReplaceAll(text, ",", ""), NoDoubt
	case hasComma && decimalComma().MatchString(text):
		return strings.ReplaceAll(text, ",", "."), CommaIsDecimal
	case hasPoint && pointOrThousands().MatchString(text):
		return text, PointIsDecimal
	case hasPoint && pointThousands().MatchString(text):
		return strings.ReplaceAll(strings.ReplaceAll(text, ".", ""), ",", "."), NoDoubt
	case strings.ContainsAny(text, " '") && spaceThousands().MatchString(text):
		return withoutSpaces.Replace(text), NoDoubt
	case text[0] == '_': // J's minus sign
		return "-" + text[1:], MinusOfJ
	case strings.HasPrefix(text, "np."): // as in np.int64(8)
		return strings.TrimSuffix(text[strings.IndexByte(text, '(')+1:], ")"), NoDoubt
	case text[0] >= utf8.RuneSelf && chineseNumber().MatchString(text):
		return fromChinese(text), NoDoubt
	}
	// In 1.2E+03, the exponent reaches past the digits that are written.
	mantissa, exponent, _ := strings.Cut(strings.ToLower(text), "e+")
	if _, places, _ := strings.Cut(mantissa, "."); places != "" && atoi(exponent) > len(places) {
		return text, ExponentIsExact
	}
	return text, NoDoubt
}

const chineseDigits = "零一二三四五六七八九"

var (
	chineseNumber = Pattern(strings.ReplaceAll(`^(?:D千)?(?:D百)?零?(?:D?十|廿|卅)?D?$`, "D", "["+chineseDigits+"]"))
	chineseUnits  = map[rune]int{'十': 10, '廿': 20, '卅': 30, '百': 100, '千': 1000}
)

// fromChinese reads a number such as 二十三, in which each digit multiplies the unit after it.
func fromChinese(text string) string {
	total, digit := 0, 0
	for _, r := range text {
		if unit, isUnit := chineseUnits[r]; isUnit {
			total, digit = total+max(digit, 1)*unit, 0
		} else {
			digit = strings.IndexRune(chineseDigits, r) / len("一")
		}
	}
	return strconv.Itoa(total + digit)
}

var (
	decimal     = Pattern(`^([-+]?)(\d*)(?:\.(\d*))?(?:([eE])([-+]?\d+))?L?$`)
	power       = Pattern(`^([-+]?)(\d+)(?:(?:\^|\*\*)(\d+)|\^\{(\d+)\}|([⁰¹²³⁴⁵⁶⁷⁸⁹]+))$`)
	fraction    = Pattern(`^[-+]?(?:(?:\d{1,100} +)?\d{1,100}/\d{1,100}|(?:\d{1,100} *)?[¼-¾⅐-⅞])$`)
	superscript = strings.NewReplacer("⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
)

// parseNumber returns a number or its flaw. It returns neither if the text is no number.
func parseNumber(text string) (number numeral.Number, flaw string) {
	if strings.ContainsFunc(text, func(r rune) bool { return r == '/' || numeral.IsFractionSign(r) }) && fraction().MatchString(text) {
		number, err := numeral.Parse(text)
		if err != nil {
			return number, err.Error()
		}
		return number, ""
	}
	parts, parse := decimal().FindStringSubmatch(text), parseDecimal
	if parts == nil {
		parts, parse = power().FindStringSubmatch(text), parsePower
	}
	if parts == nil || parts[2]+parts[3] == "" {
		return number, ""
	}
	if len(text) > maxDigits+len("-.") {
		return number, tooLong
	}
	value, flaw := parse(parts)
	switch {
	case flaw != "":
		return number, flaw
	case !value.Num().IsInt64() && len(value.Num().String()) > maxDigits:
		return number, tooLarge
	case parts[1] == "-":
		value.Neg(value)
	}
	return numeral.Number{Rat: value, Decimal: !value.IsInt()}, ""
}

func parsePower(parts []string) (_ *big.Rat, flaw string) {
	base, _ := new(big.Int).SetString(parts[2], 10)
	exponent := atoi(parts[3] + parts[4] + superscript.Replace(parts[5]))
	if exponent > 4*maxDigits && base.BitLen() > 1 {
		return nil, tooLarge
	}
	return new(big.Rat).SetInt(base.Exp(base, big.NewInt(int64(exponent)), nil)), ""
}

const (
	// Spreadsheets write a number of so many digits with an E, and round it.
	roundedLength = 12
	// MATLAB and Octave round to so many digits, and other programs to more.
	roundedDigits = 5
	// A decimal with more digits than this is what binary arithmetic has made of a shorter one.
	trustedDigits = 13
)

func parseDecimal(parts []string) (_ *big.Rat, flaw string) {
	whole, places, mark, exponent := parts[2], parts[3], parts[4], atoi(parts[5])
	if max(exponent, -exponent) > maxDigits {
		return nil, tooLarge
	}
	value, _ := new(big.Rat).SetString("0" + whole + "." + places + "e" + strconv.Itoa(exponent))
	digits := len(strings.TrimRight(whole+places, "0"))
	hasUnwrittenDigits := exponent > len(places)
	isScientific := len(whole) == 1 && strings.HasPrefix(parts[5], "+")

	var wasRounded bool
	switch {
	case !value.IsInt():
		wasRounded = isScientific && digits > trustedDigits
	case !value.Num().IsInt64():
		wasRounded = hasUnwrittenDigits && places != ""
	case isScientific && hasUnwrittenDigits:
		wasRounded = digits >= roundedDigits || mark == "E" && exponent+1 >= roundedLength
	}
	if wasRounded {
		return nil, WasRounded
	}
	return value, ""
}

// atoi returns 0 for an empty text, and the nearest 16-bit number for one that is too large.
func atoi(text string) int {
	value, _ := strconv.ParseInt(text, 10, 16)
	return int(value)
}
