package encode

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
)

func powerOfTen(exponent int64) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(exponent), nil)
}

// lrat-check reads each comment into 1,024 bytes, of which the last ends the string.
func TestEveryCommentFitsInLratChecksBuffer(t *testing.T) {
	var longRanges []string
	for i := range int64(20) {
		const step = 1e12
		first := -2e18 + 4*step*i
		longRanges = append(longRanges, fmt.Sprintf("%d..%d:%d", first, first+2*step+2*i, step+i))
	}
	for name, problem := range map[string]magicsquare.Problem{
		"many cell variables": {Order: 6},
		"long values":         {Order: 1, Values: valuesFrom(t, strings.Join(longRanges, ","))},
		"1,000 digits":        {Order: 3, Values: valuesFrom(t, "1..20"), Product: powerOfTen(999)},
		"3,001 digits":        {Order: 3, Values: valuesFrom(t, "1..20"), Product: powerOfTen(3000)},
	} {
		for _, s := range syntaxes {
			for _, d := range s.dialects {
				for line := range strings.Lines(exported(t, problem, Options{}, d.format)) {
					if strings.HasPrefix(line, s.comment+" ") && len(line) >= 1024 {
						t.Errorf("%s, as %s: %.40q has %d bytes", name, d.format, line, len(line))
					}
				}
			}
		}
	}
}

func TestAProjectionListsEachCellVariableOnce(t *testing.T) {
	for format, opening := range map[Format]string{CNF: "c p show ", CNFWithInd: "c ind "} {
		for _, count := range []int{1, 279, 280, 281, 282, 1000, 1500} {
			var got, want []string
			for v := range count {
				want = append(want, strconv.Itoa(v+1))
			}
			problem := magicsquare.Problem{Order: 1, Values: valuesFrom(t, fmt.Sprint("1..", count))}
			for line := range strings.Lines(exported(t, problem, Options{}, format)) {
				if rest, isProjection := strings.CutPrefix(line, opening); isProjection {
					variables, isEnded := strings.CutSuffix(rest, " 0\n")
					if !isEnded {
						t.Errorf("%q does not end with 0", line)
					}
					got = append(got, strings.Fields(variables)...)
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("%s of %d variables lists %v", format, count, got)
			}
		}
	}
}

func TestOnlyAProductOfSeveralLinesNeedsVersion4(t *testing.T) {
	for exponent, version := range map[int64]string{999: "version 2\n", 1000: "version 4\n", 70_000: "version 4\n"} {
		product := powerOfTen(exponent)
		file := exported(t, magicsquare.Problem{Order: 3, Values: valuesFrom(t, "1..20"), Product: product}, Options{}, CNF)
		if !strings.HasPrefix(file, "c magicsquare "+version) {
			t.Errorf("a product of 10^%d begins %.30q, want %q", exponent, file, version)
		}
		if h, err := readHeader(strings.NewReader(file)); err != nil || h.formula.square.Problem.Product.Cmp(product) != 0 {
			t.Errorf("a product of 10^%d is not read back (%v)", exponent, err)
		}
	}
}
