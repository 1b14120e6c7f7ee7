package magicsquare

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
)

// A Format is a way to write squares as text.
type Format string

// The text formats.
const (
	// Grid has right-aligned columns, and a blank line between squares.
	Grid Format = "grid"
	// Flat has one square a line: 2, 7, 6, 9, 5, 1, 4, 3, 8.
	Flat Format = "line"
	// CSV has one row a line, and a blank line between squares.
	CSV Format = "csv"
	// JSON has one array of rows a line: [[2,7,6],[9,5,1],[4,3,8]].
	JSON Format = "json"
)

// A punctuation is the text that a format puts round the numbers.
type punctuation struct {
	open, betweenCells, betweenRows, close, betweenSquares, blank string
	// quote goes round a number that is not whole.
	quote   string
	aligned bool
}

var punctuations = map[Format]punctuation{
	Grid: {"", " ", "\n", "\n", "\n", ".", "", true},
	Flat: {"", ", ", ", ", "\n", "", ".", "", false},
	CSV:  {"", ",", "\n", "\n", "\n", ".", "", false},
	JSON: {"[[", ",", "],[", "]]\n", "", "null", `"`, false},
}

// A Writer writes squares in one format. Make one with [NewWriter], and call
// [Writer.Flush] after the last square.
type Writer struct {
	out         *bufio.Writer
	punctuation punctuation
	notation    Notation
	// buffer is scratch space.
	buffer  []byte
	started bool
	err     error
	// smallValues has the text of 0..127, padded to smallValuesWidth. Long lists of squares are made of such values.
	smallValues      []cellText
	smallValuesWidth int
	// fractions remembers the text of some numerators. A long list has few that differ.
	fractions map[int64]string
}

// A cellText is a value with the separator after it. It has a fixed size, so that one move copies it.
type cellText struct {
	text   [8]byte
	length int
}

var errNoDestination = errors.New("the Writer has nowhere to write: make it with NewWriter, from an io.Writer that is not nil")

// NewWriter returns a Writer to w. If w is nil or the format is unknown, every
// call of Write says so.
func NewWriter(w io.Writer, format Format) *Writer {
	if w == nil {
		return new(Writer)
	}
	writer := &Writer{out: bufio.NewWriterSize(w, 64<<10)}
	var known bool
	if writer.punctuation, known = punctuations[format]; !known {
		writer.err = fmt.Errorf("unknown format %q: the formats are grid, line, csv and json", format)
	}
	return writer
}

// SetNotation makes fractions or decimals of the squares that follow. In JSON, those are strings.
func (w *Writer) SetNotation(n Notation) {
	if w.notation != n {
		w.notation, w.fractions = n, map[int64]string{}
	}
}

// Write writes one square.
func (w *Writer) Write(s Square) error { return w.write(s, nil) }

// WriteGivens writes a partly filled square. A blank is a dot, or null in JSON.
func (w *Writer) WriteGivens(order int, givens []Given) error {
	if err := validateOrder(order); err != nil {
		return err
	}
	s, blanks := Square{order, make([]int64, order*order)}, slices.Repeat([]bool{true}, order*order)
	for _, g := range givens {
		if !g.isWithin(order) {
			return g.outsideError(order)
		}
		s.cells[g.index(order)], blanks[g.index(order)] = g.Value, false
	}
	return w.write(s, blanks)
}

const (
	// A square of up to maxJoinedCells is written as one long row, if the format does not set its rows apart.
	maxJoinedCells = 1024
	// A large square is passed on whenever chunkSize bytes of it are ready.
	chunkSize = 4096
	// maxRemembered limits the size of a Writer's fractions.
	maxRemembered = 4096
)

