package request

import "github.com/magicsquare/magicsquare"

// A Check says what squares must be to pass.
type Check struct {
	Rules
	Normal bool
}

// Parse returns what was asked for, or an [*Error].
func (c Check) Parse() (ParsedRules, error) {
	rules, err := c.parse()
	switch {
	case err != nil:
		return ParsedRules{}, err
	case c.Normal && c.Values != "":
		return ParsedRules{}, &Error{Field: Normal, words: func(name Namer) string {
			return name(Normal, "") + " and " + name(Values, "") + " both say which values are allowed: give one"
		}}
	case c.Normal && c.AllowRepeats:
		return ParsedRules{}, &Error{Field: Normal, words: func(name Namer) string {
			return name(Normal, "") + " demands each of 1..n² once, so it cannot go with " + name(AllowRepeats, "")
		}}
	case (rules.Multiply || rules.Product != nil) && rules.Kind.Includes(magicsquare.Bimagic):
		return ParsedRules{}, &Error{Field: Kind, cause: magicsquare.Problem{Order: 1, Kind: rules.Kind, Multiply: true}.Validate()}
	}
	rules.Normal = c.Normal
	return rules, nil
}
