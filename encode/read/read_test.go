package read_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/encode/read"
)

const loShu = "[8 1 6 3 5 7 4 9 2]"

// squares returns the cells of each square, and then any error.
func squares(r io.Reader, order int) string {
	var all []string
	for entry, err := range read.Squares(r, read.Options{Order: order}) {
		if err != nil {
			return strings.Join(append(all, err.Error()), " ")
		}
		all = append(all, fmt.Sprint(entry.Square.Cells()))
	}
	return strings.Join(all, " ")
}

var layouts = []string{
	"8 1 6\n3 5 7\n4 9 2", "  8\t\t1 6 \n\t3 5 7\n4 9 2\n\n\n", "8,1,6,\n3,5,7,\n4,9,2,\n", "8;1;6\n3;5;7\n4;9;2\n", "8|1|6\n3|5|7\n4|9|2",
	`"8","1","6"` + "\n" + `"3","5","7"` + "\n" + `'4','9','2'`, "\"8,1,6\"\n\"3,5,7\"\n\"4,9,2\"\n",
	"| 8 | 1 | 6 |\n|:-:|:-:|:-:|\n| 3 | **5** | 7 |\n| 4 | 9 | 2 |\n", "| a | b | c |\n|-|-|-|\n|8|1|6|\n|3|5|7|\n|4|9|2|", "| | | |\n|---|---|---|\n|8|1|6|\n|3|5|7|\n|4|9|2|",
	"┌───┬───┬───┐\n│ 8 │ 1 │ 6 │\n├───┼───┼───┤\n│ 3 │ 5 │ 7 │\n├───┼───┼───┤\n│ 4 │ 9 │ 2 │\n└───┴───┴───┘\n",
	"+-+-+-+\n|8|1|6|\n+-+-+-+\n|3|5|7|\n|4|9|2|\n+-+-+-+", "```text\n8 1 6\n3 5 7\n4 9 2\n```",
	"[[8,1,6],[3,5,7],[4,9,2]]", "[8,1,6,3,5,7,4,9,2]", "[[8,1,6,3,5,7,4,9,2]]", "[[[8,1,6],[3,5,7],[4,9,2]]]",
	"[\n [\n  8,\n  1,\n  6\n ],\n [3,5,7],\n [4,9,2]\n]", "[\n8,\n1,\n6,\n3,\n5,\n7,\n4,\n9,\n2\n]", "[8, 1, 6]\n[3, 5, 7]\n[4, 9, 2]\n",
	`{"name": "Lo Shu [1], 3 5", "n": 3, "sums": [15, 15, 15], "clues": [[8,1,6],[3,5,7],[4,9,2]], "year": -650}`,
	`{"columns":[0,1,2],"index":[0,1,2],"data":[[8,1,6],[3,5,7],[4,9,2]]}`, `[["8","1","6"],["3","5","7"],["4","9","2"]]`,
	"m = ((8, 1, 6), (3, 5, 7), (4, 9, 2),)  # 15", "[[8 1 6]\n [3 5 7]\n [4 9 2]]", "[[8. 1. 6.]\n [3. 5.\n 7.]\n [4. 9. 2.]]",
	"Out[3]: array([[8, 1, 6],\n [3, 5, 7],\n [4, 9, 2]], dtype=int64)", "np.array([8,1,6,3,5,7,4,9,2]).reshape(3, 3)",
	"[[np.int64(8), np.int64(1), np.int64(6)], [3, 5, 7], [4, 9, 2]]", "matrix(c(8,1,6,3,5,7,4,9,2), nrow=3, byrow=TRUE)",
	"int[][] m = new int[][]{\n {8, 1, 6}, // top\n {3, 5, 7},\n new int[]{4, 9, 2}\n};", "long m[3][3] = {{8L,1L,6L},{3,5,7},{4,9,2}};",
	"M = [8 1 6; 3 5 7; 4 9 2];", "[8 1 6\n 3 5 7\n 4 9 2]", "[8, 1, 6;\n 3, 5, 7;\n 4, 9, 2]", "8 1 6 / 3 5 7 / 4 9 2", "8,1,6/3,5,7/4,9,2", "8,1,6;3,5,7;4,9,2", "8 1 6;\n3 5 7;\n4 9 2;",
	"\\begin{array}{ccc}\n8 & 1 & 6 \\\\ \\hline\n3 & 5 & 7 \\\\\n4 & 9 & 2\n\\end{array}",
	"> magic(3)\n     [,1] [,2] [,3]\n[1,]    8    1    6\n[2,]    3    5    7\n[3,]    4    9    2\n", "[[1]]\n     [,1] [,2] [,3]\n[1,] 8 1 6\n[2,] 3 5 7\n[3,] 4 9 2",
	"   0  1  2\n0  8  1  6\n1  3  5  7\n2  4  9  2", ",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2", "0,1,2\n8,1,6\n3,5,7\n4,9,2", "0,8,1,6\n1,3,5,7\n2,4,9,2",
	"\"\",\"V1\",\"V2\",\"V3\"\n\"1\",8,1,6\n\"2\",3,5,7\n\"3\",4,9,2", ",A,B,C\nr1,8,1,6\nr2,3,5,7\nr3,4,9,2", "Row 1: 8 1 6\nRow 2: 3 5 7\nRow 3: 4 9 2\nRow sums: 15 15 15",
	"8 1 6 3 5 7 4 9 2", "8, 1, 6, 3, 5, 7, 4, 9, 2\n", "Square 1: 8 1 6 3 5 7 4 9 2", "1: [8, 1, 6, 3, 5, 7, 4, 9, 2]", "8;1;6;3;5;7;4;9;2",
	"3\n8 1 6\n3 5 7\n4 9 2\n-1", "3\n8 1 6 3 5 7 4 9 2\n0\n", "3 3\n8 1 6\n3 5 7\n4 9 2", "MS,3\n8,1,6\n3,5,7\n4,9,2", "M = 3×3\n\n8 1 6\n3 5 7\n4 9 2", "3 x 3\n8 1 6\n3 5 7\n4 9 2",
	"Lo Shu (order 3, sum 15)\nDate,25/12/2026\n2026-12-25 10:30\n1. China 650\n# 1 2 3\n8 1 6 # top\n3 5 7\n4 9 2\nSum: 15\n",
	"sep=;\n;;;;\n;8;1;6;\n;3;5;7;\n;;;;\n;4;9;2;\n", "8 1 6\n\n3 5 7\n\n4 9 2\n", "8\t1\t6\r\r3\t5\t7\r\r4\t9\t2\r\r", "\ufeff8 1 6\r\n3 5 7\r\n4 9 2\r\n\x1a",
	"８，１，６\n３，５，７\n４，９，２", "8\u00a01\u00a06\n3\xa05\xa07\n4\u30009\u200b 2", "8.0 1. +6\n03 5.0e+00 0.7e1\n4.000000000000000000e+00 90e-1 2", "D\xfcrer 3\n8 1 6\n3 5 7\n4 9 2",
	"8,0;1,0;6,0\n3,00;5,00;7,00\n4;9;2,0", "\"8,0\",1,6\n3,5,7\n4,9,2", "洛書 3 階\n8 1 6\n3 5 7\n4 9 2",
	"Magic square 3 x 3\nWeek 3 - 15\nProblem 2.1 (3 x 3)\n8 1 6\n3 5 7\n4 9 2", `{"clues":[8,1,6,3,5,7,4,9,2],"n":3}`, "candidate = [8,1,6,3,5,7,4,9,2]",
	"Row 1,8,1,6\nRow 2,3,5,7\nRow 3,4,9,2", "Square 1,8,1,6,3,5,7,4,9,2", "Square 2 (sum 15): 8 1 6 3 5 7 4 9 2", "Sumit: 8 1 6 3 5 7 4 9 2",
	"x = [|8,1,6|3,5,7|4,9,2|];\n----------\n==========", "[| 8, 1,\n 6, |\n 3, 5, 7 | 4, 9, 2 |]", "array2d(1..3, 1..3, [8,1,6,3,5,7,4,9,2])",
	"{|\n|+ Lo Shu\n! !! a !! b !! c\n|-\n! x1\n| style=\"color:red\" | '''8''' || 1 || {{math|6}}\n|- valign=top\n! x2\n| 3\n| 5\n| 7\n|-\n! x3\n| 2<sup>2</sup> || 9 || 2\n|}",
	"(%o12) matrix([8,1,6],[3,5,7],[4,9,2])", "       [ 8  1  6 ]\n       [         ]\n(%t1)  [ 3  5  7 ]\n       [         ]\n       [ 4  9  2 ]",
	"\\[ M = \\left(\\begin{array}{rrr} \\mathbf{8} & 1 & 6 \\\\[2pt] \\cline{1-3} 3 & \\textcolor{red}{5} & \\phantom{0}7 \\cr $4$ & 3^{2} & 2 \\end{array}\\right). \\]",
	"$$\n\\begin{bmatrix}\n8 & 1 & 6 \\\\\n3 & 5 & 7 \\\\\n4 & 9 & 2\n\\end{bmatrix}\n$$", "$\\begin{matrix}8&1&6\\\\3&5&7\\\\4&9&2\\end{matrix}$",
	"Answer: 8 1 6\n3 5 7\n4 9 2", "I got [8 1 6], then [3 5 7] and [4 9 2], I think", "My answer is 8 1 6 / 3 5 7 / 4 9 2", "Move by (3, 1) and (2, -1)\n8 1 6\n3 5 7\n4 9 2",
	"[|    0: 1: 2:\n | 0: 8, 1, 6\n | 1: 3, 5, 7\n | 2: 4, 9, 2\n |];", "[| 1: 2: 3: | A: 8, 1, 6 | B: 3, 5, 7 | C: 4, 9, 2 |]",
	"Is 8 1 6 / 3 5 7 / 4 9 2 magic?", "My answer is 8 1 6 / 3 5 7 / 4 9 2, thanks!", "Ann,8,1,6\n,3,5,7\n,4,9,2", "٨ ١ ٦\n३ ५ ७\n4 9 2",
	"<html><head><style>\ntd { margin: 1 2 3 4 }\n</style></head>\n<body><TABLE><caption>Lo Shu</caption><tr><th><th>a<th>b<th>c<tr><th>r1<td><b>8</b><td>1<td>&#54;" +
		"<tr><th>r2<td>3<td>5<td>7&nbsp;<tr><th>r3<td>2<sup>2</sup><td>9<td>2</TABLE></body></html>",
	"Answer: 1\nsize(3) sq(0,0,8) sq(2,2,2) sq(0,1,1) sq(0,2,6)\n% the rest\nsq(1,0,3). sq(1,1,5). sq(1,2,7). sq(2,0,4). sq(2,1,9).\nSATISFIABLE",
	"row(8,1,6).\nrow(3,5,7).\nrow(4,9,2).", "c(8,1,6)\nc(3,5,7)\nc(4,9,2)", "Matrix(3, 3, [8,1,6,3,5,7,4,9,2])", "八 一 六\n三 五 七\n四 九 二",
	"\\begin{tabular}{|c|c|c|}\n\\textbf{8} &\n1 &\n\\tfrac{12}{2} \\\\ % top\n3 & {\\color{red}5} & 7 \\\\\n4 & 9 & 2\n\\end{tabular}",
	"| | Col 1 | Col 2 | Col 3 |\n|-|-|-|-|\n| Row 1 | 8 | 1 | 6 |\n| Row 2 | 3 | 5 | 7 |\n| Row 3 | 4 | 9 | 2 |", "8 1 6 = 15\n3 5 7 = 15\n4 9 2 = 15",
	"8 1 6\\3 5 7\\4 9 2", "[1] 8 1 6 3 5 7 4 9 2", "“8”،“1”،“6”\n3؛5؛7\n4 9 2", "c(8,1,6,3,5,7,4,9,2, nrow=3)",
	"8\t \t1\t6\n3\t5\t7\n4\t9\t2", "Ann,8,1,\t6\n,3,5,7\n,4,9,2",
	"2³ 1^9 6\n3 5 7\n2**2 3² 2", "; the rows 1 2 3\n8 1 6\n3 5 7\n4 9 2",
	" Columns 1 and 2:\n\n 8 1\n 3 5\n 4 9\n\n Column 3:\n\n 6\n 7\n 2\n", "1 列から 2 列\n8 1\n3 5\n4 9\n3 列\n6\n7\n2", "Columns 1 through 6\n8 1 6 3 5 7\nColumns 7 through 9\n4 9 2",
	"     [,1] [,2]\n[1,] 8 1\n[2,] 3 5\n[3,] 4 9\n     [,3]\n[1,] 6\n[2,] 7\n[3,] 2",
}

