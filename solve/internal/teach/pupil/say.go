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

func (w *worker) operation() operation {
	if w.problem.Multiplies() {
		return operation{"product", "multiply", " × ", " ÷ "}
	}
	return operation{"sum", "add up", " + ", " - "}
}

func (w *worker) nameOf(g *group) string {
	if g.name != "" {
		return g.name
	}
	return w.sys.Name(g.rule)
}

func (w *worker) spell(cell int) string { return w.problem.Notation.Spell(w.solution[cell]) }

func (w *worker) spellTotal(cells []int) string {
	if w.problem.Multiplies() {
		return w.problem.Notation.SpellTotal(w.total(cells), len(cells))
	}
	return w.problem.Notation.SpellTotal(w.total(cells), 1)
}

func (w *worker) sum() string { return w.spellTotal(w.groups[0].cells) }

// terms writes the known ones of some cells, each after a sign.
func (w *worker) terms(sign string, cells ...int) (text string) {
	for _, cell := range cells {
		if number := w.spell(cell); w.known[cell] && (w.solution[cell] < 0 || sign == " ÷ " && strings.Contains(number, "/")) {
			text += sign + "(" + number + ")"
		} else if w.known[cell] {
			text += sign + number
		}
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
func (w *worker) joined(cells ...int) string {
	with := w.operation().with
	return strings.TrimPrefix(w.terms(with, cells...), with)
}

func (w *worker) sayStatedSum() string {
	return fmt.Sprintf("The %s is %s, as the puzzle says.", w.operation().noun, w.sum())
}

func (w *worker) saySumOfValues() string {
	all, n := make([]int, len(w.known)), w.sys.Order
	for cell := range all {
		all[cell] = cell
	}
	if n == 1 {
		return fmt.Sprintf("The %s is %s: that is the only value.", w.operation().noun, w.sum())
	} else if w.problem.Multiplies() {
		return fmt.Sprintf("The product is %s: all the values multiply to %s, which %d rows share, and %s = %[2]s.", w.sum(), w.spellTotal(all), n, raised(w.sum(), n))
	}
	return fmt.Sprintf("The sum is %s: all the values add up to %s, which %d rows share, and %[2]s ÷ %[3]d = %[1]s.", w.sum(), w.spellTotal(all), n)
}

func (w *worker) sayFullGroup(g *group) string {
	op, n := w.operation(), w.sys.Order
	start := fmt.Sprintf("The %s is %s: ", op.noun, w.sum())
	switch {
	case len(g.cells) == n && g.name != "":
		return fmt.Sprintf("%sin a 4×4 magic square %s have it too, and %s = %s.", start, g.name, w.joined(g.cells...), w.sum())
	case len(g.cells) == n:
		return fmt.Sprintf("%s%s is full, and %s = %s.", start, w.nameOf(g), w.joined(g.cells...), w.sum())
	case len(g.cells) > 1:
		return fmt.Sprintf("%s%s is full, and has %s: %s = %s.", start, w.nameOf(g), w.share(g), w.joined(g.cells...), w.spellTotal(g.cells))
	case w.problem.Multiplies():
		return fmt.Sprintf("%sit is %s to the power %d, and %s = %s.", start, w.nameOf(g), n, w.joined(slices.Repeat(g.cells, n)...), w.sum())
	default:
		return fmt.Sprintf("%sit is %d times %s, and %[2]d × %[4]s = %s.", start, n, w.nameOf(g), w.joined(g.cells...), w.sum())
	}
}

func (w *worker) share(g *group) string {
	share := big.NewRat(int64(len(g.cells)), int64(w.sys.Order)).RatString()
	switch {
	case w.problem.Multiplies():
		return "the product to the power " + share
	case share == "1/3":
		return "a third of the sum"
	default:
		return share + " of the sum"
	}
}

func (w *worker) sayOneBlank(g *group, cell int) string {
	op, n := w.operation(), w.sys.Order
	working := w.spellTotal(g.cells) + w.terms(op.without, g.cells...) + " = " + w.spell(cell)
	switch {
	case n == 1:
		return "the one cell is the whole " + op.noun
	case len(g.cells) == 1 && w.problem.Multiplies():
		return fmt.Sprintf("the product is %s to the power %d, and %s = %s", w.nameOf(g), n, raised(w.spell(cell), n), w.sum())
	case len(g.cells) == 1:
		return fmt.Sprintf("%s is always %s, and %s ÷ %d = %s", w.nameOf(g), w.share(g), w.sum(), n, w.spell(cell))
	case g.name != "":
		return fmt.Sprintf("in a 4×4 magic square %s have the %s too, and %s", g.name, op.noun, working)
	case len(g.cells) == n:
		return fmt.Sprintf("%s has one blank, and %s", w.nameOf(g), working)
	default:
		return fmt.Sprintf("%s has one blank and %s, and %s", w.nameOf(g), w.share(g), working)
	}
}

func (w *worker) saySharedBlank(first, second *group, shared, cell int) string {
	return fmt.Sprintf("%s and %s share the blank at %v, so the rest of them must %s alike, and %s%s = %s", w.nameOf(first), w.nameOf(second),
		w.sys.Position(shared), w.operation().verb, w.joined(first.cells...), w.terms(w.operation().without, second.cells...), w.spell(cell))
}

func (w *worker) sayMidpoint(m midpoint, cell int) string {
	op, middle, ends := w.operation(), "the centre", "the ends of any line through it"
	if m[0] != len(w.known)/2 {
		middle, ends = "a corner", "the two edge cells that do not touch it"
	}
	rule, working := middle+" is halfway between "+ends, "("+w.joined(m[1:]...)+") ÷ 2 = "+w.spell(cell)
	if w.problem.Multiplies() {
		rule, working = middle+" times itself is the product of "+ends, w.joined(m[1:]...)+" = "+raised(w.spell(cell), 2)
	}
	if cell != m[0] {
		working = w.joined(m[0], m[0]) + w.terms(op.without, m[1:]...) + " = " + w.spell(cell)
	}
	return "in a 3×3 magic square " + rule + ", and " + working
}

func (w *worker) anyOf(values []int64) string {
	const listed = 12
	var words []string
	for _, value := range values[:min(len(values), listed)] {
		words = append(words, w.problem.Notation.Spell(value))
	}
	if len(values) > listed {
		words = append(words, fmt.Sprint(len(values)-listed, " more"))
	}
	return english.WordSeries(words, "or")
}

func (w *worker) sayOnlyFit(c choice) string {
	values := "unused value"
	if w.problem.AllowRepeats {
		values = "value"
	}
	var needs []string
	for _, l := range c.limits {
		blanks := w.blanksOf(l.group)
		needs = append(needs, fmt.Sprintf("the %d blanks of %s need %s%s = %s, so each is %s", len(blanks), w.nameOf(l.group),
			w.spellTotal(l.cells), w.terms(w.operation().without, l.cells...), w.spellTotal(blanks), w.anyOf(l.values)))
	}
	return strings.TrimSuffix("only one "+values+" fits, as "+strings.Join(needs, "; and "), ", as ")
}

func (w *worker) sayTrial(c choice) string {
	if c.values == nil {
		return fmt.Sprintf("no rule settles a cell, so try a value here; %s leads to a solution", w.spell(c.cell))
	}
	return fmt.Sprintf("no rule settles a cell, so try %s here; %s leads to a solution", w.anyOf(c.values), w.spell(c.cell))
}
