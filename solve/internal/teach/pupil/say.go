package pupil

import (
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"
)

// An operation is the words for sums, or for products.
type operation struct {
	noun, verb, with, without string
}

func (s *solver) operation() operation {
	if s.problem.Multiplies() {
		return operation{"product", "multiply", " × ", " ÷ "}
	}
	return operation{"sum", "add up", " + ", " - "}
}

func (s *solver) nameOf(g *group) string {
	if g.name != "" {
		return g.name
	}
	return s.sys.Name(g.rule)
}

func (s *solver) spell(cell int) string { return s.problem.Notation.Spell(s.solution[cell]) }

func (s *solver) spellTotal(cells []int) string {
	if s.problem.Multiplies() {
		return s.problem.Notation.SpellTotal(s.total(cells), len(cells))
	}
	return s.problem.Notation.SpellTotal(s.total(cells), 1)
}

func (s *solver) sum() string { return s.spellTotal(s.groups[0].cells) }

// terms writes the known ones of some cells, each after a sign.
func (s *solver) terms(sign string, cells ...int) (text string) {
	for _, cell := range cells {
		if !s.known[cell] {
			continue
		}
		number := s.spell(cell)
		dividesByFraction := sign == " ÷ " && strings.Contains(number, "/")
		if s.solution[cell] < 0 || dividesByFraction {
			number = "(" + number + ")"
		}
		text += sign + number
	}
	return text
}

// raised writes a power.
func raised(number string, exponent int) string {
	if strings.Contains(number, "/") {
		number = "(" + number + ")"
	}
	return fmt.Sprint(number, "^", exponent)
}

// joined is terms, with no sign before the first.
func (s *solver) joined(cells ...int) string {
	with := s.operation().with
	return strings.TrimPrefix(s.terms(with, cells...), with)
}

func (s *solver) sayStatedSum() string {
	return fmt.Sprintf("The %s is %s, as the puzzle says.", s.operation().noun, s.sum())
}

func (s *solver) saySumOfValues() string {
	all, n := make([]int, len(s.known)), s.sys.Order
	for cell := range all {
		all[cell] = cell
	}
	if n == 1 {
		return fmt.Sprintf("The %s is %s: that is the only value.", s.operation().noun, s.sum())
	} else if s.problem.Multiplies() {
		return fmt.Sprintf("The product is %s: all the values multiply to %s, which %d rows share, and %s = %[2]s.", s.sum(), s.spellTotal(all), n, raised(s.sum(), n))
	}
	return fmt.Sprintf("The sum is %s: all the values add up to %s, which %d rows share, and %[2]s ÷ %[3]d = %[1]s.", s.sum(), s.spellTotal(all), n)
}

func (s *solver) sayFullGroup(g *group) string {
	op, n := s.operation(), s.sys.Order
	start := fmt.Sprintf("The %s is %s: ", op.noun, s.sum())
	switch {
	case len(g.cells) == n && g.name != "":
		return fmt.Sprintf("%sin a 4×4 magic square %s have it too, and %s = %s.", start, g.name, s.joined(g.cells...), s.sum())
	case len(g.cells) == n:
		return fmt.Sprintf("%s%s is full, and %s = %s.", start, s.nameOf(g), s.joined(g.cells...), s.sum())
	case len(g.cells) > 1:
		return fmt.Sprintf("%s%s is full, and has %s: %s = %s.", start, s.nameOf(g), s.share(g), s.joined(g.cells...), s.spellTotal(g.cells))
	case s.problem.Multiplies():
		return fmt.Sprintf("%sit is %s to the power %d, and %s = %s.", start, s.nameOf(g), n, s.joined(slices.Repeat(g.cells, n)...), s.sum())
	default:
		return fmt.Sprintf("%sit is %d times %s, and %[2]d × %[4]s = %s.", start, n, s.nameOf(g), s.joined(g.cells...), s.sum())
	}
}

