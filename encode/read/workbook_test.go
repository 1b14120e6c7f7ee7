package read_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/magicsquare/magicsquare/encode/read"
)

// sheetXML puts a table's first cell at a row and a column, counted from 1. A cell that begins with "<" is its XML.
func sheetXML(t table, top, left int) string {
	var text strings.Builder
	for r, row := range t {
		fmt.Fprintf(&text, `<row r="%d">`, top+r)
		for c, cell := range row {
			name := fmt.Sprintf("%c%d", 'A'+left+c-1, top+r)
			switch _, err := strconv.ParseFloat(cell, 64); {
			case cell == "":
			case err == nil:
				fmt.Fprintf(&text, `<c r="%s"><v>%s</v></c>`, name, cell)
			case cell[0] == '<':
				fmt.Fprintf(&text, `<c r="%s">%s</c>`, name, cell)
			case cell[0] == '#':
				fmt.Fprintf(&text, `<c r="%s" t="e"><f>1/0</f><v>%s</v></c>`, name, cell)
			default:
				fmt.Fprintf(&text, `<c r="%s" t="inlineStr"><is><t>%s</t></is></c>`, name, cell)
			}
		}
		text.WriteString("</row>")
	}
	return text.String()
}

func sheetOf(csv string, top, left int) string {
	var t table
	for line := range strings.SplitSeq(csv, "\n") {
		t = append(t, strings.Split(line, ","))
	}
	return sheetXML(t, top, left)
}

const spreadsheetML = `xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`

// workbookOf has the fewest parts that the standard allows. Its sheets are named "Sheet1", "Sheet 2", "Sheet 3" and so on.
func workbookOf(sheets ...string) io.Reader {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	put := func(name, text string) {
		part, _ := archive.Create(name)
		_, _ = io.WriteString(part, text)
	}
	var names, links string
	for i, sheet := range sheets {
		names += fmt.Sprintf(`<sheet name="Sheet%s%d" sheetId="%[2]d" r:id="r%[2]d"/>`, strings.Repeat(" ", min(i, 1)), i+1)
		links += fmt.Sprintf(`<Relationship Id="r%d" Target="worksheets/%[1]d.xml"/>`, i+1)
		put(fmt.Sprintf("xl/worksheets/%d.xml", i+1), "<worksheet "+spreadsheetML+"><sheetData>"+sheet+"</sheetData></worksheet>")
	}
	put("_rels/.rels", `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="r" Target="xl/workbook.xml" `+
		`Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>`)
	put("xl/workbook.xml", `<workbook `+spreadsheetML+` xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>`+names+"</sheets></workbook>")
	put("xl/_rels/workbook.xml.rels", `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">`+links+"</Relationships>")
	_ = archive.Close()
	return &file
}

