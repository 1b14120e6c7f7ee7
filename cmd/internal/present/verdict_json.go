package present

import (
	"bytes"
	"encoding/json"
	"io"
	"strconv"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/shape"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

// usualLine is more than the JSON of a square that passes.
const usualLine = 1024

// WriteJSON writes the verdict as one line, with a key for each kind that the list of kinds leaves out.
// The kinds whose sums differ get keys only if one of them was asked for.
func (v *Verdict) WriteJSON(out io.Writer) error {
	if v.figure != nil {
		return v.writeFigureJSON(out)
	}
	report := &v.Report
	names := make([]string, len(report.Kinds))
	for i, kind := range report.Kinds {
		names[i] = kind.String()
	}
	problems := report.Problems(listedInJSON)
	if v.overrule != nil {
		problems = v.overrule
	} else if v.passesByProducts() {
		problems = append(problems, productsHint.In(v.Wording))
	}
	v.line.Reset()
	v.line.Grow(usualLine)
	err := json.NewEncoder(&v.line).Encode(&verdictReport{
		v.Place.File, v.Place.Line, v.Place.Cell, v.order(), report.OK, v.sumJSON(), report.Distinct, report.Normal, names,
		problems, report.Bordered, report.Bimagic, report.Trimagic, v.propertiesReport(),
	})
	if err != nil {
		return err
	}
	text := bytes.TrimSuffix(v.line.Bytes(), []byte("}\n"))
	for i := range kinds.Table {
		if e := &kinds.Table[i]; !e.Listed && (e.Unequal == 0 || report.Sums != nil) {
			text = append(append(append(text, `,"`...), e.Name...), `":`...)
			text = strconv.AppendBool(text, report.Has(magicsquare.Kind(e.Set)))
		}
	}
	if report.Sums != nil {
		sums := make([][]byte, len(report.Sums))
		for i, sum := range report.Sums {
			sums[i] = numberJSON(v.spellSum(sum))
		}
		text = append(append(append(text, `,"sums":[`...), bytes.Join(sums, []byte(","))...), ']')
	}
	switch {
	case !multiplies(v.Rules):
	case v.Exact != nil && v.Total != nil:
		text = append(text, `,"product":"`+v.target()+`"`...)
	case report.Product != nil:
		text = append(text, `,"product":"`+spellTotal(v.Rules, v.Square, report.Product)+`"`...)
	default:
		text = append(text, `,"product":null`...)
	}
	if v.FrenicleNumber > 0 {
		text = strconv.AppendInt(append(text, `,"number":`...), int64(v.FrenicleNumber), 10)
	}
	if len(report.Repair) > 0 {
		repair, err := json.Marshal(cellReports(shape.Problem{}, report.Repair, v.Rules.Notation))
		if err != nil {
			return err
		}
		text = append(append(text, `,"repair":`...), repair...)
	}
	_, err = out.Write(append(text, "}\n"...))
	return err
}

// sumJSON is nil if the lines share no sum.
func (v *Verdict) sumJSON() json.RawMessage {
	switch {
	case v.Exact != nil && v.Total != nil && !multiplies(v.Rules):
		return numberJSON(v.target())
	case v.Report.Sum == nil:
		return nil
	default:
		return numberJSON(v.Rules.Notation.SpellTotal(v.Report.Sum, 1))
	}
}

type verdictReport struct {
	File     string          `json:"file"`
	Line     int             `json:"line"`
	Cell     string          `json:"cell,omitempty"`
	Order    int             `json:"order"`
	OK       bool            `json:"ok"`
	Sum      json.RawMessage `json:"sum"`
	Distinct bool            `json:"distinct"`
	Normal   bool            `json:"normal"`
	Kinds    []string        `json:"kinds"`
	Problems []string        `json:"problems"`
	Bordered bool            `json:"bordered"`
	Bimagic  bool            `json:"bimagic"`
	Trimagic bool            `json:"trimagic"`
	propertiesReport
}
