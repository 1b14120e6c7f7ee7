package encode

import (
	"bufio"
	"fmt"
	"regexp"
	"strconv"
)

// The formats of SAT solvers and model counters.
const (
	// CNF is DIMACS CNF, with its projection as model counters read it: "c p show".
	CNF Format = "cnf"
	// CNFWithInd is the same with "c ind", as CryptoMiniSat 5.11 needs. So do Ganak and
	// ApproxMC if the projection takes several lines, since they refuse a second "c p show".
	CNFWithInd Format = "cnf-ind"
	// CNFWithoutProjection is for counters that refuse one, such as SharpSAT-TD.
	// Models and squares are one to one, so their count is the same.
	CNFWithoutProjection Format = "cnf-no-projection"
)

var dimacs = syntax{
	dialects: []dialect{
		{CNF, func() preamble { return dimacsPreamble("c t pmc\n", "c p show") }},
		{CNFWithInd, func() preamble { return dimacsPreamble("", "c ind") }},
		{CNFWithoutProjection, func() preamble { return dimacsPreamble("", "") }},
	},
	encoding:  Order,
	translate: asClauses,
	line:      appendClause,
	counts:    regexp.MustCompile(`^p\s+cnf\s+(\d{1,10})\s+(\d{1,18})`),
	comment:   "c",
}

// dimacsPreamble puts every comment before the "p" line, since Sat4j takes none
// after it. CaDiCaL obeys an option such as "--seed=1" in those comments, so no word
// of them may begin with two dashes. taskLine tells a counter what to count, and
// projection begins each line of the cell variables. Either may be empty.
func dimacsPreamble(taskLine, projection string) preamble {
	return preamble{write: func(out *bufio.Writer, f *Formula, size extent) {
		f.writeRecord(out, "c", f.encoding)
		_, _ = out.WriteString(taskLine)
		if projection != "" {
			writeProjection(out, projection, Lit(f.cellVariables()))
		}
		_, _ = fmt.Fprintf(out, "p cnf %d %d\n", size.variables, size.constraints)
	}}
}

// writeProjection lists the variables from 1 to last, with as many on each line as fit.
func writeProjection(out *bufio.Writer, opening string, last Lit) {
	const ending = "0\n"
	room := maxCommentLine - len(ending) - len(appendLit(nil, last))
	for next := Lit(1); next <= last; {
		line := append(out.AvailableBuffer(), opening+" "...)
		for ; next <= last && len(line) <= room; next++ {
			line = appendLit(line, next)
		}
		_, _ = out.Write(append(line, ending...))
	}
}

func appendLit(text []byte, lit Lit) []byte {
	return append(strconv.AppendInt(text, int64(lit), 10), ' ')
}

func appendClause(text []byte, c Constraint) []byte {
	for _, t := range c.Terms {
		text = appendLit(text, t.Lit)
	}
	return append(text, "0\n"...)
}
