package request

import (
	"fmt"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/message"
)

// A Check says what squares must be to pass.
type Check struct {
	Rules
	Normal, Consecutive bool
}

// Parse returns what was asked for, or an [*Error].
func (c Check) Parse() (ParsedRules, error) {
	rules, err := c.parse()
	multiplies := rules.Multiply || rules.Product != nil
	switch {
	case err != nil:
		return ParsedRules{}, err
	case c.Normal && c.Values != "":
		both := message.Format("%s and %s both say which values are allowed: give one", message.Normal, message.Values)
		return ParsedRules{}, &Error{Field: message.Normal, Message: both}
	case c.Normal && c.AllowRepeats:
		once := message.Format("%s demands each of %s once, so it cannot go with %s", message.Normal, rules.normalValues(), message.AllowRepeats)
		return ParsedRules{}, &Error{Field: message.Normal, Message: once}
	case c.Consecutive && c.AllowRepeats:
		once := message.Format("%s takes each of some neighbouring values once, so it cannot go with %s", message.Consecutive, message.AllowRepeats)
		return ParsedRules{}, &Error{Field: message.Consecutive, Message: once}
	case multiplies && rules.Kind.Includes(magicsquare.Bimagic):
		return ParsedRules{}, blame(message.Kind, magicsquare.Problem{Order: 1, Kind: rules.Kind, Multiply: true}.Validate())
	}
	rules.Normal, rules.Consecutive = c.Normal, c.Consecutive
	if takesDivisors := rules.Product != nil && c.Values == "" && !c.Normal; takesDivisors && c.Consecutive {
		rules.Values = magicsquare.Problem{Product: rules.Product}.Pool() // as for solve, whose squares must pass
	}
	return rules, nil
}

func (r ParsedRules) normalValues() message.Text {
	if r.Figure == nil {
		return "1..n²"
	}
	return message.Text(fmt.Sprint("1..", r.Figure.Len()))
}
