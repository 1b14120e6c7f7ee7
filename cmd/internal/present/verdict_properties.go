package present

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/magicsquare/magicsquare"
)

// A propertiesReport has only the properties that apply.
type propertiesReport struct {
	Determinant string          `json:"determinant,omitempty"`
	Rank        *int            `json:"rank,omitempty"`
	Retention   json.RawMessage `json:"retention,omitempty"`
	DudeneyType int             `json:"dudeney_type,omitempty"`
}

// notation is that in which the square or figure was written.
func (v *Verdict) notation() magicsquare.Notation {
	if v.Exact != nil {
		return v.Exact.Notation
	}
	return v.Rules.Notation
}

func (v *Verdict) propertiesReport() (report propertiesReport) {
	p := v.Properties
	if p == nil {
		return report
	}
	if p.Determinant != nil {
		report.Determinant = SpellExact(p.Determinant, v.notation())
	}
	report.Rank, report.Retention, report.DudeneyType = p.Rank, numberJSON(SpellExact(p.Retention, v.notation())), p.DudeneyType
	return report
}

// describeProperties returns a line to go under the verdict, or "" if they were not asked for.
func (v *Verdict) describeProperties() string {
	p := v.Properties
	if p == nil {
		return ""
	}
	var said []string
	if p.Determinant != nil {
		said = append(said, "determinant "+SpellExact(p.Determinant, v.notation()))
	}
	if p.Rank != nil {
		said = append(said, fmt.Sprint("rank ", *p.Rank))
	}
	said = append(said, "retention "+SpellExact(p.Retention, v.notation()))
	if p.DudeneyType > 0 {
		said = append(said, fmt.Sprint("Dudeney type ", p.DudeneyType))
	}
	return "  " + strings.Join(said, ", ") + "\n"
}
