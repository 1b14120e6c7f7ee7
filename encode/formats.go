package encode

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/magicsquare/magicsquare"
)

// A Format is a kind of file that solvers read.
type Format string

// maxCommentLine is the most bytes in a comment line of any format, with its line end.
// lrat-check gives up on a longer one, and still exits with 0.
const maxCommentLine = 1023

// syntaxes has every way to write a formula. Each is defined in a file of its own.
//
// To add a format, write such a file, as opb.go does, and list its syntax here. A format that states whole
// numbers has writeIntegers in place of constraints, as smtlib.go does. The command export and the page
// then offer it, and [Decode] knows its header.
var syntaxes = []*syntax{
	&dimacs,
	&opb,
	&icnf,
	&minizinc,
	&smtlib,
}

// Formats returns the usual format of each type of file. Its name is also the usual end of the file's.
func Formats() (usual []Format) {
	for _, s := range syntaxes {
		usual = append(usual, s.dialects[0].format)
	}
	return usual
}

// A syntax is all that it takes to write one type of file, and to read its header back.
type syntax struct {
	// dialects begin with the usual one.
	dialects []dialect
	// comment begins one.
	comment string

	// writeIntegers is nil, unless the file states the problem in whole numbers. It then has no pseudo-Boolean constraints.
	writeIntegers func(out *bufio.Writer, f *Formula)
	// encoding suits the solvers that read it.
	encoding Encoding
	// translate turns a constraint into some that the file can hold.
	translate func(e *emitter, c Constraint)
	line      func(text []byte, c Constraint) []byte
	// ending, unless nil, writes the cubes.
	ending func(out *bufio.Writer, f *Formula)
	// counts matches the line that has the number of variables, and then of constraints.
	counts *regexp.Regexp
	// readAnswer, unless nil, reads what a solver makes of a file of whole numbers.
	readAnswer func(f *Formula, answer io.Reader) ([]int64, error)
}

// A dialect is one of a syntax's formats, which differ only in their preambles.
type dialect struct {
	format      Format
	newPreamble func() preamble
}

// A preamble is all that comes before the constraints of one file.
type preamble struct {
	// survey, unless nil, is shown every constraint first.
	survey func(Constraint)
	write  func(out *bufio.Writer, f *Formula, size extent)
}

// An extent is the size of a formula in some syntax.
type extent struct {
	variables, constraints int
}

func findFormat(format Format) (*syntax, dialect, error) {
	var names []string
	for _, s := range syntaxes {
		for _, d := range s.dialects {
			if d.format == format {
				return s, d, nil
			}
			names = append(names, string(d.format))
		}
	}
	last := len(names) - 1
	return nil, dialect{}, &magicsquare.ProblemError{Field: "format", Reason: fmt.Sprintf(
		"unknown format %.40q: the formats are %s and %s", format, strings.Join(names[:last], ", "), names[last])}
}
