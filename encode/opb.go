package encode

import (
	"strconv"

	"github.com/magicsquare/magicsquare/internal/system"
)

// inLowestTerms divides an equality by what its weights share. clasp 3.3.5 wrongly
// satisfies 2x + 2y = 3, so one that leaves a fraction becomes a plain contradiction.
func inLowestTerms(e *emitter, c Constraint) {
	common := int64(1)
	if c.Relation == Exactly {
		common = 0
		for _, t := range c.Terms {
			common = system.GCD(common, t.Weight)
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
