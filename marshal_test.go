package magicsquare_test

import (
	"encoding/json"
	"testing"

	"github.com/magicsquare/magicsquare"
)

type stored struct {
	Problem magicsquare.Problem
	Square  magicsquare.Square
	Kinds   []magicsquare.Kind
}

func TestJSONLosesNothing(t *testing.T) {
	for _, text := range []string{
		`{"Problem":{"Order":0,"Kind":"magic","Values":"","Sum":null,"Givens":null},"Square":null,"Kinds":null}`,
		`{"Problem":{"Order":2,"Kind":"associative,most-perfect","Values":"-3..0,7","Sum":4,"Givens":[{"Row":0,"Col":1,"Value":7}]},` +
			`"Square":[[1,9007199254740993],[0,-4]],"Kinds":["semi","ultra"]}`,
	} {
		var s stored
		if err := json.Unmarshal([]byte(text), &s); err != nil {
			t.Fatal(err)
		}
		if again, err := json.Marshal(s); err != nil || string(again) != text {
			t.Errorf("%s came back as %s, %v", text, again, err)
		}
	}
}

func TestBadJSONIsRefused(t *testing.T) {
	for _, text := range []string{
		`{"Square":[[1,2],[3]]}`, `{"Square":[[null]]}`, `{"Square":[]}`, `{"Kinds":["odd"]}`, `{"Problem":{"Values":"9..1"}}`,
	} {
		if json.Unmarshal([]byte(text), new(stored)) == nil {
			t.Errorf("%s was read", text)
		}
	}
}
