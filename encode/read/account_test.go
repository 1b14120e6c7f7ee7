package read_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare/encode/read"
)

const loShuGrid = "8 1 6\n3 5 7\n4 9 2\n"

// Each account has all the squares of a text, how its only warning begins, and its error.
var accounts = []struct {
	text          string
	blanks        bool
	squares       string
	warning, fail string
}{
	// Titles.
	{text: "Lo Shu 3, sum 15\nSaved 2026-12-25 10:30:05\n# 1 2 3 4\nV1 V2 V3\n" + loShuGrid, squares: loShu},
	{text: "Order 3, sum 15, year 650\n" + loShuGrid, squares: loShu, warning: `1:1: "Order 3, sum 15, year 650", with 3 numbers in it, was taken for a title`},
	{text: "order: 3, sum: 15, year: 650\n" + loShuGrid, squares: loShu, warning: "1:26: "},
	{text: loShuGrid + "Sums: 15 15 15", squares: loShu, warning: `4:7: "Sums: 15 15 15"`},
	{text: loShuGrid + "\n2-7-6", squares: loShu, warning: `5:1: "2-7-6"`},
	{text: loShuGrid + "[2,7,6,9,5,1,4,3,8] or 4 3 8 first", squares: loShu + " [2 7 6 9 5 1 4 3 8]", warning: "4:21: "},
	{text: loShuGrid + `{"a":2,"b":7,"c":6}`, squares: loShu, warning: "4:1: "},
	{text: loShuGrid + `{"puzzle":[[2,7,6],[9,5,1],[4,3,8]]}`, squares: loShu, warning: "4:1: "},
	{text: `{"puzzle":[[8,0,6],[0,0,0],[0,0,0]],"solution":[[8,1,6],[3,5,7],[4,9,2]],"clues":2,"a":1,"b":2}`, squares: loShu},
	{text: "totals = [2,7,6,9,5,1,4,3,8]\n" + loShuGrid, squares: "[2 7 6 9 5 1 4 3 8] " + loShu},
	{text: "values: 1 2 3 4 5 6 7 8 9\n" + loShuGrid, squares: loShu, warning: "1:9: "},
	{text: "The 2 magic squares of order 3 listed below\n" + strings.Repeat("8 1 6 3 5 7 4 9 2\n", 8), squares: strings.TrimSpace(strings.Repeat(loShu+" ", 8))},

	{text: "Group 1, pupil 3\n" + loShuGrid + "Group 4, pupil 6\n" + loShuGrid + "Group 7, pupil 9\n" + loShuGrid, squares: loShu + " " + loShu + " " + loShu},
	{text: "Solutions 1-3\n" + loShuGrid + loShuGrid + "Solutions 4-6\n" + loShuGrid + loShuGrid, squares: loShu + " " + loShu + " " + loShu + " " + loShu},
	{text: "Column 1,Column 2,Column 3\n8,1,6\n3,5,7\n4,9,2\nx = array2d(1..3, 1..3, [8,1,6,3,5,7,4,9,2]);", squares: loShu + " " + loShu},
	{text: "Unnamed: 0,0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2\nUnnamed: 0,A,B,C\n0,8,1,6\n1,3,5,7\n2,4,9,2", squares: loShu + " " + loShu},
	{text: loShuGrid + "\n2.7.6", squares: loShu, warning: `5:1: "2.7.6"`},
	{text: loShuGrid + "\n12:17:16", squares: loShu, warning: `5:7: "12:17:16"`},

	// Comments.
	{text: "Bob #2: [[8,1,6],[3,5,7],[4,9,2]]\nFrom https://a.example/b: [8,1,6,3,5,7,4,9,2]", squares: loShu + " " + loShu},
	{text: "%2 = [8, 1, 6; 3, 5, 7; 4, 9, 2]\nOut[2]//InputForm= {{8,1,6},{3,5,7},{4,9,2}}", squares: loShu + " " + loShu},
	{text: "  # 2 7 6 9 5 1 4 3 8 is old\n" + loShuGrid + "Bob 100 % 2 7 6 9 5 1 4 3 8 ", squares: loShu, warning: `5:9: "% 2 7 6`},

	// Lines that are shaped like rows.
	{text: "Ann,8,1,6,3,5,7,4,9,2\nBob,8,1,,,,,,,\nCy,8,1,6,3,5,7,4,9,2", squares: loShu + " " + loShu, warning: `2:1: "Bob,8,1`},
	{text: "Ann,8,1,6,3,5,7,4,9,2\nBob,8,1,,,,,,,", squares: loShu, warning: `2:1: "Bob,8,1`},
	{text: "   0  1  \\\n0  8  1\n1  3  5\n2  4  9\n\n   2\n0  6\n1  7\n2  2", fail: "1:1: pandas has wrapped"},
	{text: "l6,,,\n,9,,\n,5,,\n8,,,", blanks: true, fail: `1:1: "l6" is not`},
	{text: "n/a,,,\n,9,,\n,5,,\n8,,,", blanks: true, fail: `1:1: "n/a" is not`},
	{text: "ten,,,12\n,9,,\n,5,,\n8,,,", blanks: true, fail: `1:1: "ten" is not`},
	{text: "about 16,,2,\n,9,,\n,5,,\n8,,,", blanks: true, fail: `1:1: "about" is not`},
	{text: "8,1,####\n3,5,7\n4,9,2", blanks: true, fail: `1:5: "####" is not`},
	{text: "8 1 6 3 5 7 4 9 2\n###,1,6,3,5,7,4,9,2", squares: loShu, fail: `2:1: "###" is not`},
	{text: loShuGrid + "\n" + strings.Repeat("#REF!,#REF!,#REF!\n", 3), squares: loShu, fail: `5:1: "#REF!" is not`},
	{text: loShuGrid + "\n8 P Q\nR 5 S\n4 T U", squares: loShu, fail: `5:3: "P" is not`},
	{text: loShuGrid + "mine = [2,7,6,9,5,1,4,3]", squares: loShu, fail: "4:9: 8 numbers stand alone"},
	{text: "n/a,1,6\n3,5,7\n4,9,2", fail: `1:1: "n/a" is not`},
	{text: ",1,6\n3,5,7\n4,9,2", fail: "1:1: a cell is empty"},
	{text: "\t1\t6\n3\t5\t7\n4\t9\t2", fail: "1:5: this row has 2 cells"},
	{text: ",1,6,3,5,7,4,9,2", fail: "1:1: a cell is empty"},
	{text: `8 & 1 & \frac{13}{2} \\ 3 & 5 & 7 \\ 4 & 9 & 2`, fail: `1:9: "13/2" is not`},
	{text: "Spalten 1 bis 2\n8 1\n3 5\n4 9\nSpalte 3\n6\n7", fail: "5:1: this block has 2 rows of 1 column, but the first block has 3"},
	{text: "{|\n| 8 || 1 || 6", fail: "1:1: this table is never closed"},

	// Guesses.
	{text: "1 8 1 6\n2 3 5 7\n3 4 9 2", squares: loShu, warning: "1:1: the first column was taken for row numbers"},
	{text: "My magic square\n1 8 1 6\n2 3 5 7\n3 4 9 2", squares: loShu, warning: "2:1: the first column"},
	{text: "A B C D\n1 8 1 6\n2 3 5 7\n3 4 9 2", squares: loShu, warning: "2:1: the first column"},
	{text: "row,a,b,c\n1,8,1,6\n2,3,5,7\n3,4,9,2", squares: loShu},
	{text: "8 0 6\n0 5 0\n0 0 0", blanks: true, squares: "[8 0 6 0 5 0 0 0 0]", warning: "1:1: 0 was taken for a blank"},
	{text: "8 a 6\nb 5 c\nd e f", blanks: true, squares: "[8 0 6 0 5 0 0 0 0]", warning: `1:3: "a" was taken for a blank`},
	{text: "a b c\nd 5 f\ng h 2", blanks: true, squares: "[0 0 0 0 5 0 0 0 2]", warning: `1:1: "a" was taken for a blank`},
	{text: "a 2 3 13\nb 11 10 8\nc 7 6 12\nd 14 15 1", blanks: true, squares: "[0 2 3 13 0 11 10 8 0 7 6 12 0 14 15 1]", warning: `1:1: "a"`},
	{text: ",9,4,\n,5,,\n8,,,", blanks: true, squares: "[0 9 4 0 5 0 8 0 0]", warning: "1:1: this was read as 3×3"},
	{text: "8,,6\n,5,\n4,,\n,,\n2,,6\n,5,\n4,,", blanks: true, squares: "[8 0 6 0 5 0 4 0 0] [2 0 6 0 5 0 4 0 0]", warning: "1:1: this was read as 3×3"},
	{text: "1,7,\n2,4,8\n9,6,5", blanks: true, squares: "[1 7 0 2 4 8 9 6 5]"},
	{text: "Columns 1 through 3\n1 2 4\n3 5 7\n4 9 2\n" + loShuGrid, squares: "[1 2 4 3 5 7 4 9 2] " + loShu, warning: "1:1: this was taken for a title: if it heads a block"},

	// Numbers.
	{text: "8.000;1.000;6.000\n3;5;7\n4;9;2", squares: loShu, warning: `1:1: "8.000" was read as 8`},
	{text: "8,000;1\n3;5", squares: "[8000 1 3 5]", warning: `1:1: "8,000" was read as thousands`},
	{text: "1.2E+03 1\n3 1.5e3", squares: "[1200 1 3 1500]", warning: `1:1: "1.2E+03" was read as exactly 1200`},
	{text: "1 1.23457E+11\n3 4", fail: `1:3: "1.23457E+11" has been rounded`},
	{text: "1;1,23457E+11\n3;4", fail: `1:3: "1,23457E+11" has been rounded`},
	{text: "1 1E+12\n3 4", fail: `1:3: "1E+12" has been rounded`},
	{text: "1 1.2346e+05\n3 4", fail: `1:3: "1.2346e+05" has been rounded`},
	{text: "1.234570000000000000e+11 -2^63\n1.23457E+05 -3²", squares: "[123457000000 -9223372036854775808 123457 -9]"},
	{text: "1 2^63\n3 9^99999", fail: `1:3: "2^63" does not fit in 64 bits`},
}

