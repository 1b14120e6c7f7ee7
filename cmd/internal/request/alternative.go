package request

import (
	"strings"

	"github.com/magicsquare/magicsquare"
)

// An Alternative is a problem with one term changed.
type Alternative struct {
	ParsedProblem
	Change Change
}

// A Change is what to put in some fields.
type Change []Setting

// A Setting has no Text for a field that is only on or off.
type Setting struct {
	Field Field
	Text  string
}

// Advice says that the change gives a square.
func (c Change) Advice(name Namer) string {
	var names []string
	for _, s := range c {
		names = append(names, name(s.Field, s.Text))
	}
	return "With " + strings.Join(names, " ") + ", there is a square"
}

// Alternatives returns what may have been meant by a problem that has no square, the likeliest first.
func (p ParsedProblem) Alternatives() (all []Alternative) {
	add := func(applies bool, change Change, apply func(*ParsedProblem)) {
		if changed := p; applies {
			apply(&changed)
			all = append(all, Alternative{changed, change})
		}
	}
	anyValues := Change{{Values, "any"}}
	if p.zeroWasBlank {
		anyValues = append(anyValues, Setting{Blank, "0"})
	}
	add(p.Values.Len() == 0 && !p.Values.IsAny() && p.Product == nil, anyValues, func(p *ParsedProblem) { p.Values = magicsquare.AnyValues() })
	add(!p.AllowRepeats, Change{{Field: AllowRepeats}}, func(p *ParsedProblem) { p.AllowRepeats = true })
	add(!p.Multiplies() && p.Sum == nil, Change{{Field: Multiply}}, func(p *ParsedProblem) { p.Multiply = true })
	add(p.Kind == magicsquare.Magic, Change{{Kind, "semi"}}, func(p *ParsedProblem) { p.Kind = magicsquare.Semi })
	return all
}
