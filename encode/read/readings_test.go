package read_test

import (
	"io"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare/encode/read"
)

// Where a text can be read in two ways, the one that gives a magic square is taken or named.
func TestNoVerdictRestsOnASilentGuess(t *testing.T) {
	const other, spoilt = " [2 7 6 9 5 1 4 3 8]", " [2 7 6 9 5 1 4 3 9]"
	for _, c := range []struct {
		text   string
		blanks bool
		want   string
	}{
		{"8 1 6 2 7 6\n3 5 7 9 5 1\n4 9 2 4 3 9", false, loShu + spoilt + "] [1:1: this was read as 2 squares side by side"},
		{"8,1,6,,2,7,6\n3,5,7,,9,5,1\n4,9,2,,4,3,8", false, loShu + other + "] [1:1: this was read as 2"},
		{"8 1 7 | 2 7 6\n3 5 7 | 9 5 1\n4 9 2 | 4 3 9", false, spoilt + "] [1:1: this was read as 2"},
		{"8 1 7 2 7 6\n3 5 7 9 5 1\n4 9 2 4 3 9", false, "6 cells in each row, but only 3 rows"},
		{"8 . 6   2 . .\n. 5 .   . 5 1\n. . .   . . .", true, "[[8 0 6 0 5 0 0 0 0] [2 0 0 0 5 1 0 0 0]]"},
		{"8 . 6   2 . .   . . .\n. 5 .   . 5 1   . 5 .\n. . .   . . .   4 . 2", true, "but it could be 3 squares side by side"},
		{strings.Repeat("8 1 6  3 5 7  4 9 2\n", 3), false, loShu + "] [] <nil>"},

		{"8 1 6 15\n3 5 7 15\n4 9 2 15", false, "[" + loShu + "] [1:1: this was read as a square with its totals"},
		{loShuGrid + "15 15 15", false, "[" + loShu + "] [1:1: this was read as a square with its totals"},
		{"8,1,6,15\n3,5,7,15\n4,9,2,15\n15,15,15,", false, "[" + loShu + "] [1:1: this was read as a square with its totals"},
		{"2 7 6 15\n9 5 1 15\n4 3 9 16\n15 15 16 46", false, "[" + spoilt[1:] + "] [1:1: this was read as a square with its totals"},
		{"16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1\n\n8 1 6 15\n3 5 7 15\n4 9 2 15\n15 15 15 15", false, loShu + "] [6:1: this was read as"},
		{"8 . 6 15\n. 5 . 15\n. . . 15\n15 15 15 15", true, "if they are totals, leave them out"},

		{"8 . 6 15\n. 5 . 15\n. . . 15\n15 15 15 15", true, "[[8 0 6 15 0 5 0 15"},
		{"8 . . = 15\n. . 7 = 15\n. . . = 15", true, "1:7: a row with blanks cannot have its total"},
		{"3 x 5 = 15\n8 [ ] 6\n[ ] [ ] 7\n[ ] [ ] [ ]", true, "[[8 0 6 0 0 7 0 0 0]]"},
		{"15 15 15 15\n8 1 6 15\n3 5 7 15\n4 9 2 15", false, "agree without the first row and the last column"},
		{"0 1 2 3\n1 8 1 6\n2 3 5 7\n3 4 9 2", false, "agree without the first row and the first column"},
		{strings.Repeat("8 1 6 | 2 7 6\n3 5 7 | 9 5 1\n4 9 2 | 4 3 8\n", 2), false, "it could be 2 squares side by side"},
		{"[[8,_9270,_9276],[_9288,_9294,7],[_9312,_9318,_9324]]", true, `"_9270" was read as -9270`},

		{"at(1,1,8).\n\nat(2,3,3).\nsize(4).", true, "[[8 0 0 0 0 0 3 0 0 0 0 0 0 0 0 0]] [] <nil>"},
		{"{given(1,1,8), p(1,1,8), p(1,2,1), p(1,3,6), p(2,1,3), p(2,2,5), p(2,3,7), p(3,1,4), p(3,2,2), p(3,3,9)}", false, "[[8 1 6 3 5 7 4 2 9]]"},
		{"c(2,1,3)\nc(3,2,1)\nc(1,3,2)", false, "[[2 1 3 3 2 1 1 3 2]] [] <nil>"},

		{"Put it in the <script> tag, or a <table> for this:\n" + loShuGrid, false, "[" + loShu + "] [] <nil>"},
		{"<script>\nm = [[8,1,6],[3,5,7],[4,9,2]];\n</script>\n<script>\nf((1, 2, 3\n</script>", false, "[" + loShu + "] [] <nil>"},
		{"<table><tr><td><pre>\n" + loShuGrid + "</pre></td></tr></table>\n<!--\n<table><tr><td>1</table>\n-->", false, "[" + loShu + "] [] <nil>"},
		{`<table><tr><td><input value="8"><td><td>6<tr><td><td>5<td><tr><td><td><td></table>`, true, "[[8 0 6 0 5 0 0 0 0]]"},
		{"<table><tr><td>8<td>1<td>6<tr><td>3<td>5<td>7<tr><td>4<td>9<td><s>3</s>2</table>", false, `"3 2" is not`},
		{`8&1&6\\3&\textcolor{red}{\textbf{5}}&\cellcolor[HTML]{FFFF00}7\\4&\multicolumn{1}{c}{9}\footnote{1}&2`, false, "[" + loShu + "] [] <nil>"},
		{`8&1&6\\3&5&7\\4&9&2\theta`, false, `"2α" is not`},
		{`8&1&6\\3&5&7\\4&\cancel{3}9&2`, false, "this row has 4 cells"},

		{"2\n3 3\n" + loShuGrid + "3 3\n" + loShuGrid, false, "[" + loShu + " " + loShu + "] [] <nil>"},
		{"2\n3\n" + loShuGrid + "3\n" + loShuGrid, false, "[" + loShu + " " + loShu + "] [] <nil>"},
		{"9\n" + strings.Repeat("8 1 6 3 5 7 4 9 2\n", 9), false, loShu + " " + loShu + "] [] <nil>"},
		{"2\n" + loShuGrid + loShuGrid + loShuGrid, false, "1:1: 2 is not the order of the next square, nor the number of squares, which is 3"},

		{"108,101,106;103,105,107;104,109,102", false, "[[108 101 106 103 105 107 104 109 102]] [] <nil>"},
		{"8,000,001;1,000,001;6,000,001\n3,000,001;5,000,001;7,000,001\n4,000,001;9,000,001;2,000,001", false, "[[8000001 1000001 6000001 3000001"},
		{"260 1,170 520\n910 650 390\n130 1,040", false, "3:10: this row has 2 cells"},
		{"8,1 6\n3 5 7\n4 9 2", false, "[" + loShu + "] [] <nil>"},
		{"8,1 7\n3 5 7\n4 9 2", false, "can be read in two ways"},
	} {
		if got := readAll(strings.NewReader(c.text), read.Reader{}, c.blanks).String(); !strings.Contains(got, c.want) {
			t.Errorf("%q:\n got %s\nwant %s", c.text, got, c.want)
		}
	}
	if got := spellPuzzles("8;1,125;7\n4,375;5,375;6,375\n3,750;9,625;2,750"); !strings.HasPrefix(got, "8 9/8 7 35/8") {
		t.Errorf("only decimals make this magic, but it reads as %s", got)
	}
}

