package web

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
	"github.com/magicsquare/magicsquare/cmd/internal/request"
)

// A statement is a problem as it was typed. Both the work and its command come from it, so they cannot differ.
type statement struct {
	order int
	terms request.Rules
	// drawings are the groups, and givens the grid if it counts.
	drawings []string
	givens   grid
}

// outline reads what a construction heeds.
func (f form) outline(mostOrder int) (s statement, err error) {
	s.order, err = f.number("order", 3, 1, mostOrder)
	if s.terms.Kind, s.terms.Values = f.text("kind"), f.numbers("values"); f.text("also") != "" && f.text("also") != s.terms.Kind {
		s.terms.Kind = strings.TrimPrefix(s.terms.Kind+","+f.text("also"), ",")
	}
	return s, err
}

func (f form) statement(withGrid bool) (statement, error) {
	s, err := f.outline(maxOrder)
	if err != nil {
		return s, err
	}
	if s.terms.AllowRepeats, s.terms.Multiply = f.isOn("allow-repeats"), f.isOn("multiply"); s.terms.Multiply {
		s.terms.Product = f.text("product")
	} else {
		s.terms.Sum = f.text("sum")
	}
	if s.drawings, err = f.drawings(s.order); err != nil || !withGrid {
		return s, err
	}
	if s.givens, err = f.grid(s.order); s.givens.blanks() == s.order*s.order {
		s.givens.text = ""
	}
	return s, err
}

func (s statement) termsWithGroups() request.Rules {
	if len(s.drawings) > 0 {
		s.terms.Groups = strings.NewReader(strings.Join(s.drawings, "\n\n"))
	}
	return s.terms
}

// problem completes a request that says what the problem is for.
func (s statement) problem(p request.Problem) (request.ParsedProblem, error) {
	if p.Rules, p.Order = s.termsWithGroups(), strconv.Itoa(s.order); s.givens.text != "" {
		p.Givens = strings.NewReader(s.givens.text)
	}
	all, err := p.ReadAll(1)
	if err != nil {
		return request.ParsedProblem{}, err
	}
	if most := max(maxValues, s.order*s.order); all[0].Values.Len() > most {
		return request.ParsedProblem{}, refuse("values", fmt.Sprintf("the page takes up to %s values", words.Number(most)))
	}
	// A reader would take it for a blank.
	if len(all[0].Givens) < len(s.givens.cells)-s.givens.blanks() {
		return request.ParsedProblem{}, refuse("grid", "0 is not among the values: leave a cell empty for a blank")
	}
	return all[0], nil
}