func TestEveryLayoutReadsAlike(t *testing.T) {
	for _, text := range layouts {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.TrimPrefix(text, "\ufeff"))
		forms := []string{text, strings.ReplaceAll(text, "\n", "\r\n"), wide}
		if strings.Contains(text, "\xa05") {
			forms = forms[:2]
		}
		for _, form := range forms {
			if got := squares(iotest.OneByteReader(strings.NewReader(form)), 0); got != loShu {
				t.Errorf("%q: %s", form, got)
				break
			}
		}
		if got := squares(strings.NewReader(text), 3); got != loShu {
			t.Errorf("%q, with the order: %s", text, got)
		}
	}
}

func TestOtherTexts(t *testing.T) {
	const grid, flat = "8 1 6\n3 5 7\n4 9 2\n", "8 1 6 3 5 7 4 9 2\n"
	times := func(count int) string { return strings.TrimSpace(strings.Repeat(loShu+" ", count)) }
	for text, want := range map[string]string{
		grid + grid + "\n" + grid + "Next\n" + grid + "-----\n" + grid + flat: times(6),
		strings.Repeat(flat, 9): times(9), strings.Repeat(flat, 400): times(400),
		"[" + strings.Repeat("[8,1,6,3,5,7,4,9,2],", 9) + "]":          times(9),
		",0,1,2,3,4,5,6,7,8\n0,8,1,6,3,5,7,4,9,2\n1,8,1,6,3,5,7,4,9,2": times(2),
		"0,1,2,3,4,5,6,7,8\n8,1,6,3,5,7,4,9,2\n8,1,6,3,5,7,4,9,2":      times(2),
		"1 2 3 4 5 6 7 8 9\n" + flat:                                   "[1 2 3 4 5 6 7 8 9] " + loShu,
		"1 2 3\n4 5 6\n7 8 9":                                          "[1 2 3 4 5 6 7 8 9]",
		"十五 二十三\n一百零四 1.234.567":                                       "[15 23 104 1234567]",
		"4 3 / 1 2": "[4 3 1 2]", "7": "[7]", "1\n1\n3\n" + grid: "[1] " + loShu, "[[5]]\n[[6]]": "[5] [6]",
		"−1 –2\n-9223372036854775808 9223372036854775807": "[-1 -2 -9223372036854775808 9223372036854775807]",
		"\"1,001\",2\n3,\"1,000,004\"":                    "[1001 2 3 1000004]",
		"1,001\t2\t3\n4;1 005;6\n7 1,008 9":               "[1001 2 3 4 1005 6 7 1008 9]",
		"108,101,106;103,105,107;104,109,102":             "[108 101 106 103 105 107 104 109 102]",
		"108,101,106\n103,105,107\n104,109,102":           "[108 101 106 103 105 107 104 109 102]",
		"108,101,106 / 103,105,107 / 104,109,102":         "[108 101 106 103 105 107 104 109 102]",
		"Bob: 108,101,106,103,105,107,104,109,102 # 1":    "[108 101 106 103 105 107 104 109 102]",
		"[5]\n[8,1,6,3,5,7,4,9,2]":                        "[5] " + loShu, "Order 1\n1\n\nOrder 3\n" + grid: "[1] " + loShu,
		strings.Repeat(",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2\n", 2): times(2), strings.Repeat("0 1 2\n"+grid, 3): times(3),

		flat + "1 2 3 4 5 6 7 8 9 (wrong sum)":         loShu + ` 2:19: "(wrong" is not a whole number`,
		grid + "\nS 2 3\n4 B 6\nl O 9":                 loShu + ` 5:1: "S" is not a whole number`,
		grid + "\n$1 $2 $3\n$4 $5 $6\n$7 $8 $9":        loShu + ` 5:1: "$1" is not a whole number`,
		`{"square":"1 2 3 4 5 6 7 8 9"}`:               "1:11: these numbers are in a string: write them as a list",
		"8,1,6,\n,3,5,7\n4,9,2,":                       "2:2: this row begins in another column than the one on line 1: a cell is empty",
		flat + "2 7 6 9 5 1 4 3\n" + flat:              loShu + " 2:16: this row has 8 cells, but those round it have 9",
		"":                                             "there is no square in it",
		"# 1 2 3\nnothing here":                        "there is no square in it",
		"PK\x03\x04abc":                                "this is not an .xlsx workbook, or it is damaged (zip: not a valid zip file): save it as CSV or .xlsx",
		grid + "\x00\x01":                              "this is a binary file, not text or an .xlsx workbook: save it as CSV or .xlsx",
		"8 1 6\n3 5\n4 9 2":                            "2:4: this row has 2 cells, but the one on line 1 has 3",
		"8 1\n3 5 7\n4 9 2":                            "1:4: this row has 2 cells, but the next ones have 3",
		"8 1 6\n3 5 7":                                 "1:1: the square that begins here has 3 cells in each row, but only 2 rows",
		"8 1 6\n3 5 7\n\n" + grid:                      "1:1: the square that begins here has 3 cells in each row, but only 2 rows",
		grid + "1 1 1":                                 "4:1: the square that begins on line 1 has 4 rows, but 3 cells in each",
		"8 1 6\n3 8.5 7\n4 9 2":                        `2:3: "8.5" is not a whole number`,
		"8;1;6\n3;8,5;7\n4;9;2":                        `2:3: "8,5" is not a whole number`,
		"l2 1 6\n3 5 7\n4 9 2":                         `1:1: "l2" is not a whole number`,
		"8,1,6\n3,5,7\n4,l2,2":                         `3:3: "l2" is not a whole number`,
		"abc 1 6\n3 5 7\n4 9 2":                        `1:1: "abc" is not a whole number`,
		"8 1 6\n3 five 7\n4 9 2":                       `2:3: "five" is not a whole number`,
		"8 1 6\n3 5 7\n4 9 two":                        `3:5: "two" is not a whole number`,
		"Dürer 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1": `1:1: "Dürer" is not a whole number`,
		"8 a 6\n3 b 7\n4 c 2\n\n" + grid:               `1:3: "a" is not a whole number`,
		flat + "abc 1 6 3 5 7 4 9 2\n":                 loShu + ` 2:1: "abc" is not a whole number`,
		flat + "#N/A,1,6,3,5,7,4,9,2\n":                loShu + ` 2:1: "#N/A" is not a whole number`,
		flat + "8 1 6 3 5 7 4 9\n":                     loShu + " 2:1: 8 numbers stand alone on a line, and are not a square",
		"8,1,6\n3,,7\n4,9,2":                           "2:3: a cell is empty",
		"8 1 6\n3 . 7\n4 9 2":                          `2:3: "." is a blank, not a whole number`,
		"8 1 6 = 5 10\n3 5 7":                          `1:7: "=" is not a whole number`,
		"1 9223372036854775808\n3 4":                   `1:3: "9223372036854775808" does not fit in 64 bits`,
		"1 1e999999999999\n3 4":                        `1:3: "1e999999999999" does not fit in 64 bits`,
		"4 3 1 2":                                      "1:1: 4 numbers stand alone on a line: if they are a square, give its order as 2",
		"4\n" + grid:                                   "2:6: this row has 3 cells, but line 1 gives the order as 4",
		"99999\n" + grid:                               "1:1: 99999 stands where an order would, but orders run from 1 to 10,000",
		grid + "\n15":                                  loShu + " 5:1: 15 stands alone, with no square after it",
		"8\n1\n6\n3\n5\n7\n4\n9\n2":                    "1:1: each line has only one number: give the order, to say how many of them make a square",
		"[[8,1,6],[3,5,7],[4,9,2]":                     loShu + " 1:1: this [ is never closed",
		"[[8,1,6],[3,5,7],4,[9,2]]":                    "1:20: numbers and lists are mixed within one pair of brackets",
		strings.Repeat("[", 1e6):                       "1:17: brackets nest past the limit of 16",
		strings.Repeat("1 ", 10_001):                   "1:1: a row of 10001 cells is past the limit of order 10,000",
		strings.Repeat("7", 1e6):                       `1:1: "` + strings.Repeat("7", 40) + `" is past the limit of 100 characters for a number`,
	} {
		if got := squares(strings.NewReader(text), 0); got != want {
			t.Errorf("%.90q:\n got %.200s\nwant %.200s", text, got, want)
		}
	}
}

