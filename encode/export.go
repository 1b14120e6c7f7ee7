package encode

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/magicsquare/magicsquare"
)

// Write writes the formula as a file for other solvers, which [Decode] can later
// read. The same formula gives the same bytes, and memory does not grow with
// their number. progress, unless nil, is told how many constraints are written.
func (f *Formula) Write(ctx context.Context, w io.Writer, format Format, progress func(done, total int)) error {
	if f.hasNoProblem() && !f.hasClauses() {
		return errNoProblem
	}
	if w == nil {
		return errors.New("the formula has nowhere to go: the writer is nil")
	}
	s, d, err := findFormat(format)
	if err != nil {
		return err
	}
	if s.ending == nil && len(f.cubes) > 0 {
		return &magicsquare.ProblemError{Field: "format", Reason: "cubes go with the format icnf, and with no other"}
	}
	out := bufio.NewWriterSize(w, 64<<10) // keeps its first error for Flush
	if s.writeIntegers != nil {
		if f.hasNoProblem() {
			return errNoProblem
		}
		f.writeRecord(out, s.comment, "")
		s.writeIntegers(out, f)
		return cmp.Or(ctx.Err(), out.Flush())
	}
	if !f.hasClauses() {
		return &magicsquare.ProblemError{Field: "format", Reason: "the formula was made for a format that has no constraints"}
	}
	// The file opens with its counts, so the formula is made twice.
	const pollEvery = 1 << 16
	var size extent
	opening := d.newPreamble()
	size.variables = f.translated(s, func(c Constraint) bool {
		size.constraints++
		if opening.survey != nil {
			opening.survey(c)
		}
		return size.constraints%pollEvery != 0 || ctx.Err() == nil
	})
	if err := ctx.Err(); err != nil {
		return err
	}
	opening.write(out, f, size)
	done := 0
	f.translated(s, func(c Constraint) bool {
		_, err := out.Write(s.line(out.AvailableBuffer(), c))
		if done++; done%pollEvery != 0 {
			return err == nil
		}
		if progress != nil {
			progress(done, size.constraints)
		}
		return ctx.Err() == nil
	})
	if err := ctx.Err(); err != nil {
		return err
	}
	if s.ending != nil {
		s.ending(out, f)
	}
	return out.Flush()
}

// translated yields the constraints as a syntax has them, and returns the number
// of variables.
func (f *Formula) translated(s *syntax, yield func(Constraint) bool) int {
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
		s.translate(target, c)
		source.variables = target.variables
		return !target.stopped
	}
	f.emit(source)
	return source.variables
}
