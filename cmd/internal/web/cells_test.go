package web

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare/cmd/internal/request"
)

// spellings are ways to type a cell, each with the number that it means. Many have a mark that could also part cells or rows.
var spellings = [][2]string{
	{"", ""}, {"", ""}, {"", ""}, {"7", "7"}, {"12", "12"}, {"-3", "-3"}, {"1/12", "1/12"}, {"5/12", "5/12"}, {"-2/3", "-2/3"},
	{"2,5", "5/2"}, {"0.25", "1/4"}, {"1 1/2", "3/2"}, {"2½", "5/2"}, {"−4", "-4"},
}

// randomCells draws from a few spellings, so that some grids have only fractions, or only commas. The first cell is never blank.
func randomCells(random *rand.Rand, height, width int) (typed, meant [][]string) {
	few := []int{3 + random.IntN(len(spellings)-3), random.IntN(len(spellings)), random.IntN(len(spellings)), random.IntN(len(spellings))}
	for r := range height {
		typed, meant = append(typed, nil), append(meant, nil)
		for c := range width {
			spelling := spellings[few[min(r+c, 1)*random.IntN(len(few))]]
			typed[r], meant[r] = append(typed[r], spelling[0]), append(meant[r], spelling[1])
		}
	}
	return typed, meant
}

func joined(rows [][]string, betweenCells, betweenRows string) string {
	var lines []string
	for _, row := range rows {
		lines = append(lines, strings.Join(row, betweenCells))
	}
	return strings.Join(lines, betweenRows)
}

// meaningOf writes some cells as plain fractions, for comparing.
func meaningOf(rows [][]string) string {
	var text strings.Builder
	for _, row := range rows {
		for _, cell := range row {
			if number, _ := request.ParseCell(cell); number.Rat != nil {
				text.WriteString(number.RatString())
			}
			text.WriteString("|")
		}
		text.WriteString("\n")
	}
	return text.String()
}

func TestTheWorkAndItsCommandHaveTheCellsThatWereTyped(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		order := 1 + random.IntN(5)
		typed, meant := randomCells(random, order, order)
		f := form{Values: url.Values{"order": {strconv.Itoa(order)}, "grid": {joined(typed, "_", "*")}, "values": {"any"}}}
		s, err := f.statement(true)
		if err != nil {
			t.Fatal(err)
		}
		ofPage, err := s.parse(request.Problem{Solving: true})
		if err != nil {
			t.Fatal(typed, err)
		}
		got := slices.Collect(slices.Chunk(make([]string, order*order), order))
		for _, g := range ofPage.Givens {
			got[g.Row][g.Col] = ofPage.Notation.Spell(g.Value)
		}
		if meaningOf(got) != meaningOf(meant) {
			t.Errorf("%q became %q", typed, got)
		}
		ofCommand, err := request.Problem{Rules: s.rules, Solving: true, Givens: strings.NewReader(s.grid.asText())}.ReadAll(1)
		if err != nil || ofCommand[0].Order != order || !slices.Equal(ofCommand[0].Givens, ofPage.Givens) {
			t.Errorf("the command reads %q as %v, %v", s.grid.asText(), ofCommand, err)
		}
	}
}