func (s *solver) share(g *group) string {
	share := big.NewRat(int64(len(g.cells)), int64(s.sys.Order)).RatString()
	switch {
	case s.problem.Multiplies():
		return "the product to the power " + share
	case share == "1/3":
		return "a third of the sum"
	default:
		return share + " of the sum"
	}
}

func (s *solver) sayOneBlank(g *group, cell int) string {
	op, n := s.operation(), s.sys.Order
	working := s.spellTotal(g.cells) + s.terms(op.without, g.cells...) + " = " + s.spell(cell)
	switch {
	case n == 1:
		return "the one cell is the whole " + op.noun
	case len(g.cells) == 1 && s.problem.Multiplies():
		return fmt.Sprintf("the product is %s to the power %d, and %s = %s", s.nameOf(g), n, raised(s.spell(cell), n), s.sum())
	case len(g.cells) == 1:
		return fmt.Sprintf("%s is always %s, and %s ÷ %d = %s", s.nameOf(g), s.share(g), s.sum(), n, s.spell(cell))
	case g.name != "":
		return fmt.Sprintf("in a 4×4 magic square %s have the %s too, and %s", g.name, op.noun, working)
	case len(g.cells) == n:
		return fmt.Sprintf("%s has one blank, and %s", s.nameOf(g), working)
	default:
		return fmt.Sprintf("%s has one blank and %s, and %s", s.nameOf(g), s.share(g), working)
	}
}

func (s *solver) saySharedBlank(first, second *group, shared, cell int) string {
	return fmt.Sprintf("%s and %s share the blank at %v, so the rest of them must %s alike, and %s%s = %s", s.nameOf(first), s.nameOf(second),
		s.sys.Position(shared), s.operation().verb, s.joined(first.cells...), s.terms(s.operation().without, second.cells...), s.spell(cell))
}

func (s *solver) sayMidpoint(m midpoint, cell int) string {
	op, middle, ends := s.operation(), "the centre", "the ends of any line through it"
	if m[0] != len(s.known)/2 {
		middle, ends = "a corner", "the two edge cells that do not touch it"
	}
	rule, working := middle+" is halfway between "+ends, "("+s.joined(m[1:]...)+") ÷ 2 = "+s.spell(cell)
	if s.problem.Multiplies() {
		rule, working = middle+" times itself is the product of "+ends, s.joined(m[1:]...)+" = "+raised(s.spell(cell), 2)
	}
	if cell != m[0] {
		working = s.joined(m[0], m[0]) + s.terms(op.without, m[1:]...) + " = " + s.spell(cell)
	}
	return "in a 3×3 magic square " + rule + ", and " + working
}

func (s *solver) spellAlternatives(values []int64) string {
	const listed = 12
	var words []string
	for _, value := range values[:min(len(values), listed)] {
		words = append(words, s.problem.Notation.Spell(value))
	}
	if len(values) > listed {
		words = append(words, fmt.Sprint(len(values)-listed, " more"))
	}
	return english.WordSeries(words, "or")
}

func (s *solver) sayOnlyFit(c candidates) string {
	values := "unused value"
	if s.problem.AllowRepeats {
		values = "value"
	}
	var needs []string
	for _, r := range c.restrictions {
		blanks := s.blanksOf(r.group)
		needs = append(needs, fmt.Sprintf("the %d blanks of %s need %s%s = %s, so each is %s", len(blanks), s.nameOf(r.group),
			s.spellTotal(r.cells), s.terms(s.operation().without, r.cells...), s.spellTotal(blanks), s.spellAlternatives(r.values)))
	}
	return strings.TrimSuffix("only one "+values+" fits, as "+strings.Join(needs, "; and "), ", as ")
}

func (s *solver) sayTrial(c candidates) string {
	if c.values == nil {
		return fmt.Sprintf("no rule settles a cell, so try a value here; %s leads to a solution", s.spell(c.cell))
	}
	return fmt.Sprintf("no rule settles a cell, so try %s here; %s leads to a solution", s.spellAlternatives(c.values), s.spell(c.cell))
}
