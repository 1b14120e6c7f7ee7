package read

import (
	"fmt"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare/internal/numeral"
)

// exactPuzzles spells the exact puzzles of a text, and counts the givens of the others.
func exactPuzzles(text string) string {
	var said []string
	for p, err := range (Reader{Exact: true}).Puzzles(strings.NewReader(text)) {
		switch {
		case err != nil:
			said = append(said, err.Error())
		case p.Exact == nil:
			said = append(said, fmt.Sprint(len(p.Givens), " whole"))
		default:
			for _, row := range p.Exact.Rows {
				for _, number := range row {
					if number == nil {
						said = append(said, ".")
					} else {
						said = append(said, numeral.Number{Rat: number, Decimal: p.Exact.Notation.Decimal}.String())
					}
				}
			}
		}
	}
	return strings.Join(said, " ")
}

func TestExactNumbersInManyLayouts(t *testing.T) {
	const halves = "1 9/2 6 18 3 1/2 3/2 2 9"
	nines := strings.Repeat("9", 100)
	for text, want := range map[string]string{
		"1 9/2 6\n18 3 1/2\n3/2 2 9":                             halves,
		"1,9/2,6\r\n18,3,1/2\r\n3/2,2,9":                         halves,
		"1 9/2 6 / 18 3 1/2 / 3/2 2 9":                           halves,
		"[1 9/2 6; 18 3 1/2; 3/2 2 9]":                           halves,
		"1 9/2 6; 18 3 1/2; 3/2 2 9":                             halves,
		`[[1,"9/2",6],[18,3,"1/2"],["3/2",2,9]]`:                 halves,
		"[[1,9/2,6],\n [18,3,1/2],\n [3/2,2,9]]":                 halves,
		"|1|9/2|6|\n|-|-|-|\n|18|3|1/2|\n|3/2|2|9|":              halves,
		`{"m":[[1,"9/2",6],[18,3,"1/2"],["3/2",2,9]],"by":"me"}`: halves,
		"{{1, 9/2, 6}, {18, 3, 1/2}, {3/2, 2, 9}}":               halves,
		".8 .1 .6 .3 .5 .7 .4 .9 .2\n8 1 6 3 5 7 4 9 2":          "0.8 0.1 0.6 0.3 0.5 0.7 0.4 0.9 0.2 9 whole",
		"1, 9/2, 6, 18, 3, 1/2, 3/2, 2, 9":                       halves,
		". . .\n. . .\n1 010/4 2":                                ". . . . . . 1 5/2 2",
		";2,5;\n;;\n1,5;;-0,25":                                  ". 2.5 . . . . 1.5 . -0.25",
		".5 NA 2e-2\n0 . .\n. . .":                               "0.5 . 0.02 . . . . . .",
		"-" + nines + " 2^64\n1e20 -9223372036854775808":         "-" + nines + " 18446744073709551616 100000000000000000000 -9223372036854775808",
		"-9223372036854775808 1\n2 3":                            "4 whole",
		"4/2 6/2\n8/2 2/2":                                       "4 whole",
		"1 2/3 4\n5 6/7 8\n9 1/2 3":                              "1 2/3 4 5 6/7 8 9 1/2 3",
		"8,.,6/3,5,./4,.,.":                                      "5 whole",
		"1 2 3\n4 5 1/0\n7 8 9":                                  `2:5: "1/0" divides by 0`,
	} {
		if got := exactPuzzles(text); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
	for _, number := range []string{nines + "9", "1.23457E+30", "1.23457E+11", "9^999"} {
		if got := exactPuzzles("1 " + number + "\n3 4"); !strings.HasPrefix(got, "1:3: ") {
			t.Errorf("%s: got %s", number, got)
		}
	}
}

func TestExactChangesNoReadingOfWholeNumbers(t *testing.T) {
	all := func(exact bool, text string) (said string) {
		r := Reader{Exact: exact, Warn: func(w Warning) { said += w.String() }}
		for entry, err := range r.Squares(strings.NewReader(text)) {
			said += fmt.Sprint(entry, err)
		}
		for puzzle, err := range r.Puzzles(strings.NewReader(text)) {
			said += fmt.Sprint(puzzle, err)
		}
		return said
	}
	texts := []string{"Found in 0.53 s, version 1.2\n8 1 6/3 5 7/4 9 2", "Is 8 1 6/3 5 7/4 9 2 magic?", "8 1 6/3 5/4 9 2", "[\n8 1 6/3 5 7/4 9 2\n]", "1,2;3,4\n5,6;7,8", "Page 1/2\n8 1 6\n3 5 7\n4 9 2\nTime: 0.5"}
	for _, text := range texts {
		if got, want := all(true, text), all(false, text); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}
