package read_test

import (
	"cmp"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/dustin/go-humanize"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/construct"
	"github.com/magicsquare/magicsquare/encode/read"
)

// spell writes a square in a random layout.
func spell(random *rand.Rand, n int, cells []int) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	rows := func(cellGap, rowGap string, before func(r int) string) string {
		lines := make([]string, n)
		for r := range lines {
			lines[r] = before(r) + strings.ReplaceAll(strings.Trim(fmt.Sprint(cells[r*n:][:n]), "[]"), " ", cellGap)
		}
		return strings.Join(lines, rowGap)
	}
	plain, gap := func(int) string { return "" }, pick(" ", "\t", ",", ", ", ";", " | ")
	label := pick("", "", "candidate = ", "Square 2 (sum 15): ", "Sumit: ")
	switch random.IntN(8) {
	case 0:
		return label + rows(gap, gap, plain)
	case 1:
		return label + "[[" + rows(",", pick("],[", "],\n ["), plain) + "]]"
	case 2:
		return label + rows(pick(" ", ","), pick(" / ", "; "), plain)
	case 3:
		return fmt.Sprint(n, "\n", rows(gap, "\n", plain))
	case 4:
		header := ""
		for c := range n {
			header += fmt.Sprint(",", c)
		}
		return header + "\n" + rows(",", "\n", func(r int) string { return fmt.Sprint(r, ",") })
	case 5:
		return rows(gap, "\n", func(r int) string { return fmt.Sprintf("Row %d: ", r+1) })
	default:
		return rows(gap, pick("\n", "\n", "\n\n", " # row\n"), plain)
	}
}

// No square may be lost or changed, magic or not. With a cell spoilt, there must be an error.
func TestMixturesOfLayouts(t *testing.T) {
	for seed := range uint64(1500) {
		random := rand.New(rand.NewPCG(seed, 3))
		var texts, want []string
		for range 1 + random.IntN(4) {
			n := []int{3, 3, 4, 4, 5, 9, 16}[random.IntN(7)]
			cells, least := random.Perm(n*n), []int{2, 100, -20}[random.IntN(3)]
			for i := range cells {
				cells[i] += least
			}
			title := []string{"Next", "Square 12 of 880", "Updated 2026-12-25", "MS,4"}[random.IntN(4)]
			texts, want = append(texts, title+"\n"+spell(random, n, cells)), append(want, fmt.Sprint(cells))
		}
		text := strings.Join(texts, "\n\n")
		if got := squares(strings.NewReader(text), 0); got != strings.Join(want, " ") {
			t.Fatalf("seed %d: %s\nfrom\n%s", seed, got, text)
		}
		last := strings.LastIndexAny(strings.TrimSuffix(text, " # row"), "0123456789")
		spoilt := text[:last] + []string{"O", "l2", "5.5", "x7"}[random.IntN(4)] + text[last+1:]
		if got := squares(strings.NewReader(spoilt), 0); strings.HasSuffix(got, "]") {
			t.Fatalf("seed %d: no error from\n%s", seed, spoilt)
		}
	}
}

// A spelling writes the k-th of some evenly spaced numbers.
type spelling struct {
	name string
	step *big.Rat
	// has is the character within its numbers that a layout must not use alone between its cells.
	has   string
	write func(*big.Rat) string
}

func withThousands(mark string) func(*big.Rat) string {
	return func(v *big.Rat) string { return strings.ReplaceAll(humanize.BigComma(v.Num()), ",", mark) }
}

func withDecimal(mark string) func(*big.Rat) string {
	return func(v *big.Rat) string {
		places, _ := v.FloatPrec()
		return strings.Replace(v.FloatString(places), ".", mark, 1)
	}
}

var spellings = []spelling{
	{"halves", big.NewRat(1, 2), "", (*big.Rat).RatString},
	{"twelfths", big.NewRat(1, 12), "", (*big.Rat).RatString},
	{"tenths", big.NewRat(1, 10), "", withDecimal(".")},
	{"decimal commas", big.NewRat(1, 2), ",", withDecimal(",")},
	{"eighths with commas", big.NewRat(1, 8), ",", withDecimal(",")},
	{"thousands", big.NewRat(310, 1), ",", withThousands(",")},
	{"spaced thousands", big.NewRat(310, 1), " ", withThousands(" ")},
	{"mixed numbers", big.NewRat(1, 2), " ", func(v *big.Rat) string {
		if whole := new(big.Int).Quo(v.Num(), v.Denom()); !v.IsInt() && whole.Sign() > 0 {
			return whole.String() + " 1/2"
		}
		return v.RatString()
	}},
}

// canHold reports whether a layout can tell a character within a number from one between two cells.
func (l layout) canHold(within string) bool {
	text := l.write(table{{"71", "72", "73"}, {"74", "75", "76"}, {"77", "78", "79"}}, 3)
	between := text[strings.Index(text, "71")+2 : strings.Index(text, "72")]
	isLiteral := strings.ContainsAny(text, "[") && l.name != "R" || l.name == "java"
	switch within {
	case ",":
		// The programs that print blocks of columns write no commas.
		return !isLiteral && !strings.HasPrefix(between, ",") && l.name != "column blocks"
	case " ":
		return !isLiteral && strings.ContainsAny(between, ";|│&\t\"")
	default:
		return true
	}
}

func TestBlanksMixWithEverySpellingInEveryLayout(t *testing.T) {
	for _, l := range everyLayout {
		for _, s := range spellings {
			for seed := uint64(0); seed < 12 && l.canHold(s.has); seed++ {
				random := rand.New(rand.NewPCG(seed, 5))
				n := 3 + random.IntN(3)
				square, _ := construct.Build(magicsquare.Problem{Order: n}, construct.Auto)
				cells, want := slices.Collect(square.Symmetries())[random.IntN(8)].Cells(), ""
				var texts []string
				for i, k := range cells {
					// A third of the puzzles have no blank. The others keep a diagonal and their least number.
					if seed%3 > 0 && i%(n+1) > 0 && k > 1 && random.IntN(2) == 0 {
						texts, want = append(texts, cmp.Or(l.blank, ".")), want+". "
						continue
					}
					value := new(big.Rat).Mul(s.step, big.NewRat(k, 1))
					texts, want = append(texts, s.write(value)), want+value.RatString()+" "
				}
				text := strings.ReplaceAll(l.write(slices.Collect(slices.Chunk(texts, n)), n), emptyCell, "")
				if got := spellPuzzles(text); got != want {
					t.Errorf("%s, %s, seed %d:\n%s\n got %s\nwant %s", l.name, s.name, seed, text, got, want)
					break
				}
			}
		}
	}
}

// spellPuzzles writes each cell as a fraction or a dot, and then any error.
func spellPuzzles(text string) (all string) {
	for p, err := range (read.Reader{Exact: true}).Puzzles(strings.NewReader(text)) {
		if err != nil {
			return all + err.Error()
		}
		cells := slices.Repeat([]string{". "}, p.Order*p.Order)
		for _, g := range p.Givens {
			cells[g.Row*p.Order+g.Col] = fmt.Sprint(g.Value, " ")
		}
		for i := 0; p.Exact != nil && i < len(cells); i++ {
			if value := p.Exact.Rows[i/p.Order][i%p.Order]; value != nil {
				cells[i] = value.RatString() + " "
			}
		}
		all += strings.Join(cells, "")
	}
	return all
}