func TestTheOrderSettlesDoubt(t *testing.T) {
	nine := strings.Repeat("8 1 6 3 5 7 4 9 2\n", 9)
	for _, c := range []struct {
		text  string
		order int
		want  string
	}{
		{"4 3 1 2", 2, "[4 3 1 2]"},
		{"1 2 3 4" + strings.Repeat("\n4 3 1 2", 4), 2, "[1 2 3 4]" + strings.Repeat(" [4 3 1 2]", 4)},
		{"8\n1\n6\n3\n5\n7\n4\n9\n2", 3, loShu},
		{"1\n2\n3", 1, "[1] [2] [3]"},
		{nine, 9, "[" + strings.Join(strings.Fields(nine), " ") + "]"},
		{nine, 4, "1:18: this row has 9 cells, but the order is given as 4"},
	} {
		if got := squares(strings.NewReader(c.text), c.order); got != c.want {
			t.Errorf("%q: %s", c.text, got)
		}
	}
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	values, _ := magicsquare.Range(-1000, 1e9, 7)
	for _, format := range []magicsquare.Format{magicsquare.Grid, magicsquare.Flat, magicsquare.CSV, magicsquare.JSON} {
		for _, n := range []int{1, 3, 4, 9, 16, 25, 101, 144, 400} {
			for _, copies := range []int{1, 8} {
				square, _ := construct.Build(magicsquare.Problem{Order: n, Values: values}, construct.Auto)
				if n == 1 && copies > 1 {
					continue // needs the order
				}
				var text bytes.Buffer
				w, images := magicsquare.NewWriter(&text, format), slices.Collect(square.Symmetries())
				for _, image := range images[:copies] {
					if err := errors.Join(w.Write(image), w.Flush()); err != nil {
						t.Fatal(err)
					}
				}
				count := 0
				for entry, err := range read.Squares(&text, read.Options{}) {
					if err != nil || !entry.Square.Equal(images[count]) {
						t.Fatalf("%s, order %d, square %d: %v", format, n, count, err)
					}
					count++
				}
				if count != copies {
					t.Errorf("%s, order %d: read %d of %d", format, n, count, copies)
				}
			}
		}
	}
}