// write takes nil for blanks if every cell is filled.
func (w *Writer) write(s Square, blanks []bool) error {
	if !w.hasDestination() {
		return errNoDestination
	}
	if w.err != nil {
		return w.err
	}
	if err := validateOrder(s.order); err != nil {
		return err
	}
	width := 0
	if w.punctuation.aligned {
		width = w.widest(s.cells, blanks)
	}
	text := w.buffer[:0]
	if w.started {
		text = append(text, w.punctuation.betweenSquares...)
	}
	w.started = true
	text = append(text, w.punctuation.open...)
	length := s.order
	if w.punctuation.betweenRows == w.punctuation.betweenCells && len(s.cells) <= maxJoinedCells {
		length = len(s.cells)
	}
	for from := 0; from < len(s.cells); from += length {
		if row := s.cells[from : from+length]; blanks == nil && w.notation.IsWhole() {
			text = w.appendIntegers(text, row, width)
		} else {
			text = w.appendRow(text, row, blanks[min(from, len(blanks)):], width)
		}
		if from+length == len(s.cells) {
			text = append(text, w.punctuation.close...)
		} else {
			text = append(text, w.punctuation.betweenRows...)
			if len(text) < chunkSize {
				continue
			}
		}
		if _, err := w.out.Write(text); err != nil {
			return err
		}
		text = text[:0]
	}
	w.buffer = text
	return nil
}

// appendIntegers is the fast way to write a row, for whole numbers with no blanks.
func (w *Writer) appendIntegers(text []byte, row []int64, width int) []byte {
	small := w.smallValuesFor(width)
	for _, value := range row {
		if end := len(text); uint64(value) < uint64(len(small)) && cap(text)-end >= 8 {
			*(*[8]byte)(text[end : end+8]) = small[value].text
			text = text[:end+small[value].length]
		} else {
			text = w.appendInteger(text, value, width)
		}
	}
	return text[:len(text)-len(w.punctuation.betweenCells)]
}

// smallValuesFor returns the text of the small values, or nil if it would not fit in a [cellText] at this width.
func (w *Writer) smallValuesFor(width int) []cellText {
	if width > 3 {
		return nil
	}
	if w.smallValues == nil || w.smallValuesWidth != width {
		w.smallValues, w.smallValuesWidth = make([]cellText, 128), width
		for value := range w.smallValues {
			cell := &w.smallValues[value]
			cell.length = copy(cell.text[:], w.appendInteger(nil, int64(value), width))
		}
	}
	return w.smallValues
}

func (w *Writer) appendRow(text []byte, row []int64, blanks []bool, width int) []byte {
	for c, value := range row {
		switch {
		case len(blanks) > 0 && blanks[c]:
			text = w.appendWord(text, w.punctuation.blank, width)
		case !w.notation.IsWhole():
			text = w.appendWord(text, w.fractionText(value), width)
		default:
			text = w.appendInteger(text, value, width)
		}
	}
	return text[:len(text)-len(w.punctuation.betweenCells)]
}

func (w *Writer) appendWord(text []byte, word string, width int) []byte {
	for range width - len(word) {
		text = append(text, ' ')
	}
	return append(append(text, word...), w.punctuation.betweenCells...)
}

// appendInteger writes a value, and the separator after it.
func (w *Writer) appendInteger(text []byte, value int64, width int) []byte {
	const spaces = "                    "
	var buffer [len(spaces)]byte
	digits := strconv.AppendInt(buffer[:0], value, 10)
	text = append(append(text, spaces[:max(width-len(digits), 0)]...), digits...)
	return append(text, w.punctuation.betweenCells...)
}

func (w *Writer) fractionText(numerator int64) string {
	if text, known := w.fractions[numerator]; known {
		return text
	}
	text := w.notation.Spell(numerator)
	if strings.ContainsAny(text, "./") {
		text = w.punctuation.quote + text + w.punctuation.quote
	}
	if len(w.fractions) < maxRemembered {
		w.fractions[numerator] = text
	}
	return text
}

// widest returns the length of the longest entry.
func (w *Writer) widest(cells []int64, blanks []bool) (width int) {
	if w.notation.IsWhole() {
		return max(decimalWidth(slices.Min(cells)), decimalWidth(slices.Max(cells)))
	}
	for i, numerator := range cells {
		if blanks == nil || !blanks[i] {
			width = max(width, len(w.fractionText(numerator)))
		}
	}
	return width
}

func decimalWidth(value int64) int { return len(strconv.FormatInt(value, 10)) }

// Flush writes out whatever is still buffered.
func (w *Writer) Flush() error {
	if !w.hasDestination() {
		return errNoDestination
	}
	return w.out.Flush()
}

func (w *Writer) hasDestination() bool { return w != nil && w.out != nil }
