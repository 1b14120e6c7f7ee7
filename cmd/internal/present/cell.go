package present

import (
	"bytes"
	"cmp"
	"encoding/json"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/picture"
)

// A cellReport is a cell and its value as JSON has them, counted from 1.
type cellReport struct {
	Row   int             `json:"row"`
	Col   int             `json:"col"`
	Value json.RawMessage `json:"value,omitempty"`
}

func cellReports(givens []magicsquare.Given, n magicsquare.Notation) []cellReport {
	var cells []cellReport
	for _, g := range givens {
		cells = append(cells, cellReport{g.Row + 1, g.Col + 1, numberJSON(n.Spell(g.Value))})
	}
	return cells
}

func spellGiven(g magicsquare.Given, n magicsquare.Notation) string {
	return n.Spell(g.Value) + " at " + g.Cell.String()
}

// numberJSON is a number if it is whole, and otherwise a string.
func numberJSON(spelt string) json.RawMessage {
	if strings.ContainsAny(spelt, "./") {
		spelt = `"` + spelt + `"`
	}
	return json.RawMessage(spelt)
}

// rowsJSON is an array of rows, with null for each blank.
func rowsJSON(f picture.Diagram) (json.RawMessage, error) {
	if f.Notation.IsWhole() && !f.Unsolved {
		return f.Square.MarshalJSON()
	}
	var text bytes.Buffer
	w := NewSquareWriter(&text, magicsquare.JSON, false)
	err := cmp.Or(w.Write(f), w.Close())
	return text.Bytes(), err
}
