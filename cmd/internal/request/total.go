package request

import (
	"errors"
	"fmt"
	"strings"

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

func (t Rules) parseTotal(d *ParsedRules) (err error) {
	var total numeral.Number
	switch {
	case t.Product != "":
		if total, err = ParseProduct(t.Product); err != nil {
			return unreadable(Product, err)
		}
	case IsRangeOfSums(t.Sum):
		return unreadable(Sum, errors.New("a range of sums is only for making puzzles whose lines add up: give one sum"))
	case t.Sum != "":
		if total, err = ParseSum(t.Sum); err != nil {
			return unreadable(Sum, err)
		}
	default:
		return nil
	}
	switch isWhole := total.IsInt() && d.Notation.IsWhole(); {
	case isWhole && t.Product != "":
		d.Product = total.Num()
	case isWhole && total.Num().IsInt64():
		d.Sum = new(total.Num().Int64())
	default:
		d.Total, d.Multiply = total.Rat, t.Product != ""
		d.Notation.Decimal, d.Notation.Mixed = d.Notation.Decimal || total.Decimal, d.Notation.Mixed || total.Mixed
	}
	return nil
}
