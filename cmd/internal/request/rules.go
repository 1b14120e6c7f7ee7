package request

import (
	"io"
	"strings"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/message"
	"github.com/magicsquare/magicsquare/encode/read"
	"github.com/magicsquare/magicsquare/internal/grid/kinds"
)

// Rules are the fields that a problem and a check share, as they were typed. An empty field keeps its default.
type Rules struct {
	// Figure, unless empty, takes the place of a square. It is as [figure.Parse] takes it, or @FILE for one's own.
	Figure string
	// Kind is one name, or several with commas between.
	Kind string
	// Values is as [magicsquare.ParseFractions] takes it, and an item may also be @FILE or bfile:FILE.
	Values string
	// Open, unless nil, opens those files.
	Open func(name string) (io.ReadCloser, error)
	// WarnOfFile, unless nil, hears of what looks like a slip in one of them.
	WarnOfFile func(doubt string)
	// Sum and Product may be fractions or decimals, and of any size.
	Sum, Product string
	// Groups are those that the front end has cell by cell.
	Groups Groups
	// Drawings, unless nil, is a file of groups in their place, as [read.Groups] takes it.
	Drawings               io.Reader
	AllowRepeats, Multiply bool
}

// Groups are extra sets of cells that must add up, in a square of one order.
type Groups struct {
	Order int
	All   []magicsquare.Group
}

func (r Rules) parse() (rules ParsedRules, err error) {
	if r.Kind != "" {
		if rules.Kind, err = ParseKind(r.Kind); err != nil {
			return rules, unreadable(message.Kind, err)
		}
	}
	if rules.Figure, err = r.parseFigure(rules.Kind); err != nil {
		return rules, err
	}
	if r.Values != "" {
		if rules.Values, rules.Notation, err = r.parseValues(); err != nil {
			return rules, err
		}
	}
	if err := r.parseTotal(&rules); err != nil {
		return rules, err
	}
	rules.Order, rules.Groups = r.Groups.Order, r.Groups.All
	if r.Drawings != nil {
		if rules.Order, rules.Groups, err = read.Groups(r.Drawings); err != nil {
			return rules, blame(message.Groups, err)
		}
	}
	if multiplies := r.Multiply || r.Product != ""; multiplies && r.Sum != "" {
		return rules, &Error{Field: message.Sum, Message: message.Format("lines that multiply have no %s: give %s", message.Sum, message.Product)}
	}
	rules.AllowRepeats = r.AllowRepeats
	rules.Multiply = rules.Multiply || r.Multiply
	return rules, rules.checkUnequalLines()
}

// checkUnequalLines refuses a sum, a product or groups beside a kind whose lines differ. A check would otherwise blame every square for them.
func (r ParsedRules) checkUnequalLines() error {
	if !r.Kind.Includes(magicsquare.Hetero) {
		return nil
	}
	p := magicsquare.Problem{Order: max(r.Order, 1), Kind: r.Kind, Sum: r.Sum, Groups: r.Groups, Multiply: r.Multiply, Product: r.Product}
	if r.Total != nil && !r.Multiply {
		p.Sum = new(int64) // any sum is refused alike
	}
	return p.Validate()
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