func TestSheets(t *testing.T) {
	const square, puzzle = "8,1,6\n3,5,7\n4,9,2", "[[8 0 6 0 0 0 0 9 0]]"
	for _, c := range []struct {
		sheet  string
		blanks bool
		want   string
	}{
		{sheetOf(square, 1, 1), false, "[" + loShu + "] [] <nil>"},
		{sheetOf("Homework 7", 1, 1) + sheetOf("8,1,6,,2,7,6,,Sum,15\n3,5,7,,9,5,1\n4,9,2,,4,3,8", 900_000, 3), false, "[" + loShu + " [2 7 6 9 5 1 4 3 8]] [] <nil>"},
		{sheetOf("8,1,6,,Sum,15\n\n3,5,7\n4,9,2", 2, 2), false, "[" + loShu + "] [] <nil>"},
		{sheetOf("Ann,8,1,6,,15\n,3,5,7,,15\n,4,9,2,,15", 1, 1), false, "[" + loShu + "] [Sheet1!F1: text with 3 numbers"},
		{sheetOf("8,,6,,2,,6\n,5,,,,5\n4,,,,4", 1, 1), true, "[[8 0 6 0 5 0 4 0 0] [2 0 6 0 5 0 4 0 0]]"},
		{sheetOf("8\n,5\n,,two", 1, 1), true, `Sheet1!C3: "two" is not a whole number`},
		{sheetOf("<f>2*4</f><v>8</v>,1.0000000000000002,６\n3,5,7\n4,9,2", 2, 2), false, "[" + loShu + "] [] <nil>"},
		{sheetOf("8,1,6\n3,five,7\n4,9,2", 3, 2), false, `[] [] Sheet1!C4: "five" is not a whole number`},
		{sheetOf("8,1,6\n3,#DIV/0!,7\n4,9,2", 3, 2), false, `[] [] Sheet1!C4: "#DIV/0!" is not a whole number`},
		{sheetOf("8,1,6\n3,,7\n4,9,2", 3, 2), false, "[] [] Sheet1!C4: a cell is empty"},
		{sheetOf(",1,6\n3,5,7\n4,9,2", 3, 2), false, "[] [] Sheet1!B3: a cell is empty"},
		{sheetOf("8,1,\n3,5,7\n4,9,2", 3, 2), false, "[] [] Sheet1!D3: this row has 2 cells, but the next ones have 3"},
		{sheetOf("8,1,6\n3,<f>B3-3</f>,7\n4,9,2", 3, 2), true, `[] [] Sheet1!C4: "=B3-3" is a formula that has not been computed`},
		{sheetOf("8,1,6\n3,<f>B3-3</f><v/>,7\n4,9,2", 3, 2), true, `[] [] Sheet1!C4: "=B3-3" is a formula that has not been computed`},
		{sheetOf("1,1.2345678901234568E+17\n3,4", 1, 1), false, `[] [] Sheet1!B1: "1.2345678901234568E+17" has been rounded`},
		{sheetOf("Fill in", 1, 1) + sheetOf("8,,6,,Sum,15\n\n,9", 5, 4), true, puzzle + " [Sheet1!D5: the blanks were taken to end at F7"},
		{sheetOf("8,.,6\n.,.,.\n.,9,.", 5, 4), true, puzzle + " [] <nil>"},
		{sheetOf("16\n,9\n,5\n8", 1, 1), true, "[[16 0 0 0 0 9 0 0 0 5 0 0 8 0 0 0]] [Sheet1!A1: the blanks were taken to end at D4"},
		{sheetOf("7.99999999999997,1,6\n3,5,7\n4,9,2", 1, 1), false, "[" + loShu + "] [] <nil>"},
		{sheetOf("8,-2.8E-17,6\n.,5,.\n.,.,.", 1, 1), true, "0 was taken for a blank"},
		{sheetOf("1000000000000.5,1\n3,4", 1, 1), false, `"1000000000000.5" is not a whole number`},
		{`<row r="1"><c><v>8</v></c><c t="str"><f>""</f><v></v></c><c><v>6</v></c></row>` + sheetOf(".,.,.\n.,9,.", 2, 1), true, puzzle},
		{`<row r="1"><c><v>8</v></c><c t="b"><v>1</v></c><c><v>6</v></c></row>` + sheetOf("3,5,7\n4,9,2", 2, 1), false, `Sheet1!B1: "TRUE" is not`},
		{strings.Repeat("<a>", 1000), false, "nests past the limit of 100"},
		{strings.Repeat(`<row><c r="XFD1"/></row>`, 300), false, "past the limit of 4,000,000 cells"},
		{sheetOf(square, 1, 1) + `<row r="5"`, false, "[] [] this is not an .xlsx workbook, or it is damaged"},
		{sheetOf("1", 1, 1) + `<row r="1000000"><c r="XFD1000000"><v>2</v></c></row>`, true, "Sheet1!XFD1000000: the cells up to here span over 10,000,000"},
	} {
		if got := readAll(workbookOf(c.sheet), read.Reader{}, c.blanks).String(); !strings.Contains(got, c.want) {
			t.Errorf("%s:\n got %s\nwant %s", c.sheet, got, c.want)
		}
	}
}

func TestEverySheetOrTheOneNamed(t *testing.T) {
	sheets := []string{sheetOf("Notes", 1, 1), sheetOf("8,1,6\n3,5,7\n4,9,2", 2, 3), "", sheetOf("2,7,6\n9,5,1\n4,3,8", 1, 1)}
	for name, want := range map[string]string{
		"": "'Sheet 2'!C2 8, 'Sheet 4'!A1 2, ", "sheet 4": "'Sheet 4'!A1 2, ", "Sheet1": "there is no square in it",
		"Five": `there is no sheet "Five": the sheets are "Sheet1" "Sheet 2" "Sheet 3" "Sheet 4"`,
	} {
		got := ""
		for entry, err := range (read.Reader{Sheet: name}).Squares(workbookOf(sheets...)) {
			if err != nil {
				got += err.Error()
			} else {
				got += fmt.Sprintf("%s %d, ", entry.Cell, entry.Square.At(0, 0))
			}
		}
		if got != want {
			t.Errorf("%q: %s", name, got)
		}
	}
}

