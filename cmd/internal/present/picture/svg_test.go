package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"
	"testing"

	"github.com/magicsquare/magicsquare"
)

func TestThePathVisitsTheNumbersInOrder(t *testing.T) {
	square, _ := magicsquare.NewSquare(3, []int64{6, 1, 8, 7, 5, 3, 2, 9, 4})
	var out bytes.Buffer
	if err := SVG(&out, []Diagram{{Square: square, Givens: []magicsquare.Given{{Value: 6}}}}, true); err != nil {
		t.Fatal(err)
	}
	var drawn struct {
		Line struct {
			Points string `xml:"points,attr"`
		} `xml:"g>polyline"`
		Texts []struct {
			X      int    `xml:"x,attr"`
			Y      int    `xml:"y,attr"`
			Weight string `xml:"font-weight,attr"`
			Value  int    `xml:",chardata"`
		} `xml:"g>g>text"`
	}
	if err := xml.Unmarshal(out.Bytes(), &drawn); err != nil || len(drawn.Texts) != 9 {
		t.Fatalf("%v in %s", err, out.String())
	}
	points := strings.Fields(drawn.Line.Points)
	for _, text := range drawn.Texts {
		if points[text.Value-1] != fmt.Sprint(text.X, ",", text.Y-7) || (text.Weight == "bold") != (text.Value == 6) {
			t.Errorf("%+v, with the path %v", text, points)
		}
	}
}
