// Package words writes numbers and lists as they stand in a sentence.
package words

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
)

// Number returns "7,040".
func Number[T int | int64](number T) string { return humanize.Comma(int64(number)) }

// Big is Number for any size.
func Big(number *big.Int) string { return humanize.BigComma(number) }

// Plural returns "square" or "squares", to suit a number.
func Plural(number *big.Int, noun string) string {
	switch {
	case number.IsInt64() && number.Int64() == 1:
		return noun
	case strings.HasSuffix(noun, "s"):
		return noun + "es"
	default:
		return noun + "s"
	}
}

// Counted returns "1 square" or "7,040 squares".
func Counted(number *big.Int, noun string) string { return Big(number) + " " + Plural(number, noun) }

// Several is Counted for an int.
func Several(number int, noun string) string { return Counted(big.NewInt(int64(number)), noun) }

// List returns "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Duration returns "12 seconds" or "3.5 hours".
func Duration(d time.Duration) string {
	switch s := d.Seconds(); {
	case s < 120:
		return fmt.Sprintf("%.1f seconds", s)
	case s < 7200:
		return fmt.Sprintf("%.1f minutes", s/60)
	case d.Hours() < 240:
		return humanize.CommafWithDigits(math.Round(s/360)/10, 1) + " hours"
	default:
		return humanize.Commaf(math.Round(d.Hours()/24)) + " days"
	}
}

// Capital begins a sentence, whose first letter must be ASCII.
func Capital(text string) string {
	return strings.ToUpper(text[:min(1, len(text))]) + text[min(1, len(text)):]
}