func TestAFailedReadIsNotATextThatEnds(t *testing.T) {
	failure := errors.New("the disk failed")
	if got := squares(io.MultiReader(strings.NewReader("8 1 6\n3 5 7\n4 9 2"), iotest.ErrReader(failure)), 0); !strings.HasSuffix(got, failure.Error()) {
		t.Error(got)
	}
}

func puzzles(text string, options read.Options) string {
	var all []string
	for p, err := range read.Puzzles(strings.NewReader(text), options) {
		if err != nil {
			return strings.Join(append(all, err.Error()), " ")
		}
		cells := strings.Fields(strings.Repeat(". ", p.Order*p.Order))
		for _, g := range p.Givens {
			cells[g.Row*p.Order+g.Col] = fmt.Sprint(g.Value)
		}
		all = append(all, fmt.Sprint(cells))
	}
	return strings.Join(all, " ")
}

var puzzleLayouts = []string{
	"12 . 27 / . . 6 / . 18 .", "12 _ 27\n? * 6\n- 18 x", "12 0 27\n0 0 6\n0 18 0", "12,,27\n,,6\n,18,", "12\t\t27\n\t\t6\n\t18\t\n", "12;;27;\n;;6;\n;18;;\n",
	"Puzzle 1,,,,\n,,,,\n,12,,27,\n,,,6,\n,,18,,\n", "12,,27\n\n,,6\n\n,18,\n", "12\t\t.\t\t27\n.\t\t.\t\t6\n.\t\t18\t\t.", "12, ., 27, ., ., 6, ., 18, .", "12,,27,,,6,,18,",
	"| 12 | | 27 |\n|-|-|-|\n| | | 6 |\n| | 18 | |", "| | | |\n|---|---|---|\n| 12 | | 27 |\n| | | 6 |\n| | 18 | |", ",0,1,2\n0,12.0,,27.0\n1,,,6.0\n2,,18.0,",
	"[[12,null,27],[null,null,6],[null,18,null]]", "[[12, None, 27], [None, None, 6], [None, 18, None]]", `{"n":3,"clues":[[12,0,27],[0,0,6],[0,18,0]]}`,
	`{"puzzle":[[12,null,27],[null,null,6],[null,18,null]],"solution":[[12,24,27],[36,21,6],[15,18,30]],"clues":4}`,
	`[[12,"",27],["","",6],["",18,""]]`, "3 5\n1 1 12\n1 3 27\n2 3 6\n3 2 18\n1 1 12\n", "3,4,\n1,1,12\n1,3,27\n2,3,6\n3,2,18\n", "3 3\n12 . 27\n. . 6\n. 18 .", "3\n12 . 27\n. . 6\n. 18 .",
	"12 a 27\nb c 6\nd 18 e", "12 α 27 / β γ 6 / δ 18 ε", "[[12,P,27],[Q,R,6],[S,18,T]]", "12 a 27 b c 6 d 18 e", "a b c\n12 . 27\n. . 6\n. 18 .", "A 12 . 27\nB . . 6\nC . 18 .",
	"12,,27\t\n,,6\t\n,18,\t", ",A,B,C\nA,12,,27\nB,,,6\nC,,18,", ",0,1,2\nA,12,,27\nB,,,6\nC,,18,", "Row 1: 12 a 27\nRow 2: b c 6\nRow 3: d 18 e", "[| 12, _, 27 | _, _, 6 | _, 18, _ |]", "[12 NaN 27; NaN NaN 6; NaN 18 NaN]",
}

