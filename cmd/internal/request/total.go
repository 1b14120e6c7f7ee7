package request

import (
	"errors"
	"fmt"
	"strings"

	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/internal/numeral"
)

// ParseSum reads a line sum, in which commas may set off thousands.
func ParseSum(typed string) (numeral.Number, error) {
	sum, err := numeral.Parse(withoutCommas(strings.TrimSpace(typed)))
	if err != nil {
		return sum, fmt.Errorf("%.40q %w", typed, err)
	}
	return sum, nil
}

// maxProductDigits allows a line of a hundred of the largest values.
const maxProductDigits = 2000

// ParseProduct reads a line product.
func ParseProduct(typed string) (numeral.Number, error) {
	if len(typed) > maxProductDigits {
		return numeral.Number{}, errors.New("it is past the limit of 2,000 digits")
	}
	product, err := ParseSum(typed)
	if err == nil && product.Sign() <= 0 {
		err = fmt.Errorf("%.40q is not a positive number", typed)
	}
	return product, err
}

// IsRangeOfSums reports whether a sum is written as several, such as 30..60.
func IsRangeOfSums(typed string) bool { return strings.Contains(typed, "..") }

func (r Rules) parseTotal(rules *ParsedRules) (err error) {
	var total numeral.Number
	switch {
	case r.Product != "":
		if total, err = ParseProduct(r.Product); err != nil {
			return unreadable(message.Product, err)
		}
	case IsRangeOfSums(r.Sum):
		return unreadable(message.Sum, errors.New("a range of sums is only for making puzzles whose lines add up: give one sum"))
	case r.Sum != "":
		if total, err = ParseSum(r.Sum); err != nil {
			return unreadable(message.Sum, err)
		}
	default:
		return nil
	}
	switch isWhole := total.IsInt() && rules.Notation.IsWhole(); {
	case isWhole && r.Product != "":
		rules.Product = total.Num()
	case isWhole && total.Num().IsInt64():
		rules.Sum = new(total.Num().Int64())
	default:
		rules.Total, rules.Multiply = total.Rat, r.Product != ""
		rules.Notation.Decimal, rules.Notation.Mixed = rules.Notation.Decimal || total.Decimal, rules.Notation.Mixed || total.Mixed
	}
	return nil
}
