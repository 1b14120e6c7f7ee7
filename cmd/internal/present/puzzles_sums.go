package present

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/internal/system"
)

// Write writes the puzzles in one of the [SquareFormats]. With showSums, each has its sum.
// So do puzzles that were graded as if it were told, and those whose sums differ and are not fixed by their clues.
func (p Puzzles) Write(out io.Writer, format magicsquare.Format, showSums bool) error {
	diagrams, name := p.Diagrams(), system.TotalsName(p.Problem.Multiplies())
	needsSums := p.CountOnSums || p.OwnSums && !p.Problem.Values.IsAny()
	// Programs rely on a puzzle in JSON being an array, so that changes only when it is asked for.
	if hasSums := showSums || needsSums && format != magicsquare.JSON; !hasSums {
		return writeDiagrams(out, format, diagrams...)
	}
	if format == SVG {
		for i, f := range diagrams {
			diagrams[i].Caption = words.Capital(name) + " " + p.totalOf(f)
		}
		return writeDiagrams(out, format, diagrams...)
	}
	for i, f := range diagrams {
		var square bytes.Buffer
		if err := writeDiagrams(&square, format, f); err != nil {
			return err
		}
		text := withTotal(strings.TrimSuffix(square.String(), "\n"), format, name, p.totalOf(f))
		if i > 0 && (format == magicsquare.Grid || format == magicsquare.CSV) {
			text = "\n" + text
		}
		if _, err := fmt.Fprintln(out, text); err != nil {
			return err
		}
	}
	return nil
}

func writeDiagrams(out io.Writer, format magicsquare.Format, diagrams ...picture.Diagram) error {
	w := NewSquareWriter(out, format, false)
	return cmp.Or(w.WriteAll(diagrams), w.Close())
}

// withTotal adds a sum or product to the text of a square, in a way that the reader passes over.
func withTotal(square string, format magicsquare.Format, name, total string) string {
	switch {
	case format == magicsquare.JSON && name == "product": // which may be too large for a number in JSON
		return fmt.Sprintf(`{%q:%q,"puzzle":%s}`, name, total, square)
	case format == magicsquare.JSON:
		return fmt.Sprintf(`{%q:%s,"puzzle":%s}`, name, numberJSON(total), square)
	case format == magicsquare.Flat:
		return fmt.Sprintf("%s # %s %s", square, words.Capital(name), total)
	default:
		return fmt.Sprintf("# %s %s\n%s", words.Capital(name), total, square)
	}
}
