package request

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
)

// ParseNumber reads a whole number within a range. It takes "10,000" too, as messages write it.
func ParseNumber[T int | int64](typed string, least, most T) (T, error) {
	number, err := strconv.ParseInt(withoutCommas(strings.TrimSpace(typed)), 10, 64)
	switch {
	case err != nil && !errors.Is(err, strconv.ErrRange):
		return 0, fmt.Errorf("%.40q is not a whole number", typed)
	case number < int64(least) || err != nil && number < 0:
		return 0, fmt.Errorf("%.40s is too small: the least is %s", typed, humanize.Comma(int64(least)))
	case number > int64(most) || err != nil:
		return 0, fmt.Errorf("%.40s is too large: the most is %s", typed, humanize.Comma(int64(most)))
	default:
		return T(number), nil
	}
}

// ParseChoice reads a whole number that must be one of some.
func ParseChoice(typed string, choices []int) (int, error) {
	number, err := strconv.Atoi(strings.TrimSpace(typed))
	if err != nil || !slices.Contains(choices, number) {
		return 0, fmt.Errorf("%.40q is not %s", typed, english.WordSeries(strings.Fields(strings.Trim(fmt.Sprint(choices), "[]")), "or"))
	}
	return number, nil
}

// withoutCommas drops them only if they set off thousands.
func withoutCommas(typed string) string {
	for i, group := range strings.Split(strings.TrimPrefix(typed, "-"), ",") {
		if group == "" || len(group) > 3 || i > 0 && len(group) < 3 || strings.Trim(group, "0123456789") != "" {
			return typed
		}
	}
	return strings.ReplaceAll(typed, ",", "")
}

// LooksLikeNumber reports whether the text has only digits and commas, after any sign.
func LooksLikeNumber(typed string) bool {
	if strings.IndexAny(typed, "+-") == 0 {
		typed = typed[1:]
	}
	return typed != "" && strings.Trim(typed, "0123456789,") == ""
}

// ParseShare reads a number within a range, written as 0.05 or as 5%.
func ParseShare(typed string, least, most float64) (float64, error) {
	number, isPercent := strings.CutSuffix(strings.TrimSpace(typed), "%")
	share, err := strconv.ParseFloat(number, 64)
	if isPercent {
		share /= 100
	}
	if err != nil || math.IsNaN(share) || share < least || share > most {
		return 0, fmt.Errorf("%.40q is not a number from %v to %v, such as 0.05 or 5%%", typed, least, most)
	}
	return share, nil
}