func TestFractionsDownAColumnStayInTheirCells(t *testing.T) {
	for _, c := range [][3]string{
		{"solve", "grid=_1/12*_5/12&did=hint", `"cell":7,"value":"3/4"`},
		{"solve", "grid=_1/12*_5/12*_3/4&did=hint", `"steps":[{"cell":`},
		{"solve", "grid=_1/12*_5/12*_3/4&did=check", `"status":"multiple"`},
		{"count", "grid=_1/12*_5/12*_3/4&keep=1&values=1/12..3/4", `"total":"2"`},
		{"check", "grid=2/3_1/12_1/2*1/4_5/12_7/12*1/3_3/4_1/6", `"passes":true`},
	} {
		if got := postTo(c[0], c[1]).Body.String(); !strings.Contains(got, c[2]) {
			t.Errorf("%s %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func opened(t *testing.T, query, text string) (answer openAnswer, refused string) {
	t.Helper()
	var reply struct {
		openAnswer
		Error refusal
	}
	if err := json.Unmarshal(postTo("open?"+query, text).Body.Bytes(), &reply); err != nil {
		t.Fatal(err)
	}
	return reply.openAnswer, reply.Error.Message
}

// describe puts an answer on one line.
func (a openAnswer) describe() (text string) {
	if a.Typed != "" {
		return "type " + a.Typed
	}
	if a.Block != nil {
		return "block " + joined(a.Block, "_", "*")
	}
	for _, square := range a.Squares {
		text += "square " + joined(square.Rows, "_", "*") + " "
	}
	return strings.TrimSpace(text)
}

func TestAnyRectangleFromASpreadsheetKeepsItsCells(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 1000 {
		height, width, cell := 1+random.IntN(5), 2+random.IntN(4), random.IntN(2)
		typed, meant := randomCells(random, height, width)
		text := joined(typed, "\t", "\r\n") + "\r\n"
		answer, refused := opened(t, fmt.Sprint("paste=1&order=6&cell=", cell), text)
		got := answer.Block
		if len(answer.Squares) == 1 {
			got = answer.Squares[0].Rows
		}
		if isNewGrid := height == width && height > 2 && cell == 0; meaningOf(got) != meaningOf(meant) || isNewGrid != (answer.Block == nil) {
			t.Errorf("%q at cell %d became %s%s", text, cell, answer.describe(), refused)
		}
	}
}

func TestAPasteIsOneCellOrABlockOrSomeSquares(t *testing.T) {
	for _, c := range [][3]string{
		{"0", "4\t\t3\n\t2,5\t\n\t\t", "square 4__3*_2.5_*__"},
		{"4", "4\t\t3\n\t2,5\t\n\t\t", "square 4__3*_2.5_*__"},
		{"", "4\t\t3\n\t2,5\t\n\t\t", "square 4__3*_2.5_*__"},
		{"0", "3\t1\t\t\n4\t\t5\t\n2\t6\t\t\n\t7\t\t8\n", "square 3_1__*4__5_*2_6__*_7__8"},
		{"0", "8,1,6,3,5,7,4,9,2", "square 8_1_6*3_5_7*4_9_2"},
		{"0", "101,105,108\n1,2,3\n4,5,6", "square 101_105_108*1_2_3*4_5_6"},
		{"0", "\t5\t\r\n", "block _5_"},
		{"0", "2,5\n3,5\n1 1/2\n", "block 2,5*3,5*1 1/2"},
		{"3", "8 . 6", "block 8__6"},
		{"3", "8, 1, 6", "block 8_1_6"},
		{"3", "1/2 1/3", "block 1/2_1/3"},
		{"3", "2,5; 0; 3", "block 2.5_0_3"},
		{"4", "1 2\n3 4", "block 1_2*3_4"},
		{"0", "1\t2\r\n3\t4\r\n", "block 1_2*3_4"},
		{"0&filled=1", "8\t1\t6\n3\t5\t7\n4\t9\t3", "square 8_1_6*3_5_7*4_9_3"},
		{"0", "\r\n5\r\n", "block *5"},
		{"3", "\"2,5\"\t\"1\n\"\t\"\"\r\n", "block 2,5_1_"},
		{"3", `"2,5"`, "type 2,5"},
		{"0", "\"8\n\"\t1\t6\r\n3\t\"2,5\"\t7\r\n\t\t\r\n", "square 8_1_6*3_2.5_7*__"},
		{"4", "1 1/2\r\n", "type 1 1/2"},
		{"4", " 2,5", "type 2,5"},
		{"4", "l2", "type l2"},
		{"1", "8\t1\t6", "That row has 3 cells, and only 2 fit from here."},
		{"0", "1 2 3\n4 5", "At line 2, "},
		{"9", "1", "9 is too large"},
	} {
		answer, refused := opened(t, "paste=1&order=3&cell="+c[0], c[1])
		if got := answer.describe(); got != c[2] && (refused == "" || !strings.HasPrefix(refused, c[2])) {
			t.Errorf("%q at cell %s: got %s%s, want %s", c[1], c[0], got, refused, c[2])
		}
	}
}

func TestASmallerSquareReplacesNumbersOnlyIfItIsMagic(t *testing.T) {
	for _, c := range [][3]string{
		{"", "8\t1\t6\n3\t5\t7\n4\t9\t", "square 8_1_6*3_5_7*4_9_"},
		{"1", "8\t1\t6\n3\t5\t7\n4\t9\t", "block 8_1_6*3_5_7*4_9_"},
		{"1", "8\t1\t6\n3\t5\t7\n4\t9\t3", "block 8_1_6*3_5_7*4_9_3"},
		{"1", "8\t1\t6\n3\t5\t7\n4\t9\t2", "square 8_1_6*3_5_7*4_9_2"},
	} {
		if answer, refused := opened(t, "paste=1&order=4&cell=0&filled="+c[0], c[1]); answer.describe() != c[2] {
			t.Errorf("%q with filled=%s: got %s%s, want %s", c[1], c[0], answer.describe(), refused, c[2])
		}
	}
}

func TestASpreadsheetsPaddingIsNotTakenForBlanks(t *testing.T) {
	const larger, asOpened = "16,3,2,13\n5,10,11,8\n9,6,7,12\n4,15,14,1\n", "square 16_3_2_13*5_10_11_8*9_6_7_12*4_15_14_1"
	for _, c := range [][3]string{
		{"8,1,6,\n3,5,7,\n4,9,2,\n,,,\n" + larger, "square 8_1_6*3_5_7*4_9_2 " + asOpened},
		{"8,1,6,\n3,5,7,\n4,9,3,\n,,,\n" + larger, "square 8_1_6*3_5_7*4_9_3 " + asOpened},
		{larger + ",,,\n8,1,6,\n3,5,7,\n4,9,3,\n", asOpened + " square 8_1_6*3_5_7*4_9_3"},
		{"8,1,6,\n3,5,7,\n4,9,2,\n,,,\n", "square 8_1_6*3_5_7*4_9_2"},
		{"16,3,2,\n5,10,11,\n9,6,7,\n,,,\n", "square 16_3_2_*5_10_11_*9_6_7_*___", "this was read as 4×4, with blanks"},
	} {
		for _, separator := range []string{",", ";", "\t"} {
			text := strings.ReplaceAll(c[0], ",", separator)
			answer, refused := opened(t, "", text)
			if answer.describe() != c[1] || !strings.Contains(strings.Join(answer.Notes, " "), c[2]) {
				t.Errorf("%q: got %s%s, with the notes %q", text, answer.describe(), refused, answer.Notes)
			}
		}
	}
}