// endless gives a text again and again.
type endless struct {
	text string
	next int
}

func (e *endless) Read(into []byte) (int, error) {
	for i := range into {
		into[i], e.next = e.text[e.next], (e.next+1)%len(e.text)
	}
	return len(into), nil
}

func TestAnEndlessRowOrSquareIsRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("each takes millions of cells")
	}
	for start, again := range map[string]string{"": ",", "\n": ",,\n", " ": "1 / ", "[1,1,": "1,", "{|\n": "|1\n", "<table><tr>": "<td>"} {
		o := readAll(io.MultiReader(strings.NewReader(start), &endless{text: again}), read.Reader{}, true)
		if o.err == nil || !strings.Contains(o.err.Error(), "past the limit") {
			t.Errorf("%q: %v", again, o.err)
		}
	}
	if _, err := read.Numbers(&endless{text: "1,"}); err == nil || !strings.Contains(err.Error(), "past the limit of 1,000,000") {
		t.Error(err)
	}
	if _, _, err := read.Groups(&endless{text: "a"}); err == nil || !strings.Contains(err.Error(), "past the limit of 1 MiB") {
		t.Error(err)
	}
}

func TestASpreadsheetsEmptyRowsAreNoPuzzle(t *testing.T) {
	text := "8,,6\n,5,\n4,,\n" + strings.Repeat(",,\n", 50_000)
	if o := readAll(strings.NewReader(text), read.Reader{}, true); !strings.HasPrefix(o.String(), "[[8 0 6 0 5 0 4 0 0]] ") || o.err != nil {
		t.Errorf("%.200s", o)
	}
}

func TestLinesOfTabsAreNoPuzzle(t *testing.T) {
	for _, tabs := range []string{"\t\n", "\t\n\t\n", "\t\t\t\n", strings.Repeat("\t", 8) + "\n"} {
		text := "<head>\n" + tabs + "</head>\n<table><tr><td>8<td><td>6<tr><td><td>5<td><tr><td>4<td><td></table>\n" + tabs
		if o := readAll(strings.NewReader(text), read.Reader{}, true); !strings.HasPrefix(o.String(), "[[8 0 6 0 5 0 4 0 0]] ") || o.err != nil {
			t.Errorf("%q: %.200s", tabs, o)
		}
	}
}
