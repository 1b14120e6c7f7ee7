package request

import (
	"io"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/encode/read"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

// Rules are the fields that a problem and a check share, as they were typed. An empty field keeps its default.
type Rules struct {
	// Kind is one name, or several with commas between.
	Kind string
	// Values is as [magicsquare.ParseFractions] takes it, and an item may also be @FILE.
	Values string
	// Open, unless nil, opens those files.
	Open func(name string) (io.ReadCloser, error)
	// Sum and Product may be fractions or decimals, and of any size.
	Sum, Product string
	// Groups, unless nil, holds drawings, as [read.Groups] takes them.
	Groups                 io.Reader
	AllowRepeats, Multiply bool
}

func (t Rules) parse() (rules ParsedRules, err error) {
	if t.Kind != "" {
		if rules.Kind, err = ParseKind(t.Kind); err != nil {
			return rules, unreadable(Kind, err)
		}
	}
	if t.Values != "" {
		if rules.Values, rules.Notation, err = t.parseValues(); err != nil {
			return rules, err
		}
	}
	if err := t.parseTotal(&rules); err != nil {
		return rules, err
	}
	if t.Groups != nil {
		if rules.Order, rules.Groups, err = read.Groups(t.Groups); err != nil {
			return rules, &Error{Field: Groups, cause: err}
		}
	}
	if rules.AllowRepeats, rules.Multiply = t.AllowRepeats, rules.Multiply || t.Multiply; t.Sum != "" && (t.Multiply || t.Product != "") {
		return rules, &Error{Field: Sum, words: func(name Namer) string {
			return "lines that multiply have no " + name(Sum, "") + ": give " + name(Product, "")
		}}
	}
	return rules, nil
}

// ParseKind is [magicsquare.ParseKind], with a guess at what an unknown name was meant to be.
func ParseKind(typed string) (magicsquare.Kind, error) {
	for name := range strings.SplitSeq(typed, ",") {
		if _, found := kinds.Named(name); !found {
			return 0, Unknown("kind", name, kinds.Names())
		}
	}
	return magicsquare.ParseKind(typed)
}