func TestEveryNumberIsAccountedFor(t *testing.T) {
	for _, c := range accounts {
		o := readAll(strings.NewReader(c.text), read.Reader{}, c.blanks)
		squares := strings.TrimSuffix(strings.TrimPrefix(fmt.Sprint(o.squares), "["), "]")
		if squares != c.squares || (o.err == nil) != (c.fail == "") || o.err != nil && !strings.HasPrefix(o.err.Error(), c.fail) ||
			len(o.warnings) != min(len(c.warning), 1) || !strings.HasPrefix(strings.Join(o.warnings, ""), c.warning) {
			t.Errorf("%q: %s", c.text, o)
		}
	}
}

func TestAFloodOfTitlesIsCounted(t *testing.T) {
	o := readAll(strings.NewReader(strings.Repeat("Square 1 of 8, sum 15\n"+loShuGrid, 50)), read.Reader{}, false)
	if len(o.squares) != 50 || len(o.warnings) != 21 || !strings.HasPrefix(o.warnings[20], "30 more lines") {
		t.Error(o)
	}
}

func TestOtherMarksForBlanks(t *testing.T) {
	for mark, text := range map[string]string{
		"-1": "8 -1 6\n-1 5 -1.0\n-1 -1 -1", "0": "8 0 6\n0 5 0\n0 0 0", "leer": "8;leer;6\nleer;5;leer\nleer;leer;leer", "#": "8 # 6\n# 5 #\n# # #",
		"n/a": "[[8,n/a,6],[n/a,5,n/a],[n/a,n/a,n/a]]", "[ ]": "8 [ ] 6\n[ ] 5 [ ]\n[ ] [ ] [ ]", "○": "8 ○ 6 / ○ 5 ○ / ○ ○ ○", "99": "8 99 6 99 5 99 99 99 99",
	} {
		reader := read.Reader{Options: read.Options{ZeroIsValue: true}, Blanks: []string{mark}}
		if o := readAll(strings.NewReader(text), reader, true); o.String() != "[[8 0 6 0 5 0 0 0 0]] [] <nil>" {
			t.Errorf("%q: %s", mark, o)
		}
	}
}

func TestGzip(t *testing.T) {
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = io.WriteString(packer, "\ufeff"+loShuGrid)
	_ = packer.Close()
	whole := packed.String()
	if got := squares(strings.NewReader(whole+whole), 0); got != loShu+" "+loShu {
		t.Error(got)
	}
	for cut := 2; cut < len(whole); cut++ {
		if got := squares(strings.NewReader(whole[:cut]), 0); !strings.Contains(got, "the file is cut off or damaged") {
			t.Errorf("cut at %d: %s", cut, got)
		}
	}
}
