package encode

import (
	"bufio"
	"fmt"
	"math/bits"
	"regexp"
	"strconv"

	"github.com/magicsquare/magicsquare/internal/model"
)

// The formats of pseudo-Boolean solvers.
const (
	// OPB is the format of the pseudo-Boolean competitions, with the short first
	// line that they had until 2016.
	OPB Format = "opb"
	// OPB2024 has the longer first line of 2024, which RoundingSat needs to log a
	// proof, and clasp 3.3 rejects.
	OPB2024 Format = "opb-2024"
)

var opb = syntax{
	dialects:  []dialect{{OPB, opbPreamble}, {OPB2024, opb2024Preamble}},
	encoding:  Binary,
	translate: inLowestTerms,
	line:      appendOPB,
	counts:    regexp.MustCompile(`^\*\s*#variable=\s*(\d{1,10})\s+#constraint=\s*(\d{1,18})`),
	comment:   "*",
}

func opbPreamble() preamble {
	return preamble{write: func(out *bufio.Writer, f *Formula, size extent) {
		_, _ = fmt.Fprintf(out, "* #variable= %d #constraint= %d\n", size.variables, size.constraints)
		f.writeRecord(out, "*", f.encoding)
	}}
}

func opb2024Preamble() preamble {
	equalities, heaviest := 0, uint64(0)
	return preamble{
		survey: func(c Constraint) {
			if c.Relation == Exactly {
				equalities++
			}
			heaviest = max(heaviest, opbMagnitude(c))
		},
		write: func(out *bufio.Writer, f *Formula, size extent) {
			_, _ = fmt.Fprintf(out, "* #variable= %d #constraint= %d #equal= %d intsize= %d\n",
				size.variables, size.constraints, equalities, bits.Len64(heaviest))
			f.writeRecord(out, "*", f.encoding)
		},
	}
}

// opbMagnitude adds up the absolute values of the numbers that [appendOPB] writes,
// the bound too. A solver picks the width of its integers by it.
func opbMagnitude(c Constraint) uint64 {
	weights, bound := int64(0), c.Bound
	for _, t := range c.Terms {
		if weights += t.Weight; t.Lit < 0 {
			bound -= t.Weight
		}
	}
	return uint64(weights + max(bound, -bound))
}

// inLowestTerms divides an equality by what its weights share. clasp 3.3.5 wrongly
// satisfies 2x + 2y = 3, so one that leaves a fraction becomes a plain contradiction.
func inLowestTerms(e *emitter, c Constraint) {
	common := int64(1)
	if c.Relation == Exactly {
		common = 0
		for _, t := range c.Terms {
			common = model.GCD(common, t.Weight)
		}
	}
	switch {
	case common == 0 && c.Bound == 0:
	case common == 0 || c.Bound%common != 0:
		e.clause()
	default:
		for _, t := range c.Terms {
			e.add(t.Weight/common, t.Lit)
		}
		e.finish(c.Relation, c.Bound/common)
	}
}

// appendOPB keeps to what every solver reads: no "<=", and no negated variables.
func appendOPB(text []byte, c Constraint) []byte {
	sign, relation := int64(1), ">= "
	switch c.Relation {
	case AtMost:
		sign = -1
	case Exactly:
		relation = "= "
	}
	bound := sign * c.Bound
	for _, t := range c.Terms {
		weight, variable := sign*t.Weight, t.Lit
		if variable < 0 {
			weight, variable, bound = -weight, -variable, bound-weight
		}
		if weight > 0 {
			text = append(text, '+')
		}
		text = appendLit(append(strconv.AppendInt(text, weight, 10), " x"...), variable)
	}
	return append(strconv.AppendInt(append(text, relation...), bound, 10), " ;\n"...)
}
