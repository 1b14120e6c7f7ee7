package picture

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/magicsquare/magicsquare"
	"github.com/magicsquare/magicsquare/cmd/internal/present/words"
)

// A layout sets puzzles out on a sheet, which stretches them to fill it.
type layout struct {
	Across, Down int
	// Side is about that of a puzzle, in millimetres.
	Side float64
}

func (l layout) holds() int { return l.Across * l.Down }

var layouts = []layout{{1, 1, 175}, {1, 2, 98}, {2, 2, 85}, {2, 3, 60}, {3, 3, 55}, {3, 4, 42}}

// PerPage returns how many puzzles a sheet can be asked to hold.
func PerPage() (choices []int) {
	for _, l := range layouts {
		choices = append(choices, l.holds())
	}
	return choices
}

const (
	// leastType is the height, in millimetres, below which numbers get a larger layout.
	leastType = 2.8
	// MaxTitle is as many characters as fill three lines.
	MaxTitle = 150
	// longRules is how many characters of rules get a sheet of their own.
	longRules = 1200
	// maxInstructions is about as many characters as fill a sheet.
	maxInstructions = 4000
	// Instructions of more than longInstructions lines get a sheet of their own. A line holds about lineBytes
	// bytes of English, and more of any script that takes several bytes for a character.
	longInstructions, lineBytes = 10, 90
)

//go:embed worksheet.html
var worksheetHTML string

var worksheetPage = sync.OnceValue(func() *template.Template { return template.Must(template.New("worksheet").Parse(worksheetHTML)) })

// pageData is what the template is filled from.
type pageData struct {
	Title, Footer string
	Rules         []mark
	// Instructions has the paragraphs that take the place of the rules.
	Instructions []string
	RulesApart   bool
	Order        int
	// Scale is the size of the numbers, as a share of a cell's side.
	Scale            float64
	Layout, Key      layout
	Puzzles, Answers [][]grid
}

type grid struct {
	Number int
	Label  string
	Total  mark
	Rows   [][]mark
}

// A Worksheet is puzzles to be printed, with their rules and an answer key.
type Worksheet struct {
	Problem magicsquare.Problem
	Puzzles []Diagram
	// TellsSum prints each puzzle's sum. Otherwise only the key has it.
	TellsSum bool
	Footer   string
	Printing
}

// Printing is what the user may choose of a worksheet.
type Printing struct {
	// Title is by default the kind of square. PerPage is by default up to 6, as the puzzles and their numbers allow.
	Title   string
	PerPage int
	NoKey   bool
	// Instructions, unless empty, take the place of the rules. Each line is a paragraph.
	Instructions string
}

// CheckTitle refuses one that would leave no room.
func CheckTitle(title string) error {
	if utf8.RuneCountInString(title) > MaxTitle {
		return fmt.Errorf("it is past the limit of %d characters", MaxTitle)
	}
	return nil
}

// CheckInstructions refuses those that are too long, or are not text.
func CheckInstructions(text string) error {
	isControl := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	switch {
	case !utf8.ValidString(text) || strings.ContainsFunc(text, isControl):
		return errors.New("it has a character that is not text")
	case utf8.RuneCountInString(text) > maxInstructions:
		return fmt.Errorf("it is past the limit of %s characters", words.Number(maxInstructions))
	default:
		return nil
	}
}

// paragraphs splits the instructions, and estimates how many lines they take in print.
func (p Printing) paragraphs() (all []string, lines int) {
	for paragraph := range strings.Lines(strings.TrimSpace(p.Instructions)) {
		all, lines = append(all, strings.TrimSpace(paragraph)), lines+1+len(paragraph)/lineBytes
	}
	return all, lines
}

// WriteHTML writes one page: sheets of puzzles, and then sheets of their answers.
func (w Worksheet) WriteHTML(out io.Writer) error { return worksheetPage().Execute(out, w.pageData()) }

// Parts returns that page's style sheet and the HTML of its body, for showing within another page.
func (w Worksheet) Parts() (style, body string, err error) {
	var css, html strings.Builder
	page, data := worksheetPage(), w.pageData()
	err = cmp.Or(page.ExecuteTemplate(&css, "style", data), page.ExecuteTemplate(&html, "body", data))
	return css.String(), html.String(), err
}

func (w Worksheet) pageData() pageData {
	rules := valuesRule(w.Problem) + " " + strings.Join(sumRules(w.Problem, w.TellsSum), " ")
	if w.Problem.Values.IsAny() && slices.ContainsFunc(w.Puzzles, func(f Diagram) bool { return slices.Min(f.Square.Cells()) < 0 }) {
		rules += " Numbers may be negative."
	}
	sheet := pageData{
		Title: cmp.Or(strings.TrimSpace(w.Title), words.Capital(w.Problem.Adjective())+" squares"), Footer: w.Footer, Order: w.Problem.Order,
		Rules: typesetText(rules, w.Problem.Notation.Mixed), Scale: min(0.5, 1.15/float64(digits(w.Puzzles))),
	}
	if !w.Problem.Notation.IsWhole() && !w.Problem.Notation.Decimal {
		sheet.Scale = min(sheet.Scale, 0.4)
	}
	sheet.RulesApart, sheet.Layout, sheet.Key = len(rules) > longRules, w.layout(sheet.Scale, 6), w.layout(sheet.Scale, 12)
	if paragraphs, lines := w.paragraphs(); lines > 0 {
		sheet.Instructions, sheet.RulesApart = paragraphs, lines > longInstructions
	}
	if i := slices.Index(PerPage(), w.PerPage); i >= 0 {
		sheet.Layout = layouts[i]
	}
	blank, solved := w.grids()
	if w.NoKey {
		solved = nil
	}
	sheet.Puzzles, sheet.Answers = slices.Collect(slices.Chunk(blank, sheet.Layout.holds())), slices.Collect(slices.Chunk(solved, sheet.Key.holds()))
	return sheet
}

// layout returns the first that holds all the puzzles, or else the last in which they can be read, of those that hold so many at most.
func (w Worksheet) layout(scale float64, most int) layout {
	best := layouts[0]
	for _, l := range layouts[1:] {
		if best.holds() < len(w.Puzzles) && l.holds() <= most && l.Side/float64(w.Problem.Order)*scale >= leastType {
			best = l
		}
	}
	return best
}

func (w Worksheet) grids() (blank, solved []grid) {
	label := "Sum"
	if w.Problem.Multiplies() {
		label = "Product"
	}
	for i, f := range w.Puzzles {
		total := typeset(w.Problem.SpellTotal(w.Problem.Rules().Check(f.Square).Target), f.Notation.Mixed)
		told := mark{Text: "______"}
		if w.TellsSum {
			told = total
		}
		f.Unsolved = true
		blank = append(blank, grid{i + 1, label, told, slices.Collect(slices.Chunk(f.marks(), w.Problem.Order))})
		f.Unsolved = false
		solved = append(solved, grid{i + 1, label, total, slices.Collect(slices.Chunk(f.marks(), w.Problem.Order))})
	}
	return blank, solved
}
