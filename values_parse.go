package magicsquare

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/magicsquare/magicsquare/internal/numeral"
)

// ParseValues reads numbers and ranges separated by commas, such as "1..16",
// "-16..16:4" (in steps of 4) or "5,17,29,40..45". An item may be
// "primes:2..100" or "squares:1..400". Several items together hold at most 1,000,000 values. "any" stands alone.
func ParseValues(text string) (Values, error) {
	values, _, err := parseValues(strings.Split(text, ","), false)
	return values, err
}

// ParseFractions is [ParseValues] where a number may be a fraction or a decimal too, as in "1/12..3/4:1/12". It returns
// their numerators. A range with no step goes up by one over the common denominator of its ends. If there
// is a semicolon, those part the items, and a comma is a decimal one.
func ParseFractions(text string) (Values, Notation, error) {
	if strings.Contains(text, ";") {
		return parseValues(strings.Split(strings.TrimSuffix(text, ";"), ";"), true)
	}
	values, n, err := parseValues(strings.Split(text, ","), true)
	if err != nil && strings.Contains(text, "..") && !strings.Contains(text, " ") {
		// The text may be one range with decimal commas, such as 0,1..0,9.
		if _, _, errAsOne := parseValues([]string{text}, true); errAsOne == nil {
			err = invalid("values", fmt.Sprintf("%.40q has commas, which part the items: write its decimals with a point", text))
		}
	}
	return values, n, err
}

// An item is one number or range, in a notation of its own.
type item struct {
	Values
	Notation
}

func parseValues(texts []string, allowFractions bool) (_ Values, common Notation, err error) {
	if len(texts) == 1 && strings.EqualFold(strings.TrimSpace(texts[0]), "any") {
		return AnyValues(), common, nil
	}
	items, count := make([]item, len(texts)), 0
	for i, text := range texts {
		if items[i], err = parseItem(text, allowFractions); err != nil || len(texts) == 1 {
			return items[i].Values, items[i].Notation, err
		}
		if count += items[i].count; count > maxList {
			return Values{}, common, invalid("values", "a list is past the limit of 1,000,000 values: only a single range may be longer")
		}
		if items[i].IsWhole() {
			continue
		}
		common.Decimal, common.Mixed = common.Decimal || items[i].Decimal, common.Mixed || items[i].Mixed
		if common, err = common.Including(big.NewRat(1, items[i].Denominator)); err != nil {
			return Values{}, common, invalid("values", fmt.Sprintf("with %.40q, %v", text, err))
		}
	}
	all := make([]int64, 0, count)
	for i, part := range items {
		s := numeral.NewScaler(part.Denominator, common.Denominator)
		for k := range part.count {
			all = append(all, s.Times(part.At(k)))
		}
		if s.Err != nil {
			return Values{}, common, invalid("values", fmt.Sprintf("with %.40q, %v", texts[i], s.Err))
		}
	}
	values, err := common.newList(all)
	return values, common, err
}

// sequences has those that an item may name before its range.
var sequences = map[string]func(first, last int64) (Values, error){"primes": Primes, "squares": PerfectSquares}

func parseItem(text string, allowFractions bool) (_ item, err error) {
	span := strings.ToLower(strings.TrimSpace(text))
	name, afterName, _ := strings.Cut(span, ":")
	sequence, isSequence := sequences[name]
	if isSequence {
		span = afterName
	}
	first, rest, isRange := strings.Cut(span, "..")
	last, step, hasStep := strings.Cut(rest, ":")
	switch {
	case span == "any":
		return item{}, invalid("values", "any stands for all numbers, and goes with no others")
	case isSequence && !isRange, isSequence && hasStep:
		return item{}, errNotASequence(text, name)
	}
	if !isRange {
		last = first
	}
	// The numbers are the first, the last and the step, which is 1 by default.
	words, numbers := []string{first, last}, [3]int64{2: 1}
	if hasStep {
		words = append(words, step)
	}
	var it item
	for i, word := range words {
		numbers[i], err = strconv.ParseInt(strings.TrimSpace(word), 10, 64)
		if errors.Is(err, strconv.ErrRange) {
			return item{}, invalid("values", fmt.Sprintf("%.40q does not fit in 64 bits", word))
		}
		if err != nil {
			break
		}
	}
	if err != nil && allowFractions && !isSequence {
		it.Notation, err = parseNumerators(words, numbers[:])
	}
	switch _, notWhole := errors.AsType[*strconv.NumError](err); {
	case notWhole && isSequence:
		return item{}, errNotASequence(text, name)
	case notWhole:
		return item{}, invalid("values", fmt.Sprintf("%.40q is not a whole number or a range: write 7, 1..16 or -16..16:4", text))
	case errors.Is(err, numeral.ErrNotANumber):
		return item{}, invalid("values", fmt.Sprintf("%.40q is not a number or a range: write 7, 1..16, -16..16:4 or 0.1..0.9:0.1", text))
	case errors.Is(err, numeral.ErrOverZero):
		return item{}, invalid("values", fmt.Sprintf("%.40q %v", text, err))
	case err != nil:
		return item{}, invalid("values", fmt.Sprintf("with %.40q, %v", text, err))
	case isSequence:
		it.Values, err = sequence(numbers[0], numbers[1])
	default:
		it.Values, err = it.newRange(numbers[0], numbers[1], numbers[2])
	}
	return it, err
}

func errNotASequence(text, name string) error {
	return invalid("values", fmt.Sprintf("%.40q is not a range of %s: write two whole numbers and no step, as in %[2]s:1..100", text, name))
}

// parseNumerators reads some numbers, stores their numerators over a common denominator, and returns that notation.
func parseNumerators(words []string, numerators []int64) (n Notation, err error) {
	var numbers []*big.Rat
	for _, word := range words {
		number, err := numeral.Parse(word)
		if err == nil {
			n, err = n.Including(number.Rat)
		}
		if err != nil {
			return n, err
		}
		n.Decimal, n.Mixed = n.Decimal || number.Decimal, n.Mixed || number.Mixed
		numbers = append(numbers, number.Rat)
	}
	for i, number := range numbers {
		if numerators[i], err = n.Numerator(number); err != nil {
			return n, err
		}
	}
	return n, nil
}
