package encode

import (
	"bufio"
	"context"
	"fmt"
	"io"

	"github.com/magicsquare/magicsquare"
)

// A Format is a kind of file that solvers read.
type Format string

// The formats.
const (
	// CNF is DIMACS CNF, with its projection as model counters read it: "c p show".
	CNF Format = "cnf"
	// CNFWithInd is the same with "c ind", as CryptoMiniSat 5.11 needs.
	CNFWithInd Format = "cnf-ind"
	// OPB is the format of the pseudo-Boolean competitions.
	OPB Format = "opb"
)

// A dialect is what differs between the formats.
type dialect struct {
	// opening begins the file, given its variables and constraints.
	opening string
	comment string
	// translate turns a constraint into some that the format can hold.
	translate func(e *emitter, c Constraint)
	line      func(text []byte, c Constraint) []byte
	// projection, if there is one, comes before the list of cell variables.
	projection string
}

var dialects = map[Format]dialect{
	CNF:        {"p cnf %d %d\n", "c", asClauses, appendClause, "c t pmc\nc p show"},
	CNFWithInd: {"p cnf %d %d\n", "c", asClauses, appendClause, "c ind"},
	OPB:        {"* #variable= %d #constraint= %d\n", "*", inLowestTerms, appendOPB, ""},
}

// Write writes the formula as a file for other solvers, which [Decode] can later
// read. The same formula gives the same bytes, and memory does not grow with
// their number. progress, unless nil, is told how many constraints are written.
func (f *Formula) Write(ctx context.Context, w io.Writer, format Format, progress func(done, total int)) error {
	d, known := dialects[format]
	if !known {
		return &magicsquare.ProblemError{Field: "format", Reason: fmt.Sprintf("unknown format %.40q: the formats are cnf, cnf-ind and opb", format)}
	}
	// The file opens with its counts, so the formula is made twice.
	const pollEvery = 1 << 16
	total, done := 0, 0
	variables := f.translated(d, func(Constraint) bool {
		total++
		return total%pollEvery != 0 || ctx.Err() == nil
	})
	if err := ctx.Err(); err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 64<<10) // keeps its first error for Flush
	_, _ = fmt.Fprintf(out, d.opening, variables, total)
	f.writeRecord(out, d.comment)
	if d.projection != "" {
		_, _ = out.WriteString(d.projection + " ")
		for v := range Lit(f.cellVariables()) {
			_, _ = out.Write(appendLit(out.AvailableBuffer(), v+1))
		}
		_, _ = out.WriteString("0\n")
	}
	f.translated(d, func(c Constraint) bool {
		_, err := out.Write(d.line(out.AvailableBuffer(), c))
		if done++; done%pollEvery != 0 {
			return err == nil
		}
		if progress != nil {
			progress(done, total)
		}
		return ctx.Err() == nil
	})
	if err := ctx.Err(); err != nil {
		return err
	}
	return out.Flush()
}

// translated yields the constraints as a format has them, and returns the number
// of variables.
func (f *Formula) translated(d dialect, yield func(Constraint) bool) int {
	source := new(emitter)
	target := &emitter{yield: func(c Constraint) bool {
		// Not every solver takes an empty constraint as a contradiction.
		if len(c.Terms) == 0 {
			return yield(Constraint{[]Term{{1, 1}}, AtLeast, 1}) && yield(Constraint{[]Term{{1, -1}}, AtLeast, 1})
		}
		return yield(c)
	}}
	source.yield = func(c Constraint) bool {
		target.variables = source.variables
		d.translate(target, c)
		source.variables = target.variables
		return !target.stopped
	}
	f.emit(source)
	return source.variables
}
