package present

import (
	"math/big"
	"regexp"
	"sync"

	"golang.org/x/text/unicode/norm"

	"github.com/magicsquare/magicsquare"
)

var fractionInText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\d+/\d+`) })

// mixed rewrites the top-heavy fractions of a sentence, for a user who writes mixed numbers.
func mixed(text string, n magicsquare.Notation) string {
	if !n.Mixed {
		return text
	}
	return fractionInText().ReplaceAllStringFunc(text, func(spelt string) string {
		number, isNumber := new(big.Rat).SetString(spelt)
		if !isNumber || number.Num().Cmp(number.Denom()) < 0 {
			return spelt
		}
		whole, rest := new(big.Int).QuoRem(number.Num(), number.Denom(), new(big.Int))
		for _, sign := range "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞" {
			if norm.NFKC.String(string(sign)) == rest.String()+"⁄"+number.Denom().String() {
				return whole.String() + string(sign)
			}
		}
		return whole.String() + " " + rest.String() + "/" + number.Denom().String()
	})
}
