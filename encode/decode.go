package encode

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/magicsquare/magicsquare"
)

// ErrUnknown reports that the solver gave up.
var ErrUnknown = errors.New("the solver gave up: its answer is unknown")

// A DecodeError reports a formula or an answer that is damaged, or that does not
// belong with the other.
type DecodeError struct {
	// InFormula is false if the fault is in the answer.
	InFormula bool
	// Line counts from 1, and is 0 if the fault is with the whole file.
	Line   int
	Reason string
}

func (e *DecodeError) Error() string { return e.Reason }

// Decode yields the squares in a solver's answer to a file that [Formula.Write]
// wrote, each checked against the problem that the file records. It reads the
// output of SAT and pseudo-Boolean solvers in competition style, and MiniSat's
// result file.
//
// An error comes last: a [*magicsquare.NoSquareError] if the answer is
// "unsatisfiable", [ErrUnknown], a [*DecodeError], or an error of reading.
func Decode(formula, answer io.Reader) iter.Seq2[magicsquare.Square, error] {
	return func(yield func(magicsquare.Square, error) bool) {
		h, err := readHeader(formula)
		if err == nil {
			d := decoder{header: h, yield: yield, model: make([]bool, h.variables), seen: make([]bool, h.variables)}
			err = d.run(answer)
		}
		if err != nil && !errors.Is(err, errEnough) {
			yield(magicsquare.Square{}, err)
		}
	}
}

var errEnough = errors.New("no more squares are wanted")

// asUTF8 undoes what a Windows shell does to redirected output.
func asUTF8(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}

type status uint8

const (
	noStatus status = iota
	satisfiable
	unsatisfiable
	unknown
)

var statuses = map[string]status{
	"s SATISFIABLE": satisfiable, "s OPTIMUM FOUND": satisfiable, "SAT": satisfiable, "SATISFIABLE": satisfiable,
	"s UNSATISFIABLE": unsatisfiable, "UNSAT": unsatisfiable, "UNSATISFIABLE": unsatisfiable,
	"s UNKNOWN": unknown, "s INDETERMINATE": unknown, "c UNKNOWN": unknown, "INDET": unknown, "INDETERMINATE": unknown, "UNKNOWN": unknown,
}

var (
	colours = regexp.MustCompile("\x1b\\[[0-9;]*m")
	// CaDiCaL repeats the header of the formula that it reads.
	echoedHeader = regexp.MustCompile(`^c .*'p cnf (\d+) (\d+)'`)
)

type decoder struct {
	header
	yield func(magicsquare.Square, error) bool

	line   int
	status status
	// model is the one in hand, of which assigned variables have been seen.
	model, seen []bool
	assigned    int
	// unmarked means that it is a pseudo-Boolean model, which has no 0 at its end.
	unmarked bool
	squares  int
}

func (d *decoder) fault(reason string) error { return &DecodeError{Line: d.line, Reason: reason} }

func (d *decoder) foreign(reason string) error {
	return d.fault("this is the answer to another formula: " + reason)
}

func (d *decoder) run(answer io.Reader) error {
	lines := bufio.NewScanner(asUTF8(answer))
	lines.Buffer(nil, 1<<20+16*d.variables) // a whole model may be on one line
	for lines.Scan() {
		d.line++
		if err := d.read(lines.Text()); err != nil {
			return err
		}
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return d.foreign("a line is longer than any model of this one")
	} else if err != nil {
		return err
	}
	if err := d.endOfLiterals(); err != nil {
		return err
	}
	if d.assigned > 0 {
		return d.fault(fmt.Sprintf("the answer is cut off, or is another formula's: it ends with %d of the %d variables", d.assigned, d.variables))
	}
	switch d.line = 0; {
	case d.status == unknown:
		return ErrUnknown
	case d.status == noStatus:
		return d.fault(`the answer is cut off, or is not a solver's: it has no line such as "s SATISFIABLE"`)
	case d.squares > 0:
		return nil
	case d.status == unsatisfiable:
		return d.formula.system.NoSquare("the solver finds the formula unsatisfiable")
	default:
		return d.fault("the answer is cut off, or the solver printed no model: MiniSat needs a result file, and clasp --quiet=0")
	}
}

func (d *decoder) read(line string) error {
	if strings.Contains(line, "\x1b") {
		line = colours.ReplaceAllString(line, "")
	}
	if line = strings.TrimSpace(line); strings.HasPrefix(line, "c") || strings.HasPrefix(line, "s") {
		if err := d.endOfLiterals(); err != nil {
			return err
		}
	}
	if status, ok := statuses[line]; ok {
		d.status = status
		return nil
	}
	if counts := echoedHeader.FindStringSubmatch(line); counts != nil && counts[1]+" "+counts[2] != fmt.Sprint(d.variables, d.constraints) {
		return d.foreign(fmt.Sprintf("the solver read %s variables and %s clauses, not %d and %d", counts[1], counts[2], d.variables, d.constraints))
	}
	literals, isModel := strings.CutPrefix(line, "v ")
	if !isModel && (d.status != satisfiable || line == "" || strings.Trim(line, "-0123456789 \t") != "") {
		return nil
	}
	for word := range strings.FieldsSeq(literals) {
		if err := d.assign(word); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) assign(word string) error {
	name, negated := strings.CutPrefix(word, "-")
	digits, named := strings.CutPrefix(name, "x")
	variable, err := strconv.ParseUint(digits, 10, 62)
	switch {
	case err != nil:
		return d.fault(fmt.Sprintf("the answer is cut off or damaged: %.40q is not a literal", word))
	case variable == 0 && d.assigned == 0:
		return nil
	case variable == 0:
		return d.finishModel()
	case variable > uint64(d.variables):
		return d.foreign(fmt.Sprintf("it has variable %d, and this formula has only %d", variable, d.variables))
	case d.seen[variable-1] && d.unmarked && d.assigned == d.variables:
		if err := d.finishModel(); err != nil {
			return err
		}
	case d.seen[variable-1]:
		return d.fault(fmt.Sprintf("the answer is cut off, or is another formula's: variable %d comes again before the model is complete", variable))
	}
	d.model[variable-1], d.seen[variable-1] = !negated, true
	d.assigned, d.unmarked = d.assigned+1, named
	return nil
}

func (d *decoder) endOfLiterals() error {
	if d.unmarked && d.assigned == d.variables {
		return d.finishModel()
	}
	return nil
}

// finishModel takes a whole model, or one projected on the cells.
func (d *decoder) finishModel() error {
	cells := d.formula.cellVariables()
	projected := d.assigned == cells && !slices.Contains(d.seen[:cells], false)
	if d.assigned != d.variables && !projected {
		return d.foreign(fmt.Sprintf("its model has %d variables, and this formula has %d", d.assigned, d.variables))
	}
	square, err := d.formula.Square(d.model)
	if err != nil {
		return d.foreign("in its model, " + err.Error())
	}
	clear(d.seen)
	if d.assigned, d.squares = 0, d.squares+1; !d.yield(square, nil) {
		return errEnough
	}
	return nil
}
