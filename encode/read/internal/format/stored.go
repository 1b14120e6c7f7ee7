package format

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/magicsquare/magicsquare/encode/read/internal/table"
)

const (
	// A workbook keeps 15 digits of a number.
	keptDigits = 15
	uncomputed = "is a formula that has not been computed: open the workbook in a spreadsheet, and save it"
	isDate     = "is a date, which a spreadsheet makes of a typed 1/2: format the cell as text, and type it again"
)

// A sheet is where cells are looked up. Only those that are in doubt are, since each takes as long as its row.
type sheet struct {
	*table.File
	book *excelize.File
	name string
	// showsDate is what is known of each style.
	showsDate map[int]bool
}

// cells returns those that are not empty.
func (s sheet) cells() (cells region, _ error) {
	rows, err := s.book.GetRows(s.name)
	for r, row := range rows {
		for c, stored := range row {
			cell := s.cell(stored, table.Position{Line: r + 1, Column: c + 1})
			if cell.Kind == table.Empty {
				continue
			}
			// A date may be a title, unless it stands next to a number or another date.
			if last := len(cells) - 1; c > 0 && row[c-1] != "" && last >= 0 && isNumeric(cell) && isNumeric(cells[last]) {
				cells[last], cell = asCell(cells[last]), asCell(cell)
			}
			cells = append(cells, cell)
		}
	}
	return cells, err
}

func isNumeric(cell table.Field) bool { return cell.Kind == table.Number || cell.Flaw == isDate }

func asCell(cell table.Field) table.Field {
	if cell.Flaw == isDate {
		cell.Kind = table.Broken
	}
	return cell
}

// cell reads what is stored at a place. It leaves a decimal to settleDecimals.
func (s sheet) cell(stored string, at table.Position) table.Field {
	name, _ := excelize.CoordinatesToCellName(at.Column, at.Line)
	value, err := strconv.ParseFloat(stored, 64)
	if err != nil && stored != "" {
		return s.Field(PlainText(stored), at)
	}
	isWhole, hasDateStyle := value == math.Trunc(value) && math.Abs(value) < math.Pow10(keptDigits), s.hasDateStyle(name)
	if isWhole && value != 0 && value != 1 && !hasDateStyle {
		return table.Field{At: at, Value: int64(value)}
	}
	switch kind, _ := s.book.GetCellType(s.name, name); {
	case kind == excelize.CellTypeBool && stored != "":
		return table.Field{Kind: table.Word, At: at, Text: strings.ToUpper(strconv.FormatBool(value != 0))}
	case kind != excelize.CellTypeUnset && kind != excelize.CellTypeNumber:
		return s.Field(stored, at)
	case value == 0 && s.uncomputedFormula(name, stored) != "":
		return table.Field{Kind: table.Broken, At: at, Text: "=" + s.uncomputedFormula(name, stored), Flaw: uncomputed}
	case stored == "":
		return table.Field{Kind: table.Empty}
	case hasDateStyle:
		props, _ := s.book.GetWorkbookProps()
		date, _ := excelize.ExcelDateToTime(value, props.Date1904 != nil && *props.Date1904)
		return table.Field{Kind: table.Word, At: at, Text: date.Format("2006-01-02"), Flaw: isDate}
	case isWhole:
		return table.Field{At: at, Value: int64(value)}
	case math.Abs(value) < math.Pow10(keptDigits):
		return table.Field{At: at, Text: stored, Doubt: table.StoredDecimal}
	default:
		return table.Field{Kind: table.Broken, At: at, Text: stored, Flaw: table.WasRounded}
	}
}

// uncomputedFormula is for a cell that stores nothing, or 0. Some writers store 0 for every formula,
// and ask for them all to be computed when the workbook is opened.
func (s sheet) uncomputedFormula(name, stored string) string {
	formula, _ := s.book.GetCellFormula(s.name, name)
	// Each cell of a merged range answers for the first.
	if first, _ := s.book.GetCellValue(s.name, name); formula == "" || first != stored {
		return ""
	}
	if props, _ := s.book.GetCalcProps(); stored == "" || props.FullCalcOnLoad != nil && *props.FullCalcOnLoad {
		return formula
	}
	return ""
}

// formatText matches the parts of a number format that are only shown, such as "days" and [Red].
var formatText = table.Pattern(`"[^"]*"|\[[^\]]*\]|[\\_*].`)

func (s sheet) hasDateStyle(name string) bool {
	id, _ := s.book.GetCellStyle(s.name, name)
	if _, isKnown := s.showsDate[id]; !isKnown {
		style, err := s.book.GetStyle(id)
		s.showsDate[id] = err == nil && isDateFormat(style)
	}
	return s.showsDate[id]
}

func isDateFormat(style *excelize.Style) bool {
	if style.CustomNumFmt != nil {
		return strings.ContainsAny(formatText().ReplaceAllString(*style.CustomNumFmt, ""), "dmyhDMYH")
	}
	// These are the built-in formats of dates and times. Those from 27 to 36 and from 50 on are East Asian and Thai.
	isWithin := func(ids [2]int) bool { return ids[0] <= style.NumFmt && style.NumFmt <= ids[1] }
	return slices.ContainsFunc([][2]int{{14, 22}, {27, 36}, {45, 47}, {50, 58}, {71, 81}}, isWithin)
}

// settleDecimals reads the numbers of a region that are not whole.
func (p *Parser) settleDecimals(cells region) {
	largest := 0.0
	for _, cell := range cells {
		if cell.Kind == table.Number && !p.IsStandIn(cell.Value) {
			value, _ := strconv.ParseFloat(cell.Text, 64)
			largest = max(largest, math.Abs(value), math.Abs(float64(cell.Value)))
		}
	}
	for i, cell := range cells {
		if cell.Doubt == table.StoredDecimal {
			value, _ := strconv.ParseFloat(cell.Text, 64)
			cells[i] = p.storedDecimal(value, largest, cell.At)
			cells[i].Doubt = table.NoDoubt // a stored point never marks thousands
		}
	}
}

// storedDecimal removes what arithmetic leaves, as in 0.200000000000003. A number is a short decimal if it is within 1e-12 of
// one, relative to the largest. Short means 8 digits of the largest, so that 1 number in 5,000 would be so near by chance.
func (p *Parser) storedDecimal(value, largest float64, at table.Position) table.Field {
	places := max(7-int(math.Floor(math.Log10(largest))), 0)
	short, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'f', places, 64), 64)
	if places == 0 || math.Abs(short-value) > 1e-12*largest {
		short, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', keptDigits, 64), 64)
	}
	text := strconv.FormatFloat(short, 'f', -1, 64)
	digits := len(strings.TrimLeft(strings.Replace(text, ".", "", 1), "-0"))
	if !p.Exact || digits < keptDigits-1 || !strings.Contains(text, ".") {
		return p.Field(text, at)
	}
	// By chance, hardly one number in a million agrees in all its digits with a fraction that a spreadsheet would show.
	for below := 2.0; below < 1000 && math.Abs(value) < 100; below++ {
		if above := math.Round(value * below); math.Abs(above/below-value) <= 1e-14*largest {
			fraction := fmt.Sprintf("%.0f/%.0f", above, below)
			p.Tellf(at, "%s was read as exactly %s, and others like it", text, fraction)
			return p.Field(fraction, at)
		}
	}
	return table.Field{Kind: table.Broken, At: at, Text: text, Flaw: "may have been rounded, as a third would be: keep it as text, such as 1/3"}
}
