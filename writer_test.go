package magicsquare_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
)

func TestAWriterWithNowhereToWriteSaysSo(t *testing.T) {
	square, err := magicsquare.NewSquare(1, []int64{1})
	if err != nil {
		t.Fatal(err)
	}
	for name, w := range map[string]*magicsquare.Writer{"zero": {}, "nil": nil, "to nil": magicsquare.NewWriter(nil, magicsquare.Grid)} {
		for method, err := range map[string]error{"Write": w.Write(square), "WriteGivens": w.WriteGivens(3, nil), "Flush": w.Flush()} {
			if err == nil || !strings.Contains(err.Error(), "NewWriter") {
				t.Errorf("%s, %s: %v", name, method, err)
			}
		}
	}
}

func TestFormats(t *testing.T) {
	s := square(t, []int64{1, -20}, []int64{30, 4})
	for format, want := range map[magicsquare.Format]string{
		magicsquare.Grid: "  1 -20\n 30   4\n\n  1 -20\n 30   4\n",
		magicsquare.Flat: "1, -20, 30, 4\n1, -20, 30, 4\n",
		magicsquare.CSV:  "1,-20\n30,4\n\n1,-20\n30,4\n",
		magicsquare.JSON: "[[1,-20],[30,4]]\n[[1,-20],[30,4]]\n",
	} {
		var text strings.Builder
		w := magicsquare.NewWriter(&text, format)
		if errors.Join(w.Write(s), w.Write(s), w.Flush()) != nil || text.String() != want {
			t.Errorf("%s: got %q", format, text.String())
		}
	}
	if magicsquare.NewWriter(nil, "xml").Write(s) == nil {
		t.Error("an unknown format gives no error")
	}
}
