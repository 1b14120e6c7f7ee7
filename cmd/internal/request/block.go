package request

import (
	"regexp"
	"strings"
	"sync"

	"github.com/magicsquare/magicsquare/encode/read"
)

// IsOneCell reports whether some pasted text is a single number or blank. With two commas, as in 101,105,108, it is taken for several.
func IsOneCell(text string) bool {
	_, err := ParseCell(text)
	return err == nil && !strings.ContainsAny(text, "\t\r\n") && strings.Count(text, ",") < 2
}

var quotedCell = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[^"\t]*"`) })

// Unquoted drops the quotes that a spreadsheet puts round some of the cells that it copies, such as one that ends
// with a line break. Text with quotes anywhere but between tabs and line ends, as in CSV, is left as it is.
func Unquoted(text string) string {
	padded := "\n" + text + "\n"
	for _, at := range quotedCell().FindAllStringIndex(padded, -1) {
		if neighbours := padded[at[0]-1:at[0]] + padded[at[1]:at[1]+1]; strings.Trim(neighbours, "\t\r\n") != "" {
			return text
		}
	}
	return quotedCell().ReplaceAllStringFunc(text, func(cell string) string { return strings.TrimSpace(strings.Trim(cell, `"`)) })
}

// ParseBlock returns the text of each cell of a rectangle that need not be square, such as one row of a
// spreadsheet. It returns nil if the text is anything else, or has more than so many rows or columns.
func ParseBlock(text string, maxSide int) (rows [][]string) {
	lines := strings.Split(lineEnds.Replace(text), "\n")
	if len(lines) > maxSide || len(text) > maxSide*maxSide*maxCellLength {
		return nil
	}
	for _, line := range lines {
		row := cellsOfLine(line, maxSide)
		if row == nil || len(rows) > 0 && len(row) != len(rows[0]) {
			return nil
		}
		rows = append(rows, row)
	}
	return rows
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// cellsOfLine returns nil if the line is not all cells. Tabs say where each cell ends, and any other line is the reader's to divide.
func cellsOfLine(line string, maxWidth int) []string {
	if !strings.Contains(line, "\t") && !IsOneCell(line) {
		return readRow(line, maxWidth)
	}
	cells := strings.Split(line, "\t")
	for i, cell := range cells {
		if _, err := ParseCell(cell); err != nil {
			return nil
		}
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

// readRow has the reader divide a line. The reader finds only squares, but a row of k cells makes one if it is written k times.
func readRow(line string, maxWidth int) []string {
	for width := 2; width <= maxWidth; width++ {
		if puzzle, found := readOneSquare(strings.Repeat(line+"\n", width), width); found {
			return CellsOf(puzzle).Rows()[0]
		}
	}
	return nil
}

// readOneSquare finds nothing if the text has any other square, or if the reader had to guess.
func readOneSquare(text string, order int) (only read.Puzzle, found bool) {
	hasGuessed, count := false, 0
	reader := read.Reader{Options: read.Options{Order: order, ZeroIsValue: true}, Exact: true, Warn: func(read.Warning) { hasGuessed = true }}
	for puzzle, err := range reader.Puzzles(strings.NewReader(text)) {
		if err != nil {
			return only, false
		}
		only, count = puzzle, count+1
	}
	return only, count == 1 && !hasGuessed
}