func TestPuzzles(t *testing.T) {
	for _, text := range puzzleLayouts {
		if got := puzzles(text, read.Options{}); got != "[12 . 27 . . 6 . 18 .]" {
			t.Errorf("%q: %s", text, got)
		}
	}
	for text, want := range map[string]string{
		",,\n,5,\n,,":              "[. . . . 5 . . . .]",
		"7,,,\n,15,,\n,,,":         "[7 . . . 15 . . . .]",
		"- - -\n- 5 -\n- - -":      "[. . . . 5 . . . .]",
		"3 3\n1 1 2\n1 2 7\n2 2 5": "[2 7 . . 5 . . . .]",
		"8,1,\n,5,\n,,\n,,":        "1:1: 4 rows of up to 3 cells are not a square, with or without their empty margins: mark each blank with a dot",
		"3 0":                      "[. . . . . . . . .]",
		"2,7,\n9,5,1\n4,3,8":       "[2 7 . 9 5 1 4 3 8]",
		"2 . .\n. . .\n. . .\n\n. 7 .\n. . .\n. . .": "[2 . . . . . . . .] [. 7 . . . . . . .]",
		"3 2\n1 1 2":    "1:1: this line promises 2 clues, but there are 1",
		"3 1\n4 1 2":    "2:1: row 4, column 1 is outside a square of order 3: they count from 1",
		"1,,,,5\n,2,,,": "1:1: 2 rows of up to 5 cells are not a square, with or without their empty margins: mark each blank with a dot",
	} {
		if got := puzzles(text, read.Options{}); got != want {
			t.Errorf("%q: %s", text, got)
		}
	}
	if got := puzzles("0 . .\n. 4 .\n. . .", read.Options{ZeroIsValue: true}); got != "[0 . . . 4 . . . .]" {
		t.Error(got)
	}
	if got := puzzles("5"+strings.Repeat(" 0", 8)+strings.Repeat("\n0 0 0 0 0 0 0 0 0", 8), read.Options{}); got != "[5"+strings.Repeat(" .", 80)+"]" {
		t.Error(got)
	}
}

func TestANilStreamIsAnError(t *testing.T) {
	var errs []error
	for _, err := range (read.Reader{}).Puzzles(nil) {
		errs = append(errs, err)
	}
	if len(errs) != 1 || errs[0] == nil {
		t.Errorf("got %v, want one error", errs)
	}
}