// LibreOffice saved this one. It has shared strings, a date, formulas and a sheet of notes.
func TestARealWorkbook(t *testing.T) {
	file, err := os.ReadFile("../../testdata/cases/class.xlsx")
	if err != nil {
		t.Fatal(err)
	}
	const want = "[" + loShu + " [16 3 2 13 5 10 11 8 9 6 7 12 4 15 14 1]] [] <nil>"
	if got := readAll(bytes.NewReader(file), read.Reader{}, false).String(); got != want {
		t.Error(got)
	}
}

func TestAWorkbookPastTheLimitIsNotUnpacked(t *testing.T) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/sharedStrings.xml", Method: zip.Deflate, UncompressedSize64: 100_000_001})
	if err = errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	if got := squares(&file, 0); !strings.Contains(got, "over 100 MB") {
		t.Error(got)
	}
}

func TestOneSlipInAWorkbook(t *testing.T) {
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 12))
		tr, top, left := drawTrial(random, layout{}), 1+random.IntN(3), 1+random.IntN(3)
		var sheets []string
		for _, cells := range tr.squares {
			sheets = append(sheets, sheetXML(tableOf(cells, tr.order, "."), top, left))
		}
		if o := readAll(workbookOf(sheets...), read.Reader{}, tr.blanks); o.err != nil || !slices.EqualFunc(o.squares, tr.squares, slices.Equal) {
			t.Fatalf("seed %d, with no slip: %s", seed, o)
		}
		row, col := tr.cell/tr.order, tr.cell%tr.order
		spoilt, exact := slip(random, tableOf(tr.squares[tr.victim], tr.order, "."), row, col)
		sheets[tr.victim] = strings.Replace(sheetXML(spoilt, top, left), here, "", 1)
		o := readAll(workbookOf(sheets...), read.Reader{}, tr.blanks)
		fault, failed := errors.AsType[*read.Error](o.err)
		atPlace := failed && len(o.squares) == tr.victim && (!exact || fault.Line == top+row && fault.Column == left+col)
		if !atPlace && !tr.hasAllSquares(o) && (exact || !o.doubtsShape()) {
			t.Fatalf("seed %d, with blanks %v: %s from %v", seed, tr.blanks, o, spoilt)
		}
	}
}

func TestAStoredThirdIsAThird(t *testing.T) {
	for stored, want := range map[string]string{"0.66666666666666663": "2/3", "-1.0833333333333333": "-13/12", "0.314159265358979": "may have been rounded"} {
		var got string
		for entry, err := range (read.Reader{Exact: true}).Squares(workbookOf(sheetOf(stored+",1,6\n3,5,7\n4,9,2", 1, 1))) {
			got = fmt.Sprint(entry.Exact, err)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", stored, got, want)
		}
	}
}

func TestOnlyANumberInADateFormatIsADate(t *testing.T) {
	formats := map[*excelize.Style]bool{
		{NumFmt: 16}: true, {NumFmt: 56}: true, {CustomNumFmt: new(`m"月"d"日"`)}: true, {CustomNumFmt: new(`[$-407]d/\ mmm`)}: true,
		{NumFmt: 2}: false, {CustomNumFmt: new(`0 "days";[Red]-0`)}: false,
	}
	for style, isDate := range formats {
		book := excelize.NewFile()
		id, err := book.NewStyle(style)
		err = errors.Join(err, book.SetSheetRow("Sheet1", "A1", &[]string{"8", "1", "6"}), book.SetSheetRow("Sheet1", "A2", &[]int{3, 5, 7}),
			book.SetSheetRow("Sheet1", "A3", &[]int{4, 9, 2}), book.SetCellStyle("Sheet1", "A1", "B2", id))
		var file bytes.Buffer
		if err = errors.Join(err, book.Write(&file)); err != nil {
			t.Fatal(err)
		}
		got := squares(&file, 0)
		if isDate && (!strings.HasPrefix(got, "Sheet1!A2: ") || !strings.Contains(got, "is a date")) || !isDate && got != loShu {
			t.Errorf("%+v: %s", style, got)
		}
	}
}

func TestOtherArchivesAreNamed(t *testing.T) {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	_, err := archive.Create("xl/workbook.bin")
	if err = errors.Join(err, archive.Close()); err != nil {
		t.Fatal(err)
	}
	if got := squares(&file, 0); got != "this is a binary workbook, .xlsb: open it, and save its table as .xlsx or CSV" {
		t.Error(got)
	}
}
