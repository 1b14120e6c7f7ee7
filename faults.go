package magicsquare

import (
	"cmp"
	"fmt"
	"math/big"
	"strings"
)

// String says what the line sums to, and how far off that is.
func (f LineFault) String() string { return Notation{}.describeLine(f) }

func (n Notation) describeLine(f LineFault) string {
	off, way := new(big.Rat).SetInt(f.Sum), "over"
	if off.Sub(off, f.Want).Sign() < 0 {
		way = "short of"
	}
	return fmt.Sprintf("%v sums to %v: %s %s %s", f.Line, n.SpellTotal(f.Sum, 1), n.spellShare(off.Abs(off)), way, n.spellShare(f.Want))
}

// String says where the value is.
func (r Repeat) String() string { return Notation{}.describeRepeat(r) }

func (n Notation) describeRepeat(r Repeat) string {
	places := make([]string, len(r.Cells))
	for i, cell := range r.Cells {
		places[i] = cell.String()
	}
	if r.Times > len(r.Cells) {
		places = append(places, fmt.Sprintf("and %d more", r.Times-len(r.Cells)))
	}
	return fmt.Sprintf("%s is repeated, %d times in all: %s", n.Spell(r.Value), r.Times, strings.Join(places, "; "))
}

func (r Rules) whyNotOrder(d demand, n int) string {
	switch {
	case d.suitsOrder(n):
		return fmt.Sprintf("the order is %d, but the rules are for order %d", n, r.Order)
	case d.bordered && n < leastBordered:
		return fmt.Sprintf("the order does not suit the kind: below order %d there is no ring", leastBordered)
	case d.unknown:
		return fmt.Sprintf("%v is not a kind of magic square", r.Kind)
	default:
		return "the order does not suit the kind: it must be even"
	}
}

// Problems puts the faults into words. It lists at most limit of each sort, and
// then says how many more there are. It is empty if the square passed.
func (r Report) Problems(limit int) []string {
	problems := []string{}
	if r.OK {
		return problems
	}
	if r.WrongOrder {
		problems = append(problems, cmp.Or(r.orderFault, "the order must be 1 or more"))
	}
	problems = append(problems, r.Lines.words(limit, r.notation.describeLine, "lines off")...)
	problems = append(problems, r.Unmet[:min(max(limit, 0), len(r.Unmet))]...)
	if more := r.unmet - min(max(limit, 0), len(r.Unmet)); more > 0 {
		problems = append(problems, fmt.Sprintf("and %d more rules unmet", more))
	}
	problems = append(problems, r.Repeats.words(limit, r.notation.describeRepeat, "repeated values")...)
	problems = append(problems, r.Foreign.words(limit, func(g Given) string {
		return fmt.Sprintf("%s, at %v, is not among the values", r.notation.Spell(g.Value), g.Cell)
	}, "entries not among the values")...)
	if missing := r.Missing.words(limit, r.notation.Spell, "values"); len(missing) > 0 {
		problems = append(problems, "missing: "+strings.Join(missing, ", "))
	}
	return problems
}

func (f Faults[T]) words(limit int, describe func(T) string, rest string) []string {
	var words []string
	if f.Count == limit+1 {
		limit++ // the last one takes no more room than its count would
	}
	for _, fault := range f.First[:min(max(limit, 0), len(f.First))] {
		words = append(words, describe(fault))
	}
	if more := f.Count - len(words); more > 0 {
		words = append(words, fmt.Sprintf("and %d more %s", more, rest))
	}
	return words
}
