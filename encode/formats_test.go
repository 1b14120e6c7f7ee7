package encode

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
)

func TestEveryFormatsHeaderIsReadBack(t *testing.T) {
	for _, s := range syntaxes {
		for _, d := range s.dialects {
			file := exported(t, magicsquare.Problem{Order: 3}, Options{}, d.format)
			h, err := readHeader(strings.NewReader(file))
			if err != nil {
				t.Fatalf("%s: %v", d.format, err)
			}
			var want extent
			if s.writeIntegers == nil {
				want.variables = h.formula.translated(s, func(Constraint) bool { want.constraints++; return true })
			}
			if h.extent != want {
				t.Errorf("%s: read %+v, want %+v", d.format, h.extent, want)
			}
		}
	}
}

func TestAnUnknownFormatIsToldTheKnownOnes(t *testing.T) {
	f, err := New(magicsquare.Problem{Order: 3}, Options{})
	if err != nil {
		t.Fatal(err)
	}
	err = f.Write(t.Context(), io.Discard, "sonnet", nil)
	bad, ok := errors.AsType[*magicsquare.ProblemError](err)
	if !ok || bad.Field != "format" || !strings.HasPrefix(bad.Reason, `unknown format "sonnet": the formats are cnf, cnf-ind, cnf-no-projection, opb`) {
		t.Error(err)
	}
}
