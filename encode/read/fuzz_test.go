package read_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare/encode/read"
)

// Whatever the text, reading ends with squares or a located error, and each
// square, written out, reads back.
func FuzzRead(f *testing.F) {
	for _, text := range slices.Concat(layouts, puzzleLayouts) {
		f.Add(text, uint8(0))
	}
	for _, l := range everyLayout {
		f.Add(l.write(table{{"8", "a", "6"}, {"3", "5", "7"}, {"4", "3^2", "2"}}, 3), uint8(0))
	}
	// These once hung or crashed the reader.
	f.Add("&&\n+ \n0 0\n&0\n&#00000000", uint8(1))
	f.Add("[[np.int8(0)(7, [3, 5, 7]", uint8(0))
	f.Add("Row 1: 8 1 6\nRow 2:\n3 5 7", uint8(0))
	f.Add("ab,,/cd ef/8 1 6/3 5 7", uint8(0))
	for _, c := range accounts {
		f.Add(c.text, uint8(0))
	}
	f.Fuzz(func(t *testing.T, text string, order uint8) {
		options, answers := read.Options{Order: int(order % 5)}, 0
		for entry, err := range read.Squares(strings.NewReader(text), options) {
			if answers++; err != nil {
				if _, ok := errors.AsType[*read.Error](err); !ok {
					t.Fatal(err)
				}
			} else if n := entry.Square.Order(); options.Order != 0 && n != options.Order || squares(strings.NewReader(entry.Square.String()), n) != fmt.Sprint(entry.Square.Cells()) {
				t.Fatalf("read %v", entry.Square)
			}
		}
		for p, err := range (read.Reader{Options: options, Exact: true}).Puzzles(strings.NewReader(text)) {
			answers++
			for _, g := range p.Givens {
				if err != nil || min(g.Row, g.Col) < 0 || max(g.Row, g.Col) >= p.Order {
					t.Fatalf("read %v, %v", p, err)
				}
			}
		}
		if numbers, err := read.Numbers(strings.NewReader(text)); err == nil && len(numbers) == 0 {
			t.Fatal("neither a number nor an error")
		}
		if answers < 2 {
			t.Fatal("neither a square nor an error")
		}
	})
}

func FuzzSheet(f *testing.F) {
	f.Add("Lo Shu\n8,1,6,,Sum,15\n3,,7\n4,9,#N/A\n\na,.,2", uint8(0))
	f.Fuzz(func(t *testing.T, csv string, order uint8) {
		for _, blanks := range []bool{false, true} {
			o := readAll(workbookOf(sheetOf(csv, 2, 2)), read.Reader{Options: read.Options{Order: int(order % 5)}}, blanks)
			if _, located := errors.AsType[*read.Error](o.err); !located && (o.err != nil || len(o.squares) == 0) {
				t.Fatal(o)
			}
		}
	})
}
